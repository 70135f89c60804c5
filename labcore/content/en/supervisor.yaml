supervisor:
  setting:
    workers: {label: Workers, help: Each worker researches one subtopic of the archive.}
    output_mode:
      label: output_mode
      help: "What a worker hands back: its last message, which is the distillate, or every message in its window."
    parallel_tool_calls:
      label: parallel_tool_calls
      help: Lets the supervisor hand off to several workers in one turn. It changes the time taken, and isolation holds either way.
    brief: {label: In the brief}
    brief_objective: {label: Objective, help: "`OBJETIVO`, the one subtopic to research."}
    brief_format: {label: Format, help: "`FORMATO DE SALIDA`, claims with their `doc_id` in 2,000 tokens at most."}
    brief_sources: {label: Sources, help: "`TOOLS/FUENTES`, which tools to use and what to trust."}
    brief_limits: {label: Limits, help: "`LÍMITES`, ten tool calls, no straying, and no writing of the report."}
    handoff:
      label: handoff
      help: "`brief` sends a worker its brief alone. `history` is the library's stock handoff, which forwards every message so far."
    worker_return:
      label: worker_return
      help: "`parent_command` ends a worker with `Command(graph=Command.PARENT)`, whose update holds its whole history."
    acknowledge: {label: Acknowledge each handoff, help: "Answers each handoff's tool call with a `ToolMessage`."}
    workers_write: {label: Workers write the report, help: "Gives `escribir_seccion` to the workers instead of the supervisor."}
    window: {label: Window (tokens), help: The model refuses a prompt larger than this.}
    model_delay: {label: Model delay (s), help: "Seconds that each model call takes under Run live. At 0 it takes 0.3."}
  idle:
    output_mode: A parent command jumps over the wrapper that applies output_mode, so the whole history crosses either way.
    acknowledge: The stock handoff always acknowledges.
    parallel_tool_calls: One worker has nobody to run beside.
  lesson:
    start: As in the lesson
    stage0: "The lesson's own code: the stock handoff, and workers that return a parent command. It asks for `last_message`, yet look at the supervisor's curve."
    fix0: "Fix 1: return a plain update"
    stage1: "Only distillates come back now. But the second worker still starts with the first one's results in its window."
    fix1: "Fix 2: hand over the brief alone"
    stage2: "Each worker starts from its brief and returns a distillate. These are the lab's defaults."
    done: Done
  told:
    peaks: "The supervisor peaked at ≈{lead} tokens, and the busiest worker at ≈{worker}."
    healthy: "No document reached the supervisor, and the report holds {coverage}% of the key facts."
    no_leak: No document reached the supervisor.
    leaked: "Documents that leaked into the supervisor's window: {leaked_documents} ({documents})."
    bypassed: "`output_mode` has no effect: a worker's parent command carries its whole history past it."
    handoff_lost: "The library lost a handoff: of those in one turn, only one ran, and the supervisor had to ask again."
    history: Later workers started with earlier results already in their windows.
    gaps: "The report holds only {coverage}% of the key facts."
    uncited: "Claims with no source: {uncited_claims}."
    wrong: "Wrong claims that reached the report: {wrong_claims}."
    duplicates: "Documents read again by another worker: {duplicate_reads}, in {tool_calls} tool calls."
    clashes: "The workers wrote sections blind to each other; the report below marks where they clash ({clashes} kinds)."
    together: "{together} workers ran in one superstep, and the run took {seconds} s ({timing})."
    measured: measured
    modelled: modelled
    overflow: "The window of `{agent}` reached ≈{tokens} tokens, over the limit of {window}, and the model refused the call."
    orphan: "The handoff's tool call got no reply, so the history was invalid and the supervisor's next turn was refused."
metric:
  coverage: {label: Coverage, note: of the key facts are in the report}
  leaked_documents: {label: Leaked documents, note: reached the supervisor's window}
  duplicate_reads: {label: Duplicate reads, note: of a document already read}
  wrong_claims: {label: Wrong claims, note: hearsay stated as fact}
  uncited_claims: {label: Uncited claims, note: with no doc_id that was read}
  tool_calls: {label: Tool calls, note: "searches, reads and writes"}
  total_tokens: {label: Total tokens, note: "in and out, over all calls"}
results:
  title: What the run produced
  report: {tab: Report, none: The run ended before a report was written., by: "Written by {author}"}
  clash:
    form: "Clashes in form: this section is {trait}, and another is not."
    voice: "Clashes in tone: this section is {trait}, and another is not."
    number: "More than one section is numbered “{trait}”"
    opening: Another section opens with the same introduction.
    trait: {table: a table, list: a list, prose: prose, personal: in the first person, impersonal: impersonal}
  timeline:
    tab: Who ran when
    measured: "**Measured** in this live run: {seconds} s. Each bar is a model call."
    modelled: >-
      **Modelled**, not measured: {seconds} s, if a call takes {latency} s, reads {read} tokens a second and writes {written}.
      Run live to measure it.
  evidence:
    tab: Behind the metrics
    leaked: {first: Leaked document, second: Title}
    duplicates: {first: Read more than once, second: By}
    wrong: {first: Wrong claim, second: What the records say}
    missed: {first: Key fact missing from the report, second: Where it is}
    distillates: {first: Worker, second: Size of its reply in tokens}
  habits:
    tab: The simulated model's habits
    intro: >-
      The simulated model reads its brief as text and never sees the settings. Where the brief is silent it falls back on
      a habit. The habits are the lab's assumption; their consequences are measured.
    header: {missing: If the brief has no, habit: The worker, measured: Which shows in}
    objective: {missing: objective, habit: searches the generic words that it has, measured: "coverage, and duplicate reads"}
    format: {missing: output format, habit: returns long excerpts with no ids, measured: "uncited claims, and leaked documents"}
    sources: {missing: tools and sources, habit: "trusts any search hit, hearsay included", measured: wrong claims}
    limits: {missing: limits, habit: follows cross-references into other subtopics, measured: "duplicate reads, and tool calls"}
