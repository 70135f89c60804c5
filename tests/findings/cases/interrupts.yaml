a global counter, in a subgraph:
  finds: [node_replayed confirm]
  script: |
    charges = 0
    def confirm(state):
        global charges
        charges += 1
        return {"text": interrupt("ok?")}
    pause_and_resume(graph(S, "START>team", team=graph(S, "START>confirm", confirm=confirm).compile()))

an async helper that acts, under another node name:
  finds: [node_replayed gate]
  script: |
    rows = []
    async def store(row):
        rows.append(row)
        return len(rows)
    async def approve(state):
        number = await store("order")
        return {"text": interrupt(number)}
    app = StateGraph(S).add_node("gate", approve).add_edge(START, "gate").compile(checkpointer=InMemorySaver())
    for given in ({}, Command(resume="yes")): asyncio.run(app.ainvoke(given, THREAD))

a model call before the pause:
  finds: [node_replayed/model draft]
  script: |
    def draft(state):
        reply = model("a draft").invoke("write")
        return {"text": interrupt(reply.content)}
    pause_and_resume(graph(S, "START>draft", draft=draft))

a tool that acts before it asks:
  finds: [node_replayed tools]
  script: |
    booked = []
    @tool
    def book():
        """Books a room."""
        booked.append("room")
        return interrupt("keep it?")
    app = create_agent(model(["book"], "done"), [book], checkpointer=InMemorySaver())
    for given in (ASK, Command(resume="yes")): app.invoke(given, THREAD)

preparing the question, and acting after the answer:
  finds: []
  script: |
    sent = []
    def describe(lines): return ", ".join(lines)
    def ask(state):
        print("--- ask ---")
        if state.get("n"):
            sent.append("automatic")
            return {}
        lines = []
        lines.append("total")
        answer = interrupt(describe(lines))
        sent.append(answer)
    pause_and_resume(graph(S, "START>ask", ask=ask))

an effect inside a task:
  finds: []
  script: |
    sent = []
    @task
    def send(): sent.append("mail")
    def ask(state):
        send().result()
        return {"text": interrupt("ok?")}
    pause_and_resume(graph(S, "START>ask", ask=ask))

a pause that is never resumed:
  finds: []
  script: |
    sent = []
    def ask(state):
        sent.append("mail")
        interrupt("ok?")
    graph(S, "START>ask", ask=ask).compile(checkpointer=InMemorySaver()).invoke({}, THREAD)

a tool that is invoked for its result, and counts:
  finds: [node_replayed pay]
  script: |
    ledger = {"total": 0}
    @tool
    def bill():
        """Bills the customer."""
        ledger["total"] = ledger["total"] + 5
        return "receipt"
    def pay(state):
        receipt = bill.invoke({})
        return {"text": interrupt(receipt)}
    pause_and_resume(graph(S, "START>pay", pay=pay))

a stand-in that only prints:
  finds: [node_replayed ask]
  script: |
    def send_email(): print("sent")
    def ask(state):
        send_email()
        interrupt("ok?")
    pause_and_resume(graph(S, "START>ask", ask=ask))
