order: 60
lesson: 1
kind: code
dimensions: []
checks: [runs, worked_case, unseen, pure]
