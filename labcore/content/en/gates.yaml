# What all gates share. Each gate's own words are in gates_state.yaml and gates_orchestration.yaml.
gates:
  lesson: {"1": "Lesson 1: state design", "2": "Lesson 2: orchestrating readers"}
  kind: {quiz: Questions, code: Code, design: Design, brief: Brief}
  list:
    count: "{passed} of {total} passed. Take them in any order."
    passed: Passed
    tried: "Attempts: {count}"
  all: All gates
  learn: Where this is taught
  variant: "Variant {number}"
  own_variant: The lesson's variant
  grade: Grade my answer
  grading: Running your answer…
  keys: Ctrl+Enter grades. Esc, then Tab, leaves the editor.
  start_over: Start over
  start_over_warning: This replaces your answer with the starting one.
  start_over_confirm: Replace my answer
  new_variant: Try a new variant
  next: "Next: {title}"
  one_try: You get one try at each variant. The next one asks about other cases.
  unfinished: Answer every part first. Nothing was graded.
  editor: Your script
  hint:
    take: "Hint ({left} left)"
    none_left: No more hints
    number: "Hint {number}."
  solution:
    show: Show a solution
    warning: If you look now, this variant earns no pass. You can still pass on a new one.
    confirm: Show it anyway
    title: One solution
    seen: You have seen this variant's solution, so it earns no pass. Try a new variant.
    keys: [Key, Reducer, Written by, Read by]
  result:
    passed: passed
    failed: not passed yet
    pass_title: Passed.
    fail_title: "Not yet. Checks met: {met} of {total}."
    unearned_title: Every check is met, but this variant earns no pass.
    pending_title: What is checked
    unreached: not reached
    edited: You have changed your answer since this grade.
    open_step: Open the run at this step
    run: The run behind this grade
    run_at: "The run, at the step that decides “{check}”"
    signed: The grader runs your graph more than once, and may add a tag in brackets to a value in order to follow it.
  form:
    notice: This server cannot contain a script, so it runs no typed code. Build the script from these pieces. It is run and graded just the same.
    piece: "Piece {number}"
    script: The script that they make
  brief:
    label: "Brief for worker {letter}"
    given: "Worker {letter} already has a full brief on: {name}"
    skeleton: "OBJETIVO (objective):\n\nFORMATO DE SALIDA (output format):\n\nTOOLS/FUENTES (tools and sources):\n\nLÍMITES (limits):\n"
    hollow: "OBJETIVO: to be decided\nFORMATO DE SALIDA: whatever works\nTOOLS/FUENTES: TODO\nLÍMITES: none"
    only_a_cap: "LÍMITES (limits): At most 10 tool calls. Stay within your subtopic."
    boast: This brief has all four elements and passes every check.
  trace:
    ask: In this run, did anything that a worker read reach the supervisor's window?
    how: Scrub through the run, and choose a point on the supervisor's curve to open its window.
    crossed: Yes, a worker's reading crossed
    clean: No, only distillates came back
    point: "Now prove it. If it crossed, point at a message that carries it. If not, point at the largest message that a worker sent back."
    choose: Choose a message of the supervisor's last window
    message: "{number}. {kind}{name} · ≈{tokens} tokens · {preview}"
  reason:
    crashed: "It stopped with `{error}`: {detail}"
    crashed_at: "Line {line} raised `{error}`: {detail}"
    not_defined: "The script ran, but it defines no `{name}` to try. What it prints is not graded."
    unreadable: The script ran, but its run has a shape that these checks cannot read. Keep closer to the starting script.
    unanswered: "No answer was given to: {question}"
    wrong_choice: "{why}"
    lacking: "{why}"
    hollow: "{why}"
    may_write: Nothing tells the worker not to write the report. Say that the writing is not its job.
    gap: "The report holds {found} of the {total} key facts on this subtopic: {name}. It needs half. Is it in a worker's objective, with enough calls to read?"
    overlap: "Documents read more than once: {count}. For example, {readers} each read `{doc_id}`."
    absent: "The design must keep these agents: {names}."
    unsound: "{why}"
    unfed: "When `{agent}` ran, no key that it reads held the result of `{source}`. A key that everyone overwrites cannot carry it."
    no_own: "`{agent}` has no key of its own: one that it writes, and that no other agent reads or writes."
    did_cross: "Something did cross. Message {right} holds ≈{tokens} tokens of what a worker read."
    none_crossed: "Nothing crossed. The largest thing that a worker sent back is message {right}: ≈{tokens} tokens of claims."
    not_reading: "It did cross, but not in message {chosen}. Message {right} holds ≈{tokens} tokens of what a worker read."
    not_largest: "Nothing crossed, but message {chosen} does not show it. The largest reply of a worker is message {right}, of ≈{tokens} tokens."
  problem:
    no_gate: "There is no gate {name}. The gates are: {allowed}."
    seed: A seed is a whole number from 0 up.
    choices: Choose one option for each piece.
    long_brief: "A brief has {size} characters, and the limit is {limit}. Shorten it."
    not_design: "That is not a state design ({detail}). Export one from the State designer."
    not_answer: "{name} is not an answer to this gate. Write YAML or JSON with the keys {keys}, or put each brief under its worker's letter, such as “A:”."
