order: 110
lesson: 2
kind: brief
dimensions: [2, 3]
checks: [missing, failures, rewrite, trace]
