order: 60
lesson: 1
kind: code
checks: [runs, worked_case, unseen, pure]
variants:
  - - {field: confidence}
    - {field: score}
    - {field: relevance}
    - {field: weight}
  - - {top: 5, current: [0.95, 0.3, 0.65], new: [0.88, 0.15, 0.55]}
    - {top: 3, current: [0.4, 0.9], new: [0.7, 0.2, 0.8]}
    - {top: 4, current: [0.25, 0.6, 0.85], new: [0.1, 0.75, 0.5]}
    - {top: 2, current: [0.35, 0.7], new: [0.45, 0.99]}
    - {top: 6, current: [0.2, 0.8, 0.5, 0.05], new: [0.65, 0.3, 0.9]}
values:
  kept: "{{ ((current + new) | sort(reverse=true))[:top] }}"
  kept_text: "{{ kept | string }}"
  current_text: "{{ current | string }}"
  new_text: "{{ new | string }}"
slots:
  gather:
    fresh_list: items = current + new
    todo: "items = new  # {{ say('code.gather') }}"
    in_place: |
      current.extend(new)
      items = current
    only_new: items = list(new)
  keep:
    best: 'return sorted(items, key=lambda item: item["{{ field }}"], reverse=True)[:{{ top }}]'
    todo: "return items  # {{ say('code.keep') }}"
    worst: 'return sorted(items, key=lambda item: item["{{ field }}"])[:{{ top }}]'
    cut_first: 'return sorted(items[:{{ top }}], key=lambda item: item["{{ field }}"], reverse=True)'
    constant: 'return [{"data": f"item {value}", "{{ field }}": value} for value in {{ kept_text }}]'
parts:
  - type: code
    id: code
    start: "{{ script(gather='todo', keep='todo') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: in_place, fails: pure.mutated, answer: "{{ script(gather='in_place') }}"}
      - {name: ascending, fails: worked_case.not_the_best, answer: "{{ script(keep='worst') }}"}
      - {name: cut_first, fails: unseen.not_the_best, answer: "{{ script(keep='cut_first') }}"}
      - {name: constant, fails: unseen.not_the_best, answer: "{{ script(keep='constant') }}"}
      - {name: prints_success, fails: runs.not_defined, answer: "print('PASSED')"}
      - name: third_argument
        fails: runs.not_a_reducer
        answer: "{{ script() | replace('new: list[dict]', 'new: list[dict], top=5') }}"
