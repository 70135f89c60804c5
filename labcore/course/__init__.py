"""The guided path: its steps, how a prediction is settled, and where a learner stands."""

from labcore.course.steps import PathStep, Settled, settle, step_for_gate, steps

__all__ = ["PathStep", "Settled", "settle", "step_for_gate", "steps"]
