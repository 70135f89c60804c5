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
      help: >-
        How a worker ends. `normal` returns a plain update. The other two return `Command(graph=Command.PARENT)`:
        `parent_distillate` with the distillate alone, as in lesson 2, and `parent_command` with the worker's whole history.
    acknowledge: {label: Acknowledge each handoff, help: "Answers each handoff's tool call with a `ToolMessage`."}
    workers_write: {label: Workers write the report, help: "Gives `escribir_seccion` to the workers instead of the supervisor."}
    window: {label: Window (tokens), help: The model refuses a prompt larger than this.}
    model_delay: {label: Model delay (s), help: "Seconds that each model call takes under Run live. At 0 it takes 0.3."}
  idle:
    output_mode: A parent command jumps over the wrapper that applies output_mode, so its update alone decides what crosses.
    acknowledge: The stock handoff always acknowledges.
    parallel_tool_calls: One worker has nobody to run beside.
  lesson:
    start: As in the lesson
    stage0: "The lesson's code: each worker sends up its distillate alone, in a parent command. But the stock handoff carries no brief, so the lab puts it in each worker's prompt, and a later worker starts with the earlier ones' results."
    vary: Try a variation
    variation: "**A variation on the lesson's code.** Here the parent command holds the worker's whole history, and `last_message` cannot stop it. Look at the supervisor's curve."
    back: Back to the lesson's code
    fix0: "Fix 1: hand over the brief alone"
    stage1: "Each worker starts from its brief alone. The parent command still skips `output_mode`, so only the worker's own code keeps its reading from the supervisor."
    fix1: "Fix 2: return a plain update"
    stage2: "Each worker starts from its brief, and `output_mode` decides what comes back. The lab starts with this handoff and this return."
    done: Done
  told:
    peaks: "The supervisor peaked at ≈{lead} tokens, and the busiest worker at ≈{worker}."
    healthy: "No document reached the supervisor, and the report holds {coverage}% of the key facts."
    no_leak: No document reached the supervisor.
    leaked: "Documents that leaked into the supervisor's window: {leaked_documents} ({documents})."
    bypassed: "`output_mode` has no effect: a worker's parent command carries its whole history past it."
    reply_alone: "No document reached the supervisor, though `output_mode` has no effect on a parent command."
    handoff_lost: "The library lost a handoff: of those in one turn, only one ran, and the supervisor had to ask again."
    history: Later workers started with earlier results already in their windows.
    gaps: "The report holds only {coverage}% of the key facts."
    uncited: "Claims with no source: {uncited_claims}."
    wrong: "Wrong claims that reached the report: {wrong_claims}."
    duplicates: "Reads of a document already read: {duplicate_reads}, in {tool_calls} tool calls."
    clashes: "The workers wrote sections blind to each other; the report below marks where they clash ({clashes} kinds)."
    together: "{together} workers ran in one superstep, and the run took {seconds} s ({timing})."
    measured: measured
    modelled: modelled
    overflow: "The window of `{agent}` reached ≈{tokens} tokens, over the limit of {window}, and the model refused the call."
    orphan: "The handoff's tool call got no reply, so the history was invalid and the supervisor's next turn was refused."
metric:
  coverage: {label: Coverage}
  leaked_documents: {label: Leaked documents, note: reached the supervisor's window}
  duplicate_reads: {label: Duplicate reads, note: of a document already read}
  wrong_claims: {label: Wrong claims, note: "false, yet stated as fact"}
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
    constants: "Whatever the brief, these figures are assumptions too:"
    constant:
      searches: "It searches {value} times, and once more for further subtopics."
      few_calls: "With {value} calls or fewer, it searches once."
      summary: "A summary keeps up to {value} tokens of what the tools returned."
      note: "A note holds the best {value} sentences of a document."
      reads: "It reads up to {value} documents on each subtopic."
      relevant: "It passes over a hit with under {value}% of the best one's relevance to the objective."
      references: "With no limit of any kind, it follows {value} cross-references."
      usual_size: "Asked for claims with no size, it assumes {value} tokens."
      filled: "It fills {value}% of the size, unless it is asked for a number of items or a minimum."
      quoted: "At the usual size it quotes at most {value}% of a document, and more in proportion to a larger size. A leak begins at a third."
      quoted_freely: "It may always quote {value} characters of a document."
      excerpts: "Its excerpts come to {value} tokens at most."
      section: "A section of the report holds {value} tokens at most."
