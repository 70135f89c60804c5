# What all gates share. Each gate's own words are in gates_state.yaml and gates_orchestration.yaml.
gates:
  for_review: "Line {line} uses `{what}`, with which a script could alter its own record. So in a class, this pass earns a mark only once your instructor has read it. Do without that to earn it at once."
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
  new_variant: Try a new variant
  earlier_variant: Back to the previous variant
  left_behind: You changed variant in another tab. This one still shows and grades the variant that it had.
  catch_up: Go to the other tab's variant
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
    open_step: Open the run at this moment
    run: The run behind this grade
    run_at: "The run, at the moment that decides “{check}”"
    signed: The grader runs your graph more than once, and may add a tag in brackets to a value in order to follow it.
  form:
    notice: This server cannot contain a script, so it runs no typed code. Build the script from these pieces. It is run and graded just the same.
    piece: "Piece {number}"
    script: The script that they make
  brief:
    label: "Brief for worker {letter}"
    given: "Worker {letter} already has a full brief on: {name}"
    whose: "Worker {letter}: "
    understood: "Worker {letter} took its objective to be `{objective}`."
    aimless: "Worker {letter} found no objective, and went by the brief's opening words."
    searched: "It searched for {queries}."
    read: "Documents read: {count}, on {names}."
    read_nothing: It read no document.
    facts: "The report holds {found} of the {total} key facts on “{name}”."
    cost: "The report holds {found} of the {total} key facts on “{name}”. That is the cost of a narrow question, a short reply or few calls."
    wrong: "Wrong claims in the report: {count}. They come from hearsay, which “Skip hearsay” keeps out."
    skeleton: "OBJETIVO (objective):\n\nFORMATO DE SALIDA (output format):\n\nTOOLS/FUENTES (tools and sources):\n\nLÍMITES (limits):\n"
    hollow: "OBJETIVO: to be decided\nFORMATO DE SALIDA: whatever works\nTOOLS/FUENTES: TODO\nLÍMITES: none"
    only_a_cap: "LÍMITES (limits): At most 10 tool calls. Stay within your subtopic."
    boast: This brief has all four elements and passes every check.
  typed_dict:
    label: Your TypedDict
    invitation: "Write a `TypedDict` here, as the lesson asks, or leave this box empty and use the tables below."
    rules: "A key that starts with `_`, or that a comment calls private, belongs to the agent that its name or comment mentions. Any other key is a result that later agents can read. Its writer is the agent that it mentions, or else the next one without a result. Keys such as `messages` or `current_phase` only coordinate."
    read_as: "This is how it was read, and what will be graded. Empty the box to go back to the tables."
    unfed: "In a `TypedDict`, give that agent a shared key for its result, such as `{source}_result`."
    no_own: "In a `TypedDict`, start the key with `_` and name its owner, as in `_{agent}_notes`."
  trace:
    ask: In this run, did anything that a worker read reach the supervisor's window?
    how: Scrub through the run, and choose a point on the supervisor's curve to open its window.
    crossed: Yes, a worker's reading crossed
    clean: No, only distillates came back
    point: "Now prove it. If it crossed, point at a message that carries it. If not, point at the largest message that a worker sent back."
    choose: Choose a message of the supervisor's last window
    message: "{number}. {kind}{name} · ≈{tokens} tokens · {preview}"
  reason:
    tampers: "Line {line} uses `{what}`, which reaches into the grader, so the script was not run. Take it out."
    crashed: "It stopped with `{error}`: {detail}"
    crashed_at: "Line {line} raised `{error}`: {detail}"
    not_defined: "The script ran, but it defines no `{name}` to try. What it prints is not graded."
    unreadable: The script ran, but its run has a shape that these checks cannot read. Keep closer to the starting script.
    unanswered: "No answer was given to: {question}"
    wrong_choice: "{why}"
    lacking: "{why}"
    hollow: "{why}"
    contradiction: "{why}"
    everything: "{why}"
    nonsense: "{why}"
    unanswerable: "{why}"
    hearsay: "{why}"
    unbounded: "{why}"
    writes: "{why}"
    may_write: "{why}"
    gap: "No worker took on the subtopic “{name}”. Name it in an objective."
    unread: "The worker on “{name}” read none of its documents. It needs a call to search and at least one to read."
    too_short: "The worker on “{name}” had no room for a single claim. Allow a longer reply."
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
    unclear: "Nothing was graded, and you keep your try. {doubts}"
    long_brief: "A brief has {size} characters, and the limit is {limit}. Shorten it."
    not_design: "That is not a state design ({detail}). Give a TypedDict, or the JSON that the State designer exports."
    not_python: "Python cannot read line {line} of the TypedDict: {detail}."
    no_typed_dict: "There is no TypedDict with keys here. Write “class State(TypedDict):”, and a key on each line under it. A design in JSON, from the State designer, also works as a file."
    large_state: "A state may have {keys} keys at most, with up to {letters} characters in a name. Drop or shorten some."
    not_answer: "{name} is not an answer to this gate. Write YAML or JSON with the keys {keys}, or put each brief under its worker's letter, such as “A:”."
    packed: "{name} is an archive. Unpack it, and grade what is inside."
