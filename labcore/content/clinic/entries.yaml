# Each entry has a folder here with broken.py and fixed.py, and its words under `clinic.entry.<id>` in each language.
# `broken` and `wrong` are the predictions on offer. The page grades by the real run; the tests hold it to `broken`.
# For search: `message` is what this script's run says, and `also` is how the same fault reads elsewhere.

- id: parallel_write_conflict
  group: state
  finding: write_conflict
  broken: {raises: InvalidUpdateError}
  wrong:
    - {prints: "['wind from the west']"}
    - {prints: "['high tide at six']"}
  fixed: {prints: "['high tide at six', 'wind from the west']"}
  message: "Can receive only one value per step"
  also: [INVALID_CONCURRENT_GRAPH_UPDATE]

- id: undeclared_key_dropped
  group: state
  finding: key_dropped
  broken: {prints: "Five ships sailed. Sources: []"}
  wrong:
    - {prints: "Five ships sailed. Sources: ['doc-4']"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "Five ships sailed. Sources: ['doc-4']"}

- id: in_place_mutation
  group: state
  finding: state_mutated
  broken: {prints: "draft ['fix the title']"}
  wrong:
    - {prints: "draft []"}
    - {prints: "reviewed ['fix the title']"}
  fixed: {prints: "reviewed ['fix the title']"}

- id: empty_list_does_not_reset
  group: state
  finding: reset_ignored
  broken: {prints: "['missing citation']"}
  wrong:
    - {prints: "[]"}
    - {prints: "['missing citation', []]"}
  fixed: {prints: "[]"}

- id: reducer_third_argument
  group: state
  finding: reducer_signature
  broken: {raises: ValueError}
  wrong:
    - {prints: "['two', 'three']"}
    - {prints: "['one', 'two', 'three']"}
  fixed: {prints: "['two', 'three']"}
  message: "Invalid reducer signature"

- id: private_state_in_stream
  group: state
  broken: {prints: "['_scratch', 'answer']"}
  wrong:
    - {prints: "['answer']"}
    - {prints: "['_scratch']"}
  fixed: {prints: "['answer']"}

- id: join_runs_twice
  group: routing
  finding: join_ran_twice
  broken: {prints: "['report from 2 entries', 'report from 4 entries']"}
  wrong:
    - {prints: "['report from 3 entries']"}
    - {prints: "['report from 2 entries']"}
  fixed: {prints: "['report from 3 entries']"}

- id: join_never_fires
  group: routing
  finding: join_never_fired
  broken: {prints: "['finance']"}
  wrong:
    - {prints: "['finance', 'writer']"}
    - {raises: GraphRecursionError}
  fixed: {prints: "['finance', 'writer']"}

- id: goto_plus_static_edge
  group: routing
  finding: goto_and_edge
  broken: {prints: "['triage', 'routine', 'urgent']"}
  wrong:
    - {prints: "['triage', 'urgent']"}
    - {prints: "['triage', 'routine']"}
  fixed: {prints: "['triage', 'urgent']"}

- id: send_worker_missing_state
  group: routing
  finding: missing_key
  broken: {raises: KeyError}
  wrong:
    - {prints: "['route in Spanish', 'crew in Spanish']"}
    - {prints: "['route in None', 'crew in None']"}
  fixed: {prints: "['route in Spanish', 'crew in Spanish']"}
  also: [KeyError]

- id: router_sees_narrow_state
  group: routing
  finding: missing_key
  broken: {raises: KeyError}
  wrong:
    - {prints: "True"}
    - {prints: "False"}
  fixed: {prints: "True"}
  also: [KeyError]

- id: supervisor_never_finishes
  group: routing
  finding: runaway_loop
  broken: {raises: GraphRecursionError}
  wrong:
    - {prints: "12"}
    - {prints: "25"}
  fixed: {prints: "3"}
  message: "reached without hitting a stop condition"
  also: [GRAPH_RECURSION_LIMIT]

- id: subgraph_duplicates_list
  group: subgraphs
  finding: duplicated_items
  broken: {prints: "['plan', 'plan', 'search']"}
  wrong:
    - {prints: "['plan', 'search']"}
    - {prints: "['plan', 'search', 'search']"}
  fixed: {prints: "['plan', 'search']"}

- id: parallel_subgraphs_echo_input
  group: subgraphs
  finding: write_conflict
  broken: {raises: InvalidUpdateError}
  wrong:
    - {prints: "room in Cadiz and seat to Cadiz"}
    - {raises: KeyError}
  fixed: {prints: "room in Cadiz and seat to Cadiz"}
  message: "Can receive only one value per step"
  also: [INVALID_CONCURRENT_GRAPH_UPDATE]

- id: parent_command_without_parent
  group: subgraphs
  finding: no_parent_graph
  broken: {raises: ParentCommand}
  wrong:
    - {prints: "['worker', 'supervisor']"}
    - {prints: "['worker']"}
  fixed: {prints: "['worker', 'supervisor']"}
  also: [ParentCommand]

- id: worker_gets_history_not_brief
  group: agents
  finding: history_forwarded
  broken: {prints: "route starts with 3\ncrew starts with 8"}
  wrong:
    - {prints: "route starts with 1\ncrew starts with 1"}
    - {prints: "route starts with 3\ncrew starts with 3"}
  fixed: {prints: "route starts with 1\ncrew starts with 1"}

- id: parallel_handoff_runs_one
  group: agents
  finding: handoff_lost
  broken: {prints: "1 finished"}
  wrong:
    - {prints: "2 finished"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "2 finished"}

- id: parent_command_skips_output_mode
  group: agents
  finding: output_mode_bypassed
  broken: {prints: "['(forty pages of raw logbook)', 'Five ships.']"}
  wrong:
    - {prints: "['Five ships.']"}
    - {raises: ParentCommand}
  fixed: {prints: "['Five ships.']"}

- id: last_message_drops_findings
  group: agents
  broken: {prints: "['Hope that helps!']"}
  wrong:
    - {prints: "['Five ships left port.']"}
    - {prints: "['Five ships left port.', 'Hope that helps!']"}
  fixed: {prints: "['Five ships left port.', 'Hope that helps!']"}

- id: orphan_tool_call_after_handoff
  group: agents
  finding: orphan_tool_call
  broken: {raises: ValueError}
  wrong:
    - {prints: "Refund sent."}
    - {prints: "order 17 was charged twice"}
  fixed: {prints: "Refund sent."}
  message: "Found AIMessages with tool_calls that do not have a corresponding ToolMessage"
  also: [INVALID_CHAT_HISTORY, must be followed by tool messages, ids were found without tool_result blocks]

- id: supervisor_doubles_reduced_list
  group: agents
  finding: duplicated_items
  broken: {prints: "8"}
  wrong:
    - {prints: "1"}
    - {prints: "2"}
  fixed: {prints: "1"}

- id: unnamed_agent
  group: agents
  finding: unnamed_agent
  broken: {raises: ValueError}
  wrong:
    - {prints: "Report written."}
    - {raises: KeyError}
  fixed: {prints: "Report written."}
  message: "Please specify a name when you create your agent"

- id: interrupt_reruns_node
  group: memory
  finding: node_replayed
  broken: {prints: "2 sent"}
  wrong:
    - {prints: "1 sent"}
    - {prints: "0 sent"}
  fixed: {prints: "1 sent"}

- id: thread_accumulates
  group: memory
  finding: thread_carried_over
  broken: {prints: "['a fact about tides', 'a fact about winds']"}
  wrong:
    - {prints: "['a fact about winds']"}
    - {prints: "['a fact about tides']"}
  fixed: {prints: "['a fact about winds']"}

- id: last_writer_wins
  group: beliefs
  finding: write_conflict
  broken: {raises: InvalidUpdateError}
  wrong:
    - {prints: "from the web"}
    - {prints: "from the papers"}
  fixed: {prints: "['from the papers', 'from the web']"}
  message: "Can receive only one value per step"

- id: results_in_add_node_order
  group: beliefs
  broken: {prints: "['academic', 'news', 'web']"}
  wrong:
    - {prints: "['web', 'academic', 'news']"}
    - {prints: "['news', 'academic', 'web']"}
  fixed: {prints: "['web', 'academic', 'news']"}

- id: capped_list_is_a_reducer
  group: beliefs
  finding: reducer_signature
  broken: {raises: ValueError}
  wrong:
    - {prints: "50"}
    - {prints: "60"}
  fixed: {prints: "50"}
  message: "Invalid reducer signature"

- id: cumplido_means_success
  group: beliefs
  broken: {prints: "True"}
  wrong:
    - {prints: "False"}
    - {raises: KeyError}
  fixed: {prints: "False"}

- id: supervisor_hands_a_brief
  group: beliefs
  finding: history_forwarded
  broken: {prints: "Successfully transferred to route\nSuccessfully transferred to crew"}
  wrong:
    - {prints: "Study the route.\nStudy the crew."}
    - {prints: "Write the report.\nWrite the report."}
  fixed: {prints: "Study the route.\nStudy the crew."}

- id: parallel_flag_runs_workers_together
  group: beliefs
  finding: handoff_lost
  broken: {prints: "workers that ran: 1"}
  wrong:
    - {prints: "workers that ran: 2"}
    - {prints: "workers that ran: 0"}
  fixed: {prints: "workers that ran: 2"}

- id: output_mode_decides
  group: beliefs
  finding: output_mode_bypassed
  broken: {prints: "pages that reached the supervisor: 8"}
  wrong:
    - {prints: "pages that reached the supervisor: 0"}
    - {prints: "pages that reached the supervisor: 1"}
  fixed: {prints: "pages that reached the supervisor: 0"}

- id: compile_is_enough
  group: beliefs
  finding: unnamed_agent
  broken: {raises: ValueError}
  wrong:
    - {prints: "Done."}
    - {prints: "Five ships sailed."}
  fixed: {prints: "Done."}
  message: "Please specify a name when you create your agent"

- id: function_worker_raises_type_error
  group: beliefs
  finding: agent_not_a_graph
  broken: {raises: AttributeError}
  wrong:
    - {raises: TypeError}
    - {prints: "Done."}
  fixed: {prints: "Done."}
  message: "'function' object has no attribute 'name'"

- id: swarm_tool_fails_silently
  group: beliefs
  finding: wrong_handoff_tool
  broken: {raises: TypeError}
  wrong:
    - {prints: "['reader']"}
    - {prints: "[]"}
  fixed: {prints: "['reader']"}
  message: "create_handoff_tool() got an unexpected keyword argument 'add_handoff_messages'"

- id: command_is_in_langgraph_graph
  group: beliefs
  finding: wrong_import
  broken: {raises: ImportError}
  wrong:
    - {prints: "writer"}
    - {prints: "planner"}
  fixed: {prints: "writer"}
  message: "cannot import name 'Command' from 'langgraph.graph'"

- id: goto_parent_is_an_error
  group: beliefs
  finding: goto_ignored
  broken: {prints: "scout"}
  wrong:
    - {prints: "writer"}
    - {raises: ValueError}
  fixed: {prints: "writer"}
  message: "wrote to unknown channel branch:to:"
