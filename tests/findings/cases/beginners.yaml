every node that replaces the history is named:
  finds: [history_replaced a+b messages]
  script: |
    class Chat(TypedDict):
        messages: list
    graph(Chat, "START>a>b", a=gives(messages=[AIMessage("x")]), b=gives(messages=[{"role": "assistant", "content": "y"}])).compile().invoke(ASK)

a history kept by hand, and replaced by the next input:
  finds: [history_replaced/input messages]
  script: |
    class Chat(TypedDict):
        messages: list
    turns(graph(Chat, "START>a", a=lambda s: {"messages": [*s["messages"], AIMessage("x")]}), says("a"), says("b"))

a history kept by hand, and then summarised:
  finds: []
  script: |
    class Chat(TypedDict):
        messages: list
    grow = lambda s: {"messages": [*s["messages"], AIMessage("x")]}
    graph(Chat, "START>a>summarise", a=grow, summarise=lambda s: {"messages": [AIMessage(str(len(s["messages"])))]}).compile().invoke(ASK)

two nodes that drop one key:
  finds: [key_dropped a+b extra]
  script: |
    graph(S, "START>a>b", a=gives(extra=1), b=gives(extra=2)).compile().invoke({})

a branch that the router cannot choose:
  finds: [node_unreachable c+d]
  script: |
    builder = graph(S, "START>a b c>d")
    builder.add_conditional_edges("a", lambda s: "b" if s.get("n") else END)
    builder.compile().invoke({})

an agent that was added and never connected:
  finds: [node_unreachable b]
  script: |
    graph(MessagesState, "START>a", a=worker("a"), b=worker("b")).compile().invoke(ASK)

a node that a helper's command may reach:
  finds: []
  script: |
    def escalate(): return Command(goto="b")
    def a(state):
        result = escalate() if state.get("n") else {}
        return result
    graph(S, "START>a b", a=a).compile().invoke({})

a node that a method's command may reach:
  finds: []
  script: |
    class Desk:
        def escalate(self): return Command(goto="b")
        def work(self, state):
            result = self.escalate() if state.get("n") else {}
            return result
    graph(S, "START>a b", a=Desk().work).compile().invoke({})

a node that a router may name from the state:
  finds: []
  script: |
    graph(S, "START>a b").add_conditional_edges("a", lambda s: s.get("text", END)).compile().invoke({})

a node that an agent's handoff may reach:
  finds: []
  script: |
    @tool
    def pass_on():
        "Hands off."
        return Command(graph=Command.PARENT, goto="b")
    graph(MessagesState, "START>a", a=create_agent(model("done"), [pass_on]), b=worker("b")).compile().invoke(ASK)

a node that only the caller starts:
  finds: []
  script: |
    turns(graph(S, "START>a b"), {}, Command(goto="b"))

an input key beside one that got in:
  finds: [input_dropped/typo txt]
  script: |
    graph(S, "START>a").compile().invoke({"n": 1, "txt": "hello"})

an input key that the input schema keeps out:
  finds: [input_dropped/schema n]
  script: |
    class Given(TypedDict):
        text: str
    builder = StateGraph(S, input_schema=Given).add_node("a", lambda s: {"items": [s.get("n")]}).add_edge(START, "a")
    builder.compile().invoke({"text": "x", "n": 3})

an agent called the old way inside a node:
  finds: [input_dropped input]
  script: |
    agent = worker("helper")
    graph(S, "START>a", a=lambda s: {"text": agent.invoke({"input": "hi"})["messages"][-1].text}).compile().invoke({})

one graph's result as another's input:
  finds: []
  script: |
    class Small(TypedDict):
        text: str
    graph(Small, "START>a", a=lambda s: {"text": s["text"] * 2}).compile().invoke({"text": "x", "score": 3, "log": ["a"]})

a note after the reducer:
  finds: [reducer_skipped a log]
  script: |
    class Noted(TypedDict):
        log: Annotated[list, operator.add, "what happened"]
    graph(Noted, "START>a", a=gives(log=["b"])).compile().invoke({"log": ["a"]})

annotations that are no reducers, and a default that is given:
  finds: []
  script: |
    from pydantic import Field
    class Noted(BaseModel):
        text: Annotated[str, Field(max_length=9), "a title"] = "a"
        total: Annotated[int, operator.add] = 5
    graph(Noted, "START>a", a=gives(text="b", total=1)).compile().invoke({"text": "c", "total": 5})

a message without its list, before a router:
  raises: TypeError
  finds: [reducer_failed a log]
  script: |
    graph(S, "START>a", a=gives(log=AIMessage("x"))).add_conditional_edges("a", lambda s: END).compile().invoke({})

a removal inside a subgraph:
  finds: [removal_ignored/subgraph forget messages]
  script: |
    inner = graph(MessagesState, "START>forget", forget=lambda s: {"messages": [RemoveMessage(id=s["messages"][0].id)]})
    graph(MessagesState, "START>inner", inner=inner.compile()).compile().invoke(ASK)

a dict that loses its fields:
  finds: [lost_write/fields a+b profile]
  script: |
    class Form(TypedDict):
        profile: dict
    def a(state): return {"profile": {"name": "Ana"}}
    def b(state): return {"profile": {"age": 3}}
    StateGraph(Form).add_sequence([a, b]).add_edge(START, "a").compile().invoke({})

a worker that returns its tool's output, cut short:
  finds: [raw_output_returned ask]
  script: |
    reader = create_agent(model(["dump"], "slow"), [dump])
    @tool
    def ask():
        "Asks."
        return "Found: " + reader.invoke(ASK)["messages"][2].content[:4000]
    create_agent(model(["ask"], "done"), [ask]).invoke(ASK)

a worker's model that repeats its tool's output:
  finds: [raw_output_returned reader]
  script: |
    reader = create_agent(model(["dump"], dump.invoke({})), [dump], name="reader")
    create_supervisor([reader], model=model(["transfer_to_reader"], "done")).compile().invoke(ASK)

a hand-written supervisor that gets whole histories:
  finds: [raw_output_returned/messages a]
  script: |
    llm, order = model("a", "b", END), iter(["a", "b", END])
    def boss(state):
        llm.invoke(state["messages"])
        return Command(goto=next(order))
    graph(MessagesState, "START>boss a>boss b>boss", boss=boss, a=create_agent(model(["dump"], "slow"), [dump]), b=worker("b")).compile().invoke(ASK)

two agents that read the same log, and a long report:
  finds: []
  script: |
    reader = create_agent(model(["dump"], "The orders are slow. " * 200), [dump])
    @tool
    def ask():
        "Asks."
        return reader.invoke(ASK)["messages"][-1].content
    create_agent(model(["ask"], ["dump"], "done"), [ask, dump]).invoke(ASK)

a state that is any dict:
  finds: []
  script: |
    graph(dict, "START>a", a=lambda s: {"b": s["a"]}).compile().invoke({"a": 1})
