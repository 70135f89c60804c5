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
    fields:
      cause: "{node} filled {key}, and in the next superstep {winner} replaced the whole dict with other fields. LangGraph merges the state's keys, and not what is inside them."
      fix: "Declare `{bare_key}: Annotated[dict, operator.or_]`, or return the old fields along with the new."
      note: "This is fine if the new dict is meant to take the old one's place."
    parent:
      cause: "The subgraph {subgraph} wrote {key}, and then {node} left it with `Command.PARENT`. Only that command's own update reaches the parent."
      fix: "Put {key} in the command's `update`."
      note: "This is fine if the parent should not get it."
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
    fix: "Write a handoff tool for each worker, with a `brief` argument. Have it return `Command(graph=Command.PARENT, goto=Send(worker, {{\"messages\": [HumanMessage(brief)]}}), update={{\"messages\": history}})`, where `history` is the supervisor's messages and a `ToolMessage` that answers the call. Set `handoff.metadata = {{\"__handoff_destination\": worker}}`, or `create_supervisor` goes on using its stock tool, and pass yours in `tools=`."
    note: "This is fine if each worker needs what the earlier ones found."
    unmarked:
      cause: "Your own handoff tool was not used. `create_supervisor` knows one only by its metadata, so it added its stock tool, which passes on the conversation. {node} started with {count} messages (about {tokens} tokens), among them the work of {others}."
      fix: "On each of your handoff tools, set `handoff.metadata = {{\"__handoff_destination\": worker}}`, and pass them all in `tools=`."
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
    title: "The loop through {nodes} had not ended after {count} supersteps"
    cause: "After {count} supersteps the graph was still going round {nodes}, and it hit the limit. Its exit condition had not come true."
    fix: "Count the rounds in the state and exit at a budget. Pass a `recursion_limit` that fits it: the default is 10,007."
    note: "A loop that waits for something outside the graph looks the same."
    no_exit:
      title: "The loop through {nodes} cannot end"
      cause: "Plain edges join {nodes} in a circle. A plain edge always fires, whatever a router or a `Command` beside it decides."
      fix: "Replace one of those edges with a conditional edge that can return `END`."
    no_progress:
      cause: "The graph kept going round {nodes} with the same state, or the same tool call, until the lab ended it."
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
  placeholder_left:
    title: "A `...` is still to be filled in"
    cause: "Lessons write `...` where they leave code out. Python does not skip it: it is a value, `Ellipsis`, and it goes wherever the real one should have gone. Lines: {lines}."
    fix: "Put the missing code or text in its place."
    body:
      cause: "Lessons write `...` where they leave code out. A function with nothing else in it runs, and returns `None`. Lines: {lines}."
    syntax:
      cause: "Lessons write `...` where they leave code out. On line {lines} Python cannot read it, so nothing ran."
      fix: "Put the missing code in its place, or delete it."
  lesson_excerpt:
    title: "The script never defines {name}"
    cause: "A block from a lesson often relies on the blocks before it. Lesson 2 also leaves its model, its tools, its second worker and its assignment undefined."
    fix: "Paste the earlier blocks too, or import or define {name} yourself. The tools and a model come with `from labcore import SimulatedModel, buscar, escribir_seccion, leer`."
  pause_swallowed:
    title: "{node} asked to pause, and the run went on"
    cause: "`interrupt()` pauses by raising `GraphInterrupt`, which is an `Exception`. Something in {node} caught it, so nobody was asked."
    fix: "Catch only the errors that you expect. Or put `except GraphBubbleUp: raise` first, with `GraphBubbleUp` from `langgraph.errors`. A tool's wrapper or middleware needs it too."
  resume_ignored:
    title: "The paused run was not resumed"
    cause: "The answer did not reach the pause."
    fix: "Resume with `Command(resume=answer)`, on the `thread_id` that paused."
    restarted:
      cause: "The thread was paused, and it was given an ordinary input. That starts a new run from `START`, which did the same work and paused at the same place."
      fix: "Answer an `interrupt()` with `Command(resume=answer)`. At a breakpoint, call `update_state` if need be, and then invoke with `None`."
      note: "This is fine if you meant to abandon the paused run."
    no_answer:
      cause: "{node} was waiting in `interrupt()`, and the input was `None`. That carries no answer, so the node ran again and asked again."
    other_thread:
      cause: "`Command(resume=...)` went to the thread {thread}, of which this checkpointer holds nothing. The pause is under another `thread_id`, or in another checkpointer."
      fix: "Resume with the `thread_id` that paused, on a graph that has the same checkpointer. A new `InMemorySaver()` starts empty."
    finished:
      title: "An answer came when nothing was waiting"
      cause: "The thread's last run had finished, so `Command(resume=...)` ran no node and returned the old state."
      fix: "Resume only when the last result has `__interrupt__`. Start the next turn with an ordinary input."
      note: "This is fine if a repeated answer is meant to do nothing."
    update_only:
      title: "A `Command` as input started no turn"
      cause: "Any `Command` as input goes on from the last checkpoint. This thread had finished, so the update was saved and no node ran."
      fix: "To start a turn, pass the dict itself."
      note: "This is fine if you meant only to edit the state, as `update_state` does."
    old_answer:
      title: "{node} got the earlier answer again"
      cause: "This checkpoint had been resumed before. Its first answer is saved with it, and `interrupt()` returned that instead of the new one."
      fix: "Fork first: call `update_state` on that checkpoint, invoke the config that it returns with `None`, and answer the new pause."
    several:
      title: "One answer for several questions"
      cause: "More than one `interrupt()` was waiting, and the answer did not say which it was for."
      fix: "Pass a dict from each interrupt's `id` to its answer: `Command(resume={{pause.id: answer}})`."
  thread_not_kept:
    title: "The thread is not saved"
    cause: "The graph was invoked again on the thread {thread}, and it has no checkpointer. A `thread_id` alone keeps nothing, so this turn began with none of the last one's state."
    fix: "Compile with `checkpointer=InMemorySaver()`, and give each call the same `thread_id`."
    note: "This is fine if each call should stand alone."
    resume:
      cause: "The graph has no checkpointer, so its pause was never saved and there is nothing to resume."
    no_id:
      cause: "The graph has a checkpointer, and the call did not say which thread to save."
      fix: "Pass `{{\"configurable\": {{\"thread_id\": \"1\"}}}}` as the call's second argument."
  subgraph_forgets:
    title: "{subgraph} forgets {key} between turns"
    cause: "{node} wrote {key} in an earlier turn, and looked for it in vain in this one. The key belongs to the subgraph alone, and a subgraph starts afresh on every call."
    fix: "Compile the subgraph with `checkpointer=True`, or declare {key} in the parent's state too."
    note: "This is fine if each call should start from nothing."
    supervisor:
      cause: "{subgraph} wrote {key} in an earlier turn, and looked for it in vain in this one. The supervisor's state has no such key, so it is dropped whenever the worker hands back."
      fix: "Give `create_supervisor` a `state_schema` that has {key}."
  stale_state:
    title: "Last turn's {key} decided this turn"
    cause: "The checkpointer restored {key} from the turn before, and a router took it as work already done. The input was new, yet {nodes} did not run and nothing new came out."
    fix: "Reset {key} at the start of each turn, in the input or in a first node. Or use a new `thread_id` for each task."
    note: "This is fine if the thread is meant to do that work only once."
    counter:
      cause: "The checkpointer restored {key} from the turn before, so this turn began counting at {held}. A router reads it, and the loop ended sooner than it had."
      note: "This is fine if the limit is for the whole thread."
  input_repeated:
    title: "The input repeats what the thread holds in {key}"
    cause: "The checkpointer already had this history, and the input brought it again. The reducer added it to the saved one (items now there twice: {count})."
    fix: "With a checkpointer, send only what is new in this turn."
    system:
      title: "The system prompt piles up in {key}"
      cause: "The input has a system message that the thread already holds. The checkpointer keeps every copy, and the model reads them all."
      fix: "Keep the prompt out of the state: put it before the messages when you call the model. Or give it a fixed `id`, so that it replaces itself."
    node:
      title: "The system prompt piles up in {key}"
      cause: "{node} returned its system message along with the reply, and {key} already held a copy. The model reads them all."
      fix: "Give the prompt to the model, and return only the reply."
  input_dropped:
    title: "The input's {key} never reached the state"
    cause: "The graph takes {takes}. LangGraph drops any other key of the input, with no warning."
    fix: "Use one of those keys, or declare {key} in the state."
    typo:
      fix: "The graph was not given {meant}. Use that name if you meant it; otherwise declare {key} in the state."
    schema:
      fix: "{key} is in the state, and not in the graph's `input_schema`. Add it there."
  state_not_saved:
    title: "The checkpointer cannot save {key}"
    cause: "{node} put a {kind} in {key}. A checkpointer stores plain data, messages, dataclasses and Pydantic models, and fails on any other object, also inside one of those."
    fix: "Keep plain data in the state, such as an id. Pass a client or a connection in the run's `context`."
    input:
      cause: "The input has a {kind} in {key}. A checkpointer stores plain data, messages, dataclasses and Pydantic models, and fails on any other object, also inside one of those."
    payload:
      title: "The checkpointer cannot save what {node} passed on"
      cause: "A `Send` and the value given to `interrupt()` are saved too. This one, from {node}, has a {kind} that is not plain data all through."
    unplaced:
      title: "The checkpointer cannot save a {kind}"
      cause: "A checkpointer stores plain data, messages, dataclasses and Pydantic models. This {kind} is, or holds, something else."
  history_replaced:
    title: "The conversation in {key} was replaced, not added to"
    cause: "{key} has no reducer, so the reply that {node} returned took the place of the whole list (messages lost: {count}). Whoever reads it next no longer sees what was asked."
    fix: "Declare `{bare_key}: Annotated[list, add_messages]`, or build the state on `MessagesState`."
    note: "This is fine if the key is meant to hold only the latest reply."
    input:
      cause: "{key} has no reducer, so this turn's input took the place of the history that the checkpointer had saved (messages lost: {count})."
      note: "This is fine if each turn should start a new conversation."
  node_unreachable:
    title: "Nothing leads to {nodes}"
    cause: "No edge, router or `Command` on a path from `START` reaches {nodes}. LangGraph compiles such a graph, and the run simply ends where its edges do."
    fix: "Add an edge to {node} from the node that should come before it, or remove it."
  stranded_tool_result:
    title: "{node} was sent a tool result without its call"
    cause: "The prompt has the result of the tool call {id}, and no earlier message makes that call. Providers refuse such a history. It usually comes from cutting a list between the two."
    fix: "Cut only at a person's message: `trim_messages(..., start_on=\"human\")`. Keep or drop a call and its results together."
  raw_output_returned:
    title: "{node} passes raw tool output upward"
    cause: "{node} returned {percent}% of the largest window of {agent} (≈{tokens} tokens), repeating the output of {tool}. A worker is there to read that, so that {agent} need not."
    fix: "Return only the worker's last message, and ask in its prompt for a short summary. If the whole text is needed later, store it and return its name."
    note: "This is fine if {agent} needs the text word for word."
    messages:
      cause: "{node} handed back its whole history, with the results of {tool}. They are {percent}% of the largest window of {agent} (≈{tokens} tokens)."
  reducer_skipped:
    title: "The reducer of {key} is not in use"
    cause: "LangGraph takes a reducer only if it is a function, and the last item of the outermost `Annotated`. This one is not, so what {node} wrote replaced the value."
    fix: "Write `{bare_key}: Annotated[list, reducer]`, with no `Optional` around it, no quotes and nothing after the reducer."
    default:
      title: "The default of {key} was never used"
      cause: "A key with a reducer starts empty or at zero, whatever default the class gives it. What {node} wrote was added to that."
      fix: "Pass the starting value of {key} in the input."
    first:
      title: "The first write to {key} skipped its reducer"
      cause: "LangGraph cannot make an empty value of an optional type or of `Any`. It stored the first write exactly as it came, and did not call the reducer."
      fix: "Give {key} a plain type, as in `Annotated[list, reducer]`."
  reducer_failed:
    title: "The reducer of {key} could not take what {node} wrote"
    cause: "{key} is a list that `operator.add` extends, and {node} returned a {kind}. Python cannot add the two."
    fix: "Return a list, also for one item: `{{\"{bare_key}\": [item]}}`."
  removal_ignored:
    title: "`RemoveMessage` removed nothing from {key}"
    cause: "Only `add_messages` acts on a `RemoveMessage`. {key} has another reducer or none, so the one that {node} returned was stored like any message."
    fix: "Declare `{bare_key}: Annotated[list, add_messages]`."
    subgraph:
      cause: "{node} removed messages from the copy that the subgraph {subgraph} has. A subgraph hands back the list that is left, and the parent merges that into its own, which still has them."
      fix: "Return the `RemoveMessage` from a node of the parent graph."
      note: "This is fine if only the subgraph should see the shorter history."
findings:
  same_in: "The same goes for {nodes}."
