order: 80
lesson: 2
kind: code
dimensions: [2]
checks: [runs, three_workers, one_writer, no_leak]
variants:
  - - {a: route, b: crew, c: financing}
    - {a: crew, b: ships, c: provisions}
    - {a: route, b: storms, c: sickness}
    - {a: financing, b: homecoming, c: trade}
    - {a: provisions, b: crew, c: mutiny}
    - {a: ships, b: route, c: storms}
values:
  subject: "{{ name(c) }}"
  request: "{{ say('code.request', names=[name(a), name(b), name(c)]) }}"
slots:
  third:
    reader: |
      worker_{{ c }} = create_agent(
          model, [buscar, leer], system_prompt=brief("{{ subject }}"), name="worker_{{ c }}"
      )
    todo: "# {{ say('code.third') }}"
    writer: |
      worker_{{ c }} = create_agent(
          model, [buscar, leer, escribir_seccion], system_prompt=brief("{{ subject }}"), name="worker_{{ c }}"
      )
    unnamed: |
      worker_{{ c }} = create_agent(model, [buscar, leer], system_prompt=brief("{{ subject }}"))
    constant: |
      from langgraph.graph import START, MessagesState, StateGraph
      reply = {"role": "ai", "content": "Done.", "name": "worker_{{ c }}"}
      builder = StateGraph(MessagesState).add_node("reply", lambda state: {"messages": [reply]})
      worker_{{ c }} = builder.add_edge(START, "reply").compile(name="worker_{{ c }}")
  team:
    three: "workers = [worker_{{ a }}, worker_{{ b }}, worker_{{ c }}]"
    two: "workers = [worker_{{ a }}, worker_{{ b }}]"
  tools:
    writes: tools=[*map(make_handoff, workers), escribir_seccion],
    none: tools=[*map(make_handoff, workers)],
  mode:
    last_message: output_mode="last_message",
    full_history: output_mode="full_history",
parts:
  - type: code
    id: code
    start: "{{ script(third='todo', team='two', tools='none', mode='full_history') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: full_history, fails: no_leak.leaked, answer: "{{ script(mode='full_history') }}"}
      - {name: worker_writes, fails: one_writer.worker_writes, answer: "{{ script(third='writer') }}"}
      - {name: unnamed, fails: runs.crashed_at, answer: "{{ script(third='unnamed') }}"}
      - {name: constant, fails: three_workers.idle_worker, answer: "{{ script(third='constant') }}"}
      - {name: prints_success, fails: three_workers.too_few, answer: "{{ script(team='two') }}print('3 workers')"}
