course:
  lesson: {1: "Lesson 1 · State design", 2: "Lesson 2 · Orchestrating readers"}
  concept:
    merging: Supersteps and reducers
    visibility: Who sees what
    patterns: Choosing a pattern
    faults: Common faults
    windows: Isolated windows
    handoffs: Handoffs
    briefs: The four elements of a brief
    tradeoffs: Architectures and their costs
  dimension: {2: "C4.2 · Real isolation", 3: "C4.3 · Complete handoffs"}
  go_to: Go to a step
  previous: Previous
  next: Next
  commit: Commit and run
  skip: Just show me
  choose_first: Choose an answer first.
  right: "You predicted it: {answer}"
  wrong: "Not this time. You said “{chosen}”. The run says: {answer}"
  skipped: "The run says: {answer}"
  again: Predict again
  test_yourself: "Gate: {title}"
  unknown_step: "There is no step called “{value}”. This is your next one; the list holds them all."
  reflect:
    title: Three reflections
    intro: These are yours. They are saved as you leave each box, and they are not graded.
    brief: Why does the brief outweigh the graph's code?
    unclear: What is still unclear to you?
    delegation: What will you put in your next delegation?
    save: Save
    saved: Saved.
  home:
    start: Start the guided path
    resume: "Continue: {title}"
    where: "Steps done: {steps} of {all_steps} · Gates passed: {gates} of {all_gates}"
  summary:
    title: Superstep Lab progress
    by_concept: By concept
    by_dimension: By rubric dimension
    area: Area
    predictions: Predictions right
    gates: Gates passed
    score: "{right} of {made} ({left} to go)"
    score_none: "— ({left} to go)"
    passed: "{passed} of {total}"
    weak: Worth another look
    no_weak: Nothing yet. A missed prediction or a failed gate will show here, with the step that teaches it.
    missed: a missed prediction
    failed: "gate “{title}” not passed yet"
    data: Your data
    data_local: Progress is saved on this machine, with no account.
    data_shared: Progress is saved on this server, under a random cookie in this browser. Export it to keep a copy.
    download: Download the summary
    export: Export progress
    import: Import progress (a JSON file from Export, up to 10 MB)
    imported: "Imported. New or newer entries: {count}. Nothing was deleted."
path:
  superstep:
    title: The superstep
    intro: LangGraph runs a graph in supersteps. All the nodes that are ready run together on the same state, and their writes are merged only when the last has finished.
    question: Three writers all start from START. How many supersteps does the run take?
    options: {one: One, three: "Three, one for each"}
    reason: None of the three saw another's write. A reducer, here `operator.add`, merged them afterwards, in order of node name.
  conflict:
    title: Two writes, one key
    intro: A key with no reducer simply holds the value that was written to it. Here `a` and `b` both write `findings` in the same superstep.
    question: What happens?
    options: {last: The last write wins, both: Both are kept, error: The run fails}
    reason: LangGraph will not choose between them, and raises `InvalidUpdateError`. A key that parallel nodes share needs a reducer. Try `add`.
  silent:
    title: The quiet loss
    intro: "The same two writers and the same key with no reducer, but now `b` runs after `a`."
    question: What is in `findings` at the end?
    options: {last: "Only the item from `b`", both: Both items, error: "Nothing: the run fails"}
    reason: In sequence each write replaces the one before, and nothing warns you. This is the more dangerous of the two faults.
  own-keys:
    title: A key for each agent
    intro: You can also avoid the merge. Each of three parallel writers gets a key of its own, such as `findings_a`.
    question: How many items does `findings_a` end with?
    options: {error: "None: the run fails", one: One, three: Three}
    reason: The writes never meet, and the key says who wrote. The price is that a reader must know every key, and a new writer changes the state.
  latest:
    title: Newest, or last to merge?
    intro: "`latest_wins` keeps the value with the newer timestamp. `a` has the newest and `c` the oldest, and writes merge in the order `a`, `b`, `c`."
    question: Whose value stays?
    options: {a: "`a`", b: "`b`", c: "`c`"}
    reason: Merge order says nothing of freshness, so the reducer looks at the data. Switch to `last_write` and `c` wins.
  priority:
    title: Keeping the best
    intro: "`priority_merge` sorts items by confidence and keeps the top five. Three writers run for two rounds."
    question: How many items are left?
    options: {one: One, five: Five, six: Six}
    reason: The weakest, at 0.15, got in during the first round and was evicted in the second. A reducer can drop old items as well as add new ones.
  shared:
    title: Shared state
    intro: Researcher, analyst and writer use one state, like services on one database. The writer needs only the analysis.
    question: Is the writer also handed `research_results`?
    options: {hidden: "No, only what it needs", visible: "Yes, it gets every key"}
    reason: That makes coordination easy for two to four agents in a fixed order. It also lets any of them interfere with any other, and the state grows for all.
  pipeline:
    title: The state contract
    intro: Agents never call each other. One writes a key and the next reads it, so the state is their API. A contract lists each agent's reads and writes, and each key's merge rule.
    question: In collector → cleaner → analyst, does the analyst read `raw_data`?
    options: {reads: "Yes", ignores: "No, though it could"}
    reason: The table under the panels is this run's contract, measured. Write yours before the nodes, and a key that is visible but never needed stands out.
  isolated:
    title: Isolated state
    intro: Each subgraph has a state of its own, like a service with its own database. The parent holds `messages`.
    question: Can `find_sources`, inside the research subgraph, see `messages`?
    options: {hidden: "No", visible: "Yes, it inherits the parent's keys"}
    reason: Only what the parent maps in gets in. That suits many agents, parallel work, private data and separate tests. The cost is mapping every value by hand.
  hybrid:
    title: Hybrid state
    intro: The recommended default has keys for coordination, keys for outputs, and keys that one agent owns, marked with an underscore. The writer tries to peek at `_research_sources`.
    question: Does it get them?
    options: {hidden: "No, the underscore makes it private", visible: "Yes"}
    reason: The underscore is a team's agreement, and LangGraph does not enforce it. For real privacy, use a subgraph.
  fan-in:
    title: Fan-in
    intro: Two researchers run in parallel. Each writes two findings to its own key, and the same two to the shared `all_findings`, which uses `operator.add`.
    question: How many items does `all_findings` end with?
    options: {two: Two, four: Four, error: "None: the run fails"}
    reason: The own keys say who found what, and the accumulator gives the analyst one place to read.
  plan-review:
    title: Plan, execute, review
    intro: A planner, an executor and a reviewer share a hybrid state. This time the executor leaves part of the plan undone.
    question: What is `plan_fulfilled`?
    options: {fulfilled: "True", unfulfilled: "False"}
    reason: The reviewer compared the plan with the results and said NO CUMPLIDO. Take care in reading such a verdict, since a test for “cumplido” matches it too.
  choosing:
    title: Choosing a pattern
    intro: Ask how many agents there are, whether they run in parallel, whether they need each other's output, and whether they keep private data. Every pattern trades reach against safety.
    question: Under `isolated`, can the final `report` node list the research subgraph's `sources`?
    options: {visible: "Yes", hidden: "No, nobody mapped them out"}
    reason: So choose shared for two to four dependent agents in order, and isolated for independent parallel work or five agents and more. With private data and common coordination, or in doubt, choose hybrid.
  unwritten:
    title: A key that nobody wrote
    intro: The state declares a key with no reducer, and a node reads it before any other has written it.
    question: What does the node get?
    options: {none: An empty value, error: "A `KeyError`"}
    reason: Declaring a key does not give it a value. Fix the edges so that the writer runs first, or give a first value in the input.
  growth:
    title: The list that never stops
    intro: Two writers add to one list with `operator.add`, for 60 rounds. Every node is handed the whole list each time.
    question: How long is it at the end?
    options: {two: 2 items, fifty: 50 items, all: 120 items}
    reason: Nothing trims it, so each round costs more than the last. Switch to `capped` and the curve levels off.
  authorship:
    title: Who wrote this?
    intro: Two researchers add their findings to one list, and an auditor wants to count them by author.
    question: Does the final state say who wrote each?
    options: {signed: "Yes, LangGraph tags them", bare: "No"}
    reason: The lab can tell you, because it watched the run. Your own nodes cannot, unless each item is stored with its source.
  mapping:
    title: A value that was not mapped in
    intro: A subgraph's node reads a key that the parent holds, and the parent did not pass it in.
    question: What happens?
    options: {error: "A `KeyError`", inherits: It finds the parent's value}
    reason: Isolation cuts both ways. Declare the key in the subgraph's state and map it in.
  monolith:
    title: One agent reads everything
    intro: Magallanes has `buscar` (search), `leer` (read) and `escribir_seccion` (write a section). Its assignment has ten subtopics, each worth eight documents of about 2,200 tokens. Its window holds 128,000.
    question: Does it finish?
    options: {finishes: "Yes, it forgets what it has used", overflows: "No, its window overflows"}
    reason: Every tool result stays in the history and is sent again with each call. Lower the subtopics to find where it still fits.
  distillates:
    title: Workers and distillates
    intro: Now `create_supervisor` joins compiled, named workers under one supervisor. Each of two workers reads about 19,000 tokens in its own window and returns a distillate, a list of claims with their `doc_id`.
    question: How large does the supervisor's window get?
    options: {small: "Under 10,000 tokens", same: About the same as a worker's, sum: Both workers' added up}
    reason: It peaked at ≈{value} tokens, because it grows by distillates alone. One steep curve and one nearly flat is what isolation looks like.
  total:
    title: The peak falls, the bill does not
    intro: On two subtopics, a monolith's calls add up to nearly 200,000 tokens. The supervisor's window is about a ninth of the monolith's.
    question: How many tokens do the supervisor and its workers use in all?
    options: {tenth: About a ninth as many, half: About half as many, same: About as many}
    reason: They used ≈{value}. The same documents still have to be read. Orchestration lowers the peak of each window, and total tokens stay high.
  output-mode:
    title: output_mode
    intro: "`last_message` returns a worker's distillate. This run uses `full_history`, which returns every message in the worker's window."
    question: How large does the supervisor's window get now?
    options: {small: "Under 10,000 tokens", same: About the same as a worker's, sum: Both workers' added up}
    reason: It reached ≈{value} tokens. All that the workers read crossed over, so the supervisor is a monolith again.
  parallel:
    title: parallel_tool_calls
    intro: With parallel calls the supervisor hands off to both workers in one turn, and they run in one superstep.
    question: What happens to each worker's window?
    options: {same: It stays as it was, more: "It grows, since they see each other's reading"}
    reason: Parallel calls change the time taken, and isolation holds either way. The lab's own handoff makes this work, for the stock one runs only one of the workers.
  acknowledge:
    title: The handoff and its acknowledgement
    intro: A handoff is a `Command` with `goto` and `update`, and from a subgraph it needs `graph=Command.PARENT`. It starts as a tool call. Here no `ToolMessage` answers that call.
    question: What happens when the supervisor's turn comes again?
    options: {nothing: "Nothing, it carries on", refused: The call is refused}
    reason: A tool call with no reply makes the history invalid. `create_handoff_tool` acknowledges for you. Both `langgraph_supervisor` and `langgraph_swarm` have one, with different parameters.
  history:
    title: The stock handoff
    intro: The library's own handoff tool takes no arguments. The route worker runs first, and then the crew worker.
    question: What is in the crew worker's window when it starts?
    options: {brief: Its brief alone, loaded: The route worker's results too}
    reason: It began with ≈{value} tokens, because the stock handoff forwards the whole history. Switch to `brief` to send the brief alone.
  parent-command:
    title: The lesson's own code
    intro: The lesson's workers end with `Command(graph=Command.PARENT)`, and its update holds their messages. The supervisor asks for `last_message`.
    question: How many documents reach the supervisor?
    options: {none: "None, `output_mode` filters them", all: All that were read}
    reason: "{value} did. A parent command jumps over the wrapper that applies `output_mode`. Return a plain update instead."
  objective:
    title: "The brief: objective"
    intro: A worker knows only what its brief says. A full one has four elements. This one lacks `OBJETIVO`, the objective, which names the one subtopic.
    question: How many of the key facts reach the report?
    options: {most: Most of them, little: Few of them}
    reason: Coverage fell to {value}%. Both workers searched the same vague words and read the same documents, which gives duplicated work and gaps.
  format:
    title: "The brief: output format"
    intro: This brief lacks `FORMATO DE SALIDA`, which asks for claims with ids in at most 2,000 tokens. `output_mode` is still `last_message`.
    question: Is the supervisor's window safe?
    options: {safe: "Yes, only one message comes back", leaks: "No, documents leak into it"}
    reason: "{value} documents leaked. The last message is as long as the worker makes it, here about 10,000 tokens of excerpts with no ids."
  sources:
    title: "The brief: tools and sources"
    intro: This brief lacks `TOOLS/FUENTES`, which says what to use and what to trust. One document in ten is hearsay, and search marks it so.
    question: Does hearsay reach the report?
    options: {reach: "Yes", caught: "No, the supervisor catches it"}
    reason: "{value} wrong claims did. The supervisor never sees the documents, so it cannot check them. A real model may also invent ids."
  limits:
    title: "The brief: limits"
    intro: "This brief lacks `LÍMITES`: ten tool calls at most, no straying, and no writing of the report. The documents cite each other across subtopics."
    question: Is any document read by both workers?
    options: {none: "No, their objectives differ", some: "Yes"}
    reason: "{value} were. Each worker followed references into the other's subtopic, and neither could see that the other had been there."
  one-writer:
    title: Read in parallel, write in one place
    intro: Cognition advises that only one agent should write. Here each worker is given `escribir_seccion` and writes its own section.
    question: Do the sections make one report?
    options: {fit: "Yes, each is correct", clash: "No, they clash"}
    reason: Each writer chose a structure and a tone without seeing the others. The report under the panels marks the clashes.
  swarm:
    title: Supervisor or swarm
    intro: Under a supervisor, one router picks the next agent. In a swarm the current agent picks, and a later turn resumes with whoever spoke last.
    question: What does the swarm's second worker start with?
    options: {loaded: All that the first one read, fresh: A fresh window}
    reason: It began with ≈{value} tokens, since a swarm shares one conversation. That suits passing a user between specialists. Broad reading with one writer suits a supervisor.
  hierarchy:
    title: A hierarchy
    intro: A hierarchy nests routers. The supervisor briefs team leads, who brief the workers.
    question: Do any documents reach the top?
    options: {none: "No", some: "Yes, through the leads"}
    reason: Isolation holds at each level. Each level also costs calls, so it pays only when one router has too many workers.
  plain-tools:
    title: A supervisor from plain tools
    intro: "`create_supervisor` returns an uncompiled graph, and its own README advises plain tools for most uses. Here each worker is just a tool that the supervisor calls."
    question: Does the supervisor's window stay small without the library?
    options: {large: "No", small: "Yes"}
    reason: It peaked at ≈{value} tokens. Isolation comes from what is passed in and what is returned.
  chained:
    title: Where isolation loses
    intro: Cognition also argues for sharing whole traces. In this task one subtask needs a name that only another subtask's reading turns up.
    question: Do isolated workers cover it?
    options: {all: "Yes, all of it", less: "No, part is missed"}
    reason: Coverage was {value}%. Try the monolith, which has the name in its window. Then try the small task, where coordination costs more than the work.
  proof:
    title: The proof is in the trace
    intro: Ten workers read 80 documents, more than one window holds. Do not take isolation on trust. Read the context profiles, here or in Langfuse.
    question: How large does the supervisor's window get?
    options: {flat: No larger than with two workers, tenfold: "About ten distillates, and the report", over: It overflows}
    reason: It peaked at ≈{value} tokens. Choose a point on its curve to see each message and where it came from. Then break it with either control.
