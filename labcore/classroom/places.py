"""A place in the lab to which a class can be taken: a page, its settings and a step."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from pydantic import BaseModel, Field, ValidationError, field_validator

from labcore.classroom.inputs import Refused
from labcore.paths import APP_ROOT

PRIVATE_PAGES = ("classroom", "links", "models", "progress")  # the class stays where it was while these are open
PERSONAL = ("lang", "step", "present", "embed", "embed_options")  # parts of a link that are each viewer's own


class Place(BaseModel):
    page: str = Field(pattern=r"^[a-z_]{0,40}$")  # Home is ""
    query: str = Field("", max_length=30_000)
    step: int | None = Field(None, ge=0, lt=10**6)

    @field_validator("page")
    @classmethod
    def _is_for_everyone(cls, page: str) -> str:
        if page in PRIVATE_PAGES or not (APP_ROOT / "pages" / f"{page or 'home'}.py").exists():
            raise ValueError("not a page that a class can follow to")
        return "" if page == "home" else page

    @field_validator("query")
    @classmethod
    def _without_personal_parts(cls, query: str) -> str:
        return urlencode([pair for pair in parse_qsl(query, keep_blank_values=True) if pair[0] not in PERSONAL])


def read_link(link: str) -> Place:
    """Only the page and the query are read, so a link can never take a class out of the lab."""
    try:
        parts = urlsplit(link.strip())
        page, step = parts.path.rstrip("/").rpartition("/")[2], dict(parse_qsl(parts.query)).get("step")
        return Place.model_validate({"page": page, "query": parts.query, "step": step})
    except (ValidationError, ValueError) as error:
        raise Refused("link") from error
