order: 140
lesson: 3
kind: code
dimensions: [2, 3]
checks: [runs, routes, delegates, hybrid, hands_off]
variants:
  - - {a: route, b: crew, c: ships}
    - {a: provisions, b: storms, c: sickness}
    - {a: financing, b: homecoming, c: mutiny}
    - {a: trade, b: ships, c: storms}
values:
  x: "{{ name(a) }}"
  y: "{{ name(b) }}"
  z: "{{ name(c) }}"
  requests:  # the grader fills in the ticket, and the task shows none of them
    one: "{{ say('unseen.one', first=name(b)) }}"
    two: "{{ say('unseen.two', first=name(c), second=name(a)) }}"
    three: "{{ say('unseen.three', first=name(b), second=name(a), third=name(c)) }}"
    other: "{{ say('unseen.other') }}"
    ticket: "{{ say('unseen.ticket') }}"
slots:
  shared:
    added: "findings: Annotated[list, operator.add]"
    todo: "# {{ say('code.shared') }}"
    plain: "findings: list"
  router:
    by_topic: 'return Command(goto="supervisor" if topics_in(state["request"]) else "desk")'
    todo: "return Command(goto=\"desk\")  # {{ say('code.router') }}"
    by_question: 'return Command(goto="supervisor" if "?" in state["request"] else "desk")'
  supervisor:
    one_each: |-
      if state.get("findings"):
              return {"answer": "\n".join(state["findings"])}
          return Command(goto=[Send("researcher", {"topic": topic}) for topic in topics_in(state["request"])])
    todo: "return {}  # {{ say('code.supervisor') }}"
    first_only: |-
      if state.get("findings"):
              return {"answer": "\n".join(state["findings"])}
          return Command(goto=[Send("researcher", {"topic": topic}) for topic in topics_in(state["request"])[:1]])
    whole_state: |-
      if state.get("findings"):
              return {"answer": "\n".join(state["findings"])}
          return Command(goto=[Send("researcher", {**state, "topic": t}) for t in topics_in(state["request"])])
  researcher:
    finding: 'return {"findings": [research.invoke({"topic": state["topic"]})["finding"]]}'
    todo: "return {}  # {{ say('code.researcher') }}"
    everything: 'return {"findings": [str(research.invoke({"topic": state["topic"]}))]}'
    unread: 'return {"findings": [state["topic"]]}'
  desk:
    with_ticket: |-
      if ticket := re.search(r"#\d+", state["request"]):
              return Command(goto="archivist", update={"ticket": ticket[0]})
          return {"answer": "{{ say('code.hello') }}"}
    todo: "return {\"answer\": \"{{ say('code.hello') }}\"}  # {{ say('code.desk') }}"
    always: 'return Command(goto="archivist", update={"ticket": state["request"]})'
    itself: 'return {"answer": state["request"]}'
parts:
  - type: code
    id: code
    start: "{{ script(shared='todo', router='todo', supervisor='todo', researcher='todo', desk='todo') }}"
    solution: "{{ script() }}"
    wrong:
      - {name: no_reducer, fails: runs.crashed, answer: "{{ script(shared='plain') }}"}
      - {name: first_only, fails: delegates.other_topics, answer: "{{ script(supervisor='first_only') }}"}
      - {name: whole_state, fails: delegates.sees_more, answer: "{{ script(supervisor='whole_state') }}"}
      - {name: everything, fails: hybrid.document, answer: "{{ script(researcher='everything') }}"}
      - {name: unread, fails: hybrid.unread, answer: "{{ script(researcher='unread') }}"}
      - {name: always, fails: hands_off.needless, answer: "{{ script(desk='always') }}"}
      - {name: itself, fails: hands_off.kept, answer: "{{ script(desk='itself') }}"}
