# Your own steps go here. The manual's page on courses shows one.
- id: relay
  lesson: 4
  experiment: relay
  settings: {notes: replace, extra_runner: true}
  controls: [notes]  # the knobs that it offers after the answer
  code: [State, runner]
  gates: [keep-last]  # a learner who fails that gate is sent here
  measure: outcome.log
  options: {one: 1, two: 2, three: 3}
