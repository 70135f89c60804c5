order: 20
lesson: 1
kind: code
checks: [runs, parallel, survive]
variants:
  - - {first: a, second: b}
    - {first: web, second: papers}
    - {first: logs, second: ledgers}
    - {first: north, second: south}
    - {first: charts, second: letters}
    - {first: press, second: forums}
  - - {key: results, input: topic}
    - {key: findings, input: question}
    - {key: notes, input: subject}
    - {key: leads, input: query}
slots:
  declaration:
    add: "{{ key }}: Annotated[list[str], operator.add]"
    plain: "{{ key }}: list[str]"
    last_write: "{{ key }}: Annotated[list[str], lambda current, new: new]"
    constant: '{{ key }}: Annotated[list[str], lambda current, new: ["{{ first }}", "{{ second }}"]]'
  edges:
    together: |
      builder.add_edge(START, "{{ first }}")
      builder.add_edge(START, "{{ second }}")
    in_turn: |
      builder.add_edge(START, "{{ first }}")
      builder.add_edge("{{ first }}", "{{ second }}")
    only_one: |
      builder.add_edge(START, "{{ first }}")
parts:
  - type: code
    id: code
    start: "{{ script(declaration='plain') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: sequential, fails: parallel.in_turn, answer: "{{ script(edges='in_turn') }}"}
      - {name: one_node, fails: parallel.never_ran, answer: "{{ script(edges='only_one') }}"}
      - {name: last_write, fails: survive.lost, answer: "{{ script(declaration='last_write') }}"}
      - {name: constant, fails: survive.lost, answer: "{{ script(declaration='constant') }}"}
      - {name: prints_success, fails: runs.crashed, answer: "{{ script(declaration='plain') }}print('PASSED')"}
