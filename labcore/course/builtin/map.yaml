# Home's map: by lesson and part, each section of the lessons and where the lab takes it up.
# `heading` is how the lesson itself marks the section. Our words for it are under `map.section.<id>`.
# `to` holds links within the lab. `differs` names the Clinic's cases in which the library does other than the section
# leads one to expect, each with its note under `map.differs.<case>`.

1:
  patterns:
    - {id: shared, heading: Pattern 1, to: ["path?at=shared", "path?at=conflict"], differs: [last_writer_wins]}
    - {id: isolated, heading: Pattern 2, to: ["path?at=isolated"]}
    - {id: hybrid, heading: Pattern 3, to: ["path?at=hybrid"]}
    - {id: contract, heading: Contrato de estado, to: ["path?at=pipeline", designer]}
  merging:
    - {id: reducers, heading: Estrategia 1, to: ["path?at=superstep", reducers], differs: [results_in_add_node_order]}
    - {id: own_keys, heading: Estrategia 2, to: ["path?at=own-keys"]}
    - {id: timestamp, heading: Estrategia 3, to: ["path?at=latest"]}
    - {id: passing, heading: Comunicación, to: ["state?pattern=pipeline"]}
    - {id: four_agents, heading: Ejemplo completo, to: ["path?at=fan-in"]}
    - {id: decision, heading: Tabla de decisión, to: ["path?at=choosing", chooser]}
  faults:
    - {id: unwritten, heading: Problema 1, to: ["path?at=unwritten"]}
    - {id: lost, heading: Problema 2, to: ["path?at=silent", "faults?fault=parallel_writes"], differs: [last_writer_wins]}
    - {id: growth, heading: Problema 3, to: ["path?at=growth"], differs: [capped_list_is_a_reducer]}
    - {id: authorship, heading: Problema 4, to: ["path?at=authorship"]}
    - {id: mapping, heading: Problema 5, to: ["path?at=mapping"]}
  exercises:
    - {id: choose, heading: Ejercicio 1, to: ["gates?gate=choose-pattern"]}
    - {id: conflict, heading: Ejercicio 2, to: ["gates?gate=fix-conflict"], differs: [last_writer_wins]}
    - {id: design, heading: Ejercicio 3, to: ["gates?gate=design-hybrid"]}
    - {id: review, heading: Ejercicio 4, to: ["gates?gate=plan-review"], differs: [cumplido_means_success]}
    - {id: subgraph, heading: Ejercicio 5, to: ["gates?gate=isolate-subgraph"]}
    - {id: priority, heading: Ejercicio 6, to: ["gates?gate=priority-merge"]}

2:
  problem:
    - {id: problem, heading: "3.1", to: ["path?at=monolith"]}
    - {id: aims, heading: "3.2", to: ["path?at=distillates"]}
    - {id: recall, heading: "3.3", to: ["gates?gate=recall"]}
  ideas:
    - {id: three, heading: "3.4", to: ["path?at=swarm", "path?at=hierarchy"]}
    - {id: handoff, heading: "3.4", to: ["path?at=acknowledge", "gates?gate=write-handoff"], differs: [swarm_tool_fails_silently]}
    - {id: brief, heading: "3.4", to: ["path?at=objective", briefs]}
    - {id: writer, heading: "3.4", to: ["path?at=one-writer"]}
    - {id: counter, heading: "3.4", to: ["path?at=history"], differs: [supervisor_hands_a_brief]}
  code:
    - {id: worker, heading: "3.5", to: ["path?at=lesson-code", "playground?start=lesson_2"],
       differs: [command_is_in_langgraph_graph, compile_is_enough, function_worker_raises_type_error, goto_parent_is_an_error]}
    - {id: supervisor, heading: "3.5", to: ["path?at=output-mode", "path?at=parallel"],
       differs: [output_mode_decides, parallel_flag_runs_workers_together]}
    - {id: traces, heading: "3.5", to: ["path?at=proof", models]}
  exercises:
    - {id: third, heading: 3.6 Ejercicio A, to: ["gates?gate=third-worker", "gates?gate=build-supervisor"]}
    - {id: overlap, heading: 3.6 Ejercicio B, to: ["gates?gate=split-overlap"]}
    - {id: mastery, heading: "3.7", to: ["gates?gate=mastery"]}
    - {id: connect, heading: "3.8", to: [architectures, progress]}
    - {id: reflect, heading: "3.9", to: ["path?at=reflect"]}
3:
  levers:
    - {id: whole, heading: N0, to: ["path?at=cached", context]}
    - {id: compaction, heading: N1, to: ["path?at=clearing", "path?at=summary", "path?at=default-summary"]}
    - {id: notes, heading: N2, to: ["path?at=notes"]}
    - {id: toolsets, heading: N3, to: ["path?at=toolsets"]}
    - {id: isolation, heading: N4, to: ["path?at=all-levers"]}
  costs:
    - {id: cache, heading: "", to: ["path?at=dearer", "path?at=clock"]}
    - {id: calls, heading: "", to: ["path?at=second-turn", "path?at=router"]}
  exercises:
    - {id: budget, heading: "", to: ["gates?gate=fit-budget"]}
    - {id: project, heading: "", to: ["gates?gate=capstone"]}
