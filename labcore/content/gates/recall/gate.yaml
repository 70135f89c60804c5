order: 70
lesson: 2
kind: quiz
dimensions: [2, 3]
checks: [crossing, growth, writer, architecture, acknowledgement]
