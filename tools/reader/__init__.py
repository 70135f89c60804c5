"""Builds the brief reader's model from the examples in data/."""
