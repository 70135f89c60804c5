order: 100
lesson: 2
kind: brief
dimensions: [3]
checks: [prediction, elements, no_overlap, coverage]
variants:
  - - {a: route, b: crew, c: financing}
    - {a: ships, b: route, c: provisions}
    - {a: crew, b: financing, c: sickness}
    - {a: route, b: trade, c: storms}
    - {a: homecoming, b: ships, c: trade}
    - {a: provisions, b: storms, c: mutiny}
values:
  a_name: "{{ name(a) }}"
  b_name: "{{ name(b) }}"
  c_name: "{{ name(c) }}"
  rest: "{{ brief(a, without=['objective']).split('\n', 1)[1] }}"
  wide: "{{ say('wide') }}\n{{ rest }}"
parts:
  - type: choice
    id: prediction
    check: prediction
    options: [repeated_distillate, documents, search_hits, nothing]
    right: [repeated_distillate]
  - type: briefs
    id: briefs
    team: {a: "{{ a }}", b: "{{ b }}", c: "{{ c }}"}
    rules:
      {objective: elements, format: elements, sources: elements, limits: elements,
       no_overlap: no_overlap, coverage: coverage}
    start: {a: "{{ wide }}", c: "{{ brief(c) }}"}
    solution: {a: "{{ brief(a) }}", c: "{{ brief(c) }}"}
    wrong:
      - {name: only_a_plea, fails: no_overlap.overlap, answer: {a: "{{ wide }}\n{{ say('plea') }}", c: "{{ brief(c) }}"}}
      - {name: both_on_one, fails: coverage.gap, answer: {a: "{{ brief(c) }}", c: "{{ brief(c) }}"}}
      - {name: moved_onto_b, fails: no_overlap.overlap, answer: {a: "{{ brief(a) }}", c: "{{ brief(b) }}"}}
      - {name: bare_names, fails: elements.lacking, answer: {a: "{{ a_name }}", c: "{{ c_name }}"}}
      - {name: empty_headings, fails: coverage.gap, answer: {a: "{{ brief(a) }}", c: "{{ say('brief.hollow') }}"}}
