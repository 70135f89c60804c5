# `forms` are the spellings that get a definition where a step of the path first uses one.
glossary:
  title: Glossary
  close: Close
  term:
    superstep:
      name: Superstep
      forms: [superstep, supersteps]
      meaning: One round of a run. All the nodes that are ready run on the same state, and their writes are merged when the last has finished.
    reducer:
      name: Reducer
      forms: [reducer, reducers]
      meaning: A function attached to a key of the state. It takes the value so far and one write, and returns the value to keep.
    subgraph:
      name: Subgraph
      forms: [subgraph, subgraphs]
      meaning: A compiled graph that runs inside a node of another graph, its parent. It can have a state of its own.
    moment:
      name: Moment
      forms: [moment]
      meaning: A position on the scrubber. The supersteps inside subgraphs count too, so a run can have more moments than its top graph has supersteps.
    token:
      name: Token
      forms: [token, tokens]
      meaning: The unit in which a model measures text, and in which it is paid for. The lab estimates four characters to a token.
    window:
      name: Window
      forms: [window, windows]
      meaning: "All that a model is sent in one call: its prompt, the messages so far and its tools. A model refuses a window that is over its limit."
    expedition:
      name: The expedition
      forms: [expedition]
      meaning: The Valdeolmos expedition, an invented voyage for spices from 1531 to 1534. The agents write a report from its archive of 200 documents on ten subtopics.
    monolith:
      name: Monolith
      forms: [monolith]
      meaning: One agent that searches, reads and writes, all in a single window.
    supervisor:
      name: Supervisor
      forms: [supervisor, supervisors]
      meaning: The agent that hands out the work, collects the answers and writes the report.
    worker:
      name: Worker
      forms: [worker, workers]
      meaning: An agent that is given one part of the job, and does it in a window of its own.
    brief:
      name: Brief
      forms: [brief, briefs]
      meaning: A worker's instructions. A complete brief has an objective, an output format, tools and sources, and limits.
    handoff:
      name: Handoff
      forms: [handoff, handoffs]
      meaning: The passing of control from one agent to another, with whatever the second is given to start from.
    distillate:
      name: Distillate
      forms: [distillate, distillates]
      meaning: What a worker returns in place of all that it read. It is a short list of claims, each with the id of its document.
    leak:
      name: Leak
      forms: [leak, leaks, leaked]
      meaning: A document that a worker read has leaked when its text, or over a third of it, turns up in the supervisor's window.
    key_fact:
      name: Key fact
      forms: [key fact, key facts]
      meaning: A fact of the archive that a good report should state. The lab keeps the list to score reports, and no agent can see it.
    coverage:
      name: Coverage
      forms: [coverage]
      meaning: The share of the assignment's key facts that the report states.
    hearsay:
      name: Hearsay
      forms: [hearsay]
      meaning: A document that tells of events at second hand, and gets the facts wrong. Search results mark it as such.
    cache:
      name: Prompt cache
      forms: [prompt cache, cache]
      meaning: A provider's copy of the beginning of an earlier prompt. A call that begins the same way pays much less for that part.
    middleware:
      name: Middleware
      forms: [middleware]
      meaning: Code that create_agent runs around each model call or tool call, and that may change it.
