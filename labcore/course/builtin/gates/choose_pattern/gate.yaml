order: 10
lesson: 1
kind: quiz
one_try: true
checks: [patterns, reasons]
variants:
  - - {cases: [newsroom, translators, specialists]}
    - {cases: [claims, recipe, scanners]}
    - {cases: [branches, tutor, minutes]}
    - {cases: [tickets, auction, reviewers]}
    - {cases: [scanners, minutes, tutor]}
    - {cases: [auction, branches, recipe]}
values:
  patterns: [shared, isolated, hybrid]
  reasons: [few_in_order, independent, private_data, cheapest, underscore]
  pattern_of:
    {newsroom: shared, recipe: shared, minutes: shared, tickets: shared,
     translators: isolated, scanners: isolated, branches: isolated, reviewers: isolated,
     specialists: hybrid, claims: hybrid, tutor: hybrid, auction: hybrid}
  reason_of: {shared: few_in_order, isolated: independent, hybrid: private_data}
parts:
  - {type: choice, check: patterns, id: "{{ cases[0] }}", options: "{{ patterns }}", right: ["{{ pattern_of[cases[0]] }}"]}
  - {type: choice, check: reasons, id: "{{ cases[0] }}_reason", words: "{{ pattern_of[cases[0]] }}_reason", options: "{{ reasons }}", right: ["{{ reason_of[pattern_of[cases[0]]] }}"]}
  - {type: choice, check: patterns, id: "{{ cases[1] }}", options: "{{ patterns }}", right: ["{{ pattern_of[cases[1]] }}"]}
  - {type: choice, check: reasons, id: "{{ cases[1] }}_reason", words: "{{ pattern_of[cases[1]] }}_reason", options: "{{ reasons }}", right: ["{{ reason_of[pattern_of[cases[1]]] }}"]}
  - {type: choice, check: patterns, id: "{{ cases[2] }}", options: "{{ patterns }}", right: ["{{ pattern_of[cases[2]] }}"]}
  - {type: choice, check: reasons, id: "{{ cases[2] }}_reason", words: "{{ pattern_of[cases[2]] }}_reason", options: "{{ reasons }}", right: ["{{ reason_of[pattern_of[cases[2]]] }}"]}
