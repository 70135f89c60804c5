"""One module a state pattern: its state, its nodes and its edges."""
