"""What a clause of a brief can mean. Each meaning has a file of examples in tools/reader/data."""

from typing import Literal, get_args

Meaning = Literal[
    "gap",  # bullets, marks and the "and" between clauses
    "filler",
    "nonsense",
    "keywords",
    "objective_heading",
    "objective",
    "other_subject",  # an objective too, but worded as one about present-day life
    "vague",
    "everything",
    "format_heading",
    "format",
    "any_format",
    "sources_heading",
    "sources",
    "records",  # narrows the sources to kinds of document
    "no_hearsay",
    "hearsay_marked",  # it may be reported, if it is called what it is
    "hearsay_welcome",
    "unusable_sources",
    "no_archive",
    "limits_heading",
    "cap",
    "stay",
    "exclusion",
    "no_writing",
    "no_limits",
    "uncapped",
    "may_stray",
    "may_write",
]
MEANINGS: tuple[Meaning, ...] = get_args(Meaning)
