"""What lies behind a Run's metrics. These are dicts, as in the Run file, and a key that does not apply is absent."""

from typing import Literal

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


class Section(TypedDict):
    title: str
    text: str
    author: str


class Clash(TypedDict):
    kind: Literal["form", "voice", "number", "opening"]
    groups: dict[str, list[int]]  # by trait, indexes in the report


class Fact(TypedDict):
    subtopic: str
    text: str
    doc_id: str
    found: bool


class WrongClaim(TypedDict):
    text: str
    doc_id: str
    truth: str | None


class LeftOut(TypedDict):
    subtopics: list[str]  # their names
    facts: int  # of the answer key, which coverage does not count
    unplaced: int  # those of them that belong to no subtopic
    key_facts: int  # all that the key has


class Fork(TypedDict):
    superstep: int
    edited: list[str]


@with_config(ConfigDict(extra="allow", strict=True))  # a later lab may add keys
class Evidence(TypedDict, total=False):
    # A run on a corpus has these five.
    report: list[Section]
    clashes: list[Clash]
    reads: dict[str, list[str]]  # by document, the agents that read it
    titles: dict[str, str]
    distillates: dict[str, int]  # by worker, the tokens that it returned

    facts: list[Fact]
    wrong_claims: list[WrongClaim]
    uncited_claims: list[str]
    leaked_documents: list[str]
    subtopics: dict[str, str]  # for a user's corpus, the name of each that was assigned
    left_out: LeftOut
    fork: Fork
    mended: dict[str, int]  # by kind, the repairs to a real model's replies
