"""The kinds of part that an exercise is made of. Each takes one answer and judges it."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from labcore.gates.parts.briefs import Briefs
from labcore.gates.parts.choice import Choice
from labcore.gates.parts.code import Code
from labcore.gates.parts.design import StateDesign
from labcore.gates.parts.levers import Levers
from labcore.gates.parts.trace import Trace
from labcore.gates.variants import Variant

AnyPart = Choice | Code | Briefs | StateDesign | Trace | Levers
_PARTS: TypeAdapter[list[AnyPart]] = TypeAdapter(list[Annotated[AnyPart, Field(discriminator="type")]])


def parts_of(variant: Variant) -> list[AnyPart]:
    return _PARTS.validate_python(variant.fill(variant.gate.parts))
