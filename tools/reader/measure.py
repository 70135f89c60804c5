"""Measures the reader and the third-worker gate on labelled briefs: python -m tools.reader.measure FILE"""

import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from labcore.briefs.reader import read_brief
from labcore.content import read_yaml
from labcore.gates import catalog
from labcore.gates.grading import Exercise, Grade

Case = dict[str, Any]  # kind (sound, flawed or nonsense), lang, about (a subtopic), text, and `has` if it is not OFSL


def initials(brief: str) -> str:
    return "".join(name[0].upper() for name, element in read_brief(brief).elements.items() if element.found)


def graded(case: Case) -> Grade:
    """On the gate's variant for the brief's subtopic. Route and crew have none, so one is made."""
    gate = catalog()["third-worker"]
    made = {"a": "financing", "b": "storms", "c": case["about"]}
    row = next((row for row in gate.variants[0] if row["c"] == case["about"]), made)
    return Exercise(gate.model_copy(update={"variants": [[row]]}), 0, case["lang"]).grade(
        {"briefs": {"c": case["text"]}}
    )


def figures(cases: list[Case]) -> dict[tuple[str, str], tuple[int, int]]:
    """By language: honest briefs with all four elements read rightly, and briefs of each kind that pass."""
    outcomes = defaultdict(list)
    for case in cases:
        outcomes[case["lang"], case["kind"]].append(graded(case).passed)
        if case["kind"] != "nonsense":
            outcomes[case["lang"], "elements"].append(initials(case["text"]) == case.get("has", "OFSL"))
    return {key: (sum(its), len(its)) for key, its in sorted(outcomes.items())}


if __name__ == "__main__":
    for (language, kind), (count, total) in figures(read_yaml(Path(sys.argv[1]))).items():
        print(f"{language}  {'read rightly' if kind == 'elements' else f'{kind} passed':16} {count} of {total}")
