order: 40
lesson: 1
kind: code
dimensions: []
checks: [runs, chain, reads_plan, reads_results, verdict]
