parallel nodes that both leave for the parent:
  finds: ["handoff_lost team+?"]  # either may be the one
  script: |
    import time
    def late(state):
        time.sleep(0.05)
        return Command(graph=Command.PARENT, goto="b")
    inner = graph(S, "START>x START>y", x=lambda s: Command(graph=Command.PARENT, goto="a"), y=late).compile()
    graph(S, "START>team a b", team=inner).compile().invoke({})

one command that sends to both:
  finds: []
  script: |
    inner = graph(S, "START>x", x=lambda s: Command(graph=Command.PARENT, goto=[Send("a", {}), Send("b", {})])).compile()
    graph(S, "START>team a b", team=inner).compile().invoke({})

stock handoffs with other names, async:
  finds: [history_forwarded maths]
  script: |
    tools = [create_handoff_tool(agent_name=n, name=f"ask_{n}", add_handoff_messages=False) for n in ("web", "maths")]
    boss = model(["ask_web"], ["ask_maths"], "done")
    app = create_supervisor([worker("web"), worker("maths")], model=boss, tools=tools, supervisor_name="boss").compile()
    asyncio.run(app.ainvoke(ASK))

workers that trim what they are handed:
  finds: []
  script: |
    trim = lambda s: {"llm_input_messages": s["messages"][:1]}
    team = [create_react_agent(model("notes"), [], name=name, pre_model_hook=trim) for name in "ab"]
    create_supervisor(team, model=model(["transfer_to_a"], ["transfer_to_b"], "done")).compile().invoke(ASK)

one worker asked twice:
  finds: []
  script: |
    boss = model(["transfer_to_a"], ["transfer_to_a"], "done")
    create_supervisor([create_agent(model("one", "two"), [], name="a")], model=boss).compile().invoke(ASK)

a hand-written supervisor on shared messages:
  finds: []
  script: |
    def boss(state): return Command(goto={1: "a", 2: "b"}.get(len(state["messages"]), END))
    graph(MessagesState, "START>boss a>boss b>boss", boss=boss, a=worker("a"), b=worker("b")).compile().invoke(ASK)

a worker that hands back by tool, with its reading:
  finds: [output_mode_bypassed reader]
  script: |
    back = create_handoff_tool(agent_name="supervisor")
    reader = create_react_agent(model(["lookup"], ["lookup"], ["transfer_to_supervisor"]), [lookup, back], name="reader")
    create_supervisor([reader], model=model(["transfer_to_reader"], "done")).compile().invoke(ASK)

a worker that sends up its answer alone:
  finds: []
  script: |
    leave = lambda s: Command(graph=Command.PARENT, goto="supervisor", update={"messages": [AIMessage("five")]})
    reader = graph(MessagesState, "START>x", x=leave).compile(name="reader")
    create_supervisor([reader], model=model(["transfer_to_reader"], "done")).compile().invoke(ASK)

a call that a hand-written graph never answers:
  finds: [orphan_tool_call second]
  script: |
    llm = model(["lookup"], "done")
    ask = lambda s: {"messages": [llm.invoke(s["messages"])]}
    graph(MessagesState, "START>first>second", first=ask, second=ask).compile().invoke(ASK)

an unanswered call that no model has seen yet:
  finds: [orphan_tool_call/kept second]
  script: |
    first = lambda s: {"messages": [model(["lookup"]).invoke(s["messages"])]}
    graph(MessagesState, "START>first>second", first=first, second=gives(messages=[AIMessage("ok")])).compile().invoke(ASK)

answered calls, and a run that ends on a call:
  finds: []
  script: |
    create_agent(model(["lookup"], ["lookup"], "done"), [lookup]).invoke(ASK)
    graph(MessagesState, "START>x", x=lambda s: {"messages": [model(["lookup"]).invoke("go")]}).compile().invoke(ASK)

a window that overflows:
  finds: [context_overflow x]
  raises: ContextOverflowError
  script: |
    from langchain_core.exceptions import ContextOverflowError
    class Small(Model):
        def _generate(self, *args, **kwargs): raise ContextOverflowError("too long")
    graph(S, "START>x", x=lambda s: Small(responses=[]).invoke("word " * 100)).compile().invoke({})

workers that send their answer up as a dict:
  finds: [history_forwarded b]
  script: |
    leave = lambda s: Command(graph=Command.PARENT, goto="supervisor", update={"messages": [{"role": "ai", "content": "five"}]})
    team = [graph(MessagesState, "START>x", x=leave).compile(name=name) for name in "ab"]
    create_supervisor(team, model=model(["transfer_to_a"], ["transfer_to_b"], "done")).compile().invoke(ASK)
