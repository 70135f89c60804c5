# Names and other text in {placeholders} arrive in backticks. {bare_key} has none, for use inside a code span.
# A nested block is a variant: it replaces the parts that it has.
finding:
  unknown:
    title: "A finding that this version cannot explain: {code}"
    cause: "The run was saved by another version of the lab."
    fix: "Run the graph again here."
  write_conflict:
    title: "Parallel writes to {key} collide"
    cause: "{key} got {count} writes in one superstep, from {nodes}. A key with no reducer accepts only one, so LangGraph stopped the run rather than choose."
    fix: "Give the key a reducer, such as `{bare_key}: Annotated[list, operator.add]`, or give each writer a key of its own."
    single:
      fix: "Give each writer a key of its own. Or declare `{bare_key}: Annotated[list, operator.add]` and have each writer return a list."
    echo:
      cause: "{key} got {count} writes in one superstep, from {nodes}. Handing a value back unchanged counts as a write, and a subgraph hands back every key of its output schema."
      fix: "Return only the keys that changed. Give a subgraph an `output_schema` with just the keys that it produces."
    overwrite:
      cause: "{key} got {count} `Overwrite` values in one superstep, from {nodes}. `Overwrite` skips the reducer, so only one is allowed."
      fix: "Let a single node overwrite the key, and have the others return plain updates."
  lost_write:
    title: "A write to {key} was silently lost"
    cause: "{key} was written by {nodes} in one superstep. Its reducer, {reducer}, keeps only the last write, which came from {winner}. The rest is gone, with no error."
    fix: "Use a reducer that combines the writes, such as `operator.add` on a list, or give each writer a key of its own."
    note: "This is fine if the key should hold just one value and it does not matter whose."
    later:
      cause: "{node} filled {key}, and in the next superstep {winner} replaced the whole list. No reducer combines the writes, so none of the earlier items survived."
      fix: "Declare `{bare_key}: Annotated[list, operator.add]`, so that each write is added to the list."
      note: "This is fine if the new list is meant to take the place of the old one."
  key_dropped:
    title: "{key} never reached the state"
    cause: "{node} returned {key}, which is in none of this graph's schemas. LangGraph drops such keys with no warning."
    fix: "Declare {key} in the state, or stop returning it."
    typo:
      fix: "The state has a key called {meant}. Return that one if it is what you meant; otherwise declare {key}."
  state_mutated:
    title: "{key} was changed in place"
    cause: "{key} changed while in the hands of {nodes}, and was not returned. The object is shared, so the change reached other nodes, and perhaps your input, without passing through a reducer."
    fix: "Leave the state that a node receives alone. Build a new value and return it: `return {{\"{bare_key}\": new_value}}`."
    lost:
      cause: "{key} was changed inside {nodes}, and was not returned. A node gets its own copy of the state's top level, so the change was lost."
    router:
      cause: "The router after {node} assigned to {key}. A router only chooses the next node: it gets a copy of the state, and the change was lost."
      fix: "Move the change into a node, and return it. To update and route in one place, have the node return `Command(update=..., goto=...)`."
    doubled:
      cause: "{key} was changed in place by {nodes}, and returned as well. The reducer then added the same items a second time."
      fix: "Do not append to the list in the state. Return only the new items: `return {{\"{bare_key}\": [item]}}`."
  duplicated_items:
    title: "Items in {key} were duplicated"
    cause: "{node} returned all of {key}, including what was already there (items: {count}). The reducer appends whatever it is given, so those items now appear twice."
    fix: "Return only the new items: `return {{\"{bare_key}\": [item]}}`."
    subgraph:
      cause: "The subgraph in {node} inherited {key} (items: {count}) and handed the whole list back. The parent's reducer appended all of it."
      fix: "Call the subgraph from a node that returns only the new items, or use a reducer that ignores items it already holds."
    text:
      title: "The text in {key} was repeated"
      cause: "{node} returned the text that {key} already held, with more after it. The reducer appends whatever it is given, so that text now appears twice."
      fix: "Return only the new text, or take the reducer off the key."
    total:
      title: "{key} was counted twice"
      cause: "The subgraph in {node} inherited {key} and handed back the running total. The parent's reducer added that to the value it already had."
      fix: "Call the subgraph from a node that returns only the difference, or keep {key} out of the subgraph's `input_schema`."
  reset_ignored:
    title: "Returning {empty} did not clear {key}"
    cause: "{node} returned {empty} for {key}. It went through the reducer, which added nothing and kept the old value."
    fix: "Return {cure} to skip the reducer. Import `Overwrite` from `langgraph.types`."
    note: "This is fine if the node only meant that it had nothing to add."
  thread_carried_over:
    title: "{key} still holds an earlier run's value"
    cause: "The input gave {empty} for {key}, but this thread already had a saved state. Input goes through the reducer too, so the old value stayed."
    fix: "Use a new `thread_id` for a new task, or pass {cure} for that key."
    note: "This is fine if the thread is meant to remember. In that case, leave the key out of the input."
  join_ran_twice:
    title: "{node} ran before all its branches had finished"
    cause: "{node} was started by {early}, and later again by {late}. Separate edges are separate triggers, and these branches end in different supersteps."
    fix: "Add the node with `defer=True`. If every branch always runs, one edge from a list also waits: `add_edge([a, b], target)`."
    note: "This is fine if the node should run once for each branch, as a logger might."
  join_never_fired:
    title: "{node} was left waiting"
    cause: "An edge from a list of nodes waits for all of them. {node} heard from {arrived} but not from {missing}, so the graph ended without it, and with no error."
    fix: "Use a separate edge from each branch, and add the node with `defer=True`."
    note: "The node did run earlier. This is fine if the last round is meant to end without it."
  goto_and_edge:
    title: "{node} took two routes at once"
    cause: "{node} returned a `Command` to {chosen}, and its edges started {also} as well. `goto` adds a destination; it does not cancel edges."
    fix: "Remove the edges that leave {node}, and route with `Command` alone."
    note: "This is fine if both routes are meant to run."
  goto_ignored:
    title: "The jump to {target} was ignored"
    cause: "{node} returned a `Command` to {target}, and this graph has no such node. LangGraph logs one line and carries on."
    fix: "Check the name against the graph's `add_node` calls."
    above:
      cause: "{node} returned a `Command` to {target}, which is a node of the parent graph. `goto` looks only in the node's own graph, so LangGraph logged one line and carried on."
      fix: "Add `graph=Command.PARENT` to the command."
    router:
      cause: "The router after {node} chose {target}, and this graph has no such node. LangGraph logs one line and carries on."
      fix: "Check the name against the graph's `add_node` calls. Give `add_conditional_edges` the list of destinations, and a wrong name becomes an error."
  handoff_lost:
    title: "A parallel handoff was lost"
    cause: "{node} handed off to several agents in one turn. The handoff to {started} went through, and the one to {lost} did not: only one parent command can leave a subgraph, and the others vanish with no error."
    fix: "Turn the turn's handoffs into one `Command` with a `Send` for each worker, in a `post_model_hook`. Or call the workers as ordinary tools, or set `parallel_tool_calls=False`."
  output_mode_bypassed:
    title: "{node} went around `output_mode`"
    cause: "{node} left with `Command(graph=Command.PARENT)`, which skips the wrapper that applies `output_mode`. Its whole update reached {supervisor}: {count} messages, about {tokens} tokens."
    fix: "Have the worker return a plain update. The graph already has an edge back to the supervisor."
  history_forwarded:
    title: "{node} got the whole history, not a brief"
    cause: "The handoff from {supervisor} passed on its conversation. {node} started with {count} messages (about {tokens} tokens), among them the work of {others}."
    fix: "Give the handoff tool a `brief` argument, and send only that: `Send(worker, {{\"messages\": [HumanMessage(brief)]}})`."
    note: "This is fine if each worker needs what the earlier ones found."
  orphan_tool_call:
    title: "A tool call has no reply: {tools}"
    cause: "The history given to {node} holds a call to {tools} (id {ids}) with no `ToolMessage` that answers it. Providers refuse such a history."
    fix: "Answer every call with a `ToolMessage` that carries its `tool_call_id`, handoffs included. Do not mix a handoff with other tools in one turn."
    note: "This is harmless if no model will ever be given this history."
    kept:
      cause: "The final history holds a call to {tools} (id {ids}) with no `ToolMessage` that answers it. A provider will refuse that history the next time it is sent."
  context_overflow:
    title: "{agent} overflowed its window"
    cause: "{agent} sent about {tokens} tokens, more than its model accepts, and the call was refused. Tool results made up about {tool_results} of them."
    fix: "Keep raw reading out of this window: let workers read and return short distillates (`output_mode=\"last_message\"`), or trim the history before each call."
  missing_key:
    title: "{node} could not read {key}"
    cause: "{key} is declared in the state, but nothing had written it when {node} ran. Declaring a key gives it no value."
    fix: "Fix the edges so that its writer runs first, give it a first value in the input, or read it with `state.get(\"{bare_key}\")`."
    sent:
      cause: "{node} was started by a `Send`, so it receives the payload instead of the graph's state, and the payload has no {key}."
      fix: "Put {key} in the payload of the `Send`."
    router:
      title: "The router after {node} could not read {key}"
      cause: "A router with no annotation inherits the input schema of the node before it. The schema of {node} leaves out {key}."
      fix: "Annotate the router's argument with the full state: `def route(state: State)`."
    narrow:
      cause: "The input schema of {node} leaves out {key}. The node sees only the keys in its schema, and so does a router after it that has no annotation."
      fix: "Add {key} to that schema, or annotate the function that reads it with the full state."
    parent:
      cause: "{key} is in the parent's state, and never entered the subgraph that {node} belongs to."
      fix: "Declare {key} in the subgraph's state and pass it in when you call the subgraph."
    undeclared:
      cause: "This graph's state has no key called {key}, so no input or update can set it."
      fix: "Check the spelling, or declare {key} in the state."
    field:
      title: "The state needs a value for {key}"
      cause: "The state's class requires {key}, and nothing had set it when LangGraph built the state for the next node."
      fix: "Give the field a default, or pass it in the input."
  runaway_loop:
    title: "The loop through {nodes} did not end"
    cause: "After {count} supersteps the graph was still going round {nodes}, and it hit the limit. Its exit condition had not come true."
    fix: "Count the rounds in the state and exit at a budget. Pass a `recursion_limit` that fits it: the default is 10,007."
  step_limit_low:
    title: "The run hit its limit of supersteps"
    cause: "The run was cut off at {nodes} (supersteps: {count}), with no sign of an endless loop."
    fix: "Pass a higher `recursion_limit` in the config."
  no_parent_graph:
    title: "{node} sent a command to a parent that does not exist"
    cause: "{node} used `graph=Command.PARENT`, but it is in the top graph. Nothing caught the command, so it surfaced as an error."
    fix: "Drop `graph=Command.PARENT`. It is only for a node inside a subgraph."
  node_replayed:
    title: "{node} repeated its work on resuming"
    cause: "Resuming starts an interrupted node again from its first line. {effect}, on line {line}, comes before `interrupt()`, so it is reached both times."
    fix: "Move that work into an earlier node of its own, or put it after `interrupt()`."
    note: "This is harmless if doing it twice has the same effect as doing it once."
    model:
      cause: "Resuming starts an interrupted node again from its first line. {node} calls a model before `interrupt()`, so the call is paid for twice, and the second answer may differ from the one that was approved."
  unnamed_agent:
    title: "A worker has no name"
    cause: "`create_supervisor` names each node and handoff tool after its worker, and refuses a graph that still has the default name."
    fix: "Name it when you build it: `builder.compile(name=\"scout\")`."
  reducer_signature:
    title: "A reducer must take exactly two arguments"
    cause: "This reducer takes {signature}. LangGraph counts every positional parameter, even one with a default."
    fix: "Keep two, and make any others keyword-only: `def reducer(current, new, *, limit=50)`."
  agent_not_a_graph:
    title: "A {kind} was given where something with a name was expected"
    cause: "`create_supervisor` and `create_swarm` read each agent's `name`. A compiled graph has one, and a {kind} does not."
    fix: "For a worker, pass `builder.compile(name=\"scout\")`. If the function is meant as a tool, decorate it with `@tool`."
  graph_not_compiled:
    title: "The graph was not compiled"
    cause: "A `StateGraph` is only a builder, and has no {method}. `create_supervisor` and `create_swarm` return builders too."
    fix: "Call `.compile()` and run what it returns."
  wrong_handoff_tool:
    title: "This is the swarm's `create_handoff_tool`"
    cause: "`langgraph_swarm` and `langgraph_supervisor` each have a function of that name. Only the supervisor's takes `add_handoff_messages`."
    fix: "Import it from `langgraph_supervisor`, or drop the argument."
  wrong_import:
    title: "{name} is not in {module}"
    cause: "{name} lives in `langgraph.types`."
    fix: "Import {name} from `langgraph.types`."
