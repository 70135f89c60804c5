gate:
  recall:
    title: Five questions on orchestration
    summary: Windows, writers, routers and handoffs, from memory.
    task: Magallanes researches an archive with `buscar` (search), `leer` (read) and `escribir_seccion` (write a section). Answer all five.
    check:
      crossing: {label: What reaches the supervisor}
      growth: {label: What fills a window}
      writer: {label: Who writes}
      architecture: {label: "Supervisor, swarm or hierarchy"}
      acknowledgement: {label: The handoff's acknowledgement}
    hints:
      - A window holds the messages that its agent is sent, and nothing else. For each question, ask who puts what there.
      - "The three patterns differ in who picks the next agent: one router, the current agent, or routers within routers."
      - A handoff is a tool call. What does a provider demand of every tool call in a history?
    option:
      final_reply: Only its final reply
      all_messages: All its messages, with every document that it read
      only_tool_results: Only its tool results
      nothing: None of them
      tool_results: Tool results, mostly whole documents
      distillates: Distillates, one from each worker
      system_prompt: The system prompt
      tool_schemas: The descriptions of the tools
      buscar: "`buscar`"
      leer: "`leer`"
      escribir_seccion: "`escribir_seccion`"
      transfer: The handoff tool
      only_supervisor: Only the supervisor
      each_worker: Each worker, for its own section
      last_worker: The worker that finishes last
      everyone: The supervisor and all the workers
      clashing: They choose structure and tone blind, and the sections clash
      reducer_error: LangGraph raises `InvalidUpdateError`
      no_cost: Nothing. The same report arrives sooner
      unread: They stop reading documents
      read_only: "`buscar` and `leer`"
      all_three: All three
      search_only: Only `buscar`
      write_only: "`leer` and `escribir_seccion`"
      supervisor: A supervisor
      swarm: A swarm
      hierarchical: A hierarchy
      invalid_history: A tool call with no reply makes the history invalid
      wakes_worker: It is what starts the worker
      carries_brief: It carries the brief to the worker
      saves_tokens: It shortens the supervisor's window
      next_call_refused: The provider refuses the next model call that holds that history
      worker_skipped: LangGraph ignores the `goto`
      silent: Nothing. It is only a courtesy
      runs_twice: The worker runs twice at once
      tool_message: A `ToolMessage` with the id of the tool call
      ai_message: The worker's final `AIMessage`
      the_goto: The `goto` of the `Command`
      human_message: A `HumanMessage` with the brief
    question:
      last_message:
        ask: With `output_mode="last_message"`, which of a worker's messages reach the supervisor?
        why: With `last_message` only the final reply, the distillate, comes back. The reading stays in the worker's window.
      full_history:
        ask: With `output_mode="full_history"`, which of a worker's messages reach the supervisor?
        why: With `full_history` every message of the worker comes back, documents included.
      parent_command:
        ask: A worker ends with `Command(graph=Command.PARENT)`, whose update holds its whole history. `output_mode` is `last_message`. Which of its messages reach the supervisor?
        why: A parent command jumps over the wrapper that applies `output_mode`, so its whole update crosses.
      parallel_last_message:
        ask: Three workers run at once, with `parallel_tool_calls=True` and `last_message`. Which of each one's messages reach the supervisor?
        why: "Running at once changes the time taken, not what crosses: with `last_message`, only the final reply."
      monolith:
        ask: One agent does the whole assignment alone. What grows until its window overflows?
        why: In the monolith, every document that `leer` returns stays in the one window.
      supervisor_window:
        ask: In a well isolated team, you go from two workers to ten. What accounts for most of the growth of the supervisor's window?
        why: The supervisor gains one distillate for each worker. The documents stay with the workers.
      worker_window:
        ask: A worker's window climbs to some 20,000 tokens before it replies. What fills it?
        why: A worker's window fills with the documents that it reads. Its distillate comes only at the end.
      which_tool:
        ask: Which of Magallanes's tools writes, and so must stay in one place?
        why: "`buscar` and `leer` only read. `escribir_seccion` writes, so only the supervisor holds it."
      who_holds:
        ask: Who should hold `escribir_seccion`?
        why: "Read in parallel, write in one place: only the supervisor holds `escribir_seccion`."
      many_writers:
        ask: You let every worker write its own section. What goes wrong?
        why: Workers cannot see each other's choices, so their sections clash. No error warns you.
      worker_tools:
        ask: Which tools should a worker hold?
        why: A worker searches and reads, with `buscar` and `leer`. The writing is the supervisor's.
      broad_reading:
        ask: Ten independent subtopics must be read and turned into one report. Which pattern fits?
        why: Broad reading with one place that writes calls for one router, a supervisor.
      due_diligence:
        ask: Four readers each study one side of a company, and a single memo must come of it. Which pattern fits?
        why: Four readers and one memo need one router that also writes, a supervisor.
      help_desk:
        ask: A customer chats with billing, is passed to technical support, and should find that same agent on the next message. Which pattern fits?
        why: When the current agent picks the next, and the chat resumes with whoever spoke last, that is a swarm.
      travel_chat:
        ask: A flights agent and a hotels agent pass a traveller to each other as the talk turns, with nobody above them. Which pattern fits?
        why: Peers that hand over to each other, with no router, are a swarm.
      many_teams:
        ask: Thirty specialists fall into five fields, too many for one router to choose among. Which pattern fits?
        why: When one router has too many choices, give each field its own. That is a hierarchy.
      departments:
        ask: A research team and a legal team each have their own coordinator, and someone must direct the two. Which pattern fits?
        why: A router over routers is a hierarchy.
      why_acknowledge:
        ask: A handoff adds a `ToolMessage` that says little more than “sent”. Why does it matter?
        why: A handoff is a tool call, and a provider refuses a history in which a tool call has no reply.
      no_acknowledgement:
        ask: Your handoff returns a `Command` with a `goto`, and nothing that answers the tool call. What happens?
        why: The jump works. The unanswered tool call stays in the history, and the provider refuses the next call that holds it.
      what_acknowledges:
        ask: What keeps the supervisor's history valid after it calls a handoff tool?
        why: Only a `ToolMessage` with the call's id answers a tool call.

  build-supervisor:
    title: Add a worker to a supervisor
    summary: Build a third worker, register it, and keep the team isolated.
    task: |-
      Two workers are ready. Build a third, `worker_{c}`, on the subtopic “{subject}”, and register it with `create_supervisor`.

      All three must run, **only the supervisor** may hold `escribir_seccion`, and **nothing that a worker read** may reach the supervisor. Check every argument.
    forwards: "Nothing leaks up to the supervisor, which is what this gate asks. On the way down, though, your handoff gives each worker the whole history, as the lesson's does. The finding under the run says how to send only a brief, and the next gate has you write it."
    check:
      runs: {label: It runs}
      three_workers: {label: All three workers run}
      one_writer: {label: Only the supervisor can write}
      no_leak: {label: Nothing leaks}
    hints:
      - Build the third like the other two. `create_supervisor` takes compiled graphs, each with a name of its own.
      - "`tools=` gives tools to the supervisor itself. Which one should be there and nowhere else?"
      - "`output_mode` decides which of a worker's messages come back. You want only the last."
    code:
      third: "TODO: the third worker"
      compiled: create_agent returns a compiled graph.
      handoff: Ready as it is. A worker gets its task, and none of the supervisor's history.
      describe: "Give {worker} its task."
      brief: &brief |-
        OBJETIVO: Establish the facts about the expedition's {subtopic}.
        FORMATO DE SALIDA: A list of claims, each with its doc_id, in at most 2,000 tokens.
        TOOLS/FUENTES: Use buscar and leer on this corpus only. Skip hearsay.
        LÍMITES: At most 5 tool calls. Stay within your subtopic. Do not write the report.
      request: "Research the expedition's {names}. Reply with a list of claims, each with its doc_id, in at most 1,000 tokens. Make at most 5 tool calls."
    reason:
      no_supervisor: No model was called, so nobody supervised. `app` should be what `create_supervisor` returns, compiled.
      too_few: "Workers that ran: {count}. Is the third in the list that `create_supervisor` gets?"
      other_name: "No worker called `worker_{c}` ran."
      idle_worker: "`{worker}` answered without asking a model or citing a document."
      worker_writes: "`{worker}` holds `escribir_seccion`. Workers read, and one place writes."
      nobody_writes: The supervisor does not hold `escribir_seccion`, so nobody can write the report.
      leaked: "Besides its reply, {count} messages of `{worker}` reached the supervisor: ≈{tokens} tokens."
      long_reply: "The reply of `{worker}` copies whole stretches of its reading. Documents leaked: {count}. Ask it for short claims."

  write-handoff:
    title: Write the handoff
    summary: Make a handoff tool carry the brief, and nothing else.
    task: |-
      The supervisor has a brief for `worker_{a}` and one for `worker_{b}`, and neither arrives. Finish `make_handoff`.

      Each worker must start with **its brief and nothing else**. The supervisor's history must keep **each handoff call, with a reply**.
    check:
      runs: {label: It runs with both workers}
      own_tool: {label: Your tool is the one that is used}
      carries: {label: The brief reaches the worker}
      alone: {label: Nothing else reaches the worker}
      remembered: {label: The supervisor's history stays whole}
    hints:
      - '`create_supervisor` swaps in its stock tool unless yours has `metadata` with the key `"__handoff_destination"`, whose value is the name of the worker.'
      - "A name in `goto` hands over the whole state. `Send(worker, state)` hands over the state that you give it: here, `messages` with one `HumanMessage`."
      - "Only `update` leaves the supervisor's subgraph. Put `history` in its `messages`, and then a `ToolMessage` with `tool_call_id=runtime.tool_call_id`."
    code:
      describe: "Give {worker} its brief."
      history: the supervisor's; it ends with this call
      goto: "TODO: send the brief alone"
      update: "TODO: keep the history, and answer the call"
      mark: "TODO: tell create_supervisor that this is the worker's handoff"
      given: The rest is ready.
      brief: *brief
      request: "Write a report on the expedition's {names}."
    reason:
      too_few: "Workers that called a model: {count}. Both must, each after a call to its `transfer_to_` tool."
      other_names: "The workers must be `worker_{a}` and `worker_{b}`."
      stock: "The supervisor called `{tool}` with no brief. That is the stock tool, which `create_supervisor` uses unless yours has the `__handoff_destination` metadata and is in `tools=`."
      not_carried: "The brief that the supervisor wrote is not in the first window of `{worker}`. Send the tool's `brief` argument."
      more: "Besides its brief, `{worker}` started with some of the supervisor's conversation. Messages: {count}, ≈{tokens} tokens."
      unanswered_call: "The handoff's call has no reply. Add a `ToolMessage` with its `tool_call_id` to `update`."
      forgotten: "The supervisor's last window lacks its own handoff calls, so it cannot tell what it asked for. Put its history in `update`. LangGraph drops a tool's `update` when `goto` is a list, so give it a single `Send`."

  third-worker:
    title: Brief the third worker
    summary: Write a brief that a worker can carry out alone.
    task: |-
      Workers A and B have their briefs. Write the one for worker C, on the subtopic **“{subject}”**. It is all that C will know.

      It needs the four elements, and it must forbid writing the report. Use the headings or your own words.
    check:
      objective: {label: A real objective}
      format: {label: A real output format}
      sources: {label: Real tools and sources}
      limits: {label: Real limits}
      no_writing: {label: Writing is forbidden}
      coverage: {label: The subtopic is covered}
      no_overlap: {label: No document is read twice}
    hints:
      - "The worker cannot see your plan. Name its subtopic, “{subject}”, and no other."
      - "Say what comes back and how long it may be: claims, each with its `doc_id`, under a cap in tokens. Then name the tools, `buscar` and `leer`."
      - "Set three limits: a cap on tool calls (ten is enough), no straying into other subtopics, and no writing of the report."

  split-overlap:
    title: Redraw an overlapping split
    summary: Two workers share a subtopic. Predict the cost, then remove it.
    task: |-
      Worker A has “{a_name}” **and** “{c_name}”. Worker C has “{c_name}” too. Both return only their last message.

      Predict what that costs the supervisor. Then redraw the split, so that no document is read twice and all three subtopics are covered. Each brief keeps its four elements.
    wide: "OBJETIVO (objective): Establish the facts about the expedition's {a_name} and its {c_name}."
    plea: Please try not to repeat anyone's work.
    check:
      prediction: {label: What an overlap costs}
      elements: {label: Both briefs have the four elements}
      no_overlap: {label: No document is read twice}
      coverage: {label: Coverage holds}
    hints:
      - The workers are isolated, so only one thing of theirs ever reaches the supervisor. What if two of them read the same papers?
      - A cannot see what C reads, so asking it not to repeat C changes nothing. Change what A is asked to find.
      - "Give each subtopic one owner: take “{c_name}” out of A's objective."
    option:
      repeated_distillate: The same claims arrive twice, repeated in two distillates
      documents: The whole documents that both workers read
      search_hits: The search hits of both workers
      nothing: Nothing. LangGraph merges what is equal
    question:
      prediction:
        ask: With the split as it was, what takes up the supervisor's budget for no gain?
        why: The prediction is wrong. Isolation holds, so reading stays with the workers, and nothing compares their replies. What does come back from each?

  mastery:
    title: Mastery check
    summary: Diagnose a brief, rewrite it, and audit a trace. No hints.
    task: A supervisor sent the brief below. Name what it lacks and predict each failure. Then rewrite it for the subtopic **“{subject}”**, and audit the trace of another run. There are no hints.
    vague: Look into subtopic 3 and return whatever turns up.
    check:
      missing: {label: Name what is missing}
      failures: {label: Predict each failure}
      rewrite: {label: Rewrite the brief}
      trace: {label: Read the trace}
    option:
      objective: A concrete objective
      format: An output format
      sources: Tools and sources
      limits: Limits
      model: The name of the model
      graph: A description of the graph
      gaps: Gaps, and information that is missed
      duplicates: Workers duplicate each other's work
      long_replies: Replies of some 10,000 tokens
      uncited: Claims with no doc_id
      wrong_claims: Hearsay reported as fact
      invented_ids: Invented ids
      more_calls: Many more tool calls
      crash: The graph raises an error
    question:
      missing:
        ask: Which elements of a complete brief are missing? Choose all that are.
        why: "A complete brief has four elements: an objective, an output format, tools and sources, and limits. Your choice is not the set that this one lacks."
      without_objective:
        ask: With no objective, what do you expect?
        why: With no objective, workers search the same generic words. They duplicate work and leave gaps.
      without_format:
        ask: With no output format, what do you expect?
        why: With no format, a worker returns long excerpts with no ids, and they fill the supervisor's window.
      without_sources:
        ask: With no tools and sources, what do you expect?
        why: With no word on sources, a worker trusts any hit, hearsay included, or invents ids.
      without_limits:
        ask: With no limits, what do you expect?
        why: With no limits, a worker follows references into other subtopics. It makes more calls and duplicates reading.
