"""An Address to which a class can be taken, in the form that is stored and sent."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from pydantic import BaseModel, Field, field_validator

from labcore.address import Address, Unreadable
from labcore.classroom.inputs import Refused
from labcore.content import DEFAULT_LANGUAGE
from labcore.experiments import experiments
from labcore.gates import catalog
from labcore.paths import APP_ROOT

PRIVATE_PAGES = ("classroom", "links", "models", "progress")  # the class stays where it was while these are open


class Place(BaseModel):
    page: str = Field(pattern=r"^[a-z0-9_]{0,40}$")  # Home is ""
    query: str = Field("", max_length=30_000)
    step: int | None = Field(None, ge=0, lt=10**6)

    @classmethod
    def of(cls, address: Address) -> "Place":
        return cls(page=address.page, query=urlencode(address.query()), step=address.step)

    @field_validator("page")
    @classmethod
    def _is_for_everyone(cls, page: str) -> str:
        exists = page in experiments() or (APP_ROOT / "pages" / f"{page or 'home'}.py").exists()
        if page in PRIVATE_PAGES or not exists:
            raise ValueError("not a page that a class can follow to")
        return Address.parse(page, {}).page

    @field_validator("query")
    @classmethod
    def _without_personal_parts(cls, query: str) -> str:
        return urlencode(replace(Address.of_url(f"?{query}").shared(), step=None).query())


def read_link(link: str, language: str = DEFAULT_LANGUAGE) -> Place:
    """Only the page and the query are read, so a link can never take a class out of the lab."""
    try:
        place = Place.of(address := Address.of_url(link))
    except ValueError as error:
        raise Refused("link") from error
    if problem := next(_problems(address, language), None):
        raise Refused("link_setting", problem=problem)
    return place


def _problems(address: Address, language: str) -> Iterator[str]:
    from labcore.course.steps import REFLECT, steps  # it loads LangGraph, which a vote has no need of

    gate, step = address.settings.get("gate") if address.page == "gates" else None, steps().get(address.at or "")
    unreadable = list(address.unreadable)
    for name, value, known in (("gate", gate, catalog()), ("at", address.at, [*steps(), REFLECT])):
        unreadable += [Unreadable(name, value, ", ".join(known))] if value and value not in known else []
    yield from (each.words(language) for each in unreadable)
    if declared := experiments().get(step.experiment if step else address.page or "supervisor"):
        for written in (address.settings, address.pinned or {}):
            yield from declared.Settings.parse(written, language)[1]
