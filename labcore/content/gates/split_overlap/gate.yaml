order: 100
lesson: 2
kind: brief
dimensions: [3]
checks: [prediction, no_overlap, coverage]
