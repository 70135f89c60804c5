tools:
  label: Tools for this run
  compare: Compare
  fork: Fork
  contract: State contract
  downloads: Download
compare:
  pin: Pin this run
  pin_instead: Pin this one instead
  unpin: Unpin
  hint: Pin this run, then change something. The pinned run stays as dotted curves, and this panel shows what differs.
  just_pinned: Pinned. Now change something, and this panel shows what differs.
  linked: The address of this page opens this comparison.
  kept: The pinned run is kept until you reload or close the page.
  no_overlay: The two runs chart different things, so their curves are not overlaid.
  pinned: Pinned run
  original: Original run
  current: This run
  branch: Fork
  setting: Setting
  measure: Measure
  change: Change
  nothing: (nothing)
  same_settings: No setting differs.
  edited: "Edited before superstep {number}: {names}."
  unedited: "Nothing was edited before superstep {number}."
  appeared: "New finding: {title}"
  gone: "No longer found: {title}"
  points: "{count} points"
  better: better
  worse: worse
  go: "Go to moment {step}"
  link_problem: "In the pinned run: {problem}"
  status: {done: finished, failed: failed, stopped: stopped, interrupted: paused, running: running}
  figure:
    outcome: Outcome
    peak_lead: Largest window of the lead agent
    peak_workers: Largest window of a worker
    peak_state: Largest state
    peak_inputs: Most handed to a node
    supersteps: Supersteps, subgraphs included
    calls: Model calls
  divergence:
    never: The two runs never part. Every superstep ran the same nodes on the same values.
    at: "The runs part at moment {step}:"
    place: "The first difference is in {place}."
    input: their inputs differ.
    nodes: different nodes ran.
    state: "the state before {who} was different."
    handed: "{who} was handed something different."
    window: "the window of {who} held something different."
    tools: "{who} had different tools."
    reply: "the model gave {who} a different reply."
    write: "{who} wrote something different."
    error: "the superstep of {who} ended differently."
    merge: "the same writes of {who} merged into a different state."
fork:
  intro: Edit the state that a superstep is about to see, and continue from LangGraph's checkpoint there.
  only_simulated: Only a run on the simulated model can be forked, because a real model would not repeat the earlier supersteps.
  no_steps: This run has no superstep to fork at.
  point: Fork before
  point_name: "Superstep {number} · {nodes} (from moment {step})"
  value: Value to edit
  no_values: The state holds nothing that can be edited here.
  editor: "New value: {kind}"
  sent: "Already sent to {node} (read-only)"
  sent_why: A Send carries its own copy, so no edit of the state reaches it. To change a brief, change the settings.
  go: Continue from here
  reset: Undo edits
  back: Back to the original
  edited: "Edited: {names}"
  unedited: Nothing is edited yet, so the fork would end as the original does.
  told: "Forked before superstep {number}."
  legend: original run
  kind:
    text: text
    whole: a whole number, such as 3
    number: a number, such as 0.5
    boolean: true or false
    list: 'a list in JSON, such as ["a", "b"]'
    dict: an object in JSON, between braces
    "null": any JSON value
  problem:
    too_long: "{name} has {length} characters, and the limit is {limit}. Shorten it."
    not_json: "{name} is not valid JSON at line {line}, column {column}. Put text in double quotes and commas between items, with none after the last."
    wrong_kind: "{name} must stay {kind}."
    too_large: "{name} is too large. Keep it within {values} values and {depth} levels."
    not_finite: "{name} holds a number that is too large, or not a number. Use an ordinary one."
    half_character: '{name} holds a \u escape that is only half a character. Remove it.'
    by_chance: "LangGraph picks these workers by chance, and the original's order did not come up again. Try again, or fork at an earlier superstep."
    no_superstep: "This time the run ended before superstep {number}. Choose an earlier one."
    no_value: "This time the state has no {name} at that superstep. Choose another value."
downloads:
  run: {label: Run (JSON), about: Everything that was recorded. Opens again under “Open a run”.}
  markdown: {label: Report (Markdown), about: "What happened, the figures, the findings, and the comparison if there is one."}
  csv: {label: Curves (CSV), about: "One row a point, with what fills each window."}
  mermaid: {label: Diagram (Mermaid), about: "For a README, a wiki or slides."}
  dot: {label: Diagram (DOT), about: For Graphviz.}
  report:
    title: a run
    value: Value
    agent: Agent
    error: Error
    comparison: Comparison
    settings: Settings
    figures: Figures
    windows: Largest window of each agent
    findings: Findings
    graph: Graph
    written: What the run wrote
    state: Final state
open:
  choose: A saved Run, in JSON
  safe: "Up to {limit} MB. The file is only read: nothing in it is executed."
  which: Invocation
  invocation: "Invocation {number} of {count}"
  still_showing: "Still showing {name}"
  rerun: Run these settings in the lab
  sources:
    title: Where a Run comes from
    page: Under any workbench in the lab, choose **Download**, then **Run (JSON)**.
    terminal: "From a terminal:"
    python: "From your own Python, with a compiled graph in hand:"
    two: To compare two files, open one, pin it, and open the other.
  problem:
    empty: "{name} is empty. Save the Run again."
    oversized: "{name} is {size} MB, and the limit is {limit} MB. Record a shorter run."
    foreign: "{name} is not a Superstep Lab Run. Choose a JSON file saved with Download, run --json, trace --json or labcore.record."
    newer: "{name} was saved by a newer Superstep Lab, in format {found}; this one reads format {known}. Update the lab to open it."
    cut_short: "{name} is damaged: it ends too soon, at line {line}, column {column}. Download or copy it again."
    not_json: "{name} is damaged: its JSON breaks at line {line}, column {column}. Undo any edit there, or save the Run again."
    damaged: "{name} is damaged: “{place}” is missing, malformed, or at odds with the rest of the file. Save the Run again."
    excessive: "{name} is too large to show: it has {what}. Record a shorter run, or one with a smaller state."
    script_failed: "{name} is the trace of a script that ended in {error} before any graph ran. Paste the script into the Playground to see why."
    no_runs: "{name} is the trace of a script that ran no graph. Make the script invoke its graph, and trace it again."
  limit:
    runs: "over {limit} runs"
    containers: "over {limit} lists and objects"
    entries: "over {limit} entries in its lists"
    keys: "over {limit} state keys"
    pool: "over {limit} stored values"
    steps: "over {limit} supersteps"
    calls: "over {limit} model calls"
    tasks: "over {limit} executions of nodes"
    items: "over {limit} items added to lists"
    graphs: "over {limit} graphs"
    nodes: "over {limit} nodes"
    edges: "over {limit} edges"
    findings: "over {limit} findings"
    work: "references that expand to over {limit} values"
    characters: "references that expand to over {limit} characters"
    text: "a value that expands to over {limit} characters"
    drawn: "a superstep or a value that expands to over {limit} parts"
    depth: "a value nested over {limit} levels deep"
    nesting: "subgraphs nested over {limit} levels deep"
    name: "a name of over {limit} characters"
    shape: "a graph with over {limit} nodes, edges or keys"
    series: "over {limit} curves"
