"""A stored answer, to be read."""

from contextlib import suppress
from typing import Any

from labcore.gates import catalog


def answer_text(answer: Any, indent: str = "") -> str:
    """Code keeps its lines."""
    if isinstance(answer, dict) and len(answer) == 1 and isinstance(only := next(iter(answer.values())), str):
        return only if not indent else f"{indent}{next(iter(answer))}: {only}"
    if not isinstance(answer, dict):
        return f"{indent}{answer}"
    return "\n".join(
        f"{indent}{key}:\n{answer_text(value, indent + '  ')}" if isinstance(value, dict) else f"{indent}{key}: {value}"
        for key, value in answer.items()
    )


def in_words(gate: str, seed: int, answer: dict[str, Any], language: str) -> str:
    """With the question and the option that the learner saw, and the script that their pieces made."""
    from labcore.gates.grading import exercise  # it loads LangGraph, which a vote has no need of
    from labcore.gates.parts import Choice, Code
    from labcore.gates.parts.code import assembled
    from labcore.gates.verdicts import NotGraded

    if gate not in catalog():
        return answer_text(answer)
    task, told = exercise(gate, seed, language), []
    parts = {part.id: part for part in task.parts}
    for name, given in answer.items():
        if isinstance(part := parts.get(name), Choice):
            chosen = (
                part.labels(task).get(str(each), str(each)) for each in (given if isinstance(given, list) else [given])
            )
            told += [f"{part.question(task)}\n→ {'; '.join(chosen)}"] if given else []
            continue
        with suppress(NotGraded):
            given = assembled(given, task) if isinstance(part, Code) and isinstance(given, list) else given
        told.append(answer_text({name: given}))
    return "\n\n".join(told)
