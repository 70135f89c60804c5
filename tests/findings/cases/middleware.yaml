a summary of a chat, with the default trim:
  finds: []
  script: |
    from langchain.agents.middleware import SummarizationMiddleware
    from labcore import SimulatedModel
    m = SimulatedModel()
    app = create_agent(m, middleware=[SummarizationMiddleware(m, trigger=("messages", 6), keep=("messages", 1))], checkpointer=InMemorySaver())
    for said in ["I am Ada.", "I live in Lima.", "I like tea.", "I have a cat.", "What is my name?"]:
        answer = app.invoke({"messages": [("user", said)]}, THREAD)["messages"]
    assert "Ada" in answer[-1].text and len(answer) < 6

keep covers a history that is over the trigger:
  finds: [summariser_idle/keep *]
  script: |
    from langchain.agents.middleware import SummarizationMiddleware
    from labcore import SimulatedModel, buscar, leer
    m = SimulatedModel()
    app = create_agent(m, [buscar, leer], middleware=[SummarizationMiddleware(m, trigger=("tokens", 2000))])
    app.invoke({"messages": [("user", "Find the facts about the route, with at most 6 tool calls.")]})

a summariser that was not needed:
  finds: []
  script: |
    from langchain.agents.middleware import SummarizationMiddleware
    from labcore import SimulatedModel
    m = SimulatedModel()
    create_agent(m, middleware=[SummarizationMiddleware(m, trigger=("tokens", 2000))]).invoke({"messages": "Hello"})

results of an earlier turn are cleared:
  finds: []
  script: |
    from langchain.agents.middleware import ClearToolUsesEdit, ContextEditingMiddleware
    from labcore import SimulatedModel, buscar, leer
    clearing = ContextEditingMiddleware(edits=[ClearToolUsesEdit(trigger=500, keep=2)])
    app = create_agent(SimulatedModel(), [buscar, leer], middleware=[clearing], checkpointer=InMemorySaver())
    for subject in ("route", "crew"):
        app.invoke({"messages": [("user", f"Find the facts about the {subject}, with at most 4 tool calls.")]}, THREAD)

a limit that ends the top agent is its own answer:
  finds: []
  script: |
    from langchain.agents.middleware import ModelCallLimitMiddleware
    from labcore import SimulatedModel, buscar, leer
    app = create_agent(SimulatedModel(), [buscar, leer], middleware=[ModelCallLimitMiddleware(run_limit=2)])
    app.invoke({"messages": [("user", "Find the facts about the route.")]})

a limit's notice under a supervisor:
  finds: [limit_notice_passed_on scout]
  script: |
    from langchain.agents.middleware import ModelCallLimitMiddleware
    from labcore import SimulatedModel, buscar, leer
    scout = create_agent(SimulatedModel(), [buscar, leer], middleware=[ModelCallLimitMiddleware(run_limit=1)], name="scout")
    create_supervisor([scout], model=SimulatedModel()).compile().invoke({"messages": [("user", "Study the route.")]})

a clock in a chat's prompt, one call a turn:
  finds: [prefix_changes chat]
  script: |
    from labcore import SimulatedModel
    def chat(state):
        return {"messages": SimulatedModel().invoke([SystemMessage(f"Message {len(state['messages'])}."), *state["messages"]])}
    app = graph(MessagesState, "START>chat", chat=chat).compile(checkpointer=InMemorySaver())
    for number in range(3):
        app.invoke({"messages": [("user", f"Tide table {number}. " * 400)]}, THREAD)

a prompt that changes over a short history:
  finds: []
  script: |
    from labcore import SimulatedModel
    def chat(state):
        return {"messages": SimulatedModel().invoke([SystemMessage(f"Message {len(state['messages'])}."), *state["messages"]])}
    app = graph(MessagesState, "START>chat", chat=chat).compile(checkpointer=InMemorySaver())
    for number in range(4):
        app.invoke({"messages": [("user", f"Tide table {number}.")]}, THREAD)
