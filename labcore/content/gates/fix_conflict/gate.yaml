order: 20
lesson: 1
kind: code
dimensions: []
checks: [runs, parallel, survive]
