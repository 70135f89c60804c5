a last-write reducer on text:
  finds: [lost_write x+y answer]
  script: |
    class L(TypedDict):
        answer: Annotated[str, lambda old, new: new]
    graph(L, "START>x START>y", x=gives(answer="p"), y=gives(answer="q")).compile().invoke({})

reducers that choose, where the last write happens to win:
  finds: []
  script: |
    class L(TypedDict):
        top: Annotated[int, lambda old, new: max(old, new)]
        pick: Annotated[dict, lambda old, new: new if new["score"] > old.get("score", 0) else old]
        both: Annotated[dict, operator.or_]
    x, y = gives(top=1, pick={"score": 1}, both={"x": 1}), gives(top=2, pick={"score": 2}, both={"y": 1})
    graph(L, "START>x START>y", x=x, y=y).compile().invoke({})

a list replaced by a node that never read it:
  finds: [lost_write/later tides+winds items]
  script: |
    def winds(state): return {"items": [f"west wind, day {state['n']}"]}
    graph(S, "START>tides>winds", tides=gives(items=["high tide"]), winds=winds).compile().invoke({"n": 1})

pipelines that transform a list:
  finds: []
  script: |
    def clean(state): return {"items": [item.strip() for item in state["items"]]}
    steps = {"step_1": lambda s: {"items": [len(i) for i in s["items"]]}, "step_2": lambda s: {"items": [s["items"][0] * 2]}}
    graph(S, "START>load>clean>step_1>step_2", load=gives(items=[" a "]), clean=clean, **steps).compile().invoke({})

returning the old list plus one:
  finds: [duplicated_items y log]
  script: |
    graph(S, "START>x>y", x=gives(log=["x"]), y=lambda s: {"log": s["log"] + ["y"]}).compile().invoke({})

spreading the state into the update:
  finds: [duplicated_items x log]
  script: |
    graph(S, "START>x", x=lambda s: {**s, "n": 1}).compile().invoke({"log": ["first"], "text": "t"})

a subgraph on Pydantic state, async:
  finds: [duplicated_items/subgraph team seen]
  script: |
    class P(BaseModel):
        seen: Added = []
    inner = graph(P, "START>x", x=gives(seen=[{"id": 2}])).compile()
    asyncio.run(graph(P, "START>team", team=inner).compile().ainvoke({"seen": [{"id": 1}]}))

a counter through a subgraph:
  finds: [duplicated_items/total team cost]
  script: |
    class C(TypedDict):
        cost: Annotated[int, operator.add]
    graph(C, "START>team", team=graph(C, "START>x", x=gives(cost=1)).compile()).compile().invoke({"cost": 5})

equal items from a loop and from peers:
  finds: []
  script: |
    b = graph(S, "START>x>y>z", x=gives(log=["ok"]), y=gives(log=["ok"]), z=lambda s: {"n": s["n"] + 1})
    b.add_conditional_edges("z", lambda s: "x" if s["n"] < 3 else END)
    b.compile().invoke({"n": 0})
    b = graph(S, "START>x", x=lambda s: {"log": ["ping", "pong"], "n": s["n"] + 1})
    b.add_conditional_edges("x", lambda s: "x" if s["n"] < 3 else END)
    b.compile().invoke({"n": 0})

emptying a dict under a merging reducer:
  finds: [reset_ignored finish cache]
  script: |
    class C(TypedDict):
        cache: Annotated[dict, operator.or_]
    graph(C, "START>fill>finish", fill=gives(cache={"a": 1}), finish=gives(cache={})).compile().invoke({})

clearing messages and a counter:
  finds: [reset_ignored clear messages, reset_ignored clear tries]
  script: |
    class C(MessagesState):
        tries: Annotated[int, operator.add]
    graph(C, "START>clear", clear=gives(messages=[], tries=0)).compile().invoke({**ASK, "tries": 2})

nodes with nothing to add:
  finds: []
  script: |
    def grammar(state): return {"log": [word for word in state["text"].split() if word == "teh"]}
    nodes = {"spelling": gives(log=["typo"]), "check_links": gives(log=[]), "grammar": grammar}
    graph(S, "START>spelling>check_links>grammar", **nodes).compile().invoke({"text": "fine"})
    graph(S, "START>x START>y", x=gives(log=[]), y=gives(log=["y"])).compile().invoke({"log": ["old"]})

a counter started at zero on an old thread:
  finds: [thread_carried_over cost]
  script: |
    class C(TypedDict):
        cost: Annotated[int, operator.add]
    app = graph(C, "START>x", x=gives(cost=3)).compile(checkpointer=InMemorySaver())
    for _ in range(2): list(app.stream({"cost": 0}, THREAD))

a chat that remembers, and a fresh thread:
  finds: []
  script: |
    chat = create_agent(model("one", "two"), [], checkpointer=InMemorySaver())
    app = graph(S, "START>x", x=gives(log=["x"])).compile(checkpointer=InMemorySaver())
    for turn in "12":
        chat.invoke(ASK, THREAD)
        app.invoke({"log": []}, {"configurable": {"thread_id": turn}})

two searches whose results overlap:
  finds: []
  script: |
    def second(state): return {"log": ["doc-1", "doc-2"]}
    graph(S, "START>first>second", first=gives(log=["doc-1"]), second=second).compile().invoke({})

a text returned whole to a reducer that appends:
  finds: [duplicated_items/text x story]
  script: |
    class Tale(TypedDict):
        story: Annotated[str, operator.add]
    graph(Tale, "START>x", x=lambda s: {"story": s["story"] + " Then rain."}).compile().invoke({"story": "It was dark."})

the same line added twice to a text:
  finds: []
  script: |
    class Tale(TypedDict):
        story: Annotated[str, operator.add]
    line = lambda s: {"story": "Nothing to report. "}
    graph(Tale, "START>x>y", x=line, y=line).compile().invoke({})
