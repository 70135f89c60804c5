"""As a monolith: works all the briefs in its prompt, each as a worker would, and writes the report."""

import re
from dataclasses import replace

from langchain_core.messages import AIMessage

from labcore.models.simulated import supervisor, worker, writing
from labcore.models.simulated.turn import Turn

_IN_TURN = re.compile(r"(?i)\bone at a time\b|\bde uno en uno\b")  # or else it works them side by side


def decide(turn: Turn) -> AIMessage:
    errands = supervisor.errands_in(turn)
    if turn.messages[-1].name == "escribir_seccion":
        return AIMessage(turn.say("done", count=len(errands)))
    reading = replace(turn, tools={name: turn.tools[name] for name in ("buscar", "leer")})
    calls, finished = [], {}
    for position, errand in enumerate(errands):
        if errand.after and errand.after not in finished:
            continue
        # The end of a call's id says which brief the call was for.
        tag = f"_for{position}"
        notes = worker.take_notes(turn.since_request, tag)
        research = worker.research_for(reading, errand.brief, notes, turn.messages if errand.after else [])
        if (move := worker.next_move(reading, research, notes)) is None:
            finished[errand.worker] = errand, research, notes
            continue
        calls += [{**call, "id": f"{call['id']}{tag}"} for call in move.tool_calls]
        if not turn.parallel or _IN_TURN.search(turn.system):
            break
    if calls:
        return AIMessage("", tool_calls=calls)
    report = "\n\n".join(
        writing.section(errand.section, errand.brief, worker.conclude(reading, research, notes).text)
        for errand, research, notes in finished.values()
    )
    return supervisor.write(turn, report) if "escribir_seccion" in turn.tools else AIMessage(report)
