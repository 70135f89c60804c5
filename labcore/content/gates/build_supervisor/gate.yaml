order: 80
lesson: 2
kind: code
dimensions: [2]
checks: [runs, three_workers, one_writer, no_leak]
