order: 50
lesson: 1
kind: code
dimensions: [2]
checks: [runs, mapped_in, isolated, mapped_out]
