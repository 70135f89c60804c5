# The guided path. A step's words are under `path.<id>` in each language.
# No answer is written here: `measure` (labcore/course/measures.py) is read from the step's real run, and the right
# option is the one that it equals, or whose [low, high) range holds it. `code` names parts of that run's script
# (labcore/course/excerpts.py).
# Predictions and polls are stored by id, with their options and marks. An option may be added, but none removed, and a
# step whose right option changes needs a new id.

- {id: superstep, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: add, writers: 3},
   code: [State, a, b, c, add_edge()], controls: [parallel, writers],
   measure: supersteps, options: {one: 1, three: 3, five: 5}}
- {id: conflict, lesson: 1, concept: merging, experiment: reducers,
   code: [State, a, b, add_edge()], controls: [reducer], gates: [fix-conflict],
   measure: outcome.findings, options: {last: 1, both: 2, error: InvalidUpdateError}}
- {id: silent, lesson: 1, concept: merging, experiment: reducers, settings: {parallel: false},
   code: [State, a, b, add_edge()], controls: [parallel],
   measure: outcome.findings, options: {both: 2, last: 1, error: InvalidUpdateError}}
- {id: own-keys, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: separate_fields, writers: 3},
   code: [State, a, b, c], controls: [writers],
   measure: outcome.findings_a, options: {error: InvalidUpdateError, one: 1, three: 3}}
- {id: latest, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: latest_wins, writers: 3},
   code: [latest_wins, State.findings, a, b, c], controls: [reducer],
   measure: survivor.findings, options: {a: a, b: b, c: c}}
- {id: priority, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: priority, writers: 3, rounds: 2},
   code: [priority_merge, State.findings, a, go_on], controls: [rounds], gates: [priority-merge],
   measure: outcome.findings, options: {one: 1, five: 5, six: 6}}
- {id: shared, lesson: 1, concept: visibility, experiment: state, settings: {pattern: shared},
   code: [State, analyst, writer], controls: [topic], contract: true,
   measure: handed.writer, options: {hidden: 2, previous: 3, visible: 4}}
- {id: pipeline, lesson: 1, concept: visibility, experiment: state, settings: {pattern: pipeline},
   code: [collector, cleaner, analyst], controls: [topic], contract: true,
   checks: [design-hybrid.fed, plan-review.reads_plan, plan-review.reads_results],
   measure: use.analyst.raw_data, options: {reads: read, ignores: unread, gone: absent}}
- {id: isolated, lesson: 1, concept: visibility, experiment: state, settings: {pattern: isolated},
   code: [ResearchState, find_sources, State.messages, research], controls: [peek], contract: true,
   gates: [isolate-subgraph],
   measure: held.find_sources.messages, options: {hidden: absent, empty: empty, visible: value}}
- {id: hybrid, lesson: 1, concept: visibility, experiment: state, settings: {pattern: hybrid, peek: true},
   code: [State, writer], controls: [peek], contract: true, gates: [design-hybrid],
   measure: held.writer._research_sources, options: {hidden: absent, empty: empty, visible: value}}
- {id: fan-in, lesson: 1, concept: patterns, experiment: state, settings: {pattern: fan_in},
   code: [State.web_findings, State.paper_findings, State.all_findings, web_researcher, paper_researcher, add_edge()],
   controls: [topic],
   measure: outcome.all_findings, options: {two: 2, four: 4, error: InvalidUpdateError}}
- {id: plan-review, lesson: 1, concept: patterns, experiment: state, settings: {pattern: plan_review, execution: incomplete},
   code: [REVIEW, executor.steps, reviewer], controls: [execution], gates: [plan-review],
   measure: outcome.plan_fulfilled, options: {fulfilled: true, unfulfilled: false, error: KeyError}}
- {id: choosing, lesson: 1, concept: patterns, experiment: state, settings: {pattern: isolated},
   code: [ResearchState, State, research], controls: [pattern], contract: true,
   gates: [choose-pattern], checks: [isolate-subgraph.mapped_out],
   measure: held.report.sources, options: {visible: value, empty: empty, hidden: absent}}
- {id: unwritten, lesson: 1, concept: faults, experiment: faults, settings: {fault: unwritten_key},
   code: [State, researcher, analyst, add_edge(), inputs], controls: [fixed],
   measure: error, options: {none: "", refused: ValueError, error: KeyError}}
- {id: growth, lesson: 1, concept: faults, experiment: reducers, settings: {reducer: add, rounds: 60},
   code: [State, a, b, go_on], controls: [reducer, cap],
   measure: outcome.findings, options: {two: 2, fifty: 50, all: 120}}
- {id: authorship, lesson: 1, concept: faults, experiment: faults, settings: {fault: unknown_author},
   code: [State.findings, web_researcher, paper_researcher, auditor], controls: [fixed],
   measure: outcome.by_source,
   options: {bare: {unknown: 4}, signed: {web_researcher: 2, paper_researcher: 2}, last: {web_researcher: 4}}}
- {id: mapping, lesson: 1, concept: faults, experiment: faults, settings: {fault: unmapped_value},
   code: [SearchState, search, configure, research], controls: [fixed], checks: [isolate-subgraph.mapped_in],
   measure: outcome.findings, options: {error: KeyError, inherits: 2, unlimited: 3}}

- {id: monolith, lesson: 2, concept: windows, dimension: 2, experiment: architectures,
   settings: {architecture: monolith, subtopics: 10},
   code: [SimulatedModel(), archive_tools(), write, agent, inputs], controls: [subtopics], checks: [recall.growth],
   measure: error, options: {finishes: "", overflows: ContextOverflowError, loops: GraphRecursionError}}
- {id: distillates, lesson: 2, concept: windows, dimension: 2, experiment: supervisor,
   code: [make_worker.tools, make_worker.compile(), workers, app], controls: [workers], gates: [build-supervisor],
   measure: peak.supervisor, options: {small: [0, 10000], same: [10000, 30000], sum: [30000, .inf]}}
- {id: total, lesson: 2, concept: windows, dimension: 2, experiment: architectures,
   code: [make_worker.agent, make_worker.add_edge(), make_worker.add_conditional_edges()], controls: [architecture],
   measure: metric.total_tokens, options: {tenth: [0, 50000], half: [50000, 130000], same: [130000, .inf]}}
- {id: output-mode, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {output_mode: full_history},
   code: [app], controls: [output_mode], gates: [recall], checks: [build-supervisor.no_leak],
   measure: peak.supervisor, options: {small: [0, 10000], same: [10000, 30000], sum: [30000, .inf]}}
- {id: parallel, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {parallel_tool_calls: true},
   code: [Send(), Command(), app.parallel_tool_calls], controls: [parallel_tool_calls, workers],
   measure: peak.worker_crew, options: {half: [0, 12000], same: [12000, 25000], more: [25000, .inf]}}
- {id: acknowledge, lesson: 2, concept: handoffs, dimension: 3, experiment: supervisor, settings: {acknowledge: false},
   code: [dispatch], controls: [acknowledge], checks: [recall.acknowledgement, write-handoff.remembered],
   measure: error, options: {refused: ValueError, nothing: "", loops: GraphRecursionError}}
- {id: history, lesson: 2, concept: handoffs, dimension: 2, experiment: supervisor, settings: {handoff: history},
   code: [make_worker.prompt, app], controls: [handoff], gates: [write-handoff],
   measure: first.worker_crew, options: {brief: [0, 1000], loaded: [1000, 10000], documents: [10000, .inf]}}
- {id: lesson-code, lesson: 2, concept: handoffs, dimension: 2, experiment: supervisor,
   settings: {handoff: history, worker_return: parent_distillate},
   code: [make_worker.agent, app.output_mode], controls: [output_mode, handoff],
   measure: metric.leaked_documents, options: {none: 0, half: [1, 16], all: [16, .inf]}}
- {id: parent-command, lesson: 2, concept: handoffs, dimension: 2, experiment: supervisor,
   settings: {handoff: history, worker_return: parent_command},
   code: [make_worker.agent, app.output_mode], controls: [output_mode, worker_return],
   measure: metric.leaked_documents, options: {none: 0, half: [1, 16], all: [16, .inf]}}
- {id: objective, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_objective: false},
   code: [<worker_route>, <worker_crew>], controls: [brief_objective], gates: [third-worker],
   checks: [split-overlap.elements, split-overlap.coverage, mastery.missing, mastery.failures, mastery.rewrite],
   measure: percent.coverage, options: {little: [0, 30], half: [30, 60], most: [60, .inf]}}
- {id: format, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_format: false},
   code: [<worker_route>, app.output_mode], controls: [brief_format], checks: [third-worker.format],
   measure: metric.leaked_documents, options: {safe: 0, few: [1, 8], leaks: [8, .inf]}}
- {id: sources, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_sources: false},
   code: [<worker_route>, make_worker.tools], controls: [brief_sources], checks: [third-worker.sources],
   measure: metric.wrong_claims, options: {caught: 0, reach: [1, 12], many: [12, .inf]}}
- {id: limits, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_limits: false},
   code: [<worker_route>, <worker_crew>], controls: [brief_limits], gates: [split-overlap],
   checks: [third-worker.limits, third-worker.no_overlap],
   measure: metric.duplicate_reads, options: {none: 0, few: [1, 4], some: [4, .inf]}}
- {id: one-writer, lesson: 2, concept: tradeoffs, experiment: supervisor, settings: {workers_write: true},
   code: [<worker_route>, make_worker.tools, app.tools], controls: [workers_write],
   checks: [recall.writer, build-supervisor.one_writer, third-worker.no_writing],
   measure: count.clashes, options: {fit: 0, one: 1, clash: [2, .inf]}}
- {id: swarm, lesson: 2, concept: tradeoffs, dimension: 2, experiment: architectures, settings: {architecture: swarm},
   code: [State, make_peer, app], controls: [architecture], checks: [recall.architecture],
   measure: first.worker_crew, options: {loaded: [10000, .inf], findings: [1000, 10000], fresh: [0, 1000]}}
- {id: hierarchy, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {architecture: hierarchical, subtopics: 4},
   code: [supervise.output_mode, teams, app], controls: [architecture, subtopics],
   measure: metric.leaked_documents, options: {none: 0, some: [1, 32], all: [32, .inf]}}
- {id: plain-tools, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {architecture: tool_supervisor},
   code: [as_tool, lead], controls: [architecture],
   measure: peak.supervisor, options: {small: [0, 10000], same: [10000, 30000], large: [30000, .inf]}}
- {id: chained, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {task: chained},
   code: [<worker_sequel>, Send()], controls: [architecture, task],
   measure: percent.coverage, options: {all: [90, .inf], less: [50, 90], little: [0, 50]}}
- {id: proof, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {workers: 10, parallel_tool_calls: true},
   code: [SimulatedModel(), app.output_mode, app.parallel_tool_calls], controls: [output_mode, brief_format], gates: [mastery],
   measure: peak.supervisor, options: {flat: [0, 8000], tenfold: [8000, 60000], over: [60000, .inf]}}
- {id: cached, lesson: 3, concept: cost, experiment: context,
   code: [make_agent, agents], controls: [subtopics],
   measure: cached, options: {little: [0, 30], half: [30, 80], most: [80, .inf]}}
- {id: clearing, lesson: 3, concept: compaction, experiment: context, settings: {compaction: clear},
   code: [make_agent], controls: [compaction], checks: [fit-budget.coverage],
   measure: percent.coverage, options: {little: [0, 30], half: [30, 80], most: [80, .inf]}}
- {id: notes, lesson: 3, concept: compaction, experiment: context, settings: {notes: true},
   code: [write_note, read_notes, app], controls: [compaction, notes],
   measure: peak.researcher, options: {small: [0, 30000], same: [60000, .inf], half: [30000, 60000]}}
- {id: summary, lesson: 3, concept: compaction, experiment: context, settings: {compaction: summary, subtopics: 6},
   code: [make_agent], controls: [subtopics, notes],
   measure: percent.coverage, options: {little: [0, 25], half: [25, 85], most: [85, .inf]}}
- {id: default-summary, lesson: 3, concept: compaction, experiment: context, settings: {compaction: summary_default},
   code: [make_agent, inputs], controls: [compaction],
   measure: count.report, options: {none: 0, some: [1, 4], all: 4}}
- {id: toolsets, lesson: 3, concept: cost, experiment: context, settings: {toolsets: by_role},
   code: [agents, builder], controls: [toolsets],
   measure: schemas.researcher, options: {none: [0, 50], half: [50, 200], most: [200, .inf]}}
- {id: dearer, lesson: 3, concept: cost, experiment: context, settings: {compaction: summary},
   code: [make_agent], controls: [compaction, subtopics], checks: [fit-budget.cost],
   measure: cents, options: {third: [0, 30], less: [30, 57], more: [57, .inf]}}
- {id: clock, lesson: 3, concept: cost, experiment: context, settings: {stable_prefix: false},
   code: [with_the_time, make_agent], controls: [stable_prefix],
   measure: cached, options: {none: [0, 10], half: [10, 80], most: [80, .inf]}}
- {id: all-levers, lesson: 3, concept: compaction, dimension: 2, experiment: context,
   settings: {compaction: summary, notes: true, toolsets: by_role, isolation: true, subtopics: 10},
   code: [as_tool, make_worker, agents], controls: [compaction, notes, toolsets, isolation], gates: [fit-budget],
   measure: percent.coverage, options: {little: [0, 30], half: [30, 85], most: [85, .inf]}}
- {id: second-turn, lesson: 3, concept: tradeoffs, experiment: architectures, settings: {architecture: swarm, task: two_turns},
   code: [State, ask_again, conversation], controls: [architecture],
   measure: calls, options: {five: 5, seven: 7, eight: 8}}
- {id: router, lesson: 3, concept: tradeoffs, experiment: architectures, settings: {architecture: router},
   code: [router, specialist], controls: [architecture, task], gates: [capstone],
   measure: calls.router, options: {one: 1, two: 2, three: 3}}
