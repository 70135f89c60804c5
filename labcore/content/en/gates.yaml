gate:
  choose-pattern:
    title: Choose a state pattern
    check:
      patterns:
        label: The pattern of each case
      reasons:
        label: The reason for each pattern
  fix-conflict:
    title: Fix a write conflict
    check:
      runs:
        label: It runs
      parallel:
        label: Both nodes run in one superstep
      survive:
        label: Both results survive
  design-hybrid:
    title: Design a hybrid state
    check:
      runs:
        label: It runs
      fed:
        label: Each agent gets what it needs
      owned:
        label: Each agent owns a key
  plan-review:
    title: Plan, execute, review
    check:
      runs:
        label: It runs
      chain:
        label: Three agents run in order
      reads_plan:
        label: The executor reads the plan
      reads_results:
        label: The reviewer reads the results
      verdict:
        label: The flag follows the verdict
  isolate-subgraph:
    title: Isolate a subgraph
    check:
      runs:
        label: It runs
      mapped_in:
        label: The subgraph gets its inputs
      isolated:
        label: No other parent value enters
      mapped_out:
        label: Its result reaches the parent
  priority-merge:
    title: Write a priority reducer
    check:
      runs:
        label: It runs as a reducer
      worked_case:
        label: The worked case
      unseen:
        label: Unseen inputs
      pure:
        label: Its arguments stay unchanged
  recall:
    title: Five questions on orchestration
    check:
      crossing:
        label: What reaches the supervisor
      growth:
        label: What fills a window
      writer:
        label: Who writes
      architecture:
        label: Supervisor, swarm or hierarchy
      acknowledgement:
        label: The handoff's acknowledgement
  build-supervisor:
    title: Add a worker to a supervisor
    check:
      runs:
        label: It runs
      three_workers:
        label: All three workers run
      one_writer:
        label: Only the supervisor can write
      no_leak:
        label: Nothing leaks
  third-worker:
    title: Brief the third worker
    check:
      objective:
        label: A real objective
      format:
        label: A real output format
      sources:
        label: Real tools and sources
      limits:
        label: Real limits
      no_writing:
        label: Writing is forbidden
      coverage:
        label: The subtopic is covered
      no_overlap:
        label: No document is read twice
  split-overlap:
    title: Redraw an overlapping split
    check:
      prediction:
        label: What an overlap costs
      no_overlap:
        label: No document is read twice
      coverage:
        label: Coverage holds
  mastery:
    title: Mastery check
    check:
      missing:
        label: Name what is missing
      failures:
        label: Predict each failure
      rewrite:
        label: Rewrite the brief
      trace:
        label: Read the trace
