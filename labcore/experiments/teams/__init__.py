"""One module an architecture. Each build() takes the same subtasks and returns a compiled graph."""
