# Each entry has a folder here with broken.py and fixed.py, and its words under `clinic.entry.<id>` in each language.
# `broken` and `wrong` are the predictions on offer. The page grades by the real run; the tests hold it to `broken`.
# For search: `message` is what this script's run says, and `also` is how the same fault reads elsewhere.
# `whole` is the message in full, with * for what varies, so that any part of it finds the entry.

- id: parallel_write_conflict
  group: state
  finding: write_conflict
  broken: {raises: InvalidUpdateError}
  wrong:
    - {prints: "['wind from the west']"}
    - {prints: "['high tide at six']"}
  fixed: {prints: "['high tide at six', 'wind from the west']"}
  message: "Can receive only one value per step"
  whole: "At key '*': Can receive only one value per step. Use an Annotated key to handle multiple values."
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
  whole: "Invalid reducer signature. Expected (a, b) -> c. Got (*)"

- id: private_state_in_stream
  group: state
  broken: {prints: "['_scratch', 'answer']"}
  wrong:
    - {prints: "['answer']"}
    - {prints: "['_scratch']"}
  fixed: {prints: "['answer']"}

- id: reducer_keeps_last_write
  group: state
  finding: lost_write
  broken: {prints: "['a sail']"}
  wrong:
    - {prints: "['a reef', 'a sail']"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "['a reef', 'a sail']"}

- id: node_returns_whole_list
  group: state
  finding: duplicated_items
  broken: {prints: "['Seville', 'Sanlucar', 'Seville', 'Sanlucar', 'Tenerife']"}
  wrong:
    - {prints: "['Seville', 'Sanlucar', 'Tenerife']"}
    - {prints: "['Tenerife']"}
  fixed: {prints: "['Seville', 'Sanlucar', 'Tenerife']"}

- id: builder_is_not_a_graph
  group: state
  finding: graph_not_compiled
  broken: {raises: AttributeError}
  wrong:
    - {prints: "up"}
    - {prints: "down"}
  fixed: {prints: "up"}
  message: "'StateGraph' object has no attribute 'invoke'"

- id: messages_without_reducer
  group: state
  finding: history_replaced
  broken: {prints: "['ai']"}
  wrong:
    - {prints: "['human', 'ai']"}
    - {prints: "['human']"}
  fixed: {prints: "['human', 'ai']"}

- id: input_key_unknown
  group: state
  finding: input_dropped
  broken: {prints: "On nothing"}
  wrong:
    - {prints: "On tides"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "On tides"}

- id: reducer_inside_optional
  group: state
  finding: reducer_skipped
  broken: {prints: "['sailed']"}
  wrong:
    - {prints: "['loaded', 'sailed']"}
    - {raises: TypeError}
  fixed: {prints: "['loaded', 'sailed']"}

- id: item_without_list
  group: state
  finding: reducer_failed
  broken: {raises: TypeError}
  wrong:
    - {prints: "['loaded', 'sailed']"}
    - {prints: "sailed"}
  fixed: {prints: "['loaded', 'sailed']"}
  message: "can only concatenate list"
  whole: "can only concatenate list (not \"*\") to list"

- id: default_beside_reducer
  group: state
  finding: reducer_skipped
  broken: {prints: "2"}
  wrong:
    - {prints: "42"}
    - {prints: "40"}
  fixed: {prints: "42"}

- id: first_write_skips_reducer
  group: state
  finding: reducer_skipped
  broken: {prints: "log is of type Overwrite"}
  wrong:
    - {prints: "log is of type list"}
    - {prints: "log is of type NoneType"}
  fixed: {prints: "log is of type list"}

- id: remove_message_appended
  group: state
  finding: removal_ignored
  broken: {prints: "messages: 3"}
  wrong:
    - {prints: "messages: 1"}
    - {prints: "messages: 2"}
  fixed: {prints: "messages: 1"}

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
  whole: "Recursion limit of * reached without hitting a stop condition. You can increase the limit by setting the `recursion_limit` config key."
  also: [GRAPH_RECURSION_LIMIT]

- id: read_before_write
  group: routing
  finding: missing_key
  broken: {raises: KeyError}
  wrong:
    - {prints: "ahead"}
    - {prints: "stop"}
  fixed: {prints: "ahead"}
  also: [KeyError]

- id: goto_misspelt
  group: routing
  finding: goto_ignored
  broken: {prints: "captain"}
  wrong:
    - {prints: "pilot"}
    - {raises: ValueError}
  fixed: {prints: "pilot"}

- id: limit_below_path
  group: routing
  finding: step_limit_low
  broken: {raises: GraphRecursionError}
  wrong:
    - {prints: "3"}
    - {prints: "4"}
  fixed: {prints: "4"}
  message: "reached without hitting a stop condition"
  whole: "Recursion limit of * reached without hitting a stop condition. You can increase the limit by setting the `recursion_limit` config key."
  also: [GRAPH_RECURSION_LIMIT]

- id: edge_left_out
  group: routing
  finding: node_unreachable
  broken: {prints: "drafted"}
  wrong:
    - {prints: "signed"}
    - {raises: ValueError}
  fixed: {prints: "signed"}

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
  whole: "At key '*': Can receive only one value per step. Use an Annotated key to handle multiple values."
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

- id: parent_command_leaves_writes
  group: subgraphs
  finding: lost_write
  broken: {prints: "depth: None"}
  wrong:
    - {prints: "depth: 12"}
    - {raises: ParentCommand}
  fixed: {prints: "depth: 12"}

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
  whole: "Found AIMessages with tool_calls that do not have a corresponding ToolMessage. Here are the first few of those tool calls"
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
  whole: "Please specify a name when you create your agent, either via `create_react_agent(..., name=agent_name)` or via `graph.compile(name=name)`."

- id: reading_overflows_window
  group: agents
  finding: context_overflow
  broken: {raises: ContextOverflowError}
  wrong:
    - {prints: "messages: 7"}
    - {prints: "messages: 11"}
  fixed: {prints: "messages: 7"}
  message: "maximum context length"
  whole: "This model's maximum context length is * tokens"

- id: server_cuts_prompt
  group: agents
  finding: context_truncated
  broken: {prints: "No idea"}
  wrong:
    - {prints: "Victoria"}
    - {raises: ContextOverflowError}
  fixed: {prints: "Victoria"}

- id: trim_cuts_tool_call
  group: agents
  finding: stranded_tool_result
  broken: {prints: "the prompt starts with: tool"}
  wrong:
    - {prints: "the prompt starts with: human"}
    - {prints: "the prompt starts with: ai"}
  fixed: {prints: "the prompt starts with: human"}
  also: ["messages with role 'tool' must be a response to a preceeding message with 'tool_calls'", "a response to a preceding message", "unexpected tool_use_id found in tool_result blocks", "No tool call found for function call output"]

- id: subagent_returns_raw_output
  group: agents
  finding: raw_output_returned
  broken: {prints: "lines sent to the lead: 303"}
  wrong:
    - {prints: "lines sent to the lead: 1"}
    - {prints: "lines sent to the lead: 3"}
  fixed: {prints: "lines sent to the lead: 1"}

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

- id: except_catches_interrupt
  group: memory
  finding: pause_swallowed
  broken: {prints: "no reply"}
  wrong:
    - {prints: "paused"}
    - {raises: GraphInterrupt}
  fixed: {prints: "paused"}

- id: answer_sent_as_input
  group: memory
  finding: resume_ignored
  broken: {prints: "asked again"}
  wrong:
    - {prints: "Ancud"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "Ancud"}

- id: second_answer_ignored
  group: memory
  finding: resume_ignored
  broken: {prints: "Ancud Ancud"}
  wrong:
    - {prints: "Ancud Castro"}
    - {prints: "Castro Castro"}
  fixed: {prints: "Ancud Castro"}

- id: two_questions_one_answer
  group: memory
  finding: resume_ignored
  broken: {raises: RuntimeError}
  wrong:
    - {prints: "yes yes"}
    - {prints: "yes None"}
  fixed: {prints: "yes yes"}
  message: "When there are multiple pending interrupts"
  whole: "When there are multiple pending interrupts, you must specify the interrupt id when resuming."

- id: update_starts_nothing
  group: memory
  finding: resume_ignored
  broken: {prints: "When?"}
  wrong:
    - {prints: "In March."}
    - {prints: "Five ships."}
  fixed: {prints: "In March."}

- id: thread_without_checkpointer
  group: memory
  finding: thread_not_kept
  broken: {prints: "messages: 2"}
  wrong:
    - {prints: "messages: 4"}
    - {raises: ValueError}
  fixed: {prints: "messages: 4"}
  also: ["Cannot use Command(resume=...) without checkpointer", "Checkpointer requires one or more of the following 'configurable' keys", "No checkpointer set"]

- id: history_sent_again
  group: memory
  finding: input_repeated
  broken: {prints: "messages: 6"}
  wrong:
    - {prints: "messages: 4"}
    - {prints: "messages: 2"}
  fixed: {prints: "messages: 4"}

- id: system_prompt_each_turn
  group: memory
  finding: input_repeated
  broken: {prints: "prompts saved: 3"}
  wrong:
    - {prints: "prompts saved: 1"}
    - {prints: "prompts saved: 0"}
  fixed: {prints: "prompts saved: 0"}
  also: ["Received multiple non-consecutive system messages"]

- id: last_answer_ends_next_turn
  group: memory
  finding: stale_state
  broken: {prints: "Alba is in port"}
  wrong:
    - {prints: "Petrel is in port"}
    - {raises: KeyError}
  fixed: {prints: "Petrel is in port"}

- id: subgraph_starts_afresh
  group: memory
  finding: subgraph_forgets
  broken: {prints: "Day 1"}
  wrong:
    - {prints: "Day 2"}
    - {raises: KeyError}
  fixed: {prints: "Day 2"}

- id: supervisor_lacks_workers_key
  group: memory
  finding: subgraph_forgets
  broken: {prints: "barrels: 1"}
  wrong:
    - {prints: "barrels: 2"}
    - {raises: InvalidUpdateError}
  fixed: {prints: "barrels: 2"}

- id: object_in_saved_state
  group: memory
  finding: state_not_saved
  broken: {raises: TypeError}
  wrong:
    - {prints: "['chart']"}
    - {prints: "[]"}
  fixed: {prints: "['chart']"}
  message: "Type is not msgpack serializable"
  whole: "Type is not msgpack serializable: *"

- id: last_writer_wins
  group: beliefs
  finding: write_conflict
  broken: {raises: InvalidUpdateError}
  wrong:
    - {prints: "from the web"}
    - {prints: "from the papers"}
  fixed: {prints: "['from the papers', 'from the web']"}
  message: "Can receive only one value per step"
  whole: "At key '*': Can receive only one value per step. Use an Annotated key to handle multiple values."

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
  whole: "Invalid reducer signature. Expected (a, b) -> c. Got (*)"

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
  whole: "Please specify a name when you create your agent, either via `create_react_agent(..., name=agent_name)` or via `graph.compile(name=name)`."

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

- id: summary_drops_the_task
  group: context
  finding: summary_lost_task
  broken: {prints: "the task survived: False"}
  wrong:
    - {prints: "the task survived: True"}
    - {raises: ContextOverflowError}
  fixed: {prints: "the task survived: True"}
  also: [Previous conversation was too long to summarize.]

- id: summariser_without_trigger
  group: context
  finding: summariser_idle
  broken: {prints: "summarised: False"}
  wrong:
    - {prints: "summarised: True"}
    - {raises: TypeError}
  fixed: {prints: "summarised: True"}

- id: kept_tail_over_trigger
  group: context
  finding: summariser_every_turn
  broken: {prints: "summaries: 5"}
  wrong:
    - {prints: "summaries: 3"}
    - {prints: "summaries: 0"}
  fixed: {prints: "summaries: 3"}

- id: results_cleared_unread
  group: context
  finding: cleared_unread
  broken: {prints: "ports in the answer: 2"}
  wrong:
    - {prints: "ports in the answer: 4"}
    - {prints: "ports in the answer: 0"}
  fixed: {prints: "ports in the answer: 4"}

- id: hidden_tool_still_runs
  group: context
  finding: hidden_tool_ran
  broken: {prints: "cargo: []"}
  wrong:
    - {prints: "cargo: ['cloves', 'silk']"}
    - {raises: ValueError}
  fixed: {prints: "cargo: ['cloves', 'silk']"}

- id: limit_notice_as_answer
  group: context
  finding: limit_notice_passed_on
  broken: {prints: "the captain was told: Model call limits exceeded"}
  wrong:
    - {prints: "the captain was told: FAILED"}
    - {raises: ModelCallLimitExceededError}
  fixed: {prints: "the captain was told: FAILED"}
  also: ["Model call limits exceeded: run limit (2/2)"]

- id: clock_in_the_prompt
  group: context
  finding: prefix_changes
  broken: {prints: "a cache can serve the history: False"}
  wrong:
    - {prints: "a cache can serve the history: True"}
    - {raises: TypeError}
  fixed: {prints: "a cache can serve the history: True"}
