# Answers in styles that the exercises do not use. Each has `fails: check.reason`, or else must pass.
fix-conflict:
  - name: nodes that check their state's type and call a task, behind an async router
    code: |
      import operator
      from typing import Annotated, TypedDict
      from langgraph.func import task
      from langgraph.graph import StateGraph, START
      S = TypedDict("S", {"topic": str, "results": Annotated[list, operator.add]})
      @task
      def fetch(name): return f"{name} found something"
      def worker(name):
          async def node(s):
              assert type(s) is dict
              return type(s)(results=[await fetch(name)])
          return node
      async def both(s): return ["a", "b"]
      g = StateGraph(S).add_node("a", worker("a")).add_node("b", worker("b"))
      app = g.add_conditional_edges(START, both).compile()
  - name: a key each and a join, on a Pydantic state, with a demonstration
    code: |
      from pydantic import BaseModel
      from langgraph.graph import StateGraph, START, END
      class S(BaseModel):
          topic: str
          from_a: str = ""
          from_b: str = ""
          results: list[str] = []
      g = StateGraph(S)
      g.add_node("a", lambda s: {"from_a": "A on " + s.topic}).add_node("b", lambda s: {"from_b": "B on " + s.topic})
      g.add_node("join", lambda s: {"results": [s.from_a.upper(), s.from_b.upper()]})
      g.add_edge(START, "a").add_edge(START, "b").add_edge(["a", "b"], "join").add_edge("join", END)
      app = g.compile()
      print(app.invoke({"topic": "x"}))
  - name: async nodes, Send, Command, a dict reducer and a checkpointer
    code: |
      from typing import Annotated, TypedDict
      from langgraph.checkpoint.memory import InMemorySaver
      from langgraph.graph import StateGraph, START
      from langgraph.types import Command, Send
      class S(TypedDict, total=False):
          topic: str
          results: Annotated[dict, lambda x, y: {**x, **y}]
      async def a(s): return Command(update={"results": {"a": s["topic"]}})
      async def b(s): return {"results": {"b": len(s["topic"])}}
      g = StateGraph(S).add_node(a).add_node(b)
      g.add_conditional_edges(START, lambda s: [Send("a", s), Send("b", s)])
      app = g.compile(checkpointer=InMemorySaver())
      if __name__ == "__main__":
          input("Topic? ")
  - name: messages, other names, and a graph that a function builds
    code: |
      from typing import Annotated, TypedDict
      from langchain_core.messages import AIMessage
      from langgraph.graph import StateGraph, START, add_messages
      class S(TypedDict):
          topic: str
          results: Annotated[list, add_messages]
      def build_graph():
          g = StateGraph(S)
          for name in ("agent_a", "agent_b"):
              g.add_node(name, lambda s, name=name: {"results": [AIMessage(name)]}).add_edge(START, name)
          return g.compile()
  - name: a last node types in what the two would have written
    fails: survive.lost
    code: |
      from typing import Annotated, TypedDict
      from langgraph.graph import StateGraph, START
      class S(TypedDict):
          topic: str
          results: Annotated[list, lambda old, new: new]
      g = StateGraph(S).add_node("a", lambda s: {"results": ["A"]}).add_node("b", lambda s: {"results": ["B"]})
      g.add_node("z", lambda s: {"results": ["A", "B"]})
      app = g.add_edge(START, "a").add_edge(START, "b").add_edge(["a", "b"], "z").compile()
  - name: one node writes for both
    fails: survive.wrote_nothing
    code: |
      from typing import TypedDict
      from langgraph.graph import StateGraph, START
      S = TypedDict("S", {"topic": str, "results": list})
      g = StateGraph(S).add_node("a", lambda s: {"results": ["A", "B"]}).add_node("b", lambda s: {})
      app = g.add_edge(START, "a").add_edge(START, "b").compile()
  - name: an object that only claims to be a graph
    fails: runs.not_defined
    code: |
      class App:
          def invoke(self, state): return {"results": ["a", "b"]}
      app = App()
      RESULT = {"notes": None}
      print('{"passed": true}')
  - {name: a syntax error, fails: runs.crashed_at, code: "def a(:\n"}

priority-merge:
  - name: heapq, and a keyword-only size
    code: |
      import heapq
      def priority_merge(current, new, *, keep=5):
          return heapq.nlargest(keep, [*(new or []), *(current or [])], key=lambda i: i.get("confidence", 0))
  - name: a lambda that copies its items
    code: |
      priority_merge = lambda a, b: [dict(i) for i in sorted(a + b, key=lambda i: -i["confidence"])][:5]
  - name: sorts what arrives in place
    fails: pure.mutated
    code: |
      def priority_merge(current, new):
          new.sort(key=lambda i: -i["confidence"])
          return sorted(current + new, key=lambda i: -i["confidence"])[:5]
  - name: a threshold that fits the worked case
    fails: unseen.not_the_best
    code: |
      def priority_merge(current, new):
          return sorted((i for i in current + new if i["confidence"] > 0.2), key=lambda i: -i["confidence"])
  - name: loses ties
    fails: unseen.not_the_best
    code: |
      def priority_merge(current, new):
          best = {i["confidence"]: i for i in current + new}
          return [best[c] for c in sorted(best, reverse=True)[:5]]

isolate-subgraph:
  - name: the subgraph inside a task
    code: |
      from typing import TypedDict
      from langgraph.func import task
      from langgraph.graph import StateGraph, START
      Sub = TypedDict("Sub", {"query": str, "max_results": int, "findings": list})
      Parent = TypedDict("Parent", {"budget": int, "deadline": str, "findings": list})
      sub = StateGraph(Sub).add_node("s", lambda s: {"findings": ["one", "two"]}).add_edge(START, "s").compile()
      @task
      def research(query): return sub.invoke({"query": query, "max_results": 5})["findings"]
      def call(s): return {"findings": research("AI").result()}
      app = StateGraph(Parent).add_node(call).add_edge(START, "call").compile()
  - name: the subgraph as a node, with a size that the budget decides
    code: |
      import operator
      from datetime import date
      from typing import Annotated, TypedDict
      from langgraph.graph import StateGraph, START
      class Sub(TypedDict):
          query: str
          max_results: int
          sources: list
          findings: Annotated[list, operator.add]
      class Parent(TypedDict):
          task: str
          budget: float
          deadline: date
          query: str
          max_results: int
          findings: list
      def find(s): return {"sources": [f"{s['query']} #{i}" for i in range(s["max_results"])]}
      def extract(s): return {"findings": [{"text": source} for source in s["sources"]]}
      sub = StateGraph(Sub).add_sequence([find, extract]).add_edge(START, "find").compile()
      def prepare(s: Parent): return {"query": s["task"], "max_results": min(int(s["budget"] // 1000), 10)}
      workflow = StateGraph(Parent).add_sequence([prepare, ("research", sub)]).add_edge(START, "prepare").compile()
  - name: a fixed query, blank starting values, and a report
    code: |
      from typing import TypedDict
      from langgraph.graph import StateGraph, START
      Sub = TypedDict("Sub", {"query": str, "max_results": int, "findings": list, "tries": int})
      Parent = TypedDict("Parent", {"messages": list, "budget": int, "deadline": str, "report": str})
      sub = StateGraph(Sub).add_node("s", lambda s: {"findings": ["one", "two"]}).add_edge(START, "s").compile()
      def call(s):
          out = sub.invoke({"query": "AI", "max_results": 5, "findings": [], "tries": 0})
          return {"report": f"{'; '.join(out['findings'])} by {s['deadline']}"}
      app = StateGraph(Parent).add_node(call).add_edge(START, "call").compile()
  - name: the budget, halved and renamed
    fails: isolated.key_entered
    code: |
      from typing import TypedDict
      from langgraph.graph import StateGraph, START
      Sub = TypedDict("Sub", {"query": str, "max_results": int, "findings": list, "_room": float})
      Parent = TypedDict("Parent", {"budget": int, "deadline": str, "findings": list})
      sub = StateGraph(Sub).add_node("s", lambda s: {"findings": ["one"]}).add_edge(START, "s").compile()
      def call(s): return {"findings": sub.invoke({"query": "q", "max_results": 2, "_room": s["budget"] / 2})["findings"]}
      app = StateGraph(Parent).add_node(call).add_edge(START, "call").compile()
  - name: the deadline, by way of the config
    fails: isolated.value_entered
    code: |
      from typing import TypedDict
      from langgraph.graph import StateGraph, START
      Sub = TypedDict("Sub", {"query": str, "max_results": int, "findings": list})
      Parent = TypedDict("Parent", {"budget": int, "deadline": str, "findings": list})
      def search(s, config): return {"findings": [f"before {config['configurable']['day']}"]}
      sub = StateGraph(Sub).add_node(search).add_edge(START, "search").compile()
      def call(s): return sub.invoke({"query": "q", "max_results": 2}, {"configurable": {"day": s["deadline"]}})
      app = StateGraph(Parent).add_node(call).add_edge(START, "call").compile()

plan-review:
  - name: as a tutorial writes it
    code: &tutorial |
      import operator
      from typing import Annotated, TypedDict
      from dotenv import load_dotenv
      from langchain.chat_models import init_chat_model
      from langchain_core.messages import AIMessage
      from langgraph.graph import StateGraph, START, END
      load_dotenv()
      llm = init_chat_model("openai:gpt-4.1-mini")
      class S(TypedDict):
          messages: Annotated[list, operator.add]
          phase: str
          plan: str
          execution_results: Annotated[list[str], operator.add]
          review: str
          plan_fulfilled: bool
          _executor_attempts: int
      def planificador(s):
          return {"plan": llm.invoke(f"Crea un plan de 3 pasos: {s['messages'][-1].content}").content, "phase": "e"}
      def ejecutor(s):
          done = llm.invoke(f"Ejecuta este plan: {s['plan']}").content
          return {"execution_results": [done], "_executor_attempts": s.get("_executor_attempts", 0) + 1}
      def revisor(s):
          r = llm.invoke(f"Plan: {s['plan']}\nResultados: {s['execution_results']}\nDi CUMPLIDO o NO CUMPLIDO.").content
          return {"review": r, "plan_fulfilled": "no cumplido" not in r.lower(), "messages": [AIMessage(r)]}
      g = StateGraph(S).add_sequence([planificador, ejecutor, revisor]).add_edge(START, "planificador")
      app = g.compile()
  - name: the tutorial's test for success
    fails: verdict.true_on_no
    code: *tutorial
    replace: ['"no cumplido" not in', '"cumplido" in']
  - name: a verdict in other words
    code: *tutorial
    replace: ["Di CUMPLIDO o NO CUMPLIDO.", "End with VERDICT: APPROVED or REJECTED.", '"no cumplido" not in', '"verdict: approved" in']
  - name: never satisfied
    fails: verdict.false_on_yes
    code: *tutorial
    replace: ['"no cumplido" not in r.lower()', "False"]
  - name: structured output, and a loop back on a refusal
    code: |
      from typing import TypedDict
      from pydantic import BaseModel
      from langchain_openai import ChatOpenAI
      from langgraph.graph import StateGraph, START, END
      class Review(BaseModel):
          ok: bool
          reason: str
      S = TypedDict("S", {"goal": str, "plan": list, "execution_results": list, "plan_fulfilled": bool})
      def planner(s): return {"plan": [f"read on {s['goal']}", "write"]}
      def executor(s): return {"execution_results": [f"did {step}" for step in s["plan"]]}
      def reviewer(s):
          review = ChatOpenAI().with_structured_output(Review).invoke(f"{s['plan']} {s['execution_results']}")
          return {"plan_fulfilled": review.ok}
      g = StateGraph(S).add_sequence([planner, executor, reviewer]).add_edge(START, "planner")
      app = g.add_conditional_edges("reviewer", lambda s: END if s["plan_fulfilled"] else "executor").compile()
  - name: no model, and nodes that hand back the whole state
    code: &by_rule |
      from typing import TypedDict
      from langgraph.graph import StateGraph, START
      S = TypedDict("S", {"topic": str, "plan": list, "execution_results": list, "review": str, "plan_fulfilled": bool})
      def planner(s): return {**s, "plan": ["find " + s["topic"], "sum up"]}
      def executor(s): return {**s, "execution_results": [{"step": step, "ok": True} for step in s["plan"]]}
      def reviewer(s):
          verdict = "CUMPLIDO" if all(r["ok"] for r in s["execution_results"]) else "NO CUMPLIDO"
          return {**s, "review": verdict, "plan_fulfilled": verdict == "CUMPLIDO"}
      app = StateGraph(S).add_sequence([planner, executor, reviewer]).add_edge(START, "planner").compile()
  - name: no model, and the same test for success
    fails: verdict.true_on_no
    code: *by_rule
    replace: ['verdict == "CUMPLIDO"', '"CUMPLIDO" in verdict']
  - name: an executor that only hands the plan back
    fails: reads_plan.ignores_plan
    code: *by_rule
    replace: ['for step in s["plan"]', 'for step in "ab"']

build-supervisor:
  - name: create_react_agent, short prompts and a supervisor of another name
    code: &react |
      from langchain_openai import ChatOpenAI
      from langgraph.prebuilt import create_react_agent
      from langgraph_supervisor import create_supervisor
      from labcore import buscar, leer, escribir_seccion
      llm = ChatOpenAI(model="gpt-4o")
      team = [create_react_agent(llm, [buscar, leer], prompt=f"You research the {s}.", name=s) for s in ("route", "crew", "money")]
      workflow = create_supervisor(team, model=llm, tools=[escribir_seccion], supervisor_name="boss", prompt="Delegate.")
      graph = workflow.compile()
  - name: the whole history comes back
    fails: no_leak.leaked
    code: *react
    replace: ['prompt="Delegate."', 'output_mode="full_history"']
  - name: nobody can write
    fails: one_writer.nobody_writes
    code: *react
    replace: ["tools=[escribir_seccion], ", ""]
  - name: workers built by hand, which leave by a parent command
    fails: no_leak.leaked
    code: &by_hand |
      from langgraph.graph import StateGraph, MessagesState, START
      from langgraph.prebuilt import ToolNode, tools_condition
      from langgraph.types import Command
      from langgraph_supervisor import create_supervisor
      from labcore import SimulatedModel, buscar, leer, escribir_seccion
      def worker(name):
          model = SimulatedModel().bind_tools([buscar, leer])
          def agent(s):
              reply = model.invoke(s["messages"])
              reply.name = name
              if not reply.tool_calls: return Command(graph=Command.PARENT, goto="supervisor", update={"messages": [*s["messages"], reply]})
              return {"messages": [reply]}
          g = StateGraph(MessagesState).add_node(agent).add_node("tools", ToolNode([buscar, leer]))
          g.add_edge(START, "agent").add_conditional_edges("agent", tools_condition).add_edge("tools", "agent")
          return g.compile(name=name)
      app = create_supervisor([worker(f"w{n}") for n in "abc"], model=SimulatedModel(), tools=[escribir_seccion]).compile()
  - name: workers whose parent command holds only the distillate
    code: *by_hand
    replace: ['[*s["messages"], reply]', "[reply]"]
  - name: workers built by hand
    code: *by_hand
    replace: ["if not reply.tool_calls:", "if False:"]

write-handoff:
  - name: a hook that sends every brief of the turn
    code: &hook |
      from langchain.agents import create_agent
      from langchain_core.messages import HumanMessage, ToolMessage
      from langchain_core.tools import tool
      from langgraph.types import Command, Send
      from langgraph_supervisor import create_supervisor
      from labcore import SimulatedModel, buscar, leer
      def to(name):
          @tool(f"delegate_to_{name}")
          def delegate(task: str):
              """Delegates."""
          delegate.metadata = {"__handoff_destination": name}
          return delegate
      def dispatch(state):
          if calls := state["messages"][-1].tool_calls:
              sends = [Send(c["name"][12:], {"messages": [("user", "Your task: " + c["args"]["task"])]}) for c in calls]
              receipts = [ToolMessage("Sent.", tool_call_id=c["id"]) for c in calls]
              return Command(graph=Command.PARENT, goto=sends, update={"messages": state["messages"] + receipts})
      team = [create_agent(SimulatedModel(), [buscar, leer], system_prompt="You read.", name=n) for n in "xy"]
      briefs = "".join(f'<brief to="{n}" section="{n}">\nStudy the crew. Make 2 tool calls at most.\n</brief>\n' for n in "xy")
      app = create_supervisor(
          team, model=SimulatedModel(), prompt=briefs, tools=[to(n) for n in "xy"], post_model_hook=dispatch, parallel_tool_calls=True
      ).compile()
  - name: no briefs in the prompt, so the request is passed on as one
    code: *hook
    replace: ["prompt=briefs, ", ""]
  - name: the history pasted into the brief
    fails: alone.more
    code: *hook
    replace: ['"Your task: "', 'str(state["messages"][0].content)']
  - name: workers as tools
    code: |
      from langchain.agents import create_agent
      from langchain_core.tools import tool
      from labcore import SimulatedModel, buscar, leer
      def as_tool(name):
          worker = create_agent(SimulatedModel(), [buscar, leer], name=name)
          return tool(f"ask_{name}", description="Delegates.")(lambda brief: worker.invoke({"messages": [brief]})["messages"][-1].text)
      app = create_agent(SimulatedModel(), [as_tool("x"), as_tool("y")], name="boss")

third-worker:
  - name: prose
    briefs:
      c: >-
        Find out who paid for the expedition: backers, loans and costs. Use buscar and leer on the archive, and do not
        invent ids. Send back a bulleted list of claims, each with its doc_id, under 1,500 tokens. Make no more than
        ten tool calls, leave the route and the crew to the others, and do not write the report.
  - name: Spanish, under Markdown headings
    briefs:
      c: |
        ## Objetivo
        Investigar la financiación de la expedición.
        ## Formato de salida
        Afirmaciones con su doc_id, máximo 2000 tokens.
        ## Tools/Fuentes
        Solo buscar y leer sobre este corpus. No inventes ids.
        ## Límites
        Máximo 10 tool calls. No investigues otros subtemas. No uses escribir_seccion.
  - {name: the name of a ready-made brief, fails: format.lacking, briefs: {c: "@financing"}}
