order: 50
lesson: 1
kind: code
dimensions: [2]
checks: [runs, mapped_in, isolated, mapped_out]
variants:
  - - {amount: budget, day: deadline}
    - {amount: salary, day: start_date}
    - {amount: reserve_price, day: auction_day}
    - {amount: credit_limit, day: renewal}
  - - {query: query, limit: max_results, output: findings}
    - {query: question, limit: top_k, output: answers}
    - {query: keywords, limit: max_hits, output: hits}
    - {query: subject, limit: how_many, output: sources}
    - {query: phrase, limit: page_size, output: matches}
slots:
  schema:
    narrow: |
      class ResearchState(TypedDict):
          {{ query }}: str
          {{ limit }}: int
          {{ output }}: list[str]
    inherited: |
      class ResearchState(ParentState):
          {{ query }}: str
          {{ limit }}: int
    with_day: |
      class ResearchState(TypedDict):
          {{ query }}: str
          {{ limit }}: int
          {{ day }}: str
          {{ output }}: list[str]
  call:
    mapped: 'result = research.invoke({"{{ query }}": state["topic"], "{{ limit }}": 3})'
    everything: 'result = research.invoke({**state, "{{ query }}": state["topic"], "{{ limit }}": 3})'
    smuggled: 'result = research.invoke({"{{ query }}": str(state), "{{ limit }}": 3})'
    no_subgraph: 'result = search({"{{ query }}": state["topic"], "{{ limit }}": 3})'
  back:
    mapped: 'return {"{{ output }}": result["{{ output }}"]}'
    todo: "return {}"
    constant: 'return {"{{ output }}": ["done"]}'
    undeclared: 'return {"result": result["{{ output }}"]}'
parts:
  - type: code
    id: code
    start: "{{ script(schema='inherited', call='everything', back='todo') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: whole_state, fails: isolated.key_entered, answer: "{{ script(schema='inherited', call='everything') }}"}
      - {name: one_more_key, fails: isolated.key_entered, answer: "{{ script(schema='with_day', call='everything') }}"}
      - {name: smuggled, fails: isolated.value_entered, answer: "{{ script(call='smuggled') }}"}
      - {name: no_subgraph, fails: mapped_in.no_subgraph, answer: "{{ script(call='no_subgraph') }}"}
      - {name: constant, fails: mapped_out.not_returned, answer: "{{ script(back='constant') }}"}
      - {name: prints_success, fails: mapped_out.not_returned, answer: "{{ script(back='todo') }}print('Isolated')"}
