"""Gates: exercises that are graded by running the answer. Each is a folder in course/builtin/gates."""

from labcore.gates.exercises import Gate, catalog

__all__ = ["Gate", "catalog"]
