"""A script as a Jupyter notebook."""

import ast
import json
from itertools import pairwise
from typing import Any


def notebook(source: str) -> str:
    """A cell begins after each blank line that stands between two of the script's own statements."""
    lines, statements = source.rstrip("\n").split("\n"), ast.parse(source).body
    ends = [statement.end_lineno or 0 for statement in statements[:-1]]
    cuts = [0, *(end for end in ends if not lines[end]), len(lines)]
    cells: list[dict[str, Any]] = [
        {
            "cell_type": "code",
            "id": f"cell-{number}",
            "metadata": {},
            "execution_count": None,
            "outputs": [],
            "source": "\n".join(lines[first:last]).lstrip("\n"),
        }
        for number, (first, last) in enumerate(pairwise(cuts), 1)
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells}
    return json.dumps(whole, ensure_ascii=False, indent=1)
