"""One module a fault. Each builds the broken graph or the fixed one, and `fixed` marks all that differs."""
