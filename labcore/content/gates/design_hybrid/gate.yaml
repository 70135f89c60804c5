order: 30
lesson: 1
kind: design
dimensions: []
checks: [runs, fed, owned]
