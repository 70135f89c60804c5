order: 30
lesson: 1
kind: design
checks: [runs, fed, owned]
variants:
  - - {a: data_collector, b: validator, c: transformer, d: reporter}
    - {a: crawler, b: fact_checker, c: summariser, d: publisher}
    - {a: intake, b: auditor, c: pricer, d: invoicer}
    - {a: transcriber, b: proofreader, c: translator, d: typesetter}
    - {a: surveyor, b: inspector, c: estimator, d: scheduler}
  # Whose results the third and the fourth agent need, by position.
  - - {third: [1], fourth: [2]}
    - {third: [0, 1], fourth: [2]}
    - {third: [1], fourth: [1, 2]}
    - {third: [0, 1], fourth: [0, 2]}
values:
  c_sources: "{{ ([a] if 0 in third else []) + [b] }}"
  d_sources: "{{ ([a] if 0 in fourth else []) + ([b] if 1 in fourth else []) + [c] }}"
  c_needs: "`{{ c_sources | join('` + `') }}`"
  d_needs: "`{{ d_sources | join('` + `') }}`"
  a_readers: "{{ [b] + ([c] if 0 in third else []) + ([d] if 0 in fourth else []) }}"
  b_readers: "{{ [c] + ([d] if 1 in fourth else []) }}"
  all: "{{ [a, b, c, d] }}"
  agents:
    - {name: "{{ a }}", after: [START]}
    - {name: "{{ b }}", after: ["{{ a }}"]}
    - {name: "{{ c }}", after: ["{{ b }}"]}
    - {name: "{{ d }}", after: ["{{ c }}"]}
  coordination:
    - {name: request, writers: [START], readers: ["{{ a }}"]}
    - {name: current_phase, writers: "{{ ['START'] + all }}", readers: "{{ all }}"}
    - {name: error_count, kind: number, reducer: add, writers: ["{{ b }}"], readers: ["{{ c }}"]}
  results:
    - {name: raw_data, kind: list, reducer: add, writers: ["{{ a }}"], readers: "{{ a_readers }}"}
    - {name: validation_result, writers: ["{{ b }}"], readers: "{{ b_readers }}"}
    - {name: transformed_data, writers: ["{{ c }}"], readers: ["{{ d }}"]}
    - {name: final_report, writers: ["{{ d }}"]}
  owned:
    - {name: "_{{ a }}_notes", writers: ["{{ a }}"]}
    - {name: "_{{ b }}_notes", writers: ["{{ b }}"]}
    - {name: "_{{ c }}_notes", writers: ["{{ c }}"]}
    - {name: "_{{ d }}_notes", writers: ["{{ d }}"]}
  peeked:
    - {name: "_{{ a }}_notes", writers: ["{{ a }}"], readers: ["{{ d }}"]}
  early:
    - {name: feedback, writers: ["{{ d }}"], readers: ["{{ a }}"]}
parts:
  - type: design
    id: design
    needs: {"{{ a }}": [], "{{ b }}": ["{{ a }}"], "{{ c }}": "{{ c_sources }}", "{{ d }}": "{{ d_sources }}"}
    start: {agents: "{{ agents }}", keys: "{{ coordination[:1] }}"}
    solution: {agents: "{{ agents }}", keys: "{{ coordination + results + owned }}"}
    wrong:
      - {name: all_shared, fails: owned.no_own, answer: {agents: "{{ agents }}", keys: "{{ coordination + results }}"}}
      - {name: all_private, fails: fed.unfed, answer: {agents: "{{ agents }}", keys: "{{ coordination[:2] + owned }}"}}
      - name: only_an_underscore
        fails: owned.no_own
        answer: {agents: "{{ agents }}", keys: "{{ coordination + results + peeked + owned[1:] }}"}
      - name: read_too_early
        fails: runs.unsound
        answer: {agents: "{{ agents }}", keys: "{{ coordination + results + owned + early }}"}
      - {name: an_agent_short, fails: runs.absent, answer: {agents: "{{ agents[:3] }}", keys: "{{ owned[:3] }}"}}
