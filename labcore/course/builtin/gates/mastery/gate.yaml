order: 110
lesson: 2
kind: brief
one_try: true
dimensions: [2, 3]
checks: [missing, failures, rewrite, trace]
variants:
  # The brief to mend, the subtopic of the neighbour, and the one to write for.
  - - {missing: [objective, format, sources, limits], a: route, b: crew, settings: {output_mode: full_history}}
    - {missing: [format, limits], a: crew, b: ships, settings: {workers: 3}}
    - {missing: [objective, sources], a: route, b: provisions, settings: {brief_format: false}}
    - {missing: [sources, limits], a: crew, b: sickness, settings: {worker_return: parent_command}}
    - {missing: [objective, format], a: financing, b: trade, settings: {parallel_tool_calls: true, brief_limits: false}}
    - {missing: [format, sources, limits], a: ships, b: storms, settings: {workers: 1, output_mode: full_history}}
    - {missing: [objective, limits], a: crew, b: mutiny, settings: {workers: 4, handoff: history}}
values:
  a_name: "{{ name(a) }}"
  subject: "{{ name(b) }}"
  faulty: "{{ say('vague') if missing | length == 4 else brief(b, without=missing) }}"
  outcomes: [gaps, duplicates, long_replies, uncited, wrong_claims, invented_ids, more_calls, crash]
parts:
  - type: choice
    id: missing
    check: missing
    quote: "{{ faulty }}"
    many: true
    options: [objective, format, sources, limits, model, graph]
    right: "{{ missing }}"
  # The lesson expects gaps and duplicated work from any missing element. What the lab measures counts too.
  - type: choice
    id: without_objective
    check: failures
    follows: [missing, objective]
    counts: "{{ 'objective' in missing }}"
    options: "{{ outcomes }}"
    right: [gaps, duplicates]
  - type: choice
    id: without_format
    check: failures
    follows: [missing, format]
    counts: "{{ 'format' in missing }}"
    options: "{{ outcomes }}"
    right: [long_replies, uncited, gaps, duplicates]
  - type: choice
    id: without_sources
    check: failures
    follows: [missing, sources]
    counts: "{{ 'sources' in missing }}"
    options: "{{ outcomes }}"
    right: [wrong_claims, invented_ids, gaps, duplicates]
  - type: choice
    id: without_limits
    check: failures
    follows: [missing, limits]
    counts: "{{ 'limits' in missing }}"
    options: "{{ outcomes }}"
    right: [duplicates, more_calls, gaps]
  - type: briefs
    id: briefs
    team: {a: "{{ a }}", b: "{{ b }}"}
    rules: {objective: rewrite, format: rewrite, sources: rewrite, limits: rewrite, coverage: rewrite, no_overlap: rewrite}
    start: {b: ""}
    solution: {b: "{{ brief(b) }}"}
    wrong:
      - {name: empty_headings, fails: rewrite.hollow, answer: {b: "{{ say('brief.hollow') }}"}}
      - {name: unchanged, fails: rewrite.lacking, answer: {b: "{{ faulty }}"}}
      - {name: another_subtopic, fails: rewrite.gap, answer: {b: "{{ brief(a) }}"}}
  - {type: trace, id: trace, check: trace, settings: "{{ settings }}"}
