"""The simulated model, and real ones."""
