path:
  cached:
    title: A history is sent again and again
    explain: >-
      A model remembers nothing between calls, so an agent sends its whole history each time. Forty calls over a history
      that ends at 75,000 tokens come to about a million and a half.

      Providers soften that with a prompt cache. If a call begins exactly as an earlier one did, that beginning is served
      from the cache, commonly at a tenth of the price. The match runs from the first token to the first difference, and
      no further. This lesson starts from the monolith, called N0, and adds one lever at a time. Watch two figures
      throughout: the window, and the bill.
    intro: One agent reads 32 documents, one a turn, and takes nothing out of its history.
    question: How much of all that it sends could a cache serve?
    options: {little: Very little, half: About half, most: Nearly all of it}
    reason: "{value}% of it. A history that only grows is cheap to send again: each call pays in full only for its newest messages."
    look: Choose a point on the curve. Its window says how many of its tokens were already sent.
  clearing:
    title: Clearing old results
    explain: >-
      The cheapest way to keep a window small is to stop showing old tool results. `ContextEditingMiddleware` does that
      just before each call. Once the history passes a trigger, every result but the last few is replaced by the word
      “[cleared]”. No model is called to do it.

      It edits the window and leaves the state. A checkpoint, a trace and the next node all still hold every document, so
      everything looks whole from outside. But the model knows only what its window holds. The calls that it made stay
      there too, so the window still grows, only slowly.
    intro: The same agent keeps its last three results. It writes the report once it has read all 32 documents.
    question: How many of the key facts reach the report?
    options: {little: Very few, half: About half, most: "Nearly all, since the state has them"}
    reason: "{value}% do. When it came to write, it had three documents. The other 29 were in the state, which it never sees."
    look: The window on the left stays low, while the state on the right climbs as before.
  notes:
    title: Notes outside the window
    explain: >-
      An agent that is going to forget can write things down first. A Store is LangGraph's place for that: it lies outside
      the state, and so outside every window. Two small tools are enough, one to write a note and one to read them all
      back. Each gets the Store from its `runtime`.

      Here the agent notes the three best sentences of each document as it reads, and looks at its notes before it writes,
      if anything has left its window. A note is output, so it is paid for at the output's price. It is also a tool call,
      and tool calls are part of the history.
    intro: Notes are on, and no other lever is. Without them the window peaked at about 80,000 tokens.
    question: Where does the window peak now?
    options: {small: At a quarter of that, same: "As high, or a little higher", half: At about half}
    reason: "At ≈{value} tokens. Writing a note takes nothing out. Now choose `clear`: the window falls, and the notes keep the facts."
    look: Each turn now has two calls, a note and the next read.
  summary:
    title: A summary forgets by degrees
    explain: >-
      `SummarizationMiddleware` goes further than clearing. When the history passes a trigger, a second model call writes
      a summary of all but the last few messages, and the summary takes their place in the state. So the window is truly
      bounded, however long the work goes on.

      The price is that the old messages are gone for good. The next summary is made from this one and what came since, and
      so on. A summary has about the same room each time, while there is ever more to tell. Nobody is told what it left
      out, least of all the agent.
    intro: The agent reads 48 documents, and its history is summarised whenever it passes 20,000 tokens.
    question: How many of the key facts reach the report?
    options: {little: Very few, half: "A good part, with many missing", most: Nearly all}
    reason: "{value}% do. Try four subtopics, where the summary still has room, and then ten. Then turn notes on."
    look: Each Σ on the curve is a summary. The point after it shows what was removed, and what was put in.
  default-summary:
    title: The library's default
    explain: >-
      The summariser is a model too, with a window of its own. To protect it, the middleware first trims the history that
      it is shown. By default it keeps the last 4,000 tokens, and that stretch must start on a human message. In a chat
      that is harmless, since every other message is a human's.

      A loop of tool calls is different. It has one human message, the first, and after it only calls and results. The
      script in the last step turned the trimming off, with `trim_tokens_to_summarize=None`. This one leaves that line out,
      as most code does.
    intro: The assignment, on four subtopics, is in the user's message. The history reaches the trigger after about ten documents.
    question: How many of the four sections get written?
    options: {none: None, some: Only the last ones, all: All four}
    reason: "{value}. Nothing was left after the trim, so the whole history, assignment included, became a one-line notice. No error was raised."
    look: The summariser was never called. Open the window to read what took the assignment's place.
  toolsets:
    title: Each role, its own tools
    explain: >-
      A model is told about each tool in every call: its name, its description and its parameters. With dozens of tools
      those schemas can outweigh the conversation, and the model has more wrong ones to choose from. So give each role only
      the tools that it needs.

      There is a better reason than tokens. A role that lacks a tool cannot misuse it. But that holds only if the agent is
      built without the tool. Middleware that hides it from a request does not stop it from running when the model asks for
      it anyway. Here a researcher and a writer are two agents on one history.
    intro: With all three tools, the schemas took about 350 tokens of each call. The researcher no longer has the one that writes.
    question: How much do its schemas take now?
    options: {none: "Nothing, after the first call", half: Under half of that, most: Most of that}
    reason: "≈{value} tokens a call. With three tools the saving is small. And the writer's different tools mean that no cache serves its call."
    look: Choose any point on the curve, and see the tools at the top of its window.
  dearer:
    title: Fewer tokens, a higher bill
    explain: >-
      With no cache, the bill follows the tokens, and every lever here saves money. A cache changes the verdict. A cached
      token costs a tenth of the usual price, a new one a quarter more than usual, and output four times as much.

      Now think what a summary does. The summariser reads the whole history under a prompt of its own, so none of that is
      cached. Its reply is long, and is output. And the agent's next call starts with new text, so the cache is empty again.
      Clearing has a like effect, from the point of each edit.
    intro: N0 sends about 1.5 million tokens, and with a cache costs a little over 50 cents. With a summary it sends about a third as many.
    question: What does that run cost, with a cache?
    options: {third: About a third as much, less: Somewhat less, more: More than N0}
    reason: "{value} cents. A lever has a size from which it pays, and the sweep on the Context page finds it. Below that, use it only to fit."
    look: Every Σ is an extra call, and a cache that starts again.
  clock:
    title: A clock in the prompt
    explain: >-
      It is common to tell an agent the time, the user's name or how many turns it has left, and the natural place is the
      system prompt. With `dynamic_prompt` that takes three lines. The agent behaves just as before, the window is a few
      tokens larger, and no test fails.

      But recall how a cache matches: from the first token to the first difference. The tools come first, then the system
      prompt, and then the history. Whatever changes early takes with it all that follows, however much of that is the
      same. So the order of a prompt is a matter of cost.
    intro: This is N0 again, where a cache could serve about 95% of the input. The system prompt now starts with the time of day.
    question: How much can a cache serve?
    options: {none: Nothing, half: About half, most: All but the system prompt}
    reason: "{value}%. The same work now costs over seven times as much. Put what changes last, or round it to the day."
    look: The curve is N0's. Only the bill can tell them apart.
  all-levers:
    title: All four levers
    explain: >-
      The last lever is the one from the second lesson: isolation. Today its usual form is `create_agent` with each worker
      wrapped as a tool. What the wrapper returns plays the part of `output_mode`, and its argument is the brief.

      Isolation differs from the other levers in that it edits nothing. Each worker's history only grows, so its cache
      holds, and it ends before it is large. The worker chooses what to keep while it still has its documents whole, and
      knows what was asked. A summariser has neither advantage. With all four levers on, the design is called N4.
    intro: At ten subtopics N0 overflows its 128,000 tokens, and a summary alone loses more than half of the facts.
    question: How many of the key facts does N4 report?
    options: {little: Very few, half: About half, most: Nearly all}
    reason: "{value}%. Now take each lever away alone. Here isolation does nearly all the work, and the others are a reserve."
    look: No window comes near the limit, though 80 documents were read.
  second-turn:
    title: Who answers the second time?
    explain: >-
      So far each run has had one request. A conversation has many, and then the number of model calls in a turn is what
      the user waits for. Under a supervisor each request goes down to a worker and back up, which is two calls besides the
      worker's own, every time.

      A swarm keeps a key called `active_agent` in its state. Whoever answered last gets the next message directly, with no
      one in between. That is quick while the subject stays the same. The cost is the one that you know: every agent
      carries the whole history, and nobody oversees the work.
    intro: A user asks the reception a question, which takes four calls with the handoff, a search, a read and the answer. Then they ask it again.
    question: How many model calls do the two turns take?
    options: {five: Five, seven: Seven, eight: Eight}
    reason: "{value}. The specialist was still active, so the second turn had no handoff. Try the tool supervisor, which takes five each time."
    look: The reception has one point on the curves, in the first turn.
  router:
    title: The router
    explain: >-
      A supervisor is an agent: it delegates, reads what comes back, and may delegate again. When the kinds of request are
      known beforehand, that freedom is more than you need. A router is a plain node that asks a model which specialists a
      request is for, and starts them together with `Send`.

      The graph's edges do the rest. Each specialist works in a window of its own, and all of them lead to one node that
      combines their findings. The number of calls is then easy to predict. What is lost is the second round, in which one
      finding could shape the next brief.
    intro: The request covers two subtopics, and there is a specialist for each. A writer combines what they find.
    question: How many times does the router call its model?
    options: {one: Once, two: "Twice: to send, and to check", three: "Three times: for each specialist, and at the end"}
    reason: "{value}. It never sees the findings. Choose the chained task to see what that costs, and then build a router of your own."
    look: The left curve is a single point.
