conflict on Pydantic state, async:
  finds: [write_conflict/single x+y score]
  raises: InvalidUpdateError
  script: |
    class P(BaseModel):
        score: int = 0
    async def x(state): return {"score": 1}
    asyncio.run(graph(P, "START>x START>y", x=x, y=gives(score=2)).compile().ainvoke({}))

conflict between Sends inside a subgraph:
  finds: [write_conflict w items]
  raises: InvalidUpdateError
  script: |
    inner = graph(S, "", w=lambda s: {"items": [s["n"]]})
    inner.add_conditional_edges(START, lambda s: [Send("w", {"n": n}) for n in range(3)])
    graph(S, "START>team", team=inner.compile()).compile().invoke({})

parallel nodes that hand the state back:
  finds: [write_conflict/echo x+y text]
  raises: InvalidUpdateError
  script: |
    graph(S, "START>x START>y", x=lambda s: {**s, "n": 1}, y=lambda s: s).compile().invoke({"text": "t"})

two overwrites:
  finds: [write_conflict/overwrite x+y log]
  raises: InvalidUpdateError
  script: |
    graph(S, "START>x START>y", x=gives(log=Overwrite([1])), y=gives(log=Overwrite([2]))).compile().invoke({})

another error in a step with two writes:
  finds: []
  raises: ZeroDivisionError
  script: |
    graph(S, "START>x START>y START>z", x=gives(n=1), y=gives(n=2), z=lambda s: 1 / 0).compile().invoke({})

a misspelt key in a Command, on a dataclass:
  finds: [key_dropped/typo x sumary]
  script: |
    @dataclass
    class D:
        summary: str = ""
    graph(D, "START>x", x=lambda s: Command(update={"sumary": "s"})).compile().invoke({})

a key that the subgraph does not declare:
  finds: [key_dropped x text]
  script: |
    class Inner(TypedDict):
        n: int
    graph(S, "START>team", team=graph(Inner, "START>x", x=gives(text="t")).compile()).compile().invoke({"n": 1})

a subgraph's private keys, direct and wrapped:
  finds: []
  script: |
    class Inner(TypedDict):
        n: int
        scratch: str
    inner = graph(Inner, "START>x", x=gives(scratch="t")).compile()
    graph(S, "START>direct>wrapped", direct=inner, wrapped=lambda s: inner.invoke(s)).compile().invoke({"n": 1})

a key private to two nodes:
  finds: []
  script: |
    class Private(TypedDict):
        secret: str
    def reader(state: Private): return {"text": state["secret"]}
    graph(S, "START>x>reader", x=gives(secret="s"), reader=reader).compile().invoke({})

assigning to a Pydantic state:
  finds: [state_mutated/lost x done]
  script: |
    class P(BaseModel):
        done: bool = False
    def x(state): state.done = True
    graph(P, "START>x", x=x).compile().invoke({})

a nested change inside a subgraph:
  finds: [state_mutated/leaked x items]
  script: |
    def x(state): state["items"][0]["seen"] = True
    inner = graph(S, "START>x", x=x).compile()
    graph(S, "START>team", team=inner).compile().invoke({"items": [{}]})

appending and returning under a reducer:
  finds: [state_mutated/doubled x log]
  script: |
    def x(state):
        state["log"].append("x")
        return state
    graph(S, "START>x", x=x).compile().invoke({"log": []})

editing the state and returning it, with no reducer:
  finds: []
  script: |
    class Plain(TypedDict):
        items: list
        n: int
    def x(state):
        state["items"].append(1)
        state["n"] = 2
        return state
    graph(Plain, "START>x>y", x=x, y=x).compile().invoke({"items": []})

messages with no id handed to an agent:
  finds: []
  script: |
    class Chat(TypedDict):
        messages: Added
    agent = worker("w")
    ask = lambda s: {"messages": agent.invoke(s)["messages"][-1:]}
    graph(Chat, "START>x>y", x=ask, y=ask).compile().invoke({"messages": [HumanMessage("hi")]})
