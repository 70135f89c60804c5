"""The answer that a draft holds. A browser or an imported file could have put anything in it."""

from collections.abc import Iterable
from typing import Any

from labcore.gates.grading import Answer, Exercise
from labcore.gates.parts import Briefs, Choice, Code, Levers, StateDesign, Trace
from labcore.gates.parts.code import offered
from labcore.sandbox import may_run
from labcore.ui.designer_editor import design_in
from labcore.ui.widgets.editor import Draft


def read_answer(draft: Draft, exercise: Exercise) -> tuple[Answer, bool]:
    """With whether every question has its answer."""
    written, answer, needed = _record(draft.value["answer"]), Answer(), list[Any]()
    for part in exercise.parts:
        held = written.get(part.id)
        match part:
            case Choice() if part.follows and part.follows[1] not in (answer[part.follows[0]] or ()):
                answer[part.id] = None
            case Choice():
                options = part.labels(exercise)
                ticked = [option for option in options if isinstance(held, list) and option in held]
                answer[part.id] = (ticked or None) if part.many else _one_of(held, options)
                needed.append(answer[part.id])
            case Code() if may_run():
                answer[part.id] = held if isinstance(held, str) else part.start
            case Code():
                slots = offered(exercise).values()
                chosen = held if isinstance(held, list) and len(held) == len(slots) else [None] * len(slots)
                answer[part.id] = [_one_of(at, range(len(slot))) for at, slot in zip(chosen, slots, strict=True)]
                needed += answer[part.id]
            case Briefs():
                texts = {letter: _record(held).get(letter) for letter in part.start}
                answer[part.id] = {at: text if isinstance(text, str) else part.start[at] for at, text in texts.items()}
                needed += [brief.strip() or None for brief in answer[part.id].values() if exercise.gate.one_try]
            case StateDesign() if isinstance(source := written.get(part.source_id), str) and source.strip():
                answer[part.id] = source
            case StateDesign():
                answer[part.id] = design_in(draft, ["answer", part.id]).model_dump(mode="json")
            case Levers():
                chosen_levers = {name: _one_of(_record(held).get(name), part.options(name)) for name in part.start}
                answer[part.id] = {name: value or part.start[name] for name, value in chosen_levers.items()}
            case Trace():
                allowed = {"crossed": (True, False), "message": part.window(exercise).messages}
                answer[part.id] = {name: _one_of(_record(held).get(name), each) for name, each in allowed.items()}
                needed += answer[part.id].values()
    return answer, None not in needed


def _record(held: Any) -> dict[str, Any]:
    return held if isinstance(held, dict) else {}


def _one_of(held: Any, options: Iterable[Any]) -> Any:
    """By type too, since 1 == True."""
    return held if any(type(option) is type(held) and option == held for option in options) else None
