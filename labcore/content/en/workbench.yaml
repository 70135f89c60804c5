workbench:
  diagram: Graph
  diff: State diff
  curves: {lead: Context growth, state: State growth}
  chart: {lead: Lead agent, workers: Workers, state: Size of the state, inputs: Handed to each node}
  peak: "peak ≈{count} tokens"
  no_calls: no calls
  axis: step
  limit: "window {count}"
  limit_far: "window, not to scale"
  split: Split by content
  pinned: pinned run
  open_all: Open subgraphs
  fold_all: Fold subgraphs
  diagram_below: The diagram is drawn under the panels.
  scrubber: Step of the run
  position: "Step {number} of {total}"
  play: Play
  pause: Pause
  previous: Previous step (←)
  next: Next step (→)
  input_title: Before the first superstep
  input: input
  superstep: "Superstep {number}"
  top_graph: top graph
  ran: "Ran:"
  ran_together: "Ran together:"
  running: "{node} is running…"
  cut_short: "{node} did not finish."
  wrote_nothing: Nothing was written to the state.
  raised: LangGraph raised
  parent_command: "`{node}` left its subgraph with a `Command` for the parent."
  interrupted: "`{node}` paused the run with `interrupt()`."
  before: before
  writes: writes
  after: after
  unset: not set
  no_write: none; it was changed in place
  no_reducer: "none: a write replaces the value"
  kind: {set: set, merged: merged, replaced: replaced, unchanged: unchanged, conflict: conflict, pending: not merged}
  never:
    conflict: No value. The writes could not be merged.
    pending: The superstep did not reach its merge.
  mark: {added: added, evicted: removed, dropped: never got in}
  origin: "{node} · superstep {number}"
  from_input: input
  untouched: "{count} keys were not touched"
  untouched_one: 1 key was not touched
  handed_to: "Handed to {node}"
  sent_to: "Sent to {node}"
  mapped_in: "Into {name}: {keys}"
  mapped_out: "Out of {name}: {keys}"
  items: "{count} items"
  items_one: 1 item
  messages: "{count} messages"
  messages_one: 1 message
  tokens: "{count} tokens"
  earlier: "{count} earlier"
  more: more
  less: less
  text_gone: (Reload the page to read the rest.)
  fix: "Fix:"
  window_of: "Window of {agent}"
  open_window: Look inside
  close: Close
  refused: The model refused this call
  tools: Tools
  no_tools: No tools were bound.
  reply: Reply
  part: {prompt: prompt, briefs: briefs, tool_results: tool results, distillates: distillates, turns: tool calls and turns}
  from:
    prompt: the agent's own
    input: from the input
    graph: added by the graph
    tool: "in answer to {agent}"
    agent: "from {agent}"
controls:
  run_live: Run live
  run_live_help: Run it again with a visible model delay, and watch the steps arrive.
  stop: Stop
  show_code: Show code
  code_title: The code that built this graph
  code_intro: The graph on the page is the result of this call.
  more: More
  upload: Upload
  no_effect: no effect
  ignored: That part of the link was ignored.
  simulated: Real graph · simulated model
  sweep_progress: "{done} of {total} runs"
  sweep_stopped: "Stopped after {done} of {total} runs."
narration:
  running: "Running… supersteps so far: {steps}; model calls: {calls}."
  stopped: "Stopped. All that had happened is kept (supersteps: {steps}; model calls: {calls})."
  interrupted: "The run is paused at an interrupt, waiting to be resumed (supersteps: {steps})."
  failed: "The run ended in `{error}`. All that happened before it is kept (supersteps: {steps})."
  done: "The state went from ≈{first} to ≈{last} tokens (nodes run: {nodes}; supersteps: {steps}; model calls: {calls})."
  block: {peaks: "Largest window, in tokens", metrics: Metrics, leaked: Leaked documents, state: Final state}
