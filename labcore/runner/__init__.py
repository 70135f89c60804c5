"""Settings in, a Run out, with its findings and metrics."""
