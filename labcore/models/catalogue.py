"""How each model must be asked, going by langchain-openai's profiles. Any name but OpenAI's gets Chat Completions."""

import re
from functools import lru_cache
from typing import NamedTuple

from langchain_openai import ChatOpenAI
from pydantic import SecretStr

_BY_OPENAI = re.compile(r"(gpt-[3-9]|o\d)[a-z0-9.-]*")
_SNAPSHOT = re.compile(r"-\d{4}-\d\d-\d\d$")
_REASONING = re.compile(r"gpt-[5-9]|o\d")
_TOOLS_NEED_A_PROFILE = re.compile(r"gpt-(5\.[6-9]|[6-9])")  # on Chat Completions, only with no reasoning


class Traits(NamedTuple):
    by_openai: bool = False
    responses: bool = False  # asked through the Responses API
    effort: str | None = None
    reasons: bool = False  # and so refuses temperature and its like
    window: int | None = None
    deprecated: bool = False


@lru_cache(maxsize=64)
def traits_of(model: str) -> Traits:
    """The least reasoning that the model allows: it is the cheapest, and Chat Completions takes tools with no other."""
    if not _BY_OPENAI.fullmatch(model):
        return Traits()
    library = ChatOpenAI(model=_SNAPSHOT.sub("", model), api_key=SecretStr("never-sent"), openai_proxy=None)
    profile = library.profile or {}
    # The "pro" models list efforts that they refuse, so those that only Responses serves keep their own.
    effort = None if library.use_responses_api else next(iter(profile.get("reasoning_effort_levels", ())), None)
    must_reason = effort != "none" and bool(effort or _TOOLS_NEED_A_PROFILE.match(model))
    return Traits(
        by_openai=True,
        responses=bool(library.use_responses_api) or must_reason,
        effort=effort,
        reasons=bool(_REASONING.match(model)),
        window=profile.get("max_input_tokens"),
        deprecated=profile.get("status") == "deprecated",
    )
