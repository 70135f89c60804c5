"""Each finding's fix, as a whole script that runs clean: a Clinic entry's fixed one, or a starter."""

from functools import cache
from pathlib import Path

from labcore.content import DEFAULT_LANGUAGE
from labcore.paths import COURSE
from labcore.trace.run import Finding

# By code, or by code and variant where the variant's fix is another.
EXAMPLES = {
    "write_conflict": "parallel_write_conflict",
    "write_conflict.echo": "parallel_subgraphs_echo_input",
    "lost_write": "reducer_keeps_last_write",
    "key_dropped": "undeclared_key_dropped",
    "state_mutated": "in_place_mutation",
    "duplicated_items": "node_returns_whole_list",
    "duplicated_items.subgraph": "subgraph_duplicates_list",
    "duplicated_items.total": "subgraph_duplicates_list",
    "reset_ignored": "empty_list_does_not_reset",
    "thread_carried_over": "thread_accumulates",
    "join_ran_twice": "join_runs_twice",
    "join_never_fired": "join_never_fires",
    "goto_and_edge": "goto_plus_static_edge",
    "goto_ignored": "goto_misspelt",
    "goto_ignored.above": "goto_parent_is_an_error",
    "handoff_lost": "parallel_flag_runs_workers_together",
    "output_mode_bypassed": "parent_command_skips_output_mode",
    "history_forwarded": "worker_gets_history_not_brief",
    "orphan_tool_call": "orphan_tool_call_after_handoff",
    "context_overflow": "reading_overflows_window",
    "context_truncated": "server_cuts_prompt",
    "missing_key": "read_before_write",
    "missing_key.sent": "send_worker_missing_state",
    "missing_key.router": "router_sees_narrow_state",
    "missing_key.narrow": "router_sees_narrow_state",
    "runaway_loop": "supervisor_never_finishes",
    "step_limit_low": "limit_below_path",
    "no_parent_graph": "parent_command_without_parent",
    "node_replayed": "interrupt_reruns_node",
    "pause_swallowed": "except_catches_interrupt",
    "resume_ignored": "answer_sent_as_input",
    "resume_ignored.old_answer": "second_answer_ignored",
    "resume_ignored.several": "two_questions_one_answer",
    "resume_ignored.update_only": "update_starts_nothing",
    "thread_not_kept": "thread_without_checkpointer",
    "subgraph_forgets": "subgraph_starts_afresh",
    "subgraph_forgets.supervisor": "supervisor_lacks_workers_key",
    "stale_state": "last_answer_ends_next_turn",
    "input_repeated": "history_sent_again",
    "input_repeated.system": "system_prompt_each_turn",
    "input_repeated.node": "system_prompt_each_turn",
    "input_dropped": "input_key_unknown",
    "state_not_saved": "object_in_saved_state",
    "history_replaced": "messages_without_reducer",
    "node_unreachable": "edge_left_out",
    "stranded_tool_result": "trim_cuts_tool_call",
    "raw_output_returned": "subagent_returns_raw_output",
    "reducer_skipped": "reducer_inside_optional",
    "reducer_skipped.default": "default_beside_reducer",
    "reducer_skipped.first": "first_write_skips_reducer",
    "reducer_failed": "item_without_list",
    "removal_ignored": "remove_message_appended",
    "lost_write.parent": "parent_command_leaves_writes",
    "summary_lost_task": "summary_drops_the_task",
    "summariser_idle": "summariser_without_trigger",
    "summariser_every_turn": "kept_tail_over_trigger",
    "cleared_unread": "results_cleared_unread",
    "hidden_tool_ran": "hidden_tool_still_runs",
    "limit_notice_passed_on": "limit_notice_as_answer",
    "prefix_changes": "clock_in_the_prompt",
    "unnamed_agent": "unnamed_agent",
    "reducer_signature": "reducer_third_argument",
    "agent_not_a_graph": "function_worker_raises_type_error",
    "graph_not_compiled": "builder_is_not_a_graph",
    "wrong_handoff_tool": "swarm_tool_fails_silently",
    "wrong_import": "command_is_in_langgraph_graph",
    "placeholder_left": "lesson_2",
    "lesson_excerpt": "lesson_2",
}


def example_for(finding: Finding) -> str:
    """Empty for a code of another version of the lab."""
    return EXAMPLES.get(f"{finding.code}.{finding.details.get('variant')}") or EXAMPLES.get(finding.code, "")


@cache
def scripts(language: str) -> dict[str, Path]:
    """All that the Playground can start from, by name. A starter with no translation is in English."""
    fixed = {path.parent.name: path for path in COURSE.glob("clinic/*/fixed.py")}
    starters = (path for code in (DEFAULT_LANGUAGE, language) for path in COURSE.glob(f"starters/{code}/*.py"))
    return fixed | {path.stem: path for path in starters}
