order: 90
lesson: 2
kind: brief
dimensions: [3]
checks: [objective, format, sources, limits, no_writing, coverage, no_overlap]
