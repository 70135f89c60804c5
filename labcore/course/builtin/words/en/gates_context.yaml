gate:
  fit-budget:
    title: Fit the budget
    summary: One window, one price, and a report that must stay whole.
    task: |-
      Report on **{subtopics} subtopics** with a window of **{window} tokens**. Spend no more than **{dollars} dollars**, with a prompt cache and the example prices of the Context page. Keep **90%** of the key facts.

      Any mix of levers will do. Your mix is run, and its run is measured.
    check:
      fits: {label: Every call fits the window}
      cost: {label: The cost is within the budget}
      coverage: {label: The report keeps its facts}
    hints:
      - A worker reads eight documents, about 19,000 tokens. Does that fit this window?
      - Every summary is a long reply, and output costs four times as much as input. Clearing is free, and forgets.
      - Where a worker fits, isolation alone is the cheapest. Where none does, clear the results and keep notes.
  capstone:
    title: "Project: the archive's help desk"
    summary: A router, a supervisor, a handoff and hybrid state, in one graph.
    task: |-
      Finish `app`. It takes a `request`, and ends with an `answer`. It will be tried on requests that you have not seen.

      - **`router`** sends a request that names {x}, {y} or {z} to `supervisor`, and any other to `desk`.
      - **`supervisor`** starts one `researcher` for each topic named, and gives it that topic alone. When they are back, it answers with all their findings.
      - **`researcher`** runs `research`. Its finding goes in the shared key `findings`, and its document stays private.
      - **`desk`** hands a request with a ticket, such as `#120`, to `archivist`, with the ticket in `ticket`. It answers any other itself.
    check:
      runs: {label: Every request gets an answer}
      routes: {label: The router chooses well}
      delegates: {label: "One researcher a topic, and back to the supervisor"}
      hybrid: {label: "Findings are shared, and documents are not"}
      hands_off: {label: The handoff carries the ticket}
    hints:
      - "A node chooses the next with `Command(goto=...)`. `topics_in` tells the router and the supervisor what was named."
      - "`Send(\"researcher\", state)` starts a researcher on a state of your own making. Several write `findings` in one superstep, so it needs a reducer."
      - "The supervisor runs twice: with no findings it sends, and with them it answers. The desk's `Command` can have both `goto` and `update`."
    code:
      given: The rest is ready.
      shared: "TODO: the key that the researchers share"
      router: "TODO: choose"
      supervisor: "TODO: send, or answer"
      researcher: "TODO: run research, and share only its finding"
      desk: "TODO: hand a ticket over"
      hello: How can I help?
      ordered: "The copy for ticket {ticket} is on its way."
    unseen:
      one: "Tell me what you have on the {first}."
      two: "I am writing about the {first}. Could you add the {second} too?"
      three: "{first}, {second} and {third}, please"
      other: When do you open on Saturdays?
      ticket: "My copy never came. It was ticket #, I think."
    reason:
      misrouted: "The request `{request}` should have gone to `{wanted}`, and to it alone."
      no_answer: "The request `{request}` ended with nothing in `answer`."
      sees_more: "A researcher was handed the whole request, `{request}`. Send it only its topic."
      other_topics: "For `{request}`, researchers started: {count}. It needs {wanted}, each with one topic."
      no_return: The supervisor did not run again after its researchers.
      document: "A document reached the shared key `{key}`. Only the finding should leave `research`."
      unread: "For `{request}`, fewer documents were read than topics were named. Run `research` for each."
      not_shared: "For `{request}`, `findings` must hold one finding a topic, and `answer` must hold them all."
      needless: "`{request}` has no ticket, and yet it reached `archivist`."
      kept: "`{request}` has a ticket, and it never reached `archivist`."
      no_ticket: "For `{request}`, `archivist` did not find the ticket, and it alone, in `ticket`."
gates:
  levers:
    peak: "The largest window held ≈{peak} tokens."
    cost: "It cost {spent} dollars, with {share}% of its input from the cache."
    coverage: "The report holds {covered}% of the key facts."
  reason:
    off_cost: "It cost {spent} dollars. Only {share}% of its input came from the cache."
    off_coverage: "The report holds {covered}% of the key facts."
  problem:
    no_lever: "There is no lever “{name}” here. The levers are: {allowed}."
