order: 70
lesson: 2
kind: quiz
one_try: true
dimensions: [2, 3]
checks: [crossing, growth, writer, architecture, acknowledgement]
variants:
  - - crossing: {id: last_message, right: [final_reply]}
    - crossing: {id: full_history, right: [all_messages]}
    - crossing: {id: parent_command, right: [all_messages]}
    - crossing: {id: parallel_last_message, right: [final_reply]}
  - - growth: {id: monolith, right: [tool_results]}
    - growth: {id: supervisor_window, right: [distillates]}
    - growth: {id: worker_window, right: [tool_results]}
  - - writer: {id: which_tool, options: [buscar, leer, escribir_seccion, transfer], right: [escribir_seccion]}
    - writer: {id: who_holds, options: [only_supervisor, each_worker, last_worker, everyone], right: [only_supervisor]}
    - writer: {id: many_writers, options: [clashing, reducer_error, no_cost, unread], right: [clashing]}
    - writer: {id: worker_tools, options: [read_only, all_three, search_only, write_only], right: [read_only]}
  - - architecture: {id: broad_reading, right: [supervisor]}
    - architecture: {id: help_desk, right: [swarm]}
    - architecture: {id: many_teams, right: [hierarchical]}
    - architecture: {id: due_diligence, right: [supervisor]}
    - architecture: {id: travel_chat, right: [swarm]}
    - architecture: {id: departments, right: [hierarchical]}
  - - acknowledgement: {id: why_acknowledge, options: [invalid_history, wakes_worker, carries_brief, saves_tokens], right: [invalid_history]}
    - acknowledgement: {id: no_acknowledgement, options: [next_call_refused, worker_skipped, silent, runs_twice], right: [next_call_refused]}
    - acknowledgement: {id: what_acknowledges, options: [tool_message, ai_message, the_goto, human_message], right: [tool_message]}
parts:
  - type: choice
    check: crossing
    id: "{{ crossing.id }}"
    options: [final_reply, all_messages, only_tool_results, nothing]
    right: "{{ crossing.right }}"
  - type: choice
    check: growth
    id: "{{ growth.id }}"
    options: [tool_results, distillates, system_prompt, tool_schemas]
    right: "{{ growth.right }}"
  - {type: choice, check: writer, id: "{{ writer.id }}", options: "{{ writer.options }}", right: "{{ writer.right }}"}
  - type: choice
    check: architecture
    id: "{{ architecture.id }}"
    options: [supervisor, swarm, hierarchical]
    right: "{{ architecture.right }}"
  - type: choice
    check: acknowledgement
    id: "{{ acknowledgement.id }}"
    options: "{{ acknowledgement.options }}"
    right: "{{ acknowledgement.right }}"
