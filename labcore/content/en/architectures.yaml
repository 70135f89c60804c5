architectures:
  prompt:
    brief: |-
      OBJETIVO (objective): {objective}
      FORMATO DE SALIDA (output format): A list of claims, each with its doc_id, in at most {tokens} tokens.
      TOOLS/FUENTES (tools and sources): Use buscar and leer on this corpus only. Skip hearsay and invent no ids.
      LÍMITES (limits): At most {calls} tool calls. Stay within your subtopic.
    survey: "Establish the facts about the expedition's {name}: {scope}."
    follow_up: What became of the men who were left behind?
    sequel: the men left behind
    questions: Answer the question in each brief, in a short report.
    monolith: >-
      You work alone. Carry out every brief below yourself, each within its own limits; one marked "after" waits for the
      one that it names. Then write the whole report in one call to escribir_seccion, keeping the doc_ids.
    supervisor: >-
      You lead a research team. Send each member its brief, word for word; one marked "after" waits for the one that it
      names. Then write the whole report in one call to escribir_seccion, keeping the doc_ids.
    lead: >-
      You lead one team. Send each worker its brief, word for word; one marked "after" waits for the one that it names.
      Then reply with a section for each, starting with '## Title' and keeping the doc_ids.
    order: "Have your team carry out its briefs, and return these sections: {sections}."
    router: You are a router. Send each brief below to its specialist, word for word and all in this one turn.
    reception: You receive the user. Hand any question about the archive to the specialist.
    specialist: |-
      You are {worker}, a researcher. Carry out your brief whenever the user asks, and answer them yourself.
      <brief>
      {brief}
      </brief>
    answering:
      monolith: "You work alone. Whenever the user asks, carry out the brief below, and answer under '## Title', keeping the doc_ids."
      supervisor: "You lead a team. Whenever the user asks, send the brief below word for word. Then answer under '## Title', keeping the doc_ids."
      writer: "From what your colleague found, answer the user under '## Title', keeping the doc_ids."
    peer: |-
      You are {worker}, a researcher. Carry out your brief, then state your findings and hand over in the same turn.
      <brief>
      {brief}
      </brief>
    writer: >-
      Your colleagues have carried out the briefs below. From their findings, write the whole report in one call to
      escribir_seccion, keeping the doc_ids.
  setting:
    architecture:
      label: Architecture
      help: Which of the six the workbench shows. The table below runs them all.
      values: {supervisor: Supervisor, monolith: Monolith, tool_supervisor: Tool supervisor, swarm: Swarm, hierarchical: Hierarchy, router: Router}
    task:
      label: Task
      help: >-
        **Broad**: independent subtopics, with ten tool calls each. **Chained**: the same, and one more subtask that needs
        a finding of the first. **Small**: one question a subtopic, with one search and one read. **Two turns**: one such question,
        asked twice in a conversation.
      values: {breadth: Broad, chained: Chained, small: Small, two_turns: Two turns}
    subtopics: {label: Subtopics, help: How many of the archive's subtopics the assignment covers.}
    window: {label: Window (tokens), help: The model refuses a prompt larger than this.}
  idle: {subtopics: The conversation is about one question.}
  about:
    router: Classify, fan out, combine
    monolith: One agent, one window
    supervisor: create_supervisor, with briefs
    tool_supervisor: Each worker is a plain tool
    swarm: Peers pass on the whole history
    hierarchical: A supervisor of team leads
  told:
    monolith: "One agent did it all, and its window peaked at ≈{peak} tokens."
    swarm: "Each agent inherited the whole history, so the windows climbed to ≈{peak} tokens."
    supervised: "The supervisor peaked at ≈{lead} tokens, and the largest window under it at ≈{worker}."
    routed: "The router chose in one call of ≈{lead} tokens, and the largest window after it was ≈{worker}."
    remembered: "The first turn took {first} model calls and the second {second}: the agent that answered was still the active one."
    afresh: "The first turn took {first} model calls and the second {second}: each request goes the whole way again."
    spent: "The run took {calls} model calls and ≈{tokens} tokens."
    covered: "The report holds {coverage}% of the key facts."
    chain_followed: "The finding that the follow-up needed was in its window: it got {found} of its {total} facts."
    chain_broken: "The follow-up's brief did not carry the first subtask's finding: it got {found} of its {total} facts."
    overflow: "The window of `{agent}` reached ≈{tokens} tokens, over the limit of {window}. Documents read: {read}. No report was written."
  measure:
    peak: Peak window
    tokens: Total tokens
    calls: Model calls
    seconds: Time (modelled)
    coverage: Coverage
    cost: Cost, no cache
    cached_share: Cached (modelled)
    cached_cost: Cost, with a cache
  lineup:
    title: The same assignment through all six
    running: "Running: {name}"
    overflowed: Overflowed; no report
    failed: "Failed: {error}"
    best: best
    shown: in the workbench
    stopped: Stopped
    money: "${amount}"
    price_in: Input, $ a million tokens
    price_out: Output, $ a million tokens
    price_cached: Read from the cache
    price_write: Written to the cache
    price_help: An example price for a million tokens. Enter your provider's. If it asks nothing more for writing to its cache, give the input's price there.
    bad_price: "The link's `{name}` must be a number from 0 to {high}, so the example price is used."
    note: >-
      ★ marks the best of those that finished. Striped bars count only up to the failure. Time is modelled, not measured:
      a call takes {latency} s, reads {read} tokens a second and writes {written}.
      The cache is modelled from each call's unchanged beginning, unless a provider counted it.
    verdict:
      overflowed: "Out of window: {names}."
      peak: "The monolith's window peaked at {ratio}× the supervised team's largest."
      dearer: "The supervisor spent {percent}% more tokens than the monolith."
      cheaper: "The supervisor spent {percent}% fewer tokens than the monolith."
      covers_less: "Its isolated workers covered {supervisor}% of the key facts, and the monolith {monolith}%."
      fits: "The supervisor finished, and no window of its team passed ≈{peak} tokens."
      survives: "The supervisor finished with {coverage}% of the key facts, and no window of its team passed ≈{peak} tokens."
    try: "Try:"
    preset: {overflow: Too much for one window, chained: One subtask needs another, small: Too small to delegate, two_turns: Asked twice}
  sweep:
    title: "From 1 to {most} subtopics"
    intro: Runs all six at every size, with this task and window, to find where each one stops fitting.
    start: Run the sweep
    limit: window limit
    overflows: "{name} overflows when the subtopics reach {subtopics}."
    fits: "Within the window at every size run: {names}."
    key: ✕ marks a run that did not finish. Lines may lie on top of each other.
    design: Design
    scored: Each size is scored on the facts of its own subtopics only.
    table: The sweep as a table
  published:
    title: Beside the published figures
    intro: >-
      Those were measured with real models on other tasks. The lab's come from runs of its simulated model, so compare the
      direction and not the digits.
    header: {claim: Published, source: Source, lab: In this lab}
    missing: A run that this needs did not finish with these settings.
    distillate:
      claim: A worker spends tens of thousands of tokens, and returns 1,000 to 2,000.
      source: "Anthropic, “Effective context engineering for AI agents”"
      lab: "The busiest worker's window reached ≈{window} tokens, and it returned ≈{reply}."
    tokens:
      claim: An agent uses about 4× the tokens of a chat, and a multi-agent system about 15×.
      source: "Anthropic, “How we built our multi-agent research system”"
      lab: "The supervisor used {ratio}× the monolith's tokens. Here a team may read no more than one agent does."
    parallel:
      claim: Parallel work cut research time by up to 90%.
      source: "Anthropic, “How we built our multi-agent research system”"
      lab: "The supervisor's run is {percent}% shorter than its calls end to end (modelled)."
    calls:
      tool_supervisor:
        claim: With subagents, a request takes 4 model calls, and the same asked twice takes 8.
        source: &langchain LangChain's documentation on multi-agent systems
        lab: "The tool supervisor takes {first} and {both}. Our specialist searches and then reads, where theirs makes one tool call, so each turn has one call more."
      swarm:
        claim: With handoffs it takes 3, and 5 when asked twice.
        source: *langchain
        lab: "The swarm takes {first} and {both}: the same extra call a turn, and the same saving of the second handoff."
      router:
        claim: With a router it takes 3, and 6 when asked twice.
        source: *langchain
        lab: "The router takes {first} and {both}. Besides that extra call, ours always combines in a call of its own, while their one specialist answers the user."
    chained:
      claim: Isolation loses when subtasks depend on each other, so share whole traces.
      source: "Cognition, “Don't Build Multi-Agents”"
      lab: "On the expedition's chained task with one subtopic, isolated workers cover {supervisor}% and the swarm, which shares its trace, {swarm}%."
  assumptions:
    title: What keeps the comparison fair, and where it is simplified
    items:
      - All six get the same briefs, tools and call budget, and a run ends when the report is written.
      - The monolith and the supervisors may make several tool calls in a turn. The swarm may not, because a call beside a handoff would go unanswered.
      - Supervisors send briefs word for word. One that copied the first finding into the follow-up's brief would mend the chained task.
      - A simulated worker searches first and reads afterwards. A real model might come upon the missing name and search again.
      - The simulated model reads a full window as well as an empty one, which flatters the monolith and the swarm. Neither of them trims or summarises its history.
