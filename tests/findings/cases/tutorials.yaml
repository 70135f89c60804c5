# Correct graphs of the kinds that tutorials build.
an agent with middleware that pauses, limits and jumps:
  finds: []
  script: |
    from langchain.agents.middleware import HumanInTheLoopMiddleware, ModelCallLimitMiddleware, ToolCallLimitMiddleware
    middleware = [
        HumanInTheLoopMiddleware({"lookup": True}), ToolCallLimitMiddleware(run_limit=5), ModelCallLimitMiddleware(thread_limit=1)
    ]
    app = create_agent(model(["lookup"], "done"), [lookup], middleware=middleware, checkpointer=InMemorySaver())
    app.invoke(ASK, THREAD)
    app.invoke(Command(resume={"decisions": [{"type": "approve"}]}), THREAD)

an agent with structured output, inside a parent:
  finds: []
  script: |
    from langchain.agents.structured_output import ToolStrategy
    class Verdict(BaseModel):
        good: bool = True
    agent = create_agent(model(["lookup"], ["Verdict"]), [lookup], response_format=ToolStrategy(Verdict))
    graph(MessagesState, "START>judge>after", judge=agent).compile().invoke(ASK)

a tool loop that edits its messages and returns the state:
  finds: []
  script: |
    from langgraph.prebuilt import ToolNode, tools_condition
    llm = model(["lookup"], ["lookup"], "done")
    def chat(state):
        state["messages"].append(llm.invoke(state["messages"]))
        return state
    b = graph(MessagesState, "START>chat tools>chat", chat=chat, tools=ToolNode([lookup]))
    b.add_conditional_edges("chat", tools_condition).compile().invoke(ASK)

a chat that summarises and removes old messages:
  finds: []
  script: |
    from langchain_core.messages import RemoveMessage
    llm = model("one", "two", "three")
    chat = lambda s: {"messages": llm.invoke(s["messages"])}
    trim = lambda s: {"messages": [RemoveMessage(id=m.id) for m in s["messages"][:-2]]}
    app = graph(MessagesState, "START>chat>clean", chat=chat, clean=trim).compile(checkpointer=InMemorySaver())
    for _ in range(3): app.invoke(ASK, THREAD)

a swarm that hands over and back:
  finds: []
  script: |
    import langgraph_swarm as swarm
    a = create_agent(model(["transfer_to_b"], "done"), [swarm.create_handoff_tool(agent_name="b")], name="a")
    b = create_agent(model(["lookup"], ["transfer_to_a"]), [lookup, swarm.create_handoff_tool(agent_name="a")], name="b")
    swarm.create_swarm([a, b], default_active_agent="a").compile().invoke(ASK)

plan and execute, with a plan that shrinks:
  finds: []
  script: |
    def execute(state): return {"log": [state["items"][0]]}
    def replan(state): return {"items": state["items"][1:]}
    b = graph(S, "START>plan>execute>replan", plan=gives(items=["a", "a", "b"]), execute=execute, replan=replan)
    b.add_conditional_edges("replan", lambda s: "execute" if s["items"] else END).compile().invoke({})

subgraphs started by Send, each with its own schema:
  finds: []
  script: |
    class Job(TypedDict):
        topic: str
        log: Added
    job = graph(Job, "START>x", x=lambda s: {"log": [s["topic"]]}).compile()
    b = graph(S, "START>plan job>write", plan=gives(log=["plan"]), job=job)
    b.add_conditional_edges("plan", lambda s: [Send("job", {"topic": t}) for t in "ab"]).compile().invoke({})

a fan-out by command with a deferred collector:
  finds: []
  script: |
    b = graph(S, "START>plan w", plan=lambda s: Command(goto=[Send("w", {"n": 1}), Send("w", {"n": 2})]))
    b.add_node("collect", lambda s: None, defer=True).add_edge("plan", "collect").compile().invoke({})

a breakpoint, an edit, and a stream that is left early:
  finds: []
  script: |
    b = graph(S, "START>a START>b>b2 merge", a=gives(log=["a"]))
    b.add_edge(["a", "b2"], "merge")
    app = b.compile(checkpointer=InMemorySaver(), interrupt_before=["b2"])
    app.invoke({"log": []}, THREAD)
    app.update_state(THREAD, {"text": "edited"}, as_node="b")
    app.invoke(None, THREAD)
    for update in b.compile().stream({}): break

the functional API:
  finds: []
  script: |
    from langgraph.func import entrypoint
    @task
    def double(n): return {"value": n * 2}
    @entrypoint(checkpointer=InMemorySaver())
    def flow(numbers):
        results = [future.result() for future in map(double, numbers)]
        return {"results": results, "approved": interrupt("ok?")}
    flow.invoke([1, 2], THREAD)
    flow.invoke(Command(resume=True), THREAD)

a state that is one list:
  finds: []
  script: |
    graph(Added, "START>x>y", x=lambda s: [{"a": 1}], y=lambda s: [{"b": 2}]).compile().invoke([{"c": 3}])

a node that is retried, and one that catches its subgraph's error:
  finds: []
  script: |
    from langgraph.types import RetryPolicy
    tries = []
    def flaky(state):
        tries.append(1)
        if len(tries) < 2: raise ConnectionError
        return {"log": ["ok"]}
    inner = graph(S, "START>x", x=lambda s: s["text"]).compile()
    def careful(state):
        try: return inner.invoke({})
        except KeyError: return {"text": "fallback"}
    b = graph(S, "careful", careful=careful).add_node(flaky, retry_policy=RetryPolicy(initial_interval=0, jitter=False))
    b.add_edge(START, "flaky").add_edge("flaky", "careful").compile().invoke({})
