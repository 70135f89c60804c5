a key read before it is written:
  finds: [missing_key/unwritten x text]
  raises: KeyError
  script: |
    graph(S, "START>x>y", x=lambda s: {"n": len(s["text"])}, y=gives(text="t")).compile().invoke({})

a parent's key read in a subgraph:
  finds: [missing_key/parent x text]
  raises: KeyError
  script: |
    class Inner(TypedDict):
        n: int
    inner = graph(Inner, "START>x", x=lambda s: s["text"]).compile()
    graph(S, "START>team", team=inner).compile().invoke({"text": "t", "n": 1})

a node with a narrow dataclass:
  finds: [missing_key/narrow x text]
  raises: AttributeError
  script: |
    @dataclass
    class Narrow:
        n: int
    def x(state: Narrow): return {"n": len(state.text)}
    graph(S, "START>x", x=x).compile().invoke({"text": "t", "n": 1})

a key that was dropped, then read:
  finds: [key_dropped x extra, missing_key/undeclared y extra]
  raises: KeyError
  script: |
    graph(S, "START>x>y", x=gives(extra=1), y=lambda s: s["extra"]).compile().invoke({})

a required Pydantic field:
  finds: [missing_key/field answer]
  raises: ValidationError
  script: |
    class P(BaseModel):
        question: str
        answer: str
    graph(P, "START>x").compile().invoke({"question": "q"})

a KeyError from some other dict:
  finds: []
  raises: KeyError
  script: |
    graph(S, "START>x", x=lambda s: {"n": {"a": 1}["euro"]}).compile().invoke({})

a node that loops on itself in a subgraph:
  finds: [runaway_loop again]
  raises: GraphRecursionError
  script: |
    inner = graph(S, "START>setup>again", again=lambda s: Command(goto="again")).compile()
    graph(S, "START>team", team=inner).compile().invoke({}, {"recursion_limit": 12})

a limit too low for a straight line:
  finds: [step_limit_low b]
  raises: GraphRecursionError
  script: |
    graph(S, "START>a>b>c>d").compile().invoke({}, {"recursion_limit": 2})

a handoff tool in an agent run alone:
  finds: [no_parent_graph tools]
  raises: ParentCommand
  script: |
    create_react_agent(model(["transfer_to_b"]), [create_handoff_tool(agent_name="b")]).invoke(ASK)

a reducer with one argument:
  finds: [reducer_signature]
  raises: ValueError
  script: |
    class R(TypedDict):
        log: Annotated[list, lambda items: items]
    StateGraph(R)

a prebuilt agent with no name:
  finds: [unnamed_agent]
  raises: ValueError
  script: |
    create_supervisor([create_agent(model("a"), [])], model=model("b"))

a supervisor that was not compiled:
  finds: [graph_not_compiled]
  raises: AttributeError
  script: |
    create_supervisor([worker("a")], model=model("b")).invoke(ASK)
