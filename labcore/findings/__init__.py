"""Small rules that read a Run and name its faults."""

from labcore.trace.run import Finding, Run


def find(run: Run) -> list[Finding]:
    return []
