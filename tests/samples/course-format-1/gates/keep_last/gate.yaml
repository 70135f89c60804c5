lesson: 4
kind: code
checks: [keeps]
variants:  # a variant takes one row from each list; the first rows are seed 0
  - [{cap: 50}, {cap: 3}, {cap: 8}, {cap: 20}]
slots:  # the pieces of the script; the first of each is the solution's
  body:
    newest: "return (current + new)[-{{ cap }}:]"
    todo: "return current + new"
    oldest: "return (current + new)[:{{ cap }}]"
    only_new: "return new"
    constant: "return list(range({{ cap }}))"
parts:
  - type: code
    id: code
    start: "{{ script(body='todo') }}"
    solution: "{{ script() }}"
    wrong:  # each with the check and reason that it must fail on
      - {name: oldest, fails: keeps.other_items, answer: "{{ script(body='oldest') }}"}
      - {name: only_new, fails: keeps.other_items, answer: "{{ script(body='only_new') }}"}
      - {name: constant, fails: keeps.other_items, answer: "{{ script(body='constant') }}"}
