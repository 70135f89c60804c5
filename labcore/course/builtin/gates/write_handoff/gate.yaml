order: 85
lesson: 2
kind: code
dimensions: [2, 3]
checks: [runs, own_tool, carries, alone, remembered]
variants:
  - - {a: route, b: crew}
    - {a: ships, b: provisions}
    - {a: storms, b: sickness}
    - {a: financing, b: homecoming}
    - {a: mutiny, b: trade}
values:
  request: "{{ say('code.request', names=[name(a), name(b)]) }}"
slots:
  goto:
    brief: 'goto = Send(worker, {"messages": [HumanMessage(brief)]})'
    todo: "goto = worker  # {{ say('code.goto') }}"
    request: 'goto = Send(worker, {"messages": history[:1]})'
    constant: 'goto = Send(worker, {"messages": [HumanMessage(TEAM[worker])]})'
    with_history: 'goto = Send(worker, {"messages": [*history[:-1], HumanMessage(brief)]})'
    in_a_list: 'goto = [Send(worker, {"messages": [HumanMessage(brief)]})]'
  update:
    answered: 'update = {"messages": [*history, ToolMessage("OK", tool_call_id=runtime.tool_call_id)]}'
    todo: "update = {}  # {{ say('code.update') }}"
    unanswered: 'update = {"messages": history}'
    answer_only: 'update = {"messages": [ToolMessage("OK", tool_call_id=runtime.tool_call_id)]}'
  mark:
    metadata: 'handoff.metadata = {"__handoff_destination": worker}'
    todo: "# {{ say('code.mark') }}"
    tags: handoff.tags = ["handoff", worker]
parts:
  - type: code
    id: code
    start: "{{ script(goto='todo', update='todo', mark='todo') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: unmarked, fails: own_tool.stock, answer: "{{ script(mark='tags') }}"}
      - {name: request, fails: carries.not_carried, answer: "{{ script(goto='request') }}"}
      - {name: constant, fails: carries.not_carried, answer: "{{ script(goto='constant') }}"}
      - {name: with_history, fails: alone.more, answer: "{{ script(goto='with_history') }}"}
      - {name: in_a_list, fails: remembered.forgotten, answer: "{{ script(goto='in_a_list') }}"}
      - {name: unanswered, fails: remembered.unanswered_call, answer: "{{ script(update='unanswered') }}"}
      - {name: answer_only, fails: remembered.forgotten, answer: "{{ script(update='answer_only') }}"}
