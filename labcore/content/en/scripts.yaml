# The comments in the experiments' scripts, each of one line.
comment:
  supervisor: A supervisor and its workers. Each worker reads in a window of its own.
  reducers: Several nodes write one key. Its reducer decides what stays.
  architecture:
    monolith: One agent with every tool. All that it reads stays in one window.
    supervisor: A supervisor sends each worker its brief, and gets back a distillate.
    tool_supervisor: A supervisor whose workers are tools. No handoff is needed.
    swarm: A swarm has no lead. Each agent hands the whole history to the next.
    hierarchical: Supervisors of supervisors. Each lead condenses what goes up.
    router: One call classifies, specialists run, and one call combines what they found.
  pattern:
    shared: "Shared state: every agent can read and change every key."
    isolated: "Isolated state: each subgraph has its own, and the parent maps values in and out."
    hybrid: "Hybrid state: common keys, and keys that one agent owns."
    pipeline: "A pipeline: one agent writes a key, and the next reads it."
    fan_in: "Fan-in: two researchers run together, and the analyst waits for both."
    plan_review: Plan, execute, review.
  fault:
    unwritten_key: A key must be written before it is read.
    parallel_writes: Nodes that write one key in the same superstep need a reducer.
    growing_list: A list that grows every round makes every call larger.
    unknown_author: An item says who wrote it only if its author signs it.
    unmapped_value: A subgraph has only the values that are mapped into it.
  install: "Needs OPENAI_API_KEY in the environment, and:"
  real_model: 'Any "provider:model" will do. The two options are for this model, so drop them if you change it.'
  folder: put your .txt and .md files in that folder, as UTF-8
  tools: search, read, write
  worker: A worker is a model and its tools in a loop.
  signed: so that others can tell who spoke
  parent_command: this skips output_mode, so the update alone decides what goes up
  handoff: The library's handoff has no arguments. This one carries a brief.
  taken_before: dispatch takes every valid call before it gets here
  destination: replaces the library's handoff
  dispatch: After each turn of the supervisor, sends each worker its brief and nothing else.
  acknowledge: every tool call needs a reply
  stock_handoff: The library's handoff forwards the whole history and no brief, so the brief goes in the worker's prompt.
  output_mode: how much of a worker's history comes back
  advised: This library's makers now advise create_agent with the workers as tools.
  as_tool: "A worker as a tool: the argument is its brief, and the result is all that comes back."
  whole_history: every document that it read goes up too
  writing_ends: writing ends the run, which saves a call
  only_node: As the only node of a graph, the agent shows in the trace under its name.
  lead: A compiled team is an agent like any other.
  handoff_alone: A handoff leaves at once, so a tool call beside it would get no reply.
  classify: The router only chooses. It sees the last message alone, and gets no second turn.
  second_turn: The user asks again. A checkpointer would carry this same state from one invocation to the next.
  no_reducer: no reducer
  freshest: The first writer has the freshest news, though it merges first.
  same_id: always the same id
  ask: Each input goes between tags, so that the model can tell data from orders.
  one_writer: no reducer, so the researchers must not both write it
  join: a list waits for both
  rule_of_thumb: more findings, more confidence
  mapped_in: mapped in
  mapped_out: mapped out
  no_such_key: "always empty: this state has no such key"
  skips_last: leaves out the last one
  verdict: 'Look at the start: "NO CUMPLIDO" also contains "CUMPLIDO".'
  coordination: Coordination
  outputs: Outputs
  owned: Owned. The underscore is the team's agreement, and LangGraph does not enforce it.
  breaks_agreement: it breaks the agreement, and it works
portable:
  buscar: "Search the documents by keywords. A hit is: doc_id | how it begins."
  no_documents: "There is no .txt or .md file in {folder}. Put your documents there, and run this again."
take_home:
  title: Take the code home
  where: {label: To run, as_it_ran: With the lab, portable: For my own project}
  library: {label: Built on, supervisor: "`create_supervisor`", as_tools: "`create_agent`, with workers as tools"}
  about:
    as_it_ran: It uses the simulated model, so it runs with no key wherever Superstep Lab is installed.
    portable: It imports nothing from the lab. Its first lines say what to install, and which key it needs if it calls a model.
    portable_tools: >-
      It imports nothing from the lab. It calls a real model, which you pay for, reads the `.txt` and `.md` files in a folder
      called `{folder}`, and adds its report to `report.md`. The briefs are in `PROMPT`: rewrite them for your own documents,
      or unzip the ones below beside it.
    own: "It reads your documents from a folder called `{folder}`."
    advice: The makers of `create_supervisor` no longer develop it, and advise `create_agent` with the workers as tools.
  file: {script: Script (.py), notebook: Notebook (.ipynb), documents: Documents (.zip)}
  no_tool_form: "--workers-as-tools is for {experiments}. For architectures, use --set architecture=tool_supervisor."
