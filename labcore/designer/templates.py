"""The designs that a learner can start from."""

from functools import cache
from pathlib import Path

from labcore.content import read_yaml
from labcore.designer.model import Design


@cache
def templates() -> dict[str, Design]:
    written = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {name: Design.model_validate(design) for name, design in written.items()}


def template(name: str) -> Design:
    return templates()[name]
