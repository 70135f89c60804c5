designer:
  kept: Your design is saved with your progress, and this page's address holds it. Copy the address to share it.
  template:
    starter: {title: Two agents, note: "One writes, the next reads. Add an agent or a key: every change runs the real graph."}
    conflict: {title: A conflict to fix, note: Two agents write `findings` in one superstep. Try each reducer on it.}
    growing: {title: A list that grows, note: "Each round adds to `findings`. Give it the `capped` reducer, and watch the curves."}
    shared: {title: Shared, note: Every agent sees every key.}
    isolated:
      title: Isolated
      note: Each subgraph is folded into one isolated agent, which is handed only what it reads. State patterns shows their insides.
    hybrid: {title: Hybrid, note: "Shared keys to coordinate, and `_owned` keys that only their writer should read."}
    pipeline: {title: Pipeline, note: Each agent reads what the one before it wrote.}
    fan_in: {title: Fan-in, note: "Two researchers run together, each with its own key, and share one accumulator."}
    plan_review: {title: Plan and review, note: "A hybrid design in use: plan, execute, review."}
  agents:
    title: Agents and edges
    name: Agent
    after: Runs after
    after_help: Its incoming edges. It waits for all of them. An agent that nobody follows leads to END.
    isolated: Isolated
    isolated_help: An isolated agent is handed only the keys that it reads. The others see the whole state.
    add: Add an agent
    remove: "Delete the agent {name}"
  keys:
    title: State keys
    name: Key
    name_help: By agreement, a key that begins with `_` belongs to the agent that writes it.
    reducer: Reducer
    reducer_help: |
      How a write joins the value that is there.
      - `none`: replaces it. Two writes in one superstep are an error.
      - `add`: appends to a list, or adds to a number.
      - `last_write`: replaces it. Parallel writes are lost with no error.
      - `latest_wins`: the newer timestamp stays. Here the clock is the superstep, and in a tie the first stays.
      - `capped`: appends, and keeps the last few.
      - `priority`: keeps the five items of highest confidence.
    kind: Holds
    writers: Written by
    writers_help: START gives the key a first value, in the graph's input.
    readers: Read by
    add: Add a key
    remove: "Delete the key {name}"
  kind:
    text: text
    list: list
    number: number
    flag: true or false
    scored: scored list
    stamped: dated value
    capped: "last {cap}"
  cell: "{column}: {name}"
  nobody: nobody
  full: "The limit is {limit}."
  rounds: {label: Rounds, help: "Runs the whole graph this many times, in a loop that has an exit.", allowed: "Rounds takes a whole number from 1 to {limit}."}
  topic: {label: Topic, example: solar energy, help: "The first value of each text or list that START writes. With no such key, it has no effect."}
  flow:
    title: Data flow
    legend: "A grey arrow is a write and a blue one a read. ⊕ marks a reducer, and a dashed border an `_owned` key."
  sound: "Ready. It runs as {order}."
  run:
    title: The run
    note: "No model is called. Each agent writes its name around what it read, so `writer(analyst(…))` shows where a value came from."
    waiting: The graph runs as soon as the problems above are fixed.
    final: Final state
    value: Value
  export:
    button: Export Python or JSON
    title: Your design as a file
    intro: The script needs only `pip install langgraph`, and gives the same final state as the run on this page.
    failing: The script needs only `pip install langgraph`. As the design stands, it fails with the same error as the run on this page.
    download: Download state_design.py
    json: Download state_design.json
    json_help: "The design as data, for `superstep-lab grade design-hybrid state_design.json`."
  file:
    title: A multi-agent state design for LangGraph.
    contract: The state contract
    reads: reads
    writes: writes
    usage: "To run it: pip install langgraph, then python state_design.py"
    reducers: "Reducers: each takes the key's current value and one write, and returns the new value."
    state: The state. A key with no reducer takes one write a superstep, which replaces its value.
    owned: "owned by {names}"
    view: "All that {name} is handed."
    work: Stands in for a model call. Put your own here.
    scored: Stands in for a model's confidence in what it found.
    stamped: The superstep serves as a clock, so that every run is the same.
    agents: "Agents: each reads the keys that it needs, and returns only those that it changes."
    join: "A list of sources is a join: {name} waits for them all."
  problem:
    no_agents: There are no agents. Add one.
    no_keys: The state has no keys. Add one.
    nothing_written: Nobody writes any key, so there is no state to show. Choose someone under “Written by”.
    unnamed_agent: An agent needs a name. Type one.
    unnamed_key: A key needs a name. Type one.
    duplicate_agent: "Two agents cannot both be called “{name}”. Give one another name."
    duplicate_key: "Two keys cannot both be called “{name}”. Give one another name."
    reserved: "Python or LangGraph keeps the name “{name}” for itself. Choose another, such as “{suggestion}”."
    odd_name: "“{name}” cannot be a name. Use letters, digits and _, with no digit first, as in “{suggestion}”."
    round_name: "With several rounds, the loop needs the name “{name}”. Rename yours, or set Rounds to 1."
    unknown_agent: "The row of “{row}” names “{name}”, which is not an agent. Take it out of that row."
    unreachable: "No edge leads to “{name}”, so it would never run. Under “Runs after”, choose START or another agent."
    cycle: "{path} is a cycle with no exit. Take “{source}” out of the “Runs after” of “{target}”. To repeat the work, raise Rounds."
    link_broken: The design in this link is cut short or damaged, so it was not opened. Copy the whole address again.
    link_version: The design in this link is in a format that this version of the lab does not know. Update the lab to open it.
    link_long: "The design in this link is over the limit of {limit} characters, so it was not opened. Copy the address again from the designer."
  advice:
    conflict: "InvalidUpdateError: {names} write “{key}” in one superstep. Give the key a reducer, or run them one after another."
    early_read: "KeyError: “{name}” reads “{key}” before anyone writes it. Run it after a writer, or add START to the key's “Written by”."
    never_written: "KeyError: “{name}” reads “{key}”, which nobody writes. Add START or an earlier agent to the key's “Written by”."
