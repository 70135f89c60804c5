# The guided path. A step's words are under `path.<id>` in each language.
# No answer is written here: `measure` (labcore/course/measures.py) is read from the step's real run, and the right
# option is the one that it equals, or whose [low, high) range holds it.

- {id: superstep, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: add, writers: 3},
   controls: [parallel, writers], measure: supersteps, options: {one: 1, three: 3}}
- {id: conflict, lesson: 1, concept: merging, experiment: reducers, controls: [reducer], gates: [fix-conflict],
   measure: outcome.findings, options: {last: 1, both: 2, error: InvalidUpdateError}}
- {id: silent, lesson: 1, concept: merging, experiment: reducers, settings: {parallel: false}, controls: [parallel],
   measure: outcome.findings, options: {last: 1, both: 2, error: InvalidUpdateError}}
- {id: own-keys, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: separate_fields, writers: 3},
   controls: [writers], measure: outcome.findings_a, options: {error: InvalidUpdateError, one: 1, three: 3}}
- {id: latest, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: latest_wins, writers: 3},
   controls: [reducer], measure: survivor.findings, options: {a: a, b: b, c: c}}
- {id: priority, lesson: 1, concept: merging, experiment: reducers, settings: {reducer: priority, writers: 3, rounds: 2},
   controls: [rounds], gates: [priority-merge], measure: outcome.findings, options: {one: 1, five: 5, six: 6}}
- {id: shared, lesson: 1, concept: visibility, experiment: state, settings: {pattern: shared}, controls: [topic],
   contract: true, measure: sees.writer.research_results, options: {hidden: false, visible: true}}
- {id: pipeline, lesson: 1, concept: visibility, experiment: state, settings: {pattern: pipeline}, controls: [topic],
   contract: true, measure: reads.analyst.raw_data, options: {reads: true, ignores: false}}
- {id: isolated, lesson: 1, concept: visibility, experiment: state, settings: {pattern: isolated}, controls: [peek],
   contract: true, gates: [isolate-subgraph], measure: sees.find_sources.messages, options: {hidden: false, visible: true}}
- {id: hybrid, lesson: 1, concept: visibility, experiment: state, settings: {pattern: hybrid, peek: true},
   controls: [peek], contract: true, gates: [design-hybrid],
   measure: sees.writer._research_sources, options: {hidden: false, visible: true}}
- {id: fan-in, lesson: 1, concept: patterns, experiment: state, settings: {pattern: fan_in}, controls: [topic],
   measure: outcome.all_findings, options: {two: 2, four: 4, error: InvalidUpdateError}}
- {id: plan-review, lesson: 1, concept: patterns, experiment: state, settings: {pattern: plan_review, execution: incomplete},
   controls: [execution], gates: [plan-review], measure: outcome.plan_fulfilled, options: {fulfilled: true, unfulfilled: false}}
- {id: choosing, lesson: 1, concept: patterns, experiment: state, settings: {pattern: isolated}, controls: [pattern],
   contract: true, gates: [choose-pattern], measure: sees.report.sources, options: {visible: true, hidden: false}}
- {id: unwritten, lesson: 1, concept: faults, experiment: faults, settings: {fault: unwritten_key}, controls: [fixed],
   measure: error, options: {none: "", error: KeyError}}
- {id: growth, lesson: 1, concept: faults, experiment: reducers, settings: {reducer: add, rounds: 60},
   controls: [reducer, cap], measure: outcome.findings, options: {two: 2, fifty: 50, all: 120}}
- {id: authorship, lesson: 1, concept: faults, experiment: faults, settings: {fault: unknown_author}, controls: [fixed],
   measure: items_have.findings.source, options: {signed: true, bare: false}}
- {id: mapping, lesson: 1, concept: faults, experiment: faults, settings: {fault: unmapped_value}, controls: [fixed],
   measure: error, options: {error: KeyError, inherits: ""}}

- {id: monolith, lesson: 2, concept: windows, dimension: 2, experiment: architectures,
   settings: {architecture: monolith, subtopics: 10}, controls: [subtopics],
   measure: error, options: {finishes: "", overflows: ContextOverflowError}}
- {id: distillates, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, controls: [workers],
   gates: [build-supervisor], measure: peak.supervisor,
   options: {small: [0, 10000], same: [10000, 30000], sum: [30000, .inf]}}
- {id: total, lesson: 2, concept: windows, dimension: 2, experiment: architectures, controls: [architecture],
   measure: metric.total_tokens, options: {tenth: [0, 50000], half: [50000, 130000], same: [130000, .inf]}}
- {id: output-mode, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {output_mode: full_history},
   controls: [output_mode], gates: [recall], measure: peak.supervisor,
   options: {small: [0, 10000], same: [10000, 30000], sum: [30000, .inf]}}
- {id: parallel, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {parallel_tool_calls: true},
   controls: [parallel_tool_calls, workers], measure: peak.worker_crew, options: {same: [0, 25000], more: [25000, .inf]}}
- {id: acknowledge, lesson: 2, concept: handoffs, dimension: 3, experiment: supervisor, settings: {acknowledge: false},
   controls: [acknowledge], measure: error, options: {nothing: "", refused: ValueError}}
- {id: history, lesson: 2, concept: handoffs, dimension: 2, experiment: supervisor, settings: {handoff: history},
   controls: [handoff], measure: first.worker_crew, options: {brief: [0, 1000], loaded: [1000, .inf]}}
- {id: parent-command, lesson: 2, concept: handoffs, dimension: 2, experiment: supervisor,
   settings: {handoff: history, worker_return: parent_command}, controls: [output_mode, worker_return],
   measure: metric.leaked_documents, options: {none: 0, all: [1, .inf]}}
- {id: objective, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_objective: false},
   controls: [brief_objective], gates: [third-worker], measure: percent.coverage, options: {most: [60, .inf], little: [0, 60]}}
- {id: format, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_format: false},
   controls: [brief_format], measure: metric.leaked_documents, options: {safe: 0, leaks: [1, .inf]}}
- {id: sources, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_sources: false},
   controls: [brief_sources], measure: metric.wrong_claims, options: {reach: [1, .inf], caught: 0}}
- {id: limits, lesson: 2, concept: briefs, dimension: 3, experiment: supervisor, settings: {brief_limits: false},
   controls: [brief_limits], gates: [split-overlap], measure: metric.duplicate_reads, options: {none: 0, some: [1, .inf]}}
- {id: one-writer, lesson: 2, concept: tradeoffs, experiment: supervisor, settings: {workers_write: true},
   controls: [workers_write], measure: count.clashes, options: {fit: 0, clash: [1, .inf]}}
- {id: swarm, lesson: 2, concept: tradeoffs, dimension: 2, experiment: architectures, settings: {architecture: swarm},
   controls: [architecture], measure: first.worker_crew, options: {loaded: [10000, .inf], fresh: [0, 10000]}}
- {id: hierarchy, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {architecture: hierarchical, subtopics: 4},
   controls: [architecture, subtopics], measure: metric.leaked_documents, options: {none: 0, some: [1, .inf]}}
- {id: plain-tools, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {architecture: tool_supervisor},
   controls: [architecture], measure: peak.supervisor, options: {large: [10000, .inf], small: [0, 10000]}}
- {id: chained, lesson: 2, concept: tradeoffs, experiment: architectures, settings: {task: chained},
   controls: [architecture, task], measure: percent.coverage, options: {all: [90, .inf], less: [0, 90]}}
- {id: proof, lesson: 2, concept: windows, dimension: 2, experiment: supervisor, settings: {workers: 10, parallel_tool_calls: true},
   controls: [output_mode, brief_format], gates: [mastery], measure: peak.supervisor,
   options: {flat: [0, 8000], tenfold: [8000, 60000], over: [60000, .inf]}}
