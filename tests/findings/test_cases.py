"""Each rule on graphs unlike those of the clinic. A case lists all its findings, so an empty list means silence."""

from fnmatch import fnmatchcase
from pathlib import Path

import pytest
import yaml

CASES = {
    f"{path.stem}: {name}": case
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}


def summary(finding):
    kind = "/".join(filter(None, (finding.code, finding.details.get("variant"))))
    return " ".join(filter(None, (kind, "+".join(finding.nodes), finding.key)))


@pytest.mark.parametrize("name", CASES)
def test_case(name, examine):
    case = CASES[name]
    found = [summary(finding) for finding in examine(case["script"], case.get("raises"))]
    assert len(found) == len(case["finds"]) and all(map(fnmatchcase, found, case["finds"])), found
