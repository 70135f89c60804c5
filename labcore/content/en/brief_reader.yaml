brief_element:
  objective: Objective
  format: Output format
  sources: Tools and sources
  limits: Limits
brief_reason:
  objective:
    found: It says what to find.
    missing: Nothing says what to find. Name a subtopic, or ask a question.
    hollow: The heading has no subject behind it. Name a subtopic, or ask a question.
    vague: It asks for research, but not on what. The worker cannot see your plan, so name the subject.
    everything: It asks for every subtopic at once. Give this worker one.
    keywords: These are keywords, and no request. Say in a sentence what to find.
    nonsense: These words ask for nothing that can be researched. Name a subtopic, or ask a question.
  format:
    found: It says what the reply must look like.
    missing: Nothing says what to send back. Ask for a shape and a size, such as claims with doc_id in 2,000 tokens.
    hollow: The heading has no shape or size behind it. Ask, say, for claims with doc_id in 2,000 tokens.
    vague: It leaves the reply to the worker, who then sends long excerpts. Ask for “a list of claims with doc_id, in at most 2,000 tokens”.
  sources:
    found: It says what to rely on.
    missing: Nothing says what to rely on. Name the tools (buscar, leer), or say which sources count.
    hollow: The heading has no tool or source behind it. Name buscar and leer, or say which sources count.
    unusable: The worker has only buscar and leer, on this archive, so this is no guidance. Say “Use buscar and leer, and skip hearsay”.
    hearsay: It only welcomes hearsay. Say “Use buscar and leer, and skip hearsay”.
  limits:
    found: It says where to stop.
    missing: Nothing says where to stop. Cap the tool calls, or say what is not this worker's job.
    hollow: The heading has no limit behind it. Cap the tool calls, or say what is not this worker's job.
    vague: This sets no limit that a worker can keep. Say “At most 10 tool calls” or “Stay within your subtopic”.
brief_fault:
  may_write: Nothing tells the worker not to write the report. Say “Do not write the report”.
  writes: It tells the worker to write, and only one place may do that. Say “Do not write the report” instead.
  everything: The objective takes on {count} subtopics, which no worker can read well. Give it one.
  unanswerable: The archive has nothing on “{words}”, so the objective cannot be answered. Ask about one of its subtopics.
  nonsense: "“{words}” is no instruction that a worker can follow, and neither is much of the rest. Write the brief in plain sentences."
  hearsay: It welcomes hearsay, so the worker reports rumours as facts. Say “Skip hearsay” instead.
  unbounded: It lifts the limits on the worker's effort or scope. Say “At most 10 tool calls” or “Stay within your subtopic” instead.
brief_overlap:
  subtopic: "{workers} overlap on {subtopic}. They will read the same documents, and the supervisor pays for every reply."
  documents: "{workers} will read some of the same documents, though their objectives differ. Tell each to stay within its subtopic."
  aimless: "{workers} have no objective, so nothing keeps them off the same documents."
brief_reading:
  count: "Elements found: {found} of 4."
  found: found
  missing: missing
  max_tokens: "reply of at most {amount} tokens"
  max_calls: "tool calls capped at {amount}"
  min_tokens: "reply of at least {amount} tokens, if it has read enough"
  max_items: "at most {amount} claims"
  shape: {table: replies with a table, json: replies in JSON, csv: replies in CSV, numbered: replies with a numbered list, prose: replies in prose}
  unclear: "The reader is unsure what “{words}” means. Say it more plainly, in a sentence of its own."
  torn: "The objective could be about “{first}” or about “{second}”. Name the one that you mean."
  contradiction: "“{first}” and “{second}” contradict each other. Keep one."
  wants_ids: cites each doc_id
  skips_hearsay: skips hearsay
  marks_hearsay: marks what is hearsay
  stays_on_topic: follows no cross-references
  forbidden: writes no report
  obeys: "The simulated worker will keep to: {rules}."
  too_long: "“{name}” has {size} characters, and a brief may have {limit}. Give one worker's brief in each file."

# How amounts and shapes are written: regular expressions, in lower case with no accents. Both languages apply to
# every brief. The trained reader decides what a clause means; these only take the figure or the shape out of it.
brief_notation:
  numbers: >-
    zero=0 one=1 single=1 two=2 couple=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12 dozen=12
    thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 nineteen=19 twenty=20 thirty=30 forty=40
    fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 hundred=100 thousand=1000 k=1000
  and: and
  half: half
  tokens: tokens?|toks?
  words: words?
  characters: characters|chars
  pages: pages?
  paragraphs: paragraphs?
  items: bullets?|claims?|lines?|liners|sentences?|items|points|rows?|facts|findings|entries|statements
  calls: calls?|cals|invocations?|uses|steps|turns|rounds|iterations|times|lookups|goes|tools?(?= (?:budget|limit|cap))
  searches: search(?:es)?|quer(?:y|ies)
  reads: reads?|documents?|docs?|papers
  floor: 'at least|min(?:imum)?(?: of)?|(?:no|not) (?:less|fewer) than'
  each: each(?! (?:with|one|cit|tagged|followed|ending))|per|apiece|a line
  not: "no|not|dont|never|nothing|without|instead of|rather than|avoid|forget"
  beyond: more|longer|fewer|less|over|exceed(?:ing)?|go over
  table: tables?|tabular|tabulated?|columns?|rows?|grid|spreadsheet
  json: json
  csv: csv
  numbered: numbered
  list: lists?|bullets?|bulleted|points|lines
  prose: paragraphs?|prose|narrative
  excerpts: excerpts?|quotes|quotations|passages|verbatim|(?:full|whole|raw) (?:text|documents?)
  ids: ids?|docids?|identifiers?|cit(?:e|es|ed|ing|ations?)|uncited|sourc\w+|refs?|referenc\w+|footnot\w+|docs?|document
