order: 130
lesson: 3
kind: design
dimensions: [2]
checks: [fits, cost, coverage]
variants:  # a window that holds a worker alternates with one that does not, so no one mix passes two in a row
  - - {subtopics: 5, window: 32000, dollars: 0.52, roomy: true}
    - {subtopics: 3, window: 16000, dollars: 0.5, roomy: false}
    - {subtopics: 3, window: 32000, dollars: 0.31, roomy: true}
    - {subtopics: 2, window: 14000, dollars: 0.33, roomy: false}
    - {subtopics: 4, window: 24000, dollars: 0.41, roomy: true}
parts:
  - type: levers
    id: levers
    experiment: context
    settings: {subtopics: "{{ subtopics }}", window: "{{ window }}"}
    dollars: "{{ dollars }}"
    coverage: 90
    start: {compaction: none, notes: "false", toolsets: all, isolation: "false"}
    solution: "{{ {'isolation': 'true'} if roomy else {'compaction': 'clear', 'notes': 'true'} }}"
    wrong:
      - {name: forgets, fails: coverage.off_coverage, answer: {compaction: clear}}
      - {name: default_summary, fails: coverage.off_coverage, answer: {compaction: summary_default}}
      - {name: summarises, fails: cost.off_cost, answer: {compaction: summary}}
