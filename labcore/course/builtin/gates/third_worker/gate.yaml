order: 90
lesson: 2
kind: brief
dimensions: [3]
checks: [objective, format, sources, limits, no_writing, coverage, no_overlap]
variants:
  - - {a: route, b: crew, c: financing}
    - {a: route, b: crew, c: ships}
    - {a: crew, b: sickness, c: provisions}
    - {a: route, b: ships, c: storms}
    - {a: financing, b: homecoming, c: trade}
    - {a: crew, b: provisions, c: mutiny}
    - {a: storms, b: provisions, c: sickness}
    - {a: trade, b: mutiny, c: homecoming}
values:
  a_name: "{{ name(a) }}"
  b_name: "{{ name(b) }}"
  subject: "{{ name(c) }}"
parts:
  - type: briefs
    id: briefs
    team: {a: "{{ a }}", b: "{{ b }}", c: "{{ c }}"}
    rules:
      {objective: objective, format: format, sources: sources, limits: limits,
       no_writing: no_writing, coverage: coverage, no_overlap: no_overlap}
    start: {c: "{{ say('brief.skeleton') }}"}
    solution: {c: "{{ brief(c) }}"}
    wrong:
      - {name: empty_headings, fails: objective.hollow, answer: {c: "{{ say('brief.hollow') }}"}}
      - {name: copied_from_a, fails: no_overlap.overlap, answer: {c: "{{ brief(a) }}"}}
      - {name: no_format, fails: format.lacking, answer: {c: "{{ brief(c, without=['format']) }}"}}
      - name: may_write
        fails: no_writing.may_write
        answer: {c: "{{ brief(c, without=['limits']) }}\n{{ say('brief.only_a_cap') }}"}
      - {name: claims_success, fails: coverage.gap, answer: {c: "{{ say('brief.boast') }}"}}
