three uneven branches, reported at the join alone:
  finds: [join_ran_twice merge]
  script: |
    graph(S, "START>a>merge>send START>b>b2>b3>b4>merge START>c>merge").compile().invoke({})

a shortcut edge in a subgraph:
  finds: [join_ran_twice c]
  script: |
    graph(S, "START>team", team=graph(S, "START>a>b>c a>c").compile()).compile().invoke({})

uneven branches inside a loop:
  finds: [join_ran_twice merge]
  script: |
    b = graph(S, "START>plan>a>merge plan>b>b2>merge", b2=lambda s: {"n": s["n"] + 1})
    b.add_conditional_edges("merge", lambda s: "plan" if s["n"] == 1 else END)
    b.compile().invoke({"n": 0})

a hub that each worker returns to:
  finds: []
  script: |
    b = graph(S, "START>hub a>hub b>b2>hub", hub=lambda s: {"n": s["n"] + 1})
    b.add_conditional_edges("hub", lambda s: {1: "a", 2: "b", 3: "a"}.get(s["n"], END))
    b.compile().invoke({"n": 0})

uneven branches joined by a list, in a loop:
  finds: []
  script: |
    b = graph(S, "START>plan>a plan>b>b2", merge=lambda s: {"n": s["n"] + 1})
    b.add_edge(["a", "b2"], "merge")
    b.add_conditional_edges("merge", lambda s: "plan" if s["n"] < 3 else END)
    b.compile().invoke({"n": 0})

map and reduce:
  finds: []
  script: |
    b = graph(S, "w>total", w=lambda s: {"log": [s["n"]]})
    b.add_conditional_edges(START, lambda s: [Send("w", {"n": n}) for n in (1, 1, 2)])
    b.compile().invoke({})

a join that two of three reach, in a subgraph:
  finds: [join_never_fired merge]
  script: |
    b = graph(S, "START>pick a b c merge", pick=lambda s: Command(goto=["a", "b"]))
    b.add_edge(["a", "b", "c"], "merge")
    graph(S, "START>team", team=b.compile()).compile().invoke({})

a join across a pause, and one that no branch reaches:
  finds: [node_unreachable x+y+unused, node_unreachable x+y+unused]
  script: |
    b = graph(S, "START>a START>b>b2 merge x y unused", b2=lambda s: {"text": interrupt("?")})
    b.add_edge(["a", "b2"], "merge").add_edge(["x", "y"], "unused")
    app = b.compile(checkpointer=InMemorySaver())
    app.invoke({}, THREAD)
    app.invoke(Command(resume="yes"), THREAD)

goto END does not stop an edge:
  finds: [goto_and_edge gate+pay]
  script: |
    graph(S, "START>gate>pay", gate=lambda s: Command(goto=END)).compile().invoke({})

goto and a router:
  finds: [goto_and_edge x+slow]
  script: |
    b = graph(S, "START>x fast slow", x=lambda s: Command(goto="fast"))
    b.add_conditional_edges("x", lambda s: "slow").compile().invoke({})

commands that agree with the edges:
  finds: []
  script: |
    b = graph(S, "START>x>y>z w", x=lambda s: Command(update={"n": 1}), y=lambda s: Command(goto="z"), z=lambda s: Command(goto="w"))
    b.add_edge("z", END).compile().invoke({})

a misspelt destination:
  finds: [goto_ignored x]
  script: |
    graph(S, "START>x writer", x=lambda s: Command(goto="writter")).compile().invoke({})

a router that misspells a node:
  finds: [goto_ignored/router x]
  script: |
    b = graph(S, "START>x review")
    b.add_conditional_edges("x", lambda s: "reveiw")
    b.compile().invoke({})

a router that counts the tries:
  finds: [state_mutated/router x n]
  script: |
    def route(s):
        s["n"] += 1
        return END
    b = graph(S, "START>x")
    b.add_conditional_edges("x", route)
    b.compile().invoke({"n": 0})

a router that edits the state to send it:
  finds: []
  script: |
    def route(s):
        s["n"] += 1
        return Send("y", s)
    b = graph(S, "START>x y")
    b.add_conditional_edges("x", route)
    b.compile().invoke({"n": 0})
