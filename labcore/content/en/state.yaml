state:
  topic: &topic tidal energy
  finished: "{agent} has finished."
  confidence: "Confidence: {value}."
  prompt:
    research: You are a researcher. Give 3 findings on the topic, one to a line and nothing else.
    sources: You are a researcher. List 2 sources for the topic, one to a line and nothing else.
    web: You search the web. Give 2 findings on the topic, one to a line and nothing else.
    papers: You search the literature. List 2 studies on the topic, one to a line and nothing else.
    collect: You collect raw data. Give 5 notes on the topic, one to a line and nothing else.
    clean: You clean data. Drop any repeats and keep the 3 most useful records, one to a line and nothing else.
    analyse: You are an analyst. Analyse the findings briefly, and say which is the strongest.
    recommend: You are an analyst. Give 2 recommendations from the findings, one to a line and nothing else.
    report: You are a writer. Write a short report from what you are given, and from nothing else.
    summarise: You lead the research. Sum up briefly what is known so far.
    plan: You are a planner. List 3 tasks for researching the topic, one to a line and nothing else.
    alternatives: You are a planner. List 2 approaches that you set aside, one to a line and nothing else.
    execute: You carry out plans. Do this task and say briefly what you did.
    review: >-
      You are a reviewer. Compare the plan with the results. Start your verdict with CUMPLIDO if every task has a
      result, and with NO CUMPLIDO if not.
  setting:
    pattern: {label: Pattern, help: How the state is laid out among the agents.}
    topic: {placeholder: *topic, label: Topic, help: "What the agents work on, in up to 200 characters. The simulated model fills it into stock sentences; a real model writes its own."}
    peek: {label: Peek, help: "The writer tries to read the researcher's sources. Compare `hybrid` with `isolated`."}
    execution:
      label: Execution
      help: Whether the executor does every task of the plan, or skips the last.
      values: {complete: complete, incomplete: incomplete}
  idle:
    peek: Only hybrid and isolated keep the researcher's sources apart.
    execution: Only plan_review has an executor.
  told:
    shared: "The {agents} agents were handed {saw} values between them and read {read}. With no reducer, each one overwrote {contested}."
    isolated: "The subgraphs were given {given}, and nothing else. The parent mapped {taken} values back by hand, and {kept} never left its subgraph."
    hybrid: "`{agent}` could see {keys}, and did not read them. Only the team's agreement kept it out."
    pipeline: "No agent called another. The work passed through the state: {links}."
    fan_in: "{nodes} ran together in superstep {step}. Each filled its own key, and the reducer gathered {items} items in `all_findings`."
    fulfilled: "The executor did {done} of {planned} planned tasks. The reviewer's verdict was positive, so `plan_fulfilled` is `True`."
    unfulfilled: "The executor did {done} of {planned} planned tasks. The reviewer's verdict was negative, so `plan_fulfilled` is `False`."
    peeked: "The peek worked: `{agent}` read `{key}`, which belongs to {owner}. An underscore hides nothing from a node."
    blocked: "The peek failed: `{agent}` asked for `{key}` and got nothing, because that key exists only inside the subgraph."
  card: {idea: The idea, suits: When it suits, try: Try this}
  pattern:
    shared:
      idea: One state for everyone, like one database for all services. Coordination is free, and any agent can spoil another's work.
      suits: Two to four agents in a fixed order, each of which needs the one before.
      try: Scrub through the run and watch `current_agent` being replaced while `messages` grows.
    isolated:
      idea: Each agent is a subgraph with a state of its own. The price is that the parent maps every value in and out by hand.
      suits: Five agents or more, parallel work, private data, or agents that you test one by one.
      try: Turn on **Peek**. Then do the same under `hybrid`, and compare `final_report`.
    hybrid:
      idea: Common keys for coordination and results, and `_owned` keys for working data. The underscore is an agreement, not a lock.
      suits: Most teams. Start here when no other pattern clearly fits.
      try: Turn on **Peek**. The contract below flags the read, and the sources turn up in `final_report`.
    pipeline:
      idea: Agents never call each other. One writes a key and the next reads it, so the keys are their API.
      suits: Data that goes through stages, each of which you may want to swap or test alone.
      try: In the contract below, follow each *wrote* to the *read* on its right.
    fan_in:
      idea: Parallel agents write to keys of their own and to one accumulator, whose reducer merges their writes.
      suits: Several searches at once, when you need both the total and who found what.
      try: "Look at the order of `all_findings` below: parallel writes merge by node name, so the papers come first."
    plan_review:
      idea: A hybrid state in use. The plan, the results and the verdict are common; alternatives and attempts are owned.
      suits: Work that must be checked against what was intended.
      try: Set **Execution** to incomplete. The verdict NO CUMPLIDO (not fulfilled) contains the word CUMPLIDO, so see how the code tests for it.
  provenance:
    title: Who wrote each item
    help: "Every list that has a reducer, as it stood at the end. The lab knows the authors because it watched the run: the state itself does not say. A subgraph counts its own supersteps."
    list: List
    node: Written by
    step: Superstep
    item: Item
  boundary:
    title: At the boundary of each subgraph
    help: What the calling node passed to the subgraph, and what it then wrote to the parent's state.
    subgraph: Subgraph
    mapped_in: Mapped in
    kept_out: Stayed in the parent
    mapped_out: Mapped out
    kept_in: Stayed inside
contract:
  title: The state contract, measured
  help: >-
    Taken from watching this run, so it says what happened and not what the code might do on another input. A router's
    reads count for the node that it follows. A key that starts with `_` belongs to the agent that wrote it first.
  key: Key
  inside: Inside
  no_reducer: none (replaces)
  not_in_state: not in this state
  cut: "The contract shows at most {graphs} graphs, with {agents} agents and {keys} keys each. This run has more."
  mark: {read: read, wrote: wrote, saw: saw, unneeded: △ unneeded, foreign_read: "⚠ read, not its own", missed: ✕ not there, whole: whole}
  legend:
    saw: the agent could see it
    unneeded: visible and never used
    foreign_read: another agent owns it
    missed: asked for, and absent
    whole: taken with all the rest
  agent: {whole: took the whole state, unwatched: reads not measured, unfinished: did not finish}
  note:
    foreign_read: "{agent} read {key}, which belongs to {owner}. Publish the value in a common key, or move it into a subgraph."
    unneeded: "{agent} could see {keys}, with no need to."
