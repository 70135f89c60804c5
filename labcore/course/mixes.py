"""A bounded set of an experiment's settings: every mix of a few values of each."""

from collections.abc import Iterable
from itertools import product
from math import prod
from typing import Any

from labcore.settings import Control, LabSettings

Grid = dict[str, tuple[Any, ...]]
MOST_MIXES = 64
_FEW, _SMALL = 5, 20  # a number takes all its values if they are few, and its highest if that is small


def grid(base: LabSettings, names: Iterable[str] | None = None) -> Grid:
    """A setting is left out if it has one value, or would make too many mixes."""
    controls, found = base.controls(), Grid()
    for name in controls if names is None else names:
        values = _values(controls[name], getattr(base, name))
        if len(values) > 1 and len(values) * prod(map(len, found.values())) <= MOST_MIXES:
            found[name] = values
    return found


def _values(control: Control, own: Any) -> tuple[Any, ...]:
    if control.choices or control.kind is bool:
        return control.choices or (False, True)
    if control.kind is not int:
        return (own,)
    if control.high - control.low < _FEW:
        return tuple(range(control.low, control.high + 1))
    return tuple(sorted({own, control.default, control.high if control.high <= _SMALL else own}))


def mixes(base: LabSettings, values: Grid) -> list[LabSettings]:
    return [base.model_copy(update=dict(zip(values, mix, strict=True))) for mix in product(*values.values())]
