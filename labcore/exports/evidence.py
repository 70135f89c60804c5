"""The shape of a saved Run's `metrics` and `evidence`, as far as the pages rely on it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from labcore.content import has
from labcore.exports.integrity import Damaged
from labcore.trace.run import Run

_ROWS = Field(max_length=2000)
_REPORT_CHARACTERS = 1_000_000
Line = Annotated[str, Field(max_length=20_000)]
Amount = Annotated[float, Field(ge=-1e15, le=1e15)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True)


class _Section(_Strict):
    title: Line
    text: str
    author: Line


class _Clash(_Strict):
    kind: Literal["form", "voice", "number", "opening"]
    groups: Annotated[dict[Line, Annotated[list[int], Field(max_length=200)]], Field(max_length=100)]


class _Fact(_Strict):
    subtopic: Line
    text: Line
    doc_id: Line
    found: bool


class _WrongClaim(_Strict):
    text: Line
    doc_id: Line
    truth: Line | None


class _Scored(_Strict):
    report: Annotated[list[_Section], Field(max_length=200)]
    clashes: Annotated[list[_Clash], Field(max_length=4)]
    reads: Annotated[dict[Line, list[Line]], _ROWS]
    titles: dict[Line, Line]
    leaked_documents: Annotated[list[Line], _ROWS]
    distillates: Annotated[dict[Line, Amount], _ROWS]
    facts: Annotated[list[_Fact], _ROWS] = []
    wrong_claims: Annotated[list[_WrongClaim], _ROWS] = []


class _Fork(_Strict):
    superstep: Annotated[int, Field(ge=0, le=10**9)]
    edited: list[Line]


class _Labels(_Strict):
    experiment: Annotated[str, Field(max_length=200)] | None
    model: Annotated[str, Field(max_length=200)] | None
    language: Annotated[str, Field(max_length=20)]
    seconds: Amount
    settings: Annotated[dict[Line, Line | bool | Amount | None], Field(max_length=200)]
    metrics: Annotated[dict[Line, Amount], Field(max_length=100)]


class _Scoring(_Strict):
    evidence: _Scored


class _Branch(_Strict):
    fork: _Fork | None = None


def check_evidence(run: Run) -> None:
    """Raises pydantic's ValidationError, or Damaged."""
    _Labels.model_validate({name: getattr(run, name) for name in _Labels.model_fields})
    _Branch.model_validate(run.evidence)
    if type(run.settings.get("window", 0)) is not int or run.settings.get("window", 0) < 0:
        raise Damaged("settings.window")
    if not run.metrics and "report" not in run.evidence:
        return
    scored = _Scoring.model_validate({"evidence": run.evidence}).evidence
    traits = [trait for clash in scored.clashes if clash.kind in ("form", "voice") for trait in clash.groups]
    faults = {
        "titles": not scored.titles.keys() >= {*scored.reads, *scored.leaked_documents},
        "clashes": not all(has(f"results.clash.trait.{trait}") for trait in traits),
        "report": sum(len(section.text) for section in scored.report) > _REPORT_CHARACTERS,
    }
    for name in (name for name, faulty in faults.items() if faulty):
        raise Damaged(f"evidence.{name}")
