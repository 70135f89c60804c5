workbench:
  handout:
    title: "Handouts"
    diagram: "Picture of the graph"
    diff: "Picture of this diff"
    curves: "Picture of the curves"
    print: "Print them, with the code"
  unreachable: The server does not answer, so the panels still show the earlier settings. The lab keeps trying.
  needs_scripts: The workbench needs JavaScript.
  diagram: Graph
  diff: State diff
  curves: {lead: Context growth, state: State growth}
  chart: {lead: Lead agent, beside: State and other agents, workers: Workers, state: Size of the state, inputs: Handed to each node}
  peak: "peak ≈{count} tokens"
  no_calls: no calls
  axis: moment
  limit: "window {count}"
  limit_far: "window, not to scale"
  split: Split by content
  pinned: pinned run
  previous_run: before your change
  code:
    title: Code
    edit: Edit in the Playground
    edit_help: Opens this script where you can change it and run it
    download: Download
    download_help: As a script or a notebook, for the lab or for your own project
    enlarge: Enlarge the code
    shrink: Show the diagram again
    changed: "{count} lines changed"
    changed_one: 1 line changed
    removed: Lines taken out
    next_change: Go to the next change
    line: "Line {number}"
    real_model: "In this run, the model was {model}."
  open_all: Open subgraphs
  fold_all: Fold subgraphs
  diagram_below: The diagram is drawn under the panels.
  scrubber: Moment of the run
  position: "Moment {number} of {total}"
  play: Play
  pause: Pause
  previous: Previous moment (←)
  next: Next moment (→)
  turn:
    turn: "Turn {number}"
    resume: Resumed
    replay: From an earlier checkpoint
    paused: paused
    breakpoint: The run paused here, at a breakpoint.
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
  from_edit: edited in the fork
  from_thread: saved in the thread
  new: "{count} new"
  same_start: "The first {count} characters are the same. Then:"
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
  example: "Open a working example in the Playground"
  example_file: "A working example:"
  window_of: "Window of {agent}"
  open_window: Look inside
  cached:
    modelled: "A prompt cache could serve ≈{count} of these tokens (modelled)."
    counted: "The provider's cache served {count} of these tokens."
  compaction:
    open: What was compacted
    side: {removed: Removed, added: Put in}
    summary: {key: Σ summary, about: "Just before this call, a summary took the place of older messages. They are gone from the state too."}
    removed: {key: ╷ messages removed, about: "Just before this call, messages were removed from the state."}
    cleared: {key: ╷ result cleared, about: "From this call on, these results are cleared from the window. The state still has them."}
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
  run_live_help: Run it again with a visible model delay, and watch the supersteps arrive.
  stop: Stop
  more: More
  upload: Upload
  presets: Presets
  presets_help: Each sets every knob, to show what sets it apart.
  show_rest: Show the results
  ignored: That part of the link was ignored.
  simulated: Real graph · simulated model
  by_chance: "LangGraph picked this order by chance: {order}."
  run_again: Run again
  results_pending: The results appear when this run ends.
  sweep_progress: "{done} of {total} runs"
  sweep_stopped: "Stopped after {done} of {total} runs."
real_run:
  running: "A run on {model} is under way."
  ended: "The run on {model} has ended."
  show: Show it
  earlier: Your latest run did not finish, so the panels show the one before it, which did.
  show_attempt: Show the run that did not finish
narration:
  running: "Running… supersteps so far: {steps}; model calls: {calls}."
  stopped: "Stopped. All that had happened is kept (supersteps: {steps}; model calls: {calls})."
  interrupted: "The run is paused at an interrupt, waiting to be resumed (supersteps: {steps})."
  failed: "The run ended in `{error}`. All that happened before it is kept (supersteps: {steps})."
  done: "The state went from ≈{first} to ≈{last} tokens (nodes run: {nodes}; supersteps: {steps}; model calls: {calls})."
  thread: "One thread (invocations: {invocations}; pauses: {pauses})."
  block: {peaks: "Largest window, in tokens", metrics: Metrics, leaked: Leaked documents, state: Final state}
knobs:
  help: Help
  increase: Increase
  decrease: Decrease
  no_effect: no effect
  allowed: "Allowed: {allowed}."
