corpus:
  loose: other documents
  everything: the documents
  brief:
    opening: Research the archive and report back.
    objective: "OBJETIVO (objective): Establish the facts about {name}: {scope}."
    survey: "Establish the facts about {name}: {scope}."
    casual: "Find out what the documents say about {second}. Send me a list of claims with their doc_id, in under 2k tokens."
    route_and_financing: >-
      Research {first} and {third}. Return claims with their doc_id in at most 2,000 tokens.
      Use buscar and leer, and skip hearsay. Make at most ten calls, stay on topic, and do not write the report.
  fiction:
    badge: Fiction
    text: >-
      The archive of an invented sixteenth-century expedition. None of it happened, so a real model cannot answer from
      memory.
  own:
    lost: >-
      Your documents are no longer on the server: it has restarted, or you were away for over an hour. Until you load them
      again, the runs read the lab's own documents.
    load_again: Load them again
    go_on: Go on without them
    badge: Your documents
    text: The experiments with a report now read these. Only this browser sees them, until an hour after you leave.
    try: Run the supervisor on them
    back: Back to the built-in archive
    notice: "Running on your own corpus. Documents: {documents} · subtopics: {count} ({names})."
    fewer: A team has at most one worker for each subtopic.
    no_key: No answer key, so no coverage.
    no_chain: The chained task needs the built-in archive, so this is the broad one.
    browse: Browse
  facts: "Documents: {documents} · subtopics: {subtopics} · ≈{tokens} tokens · {language} · {key}"
  key: {builtin: with an answer key, own: "facts in the answer key: {count}", none: "no answer key, so no coverage"}
  languages: {en: searched as English, es: searched as Spanish}
  bring:
    title: Bring your own documents
    change: Change the documents or the subtopics
    files: Files or a zip
    folder: Or a folder. Its subfolders, like a zip's, are the subtopics
    limits: >-
      .md, .txt and PDFs with text. At most {documents} files, {file} MB each, {total} MB in all and {text} MB of text;
      a zip may be {upload} MB.
      They stay in the server's memory and are never saved. A real model, and Langfuse if it is switched on, receive what
      the workers read.
    subtopics: Subtopics, one a line (optional)
    subtopics_example: "bees: hives, honey, queens\norchard: apples, pruning"
    subtopics_help: >-
      Each document goes to the subtopic whose words it matches best, so write them in the documents' language.
      A subfolder's name takes that subfolder. Leave this empty to use the subfolders as they are.
    use: Use these documents
    no_files: Choose some files, a zip or a folder first.
    kept: The corpus in use has not changed.
    key: To measure coverage, add a file called answer_key.md with the facts that a good report would state, or paste them afterwards.
    key_example: |-
      # bees
      Question: How much honey did the hives give?
      - The hives gave 212 kilos of honey in 2023.
      - False: The hives gave 500 kilos of honey in 2023.

      # orchard
      - The orchard has 86 apple trees.
  answers:
    add: Add an answer key
    change: Change or remove the answer key
    text: The facts that a good report would state, one a line
    file: Or a file, which takes the place of that text
    help: >-
      Paste it from anywhere: bullets and numbering are ignored. A fact counts for the subtopic whose name is above it,
      or else for that of the document which states it. “False:” marks a wrong claim. No agent sees the key.
    use: Use this key
    remove: Remove the key
    empty: The answer key has no facts. Write or paste one a line, or choose a file.
  progress: {reading: "Reading file {done} of {total}", indexing: "Indexing document {done} of {total}"}
  notes:
    skipped: "Files skipped: {count}"
    others: "Notes on how it was read: {count}"
    file: File
    reason: Why
    more: "And {count} more."
  browse:
    search: Search
    placeholder: The same search that a worker gets from buscar
    subtopic: Subtopic
    all: All subtopics
    range: "{first}–{last} of {total}"
    ranked: "{first}–{last} of {total}, best match first"
    previous: Previous
    next: Next
    none: No document matches. Try other words, or all subtopics.
    unknown: There is no document “{doc_id}” in this corpus. Its ids run from {first} to {last}.
    hearsay: hearsay
    tokens: ≈{tokens} tokens
    cites: "Cites:"
  note:
    skipped:
      kind: Skipped. Only .md, .txt and .pdf files are read; export it as one of those.
      empty: Skipped. It is empty, or has only a title.
      binary: Skipped. It is not plain text, or mixes encodings; open it in an editor and save it as text (UTF-8).
      scanned: Skipped. It has no text, as happens with a scan; run OCR on it first.
      encrypted: Skipped. It needs a password; save a copy without one.
      damaged: Skipped. It is damaged; export or download it again.
      pages: Skipped. It has over {pages} pages; split it.
      copy: Skipped. It has the same text as {original}.
      link: Skipped. It is a link; put the file or folder itself there.
      unopened: Skipped. It could not be opened; check its permissions.
      compression: Skipped. The zip packs it in an unusual way; zip it again with the standard method (Deflate).
    split: At ≈{tokens} tokens it would crowd a worker's window, so it became {parts} documents.
    blank_pages: "Pages with no text, perhaps scanned, were left out: {count}."
    no_match: No document matches this subtopic best, so it was left out. Add words that the documents use, after a colon.
    unfiled: "Documents in no subtopic: {count}. A search still finds them."
    many_subtopics: Experiments use the first {limit} subtopics. To choose others, type their names as the subtopics.
    short: >-
      The documents are short (typically ≈{tokens} tokens). A distillate can hardly be smaller, so isolating the
      workers saves less than it does on long ones.
    key_heading: "This heading of the answer key is not a subtopic, and some of its facts ({count}) are in no subtopic's documents, so coverage leaves them out. The subtopics: {names}."
    key_headless: "Some facts above the answer key's first heading ({count}) are in no subtopic's documents, so coverage leaves them out. Put them under “# name”, one of: {names}."
    key_unfound: No sentence in the documents says “{line}”, from the answer key. Check its figures and wording.
  refused:
    no_folder: There is no folder or file at {name}. Check the path.
    unopened: "{name} could not be opened ({reason}). Check the path and its permissions."
    nothing: "There is no document to read. Add .md or .txt files, or PDFs with text.{reasons}"
    count: There are over {limit} documents, which is the limit. Bring fewer.
    entries: There are over {limit} files and folders to look through. Put the documents in a folder of their own.
    file_size: "{name} is over the limit of {megabytes} MB a file. Split it or leave it out."
    text_size: The documents hold over {megabytes} MB of text, which is the limit. Bring fewer.
    total_size: The files are over the limit of {megabytes} MB in all. Bring fewer.
    zip_damaged: "{name} is damaged or is not a zip. Zip the folder again."
    zip_encrypted: "{name} needs a password. Zip the folder again without one."
    zip_expands: >-
      {name} would expand to {size} MB. The limit is {megabytes} MB, and {times} times the zip's own size. Zip only the
      documents.
    zip_escapes: "{name} points outside its own folder ({entry}). Zip the folder again, from the one above it."
    no_match: No document matches {names}. Use words that the documents use, in their language.
    subtopics: There are {count} subtopics, and an experiment uses at most {limit}. Remove some.
    key_size: The answer key has over {limit} lines, which is the limit. Keep the facts that matter most.
    key_format: The answer key is in format {found}, and this version reads format {known}. Correct that line, or update the lab.
