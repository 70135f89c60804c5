a pause caught by a tool's middleware:
  finds: [pause_swallowed tools]
  script: |
    from langchain.agents.middleware import wrap_tool_call
    @tool
    def pay():
        "Pays."
        return interrupt("Sure?")
    @wrap_tool_call
    def safely(request, handler):
        try: return handler(request)
        except Exception as error: return ToolMessage("failed", tool_call_id=request.tool_call["id"])
    create_agent(model(["pay"], "sorry"), [pay], middleware=[safely], checkpointer=InMemorySaver()).invoke(ASK, THREAD)

a subgraph's pause caught by its caller, async:
  finds: [pause_swallowed outer]
  script: |
    inner = graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}).compile()
    async def outer(state):
        try: return await inner.ainvoke({})
        except Exception: return {}
    asyncio.run(graph(S, "START>outer", outer=outer).compile(checkpointer=InMemorySaver()).ainvoke({}, THREAD))

a pause that is caught and raised again, and answered by id:
  finds: []
  script: |
    def ask(state):
        try: return {"log": [interrupt("?")]}
        except Exception: raise
    app = graph(S, "START>a START>b", a=ask, b=ask).compile(checkpointer=InMemorySaver())
    for pause in app.invoke({}, THREAD)["__interrupt__"]:
        app.invoke(Command(resume={pause.id: "yes"}), THREAD)

two questions in one node, each resumed from the newest checkpoint:
  finds: []
  script: |
    app = graph(S, "START>ask", ask=lambda s: {"items": [interrupt(1), interrupt(2)]}).compile(checkpointer=InMemorySaver())
    app.invoke({}, THREAD)
    for answer in "ab": app.invoke(Command(resume=answer), app.get_state(THREAD).config)

a new input at a breakpoint:
  finds: [resume_ignored/restarted b]
  script: |
    turns(graph(S, "START>a>b"), {"n": 1}, {"n": 2}, interrupt_before=["b"])

a pause abandoned for a task that needs none:
  finds: []
  script: |
    turns(graph(S, "START>a", a=lambda s: {"text": interrupt("?") if s["n"] > 5 else "ok"}), {"n": 9}, {"n": 1})

an answer on another thread:
  finds: [resume_ignored/other_thread]
  script: |
    app = graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}).compile(checkpointer=InMemorySaver())
    app.invoke({}, THREAD)
    app.invoke(Command(resume="yes"), {"configurable": {"thread_id": "other"}})

None for an answer:
  finds: [resume_ignored/no_answer ask]
  script: |
    turns(graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}), {}, None)

None shows the question again, and then it is answered:
  finds: []
  script: |
    turns(graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}), {}, None, Command(resume="yes"))

an answer after the end:
  finds: [resume_ignored/finished]
  script: |
    turns(graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}), {}, Command(resume="a"), Command(resume="b"))

an answer with no checkpointer:
  raises: RuntimeError
  finds: [thread_not_kept/resume]
  script: |
    app = graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}).compile()
    app.invoke({}, THREAD)
    app.invoke(Command(resume="yes"), THREAD)

a checkpointer with no thread:
  raises: ValueError
  finds: [thread_not_kept/no_id]
  script: |
    graph(S, "START>a").compile(checkpointer=InMemorySaver()).invoke({})

no checkpointer, and the caller keeps the history:
  finds: []
  script: |
    app = create_agent(model("one", "two"), [])
    first = app.invoke(says("a"), THREAD)
    app.invoke({"messages": [*first["messages"], ("user", "b")]}, THREAD)

a retry count that goes on from the last turn:
  finds: [stale_state/counter attempt n]
  script: |
    builder = graph(S, "START>attempt", attempt=lambda s: {"n": s.get("n", 0) + 1})
    builder.add_conditional_edges("attempt", lambda s: END if s["n"] >= 3 else "attempt")
    turns(builder, {"text": "a"}, {"text": "b"})

a count of turns, and a name that is asked once:
  finds: []
  script: |
    class Chat(MessagesState):
        name: str
        n: int
    def reply(state): return {"messages": [AIMessage(f"reply {len(state['messages'])}")], "n": state.get("n", 0) + 1}
    builder = graph(Chat, "greet>reply", greet=gives(name="Ana"), reply=reply)
    builder.add_conditional_edges(START, lambda s: "reply" if s.get("name") else "greet")
    builder.add_conditional_edges("reply", lambda s: END if s["n"] < 9 else "greet")
    turns(builder, says("a"), says("b"), says("c"))

a supervisor that finds last turn's result, by a command:
  finds: [stale_state work text]
  script: |
    def boss(state):
        return Command(goto=END if state.get("text") else "work")
    turns(graph(S, "START>boss work>boss", boss=boss, work=lambda s: {"text": str(s["n"])}), {"n": 1}, {"n": 2})

a subgraph's count of its own attempts:
  finds: []
  script: |
    class Outer(TypedDict):
        text: str
    inner = graph(S, "START>attempt", attempt=lambda s: {"n": s.get("n", 0) + 1})
    inner.add_conditional_edges("attempt", lambda s: END if s["n"] >= 1 else "attempt")
    turns(graph(Outer, "START>inner", inner=inner.compile()), {"text": "a"}, {"text": "b"})

a prebuilt worker's tool loses its key to the supervisor:
  finds: [subgraph_forgets/supervisor tools cart]
  script: |
    from langchain.agents import AgentState
    class Shop(AgentState):
        cart: list
    @tool
    def add(runtime: ToolRuntime):
        "Adds."
        done = ToolMessage("ok", tool_call_id=runtime.tool_call_id)
        return Command(update={"cart": [*runtime.state.get("cart", []), "tea"], "messages": [done]})
    clerk = create_agent(model(["add"], "a", ["add"], "b"), [add], name="clerk", state_schema=Shop)
    turns(create_supervisor([clerk], model=model(["transfer_to_clerk"], "x", ["transfer_to_clerk"], "y")), says("a"), says("b"))

a result passed back to a thread that adds:
  finds: [input_repeated log]
  script: |
    app = graph(S, "START>a>b", a=gives(log=["a"]), b=gives(log=["b"])).compile(checkpointer=InMemorySaver())
    app.invoke(app.invoke({}, THREAD), THREAD)

messages passed back with their ids, and a yes said twice:
  finds: []
  script: |
    app = create_agent(model("one", "two", "three"), [], system_prompt="Be brief.", checkpointer=InMemorySaver())
    first = app.invoke(says("yes"), THREAD)
    app.invoke({"messages": [*first["messages"], ("user", "yes")]}, THREAD)
    app.invoke(says("yes"), THREAD)

a node that returns its prompt:
  finds: [input_repeated/node chat messages]
  script: |
    llm = model("one", "two")
    def chat(state):
        prompt = [SystemMessage("Be brief."), *state["messages"]]
        return {"messages": [*prompt, llm.invoke(prompt)]}
    turns(graph(MessagesState, "START>chat", chat=chat), says("a"), says("b"))

a lock inside a list:
  raises: TypeError
  finds: [state_not_saved b items]
  script: |
    import threading
    turns(graph(S, "START>a>b", a=gives(n=1), b=gives(items=[{"guard": threading.Lock()}])), {})

an object in the input:
  raises: TypeError
  finds: [state_not_saved/input items]
  script: |
    class Client: pass
    turns(graph(S, "START>a"), {"items": [Client()]})

an object in a Send:
  raises: TypeError
  finds: ["state_not_saved/* *"]
  script: |
    class Client: pass
    turns(graph(S, "START>a b", a=lambda s: Command(goto=Send("b", {"client": Client()}))), {})

a node that runs another graph's thread, and answers its pause:
  finds: []
  script: |
    inner = graph(S, "START>ask", ask=lambda s: {"text": interrupt("?")}).compile(checkpointer=InMemorySaver())
    def drive(state):
        own = {"configurable": {"thread_id": "inner"}}
        inner.invoke({}, own)
        return inner.invoke(Command(resume="yes"), own)
    turns(graph(S, "START>drive", drive=drive), {})
