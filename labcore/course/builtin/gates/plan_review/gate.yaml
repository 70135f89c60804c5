order: 40
lesson: 1
kind: code
checks: [runs, chain, reads_plan, reads_results, verdict]
variants:
  - - {flag: plan_fulfilled}
    - {flag: goal_met}
    - {flag: approved}
    - {flag: all_done}
  - - {plan: plan, results: execution_results, steps: 3}
    - {plan: agenda, results: outcomes, steps: 4}
    - {plan: checklist, results: work_done, steps: 2}
    - {plan: roadmap, results: deliveries, steps: 5}
    - {plan: itinerary, results: logbook, steps: 3}
slots:
  execute:
    each_step: 'done = [f"Done: {step}" for step in state["{{ plan }}"]]'
    todo: "done = []  # {{ say('code.execute') }}"
    the_task: 'done = [f"Done: {state[''task'']}"]'
    constant: 'done = ["Done: step 1", "Done: step 2"]'
  review:
    both: 'verdict = ask_verdict(state["{{ plan }}"], state["{{ results }}"])'
    todo: "verdict = \"\"  # {{ say('code.review') }}"
    plan_twice: 'verdict = ask_verdict(state["{{ plan }}"], state["{{ plan }}"])'
    constant: verdict = "CUMPLIDO"
  decide:
    opening: fulfilled = verdict.upper().startswith("CUMPLIDO")
    todo: "fulfilled = True  # {{ say('code.decide') }}"
    anywhere: fulfilled = "CUMPLIDO" in verdict.upper()
    constant: fulfilled = True
    any_result: fulfilled = len(state["{{ results }}"]) > 0
  edges:
    in_order: |
      builder.add_edge("planner", "executor")
      builder.add_edge("executor", "reviewer")
    todo: "# {{ say('code.edges') }}"
    fan_out: |
      builder.add_edge("planner", "executor")
      builder.add_edge("planner", "reviewer")
    no_review: builder.add_edge("planner", "executor")
parts:
  - type: code
    id: code
    start: "{{ script(execute='todo', review='todo', decide='todo', edges='todo') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: substring, fails: verdict.lessons_bug, answer: "{{ script(decide='anywhere') }}"}
      - {name: constant, fails: verdict.true_on_no, answer: "{{ script(decide='constant') }}"}
      - {name: ignores_plan, fails: reads_plan.ignores_plan, answer: "{{ script(execute='the_task') }}"}
      - {name: ignores_results, fails: reads_results.ignores_results, answer: "{{ script(review='plan_twice') }}"}
      - {name: prints_success, fails: chain.not_three, answer: "{{ script(edges='no_review') }}print('CUMPLIDO')"}
