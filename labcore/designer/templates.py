"""The designs that a learner can start from."""

from functools import cache
from pathlib import Path

import yaml

from labcore.designer.model import Design


@cache
def templates() -> dict[str, Design]:
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {name: Design.model_validate(design) for name, design in written.items()}


def template(name: str) -> Design:
    return templates()[name]
