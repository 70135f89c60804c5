course:
  lesson: {1: "Lesson 1 · State design", 2: "Lesson 2 · Orchestrating readers", 3: "Lesson 3 · Context and cost"}
  concept:
    own: This course's own
    merging: Supersteps and reducers
    visibility: Who sees what
    patterns: Choosing a pattern
    faults: Common faults
    windows: Isolated windows
    handoffs: Handoffs
    briefs: The four elements of a brief
    tradeoffs: Architectures and their costs
    compaction: Compaction and notes
    cost: Caching and cost
  dimension: {2: "C4.2 · Real isolation", 3: "C4.3 · Complete handoffs"}
  place: "Lesson {lesson} · Step {number} of {total}"
  mark: {right: predicted, wrong: missed, shown: seen without predicting}
  excerpt: The lines that matter
  reread: Read the explanation
  evidence: "Show me: moment {moment}"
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
  builtin_only: The path's questions are about the built-in archive, so this run reads it and not your documents.
  test_yourself: "Gate: {title}"
  unknown_step: "There is no step called “{value}”. This is your next one; the list holds them all."
  reflect:
    title: Three reflections
    intro: These are yours. They are saved as you type, and they are not graded.
    brief: Why does the brief outweigh the graph's code?
    unclear: What is still unclear to you?
    delegation: What will you put in your next delegation?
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
    failed_check: "gate “{title}”, not met: {checks}"
    data: Your data
    data_local: Progress is saved on this machine, with no account.
    data_shared: Progress is saved on this server, under a random cookie in this browser. Export it to keep a copy.
    download: Download the summary
    export: Export progress
    import: Import progress (a JSON file from Export, up to 10 MB)
    imported: "Imported. New or newer entries: {count}. Nothing was deleted."
