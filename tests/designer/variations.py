"""A design with one thing changed."""

from labcore.designer import Design


def changed(design, **values):
    return Design.model_validate(design.model_dump() | values)


def with_row(design, part, index, **values):
    rows = [dict(row) | values if number == index else row for number, row in enumerate(getattr(design, part))]
    return changed(design, **{part: rows})


def renamed(design, part, index, name):
    """Wherever it is named."""
    old = getattr(design, part)[index].name

    def swapped(value):
        if isinstance(value, dict):
            return {field: swapped(each) for field, each in value.items()}
        return [*map(swapped, value)] if isinstance(value, tuple) else name if value == old else value

    return Design.model_validate(swapped(design.model_dump()))
