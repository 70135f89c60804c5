"""Whether a saved Run's labels, `metrics` and `evidence` are whole, and small enough to be shown."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from labcore.archive.own import limits
from labcore.content import has
from labcore.exports.integrity import Damaged
from labcore.trace.evidence import Evidence
from labcore.trace.run import Run

_LONGEST_LINE, _LARGEST_NUMBER, _REPORT_CHARACTERS = 20_000, 10**15, 1_000_000
_SCORED = ("report", "clashes", "reads", "titles", "distillates")
_ROWS = {"report": 200, "clashes": 4, "groups": 100, "subtopics": limits.DOCUMENTS, "titles": 4000}
_OTHER_ROWS = 2000
Line = Annotated[str, Field(max_length=_LONGEST_LINE)]
Amount = Annotated[float, Field(ge=-_LARGEST_NUMBER, le=_LARGEST_NUMBER)]


class _Labels(BaseModel):
    model_config = ConfigDict(strict=True)

    experiment: Annotated[str, Field(max_length=200)] | None
    model: Annotated[str, Field(max_length=200)] | None
    language: Annotated[str, Field(max_length=20)]
    seconds: Amount
    settings: Annotated[dict[Line, Line | bool | Amount | None], Field(max_length=200)]
    metrics: Annotated[dict[Line, Amount], Field(max_length=100)]


def check_evidence(run: Run) -> None:
    """Raises pydantic's ValidationError, or Damaged."""
    _Labels.model_validate({name: getattr(run, name) for name in _Labels.model_fields})
    if type(run.settings.get("window", 0)) is not int or run.settings.get("window", 0) < 0:
        raise Damaged("settings.window")
    found = run.evidence
    for name, value in found.items():
        if name in Evidence.__annotations__ and name != "uncited_claims" and not _fits(name, value):
            raise Damaged(f"evidence.{name}")
    if not run.metrics and "report" not in found:
        return
    for name in (name for name in _SCORED if name not in found):
        raise Damaged(f"evidence.{name}")
    traits = [trait for clash in found["clashes"] if clash["kind"] in ("form", "voice") for trait in clash["groups"]]
    faults = {
        "titles": not found["titles"].keys() >= {*found["reads"], *found.get("leaked_documents", [])},
        "clashes": not all(has(f"results.clash.trait.{trait}") for trait in traits),
        "report": sum(len(section["text"]) for section in found["report"]) > _REPORT_CHARACTERS,
    }
    for name in (name for name, faulty in faults.items() if faulty):
        raise Damaged(f"evidence.{name}")


def _fits(name: str, value: object) -> bool:
    if isinstance(value, dict | list) and len(value) > _ROWS.get(name, _OTHER_ROWS):
        return False
    if isinstance(value, dict):
        return all(_fits("", key) and _fits(key, each) for key, each in value.items())
    if isinstance(value, list):
        if name == "report":  # its texts are limited together
            value = [{**section, "text": ""} for section in value]
        return all(_fits("", each) for each in value)
    if isinstance(value, str):
        return len(value) <= _LONGEST_LINE
    return not isinstance(value, int) or 0 <= value <= _LARGEST_NUMBER
