order: 10
lesson: 1
kind: quiz
dimensions: []
checks: [patterns, reasons]
