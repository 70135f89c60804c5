"""The assignment, which comes in the user's message, and the size at which a history is compacted."""

from typing import Any

from labcore.experiments import supervisor
from labcore.experiments.context import Settings
from labcore.experiments.scripts import Material
from labcore.experiments.supervisor.values import values as supervisors_values

LARGEST_HISTORY = 20_000  # tokens
SHARE_OF_WINDOW = 0.6  # which leaves room for the next result, and for the summariser's own prompt


def values(settings: Settings, material: Material) -> dict[str, Any]:
    # The briefs are those of the Supervisor page, so that the two can be compared.
    shared = supervisors_values(supervisor.Settings(workers=settings.subtopics, window=settings.window), material)
    request = "\n".join([shared["request"], *(member.tagged() for member in shared["team"])])
    trigger = min(LARGEST_HISTORY, int(SHARE_OF_WINDOW * settings.window))
    return shared | {"request": request, "trigger": trigger}
