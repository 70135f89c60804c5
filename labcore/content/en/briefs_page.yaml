briefs:
  idle: The team has no such worker. Raise workers to use this brief.
  setting:
    workers: {label: Workers, help: Each worker gets one brief.}
    subtopics:
      label: Subtopics to cover
      help: "The report is scored on this many of the archive's subtopics, in the order of the Corpus page."
    brief_a: {label: Brief for worker A, help: &free_text "Free text, or @name for a ready-made brief."}
    brief_b: {label: Brief for worker B, help: *free_text}
    brief_c: {label: Brief for worker C, help: *free_text}
    brief_d: {label: Brief for worker D, help: *free_text}
    brief_e: {label: Brief for worker E, help: *free_text}
    brief_f: {label: Brief for worker F, help: *free_text}
    brief_g: {label: Brief for worker G, help: *free_text}
    brief_h: {label: Brief for worker H, help: *free_text}
    brief_i: {label: Brief for worker I, help: *free_text}
    brief_j: {label: Brief for worker J, help: *free_text}
  example:
    blank: "OBJETIVO (objective): ___\nFORMATO DE SALIDA (output format): ___\nTOOLS/FUENTES (tools and sources): ___\nLÍMITES (limits): ___"
    casual: Find out who was in the crew and what they were paid. Send me a list of claims with their doc_id, in under 2k tokens.
    vague_1: Look into subtopic 1 and return whatever turns up.
    vague_2: Look into subtopic 2 and return whatever turns up.
    vague: Look into subtopic 3 and return whatever turns up.
    route_and_financing: >-
      Research the route and its financing. Return claims with their doc_id in at most 2,000 tokens.
      Use buscar and leer, and skip hearsay. Make at most ten calls, stay on topic, and do not write the report.
  start:
    mixed: One of each
    complete: Full briefs
    overlap: An overlap
    vague: Vague
    blank: Blank
  editor:
    add: Add a worker
    full: "A team has at most {count} workers."
    worker: "Worker {letter}"
    brief: "Brief for worker {letter}"
    remove: "Remove worker {letter}"
    no_subject: no subtopic
    why: Why, and in which words
    hint: The marks follow as you type. The team runs when you pause, or press Ctrl+Enter.
    stale: The results below are for the earlier text. The team runs when you pause, or press Ctrl+Enter.
    unlinked: "These briefs are saved, but they are too long for a link ({limit} characters), so the address does not share them."
    gap: "No brief takes on {subtopics}."
    outside: "{worker} works on {subtopics}, which is not in the assignment. Raise “Subtopics to cover” to score it."
    no_hits: "A search for the objective of {worker} finds nothing. Reword it with words that the documents use, in their language."
    clean: Each subtopic has one worker.
  effect:
    title: What these briefs produced
    coverage: Coverage by subtopic
    coverage_note: Key facts that reached the report.
    facts: "{found} of {total}"
    gap: gap
    reads: Who read what
    reads_note: A column is a document. ● read by one worker, ✕ read by several.
    no_reads: No document was read.
    replies: Size of each reply
    replies_note: "In tokens. The line marks {tokens}, the most that a distillate should take."
    wrong: "Wrong claims ({count})"
    uncited: "Uncited claims ({count})"
    missed: "Missed facts ({count})"
    uncited_header: Claim with no source
    none: None in this run.
  sweep:
    title: What each element buys
    intro: >-
      Runs the lab's own briefs for {workers} workers with every combination of the four elements.
      The effects come from the simulated model's habits, listed in a tab above; a real model's will differ.
    start: Run all 16 combinations
    element: Element
    pairs: Each row sets the full brief against the same brief without that one element.
    without: without
    with: with
    every: Every combination
    largest_reply: Largest reply (tokens)
  bench: The run, moment by moment
  told:
    summary: "The report holds {coverage}% of the key facts, and the supervisor peaked at ≈{lead} tokens."
    gaps: "Most facts are missing on {subtopics}."
    duplicate_reads: "Duplicate reads: {duplicate_reads}."
    wrong_claims: "Wrong claims: {wrong_claims}."
    uncited_claims: "Uncited claims: {uncited_claims}."
    clean: No document was read twice, and no claim is wrong or uncited.
