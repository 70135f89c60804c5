"""As a monolith: works all the briefs in its prompt side by side, each as a worker would, and writes the report."""

from dataclasses import replace

from langchain_core.messages import AIMessage

from labcore.models.simulated import supervisor, worker, writing
from labcore.models.simulated.turn import Turn


def decide(turn: Turn) -> AIMessage:
    errands = supervisor.errands_in(turn)
    if turn.messages[-1].name == "escribir_seccion":
        return AIMessage(turn.say("done", count=len(errands)))
    reading = replace(turn, tools={name: turn.tools[name] for name in ("buscar", "leer")})
    calls, sections = [], {}
    for position, errand in enumerate(errands):
        if errand.after and errand.after not in sections:
            continue
        # The end of a call's id says which brief the call was for.
        tag = f"_for{position}"
        notes = worker.take_notes(turn.messages, tag)
        move = worker.work(reading, errand.brief, notes, turn.messages if errand.after else [])
        calls += [{**call, "id": f"{call['id']}{tag}"} for call in move.tool_calls]
        if not move.tool_calls:
            sections[errand.worker] = writing.section(errand.section, move.text)
    if calls:
        return AIMessage("", tool_calls=calls if turn.parallel else calls[:1])
    report = "\n\n".join(sections.values())
    return supervisor.write(turn, report) if "escribir_seccion" in turn.tools else AIMessage(report)
