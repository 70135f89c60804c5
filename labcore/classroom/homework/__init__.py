"""Assignments, their marks, and the roster and gradebook files that go with them."""
