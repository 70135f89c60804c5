"""The writers."""

from typing import Any

from labcore.experiments.reducers import Settings
from labcore.experiments.scripts import Material

CONFIDENCES = [0.65, 0.15, 0.95, 0.30, 0.88, 0.55, 0.72, 0.41, 0.24]


def values(settings: Settings, material: Material) -> dict[str, Any]:
    names = list("abcdefghi"[: settings.writers])
    # Each writer's, round by round. They repeat after nine rounds.
    confidences = {
        name: [CONFIDENCES[(turn * len(names) + at) % 9] for turn in range(min(settings.rounds, 9))]
        for at, name in enumerate(names)
    }
    return {"names": names, "confidences": confidences}
