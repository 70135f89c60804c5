"""A chat model that decides from its messages and bound tools, and from nothing else."""

from labcore.models.simulated.model import SimulatedModel

__all__ = ["SimulatedModel"]
