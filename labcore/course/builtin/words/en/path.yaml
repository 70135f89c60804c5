path:
  superstep:
    title: The superstep
    explain: >-
      A LangGraph program is a graph. Its nodes are Python functions, and its edges say which node comes after which.
      All the nodes work on one state, a dictionary whose keys are declared in `class State`. A node should not edit
      that state. It reads it, and returns the keys that it wants to change.

      The run advances in supersteps. In each one, every node that is ready runs on the same state. When the last has
      finished, LangGraph merges what they returned into it, and follows the edges to see who is ready next. START and
      END only mark the way in and the way out.
    intro: Here `a`, `b` and `c` each have an edge from START, and each adds a note to `findings`.
    question: How many supersteps does the run take?
    options:
      one: One
      three: Three, one for each node
      five: Five, with START and END
    reason: >-
      All three were ready at once, so none saw another's note. The key's reducer, `operator.add`, joined the notes
      afterwards, in order of node name.
    look: Three nodes are lit together, and the state diff shows three writes going into one reducer.
  conflict:
    title: Two writes, one key
    explain: >-
      When a superstep ends, LangGraph has to turn each key's writes into one new value. A reducer is the function that
      does it. It takes the value so far and one write, and returns the value to keep. You attach it where the key is
      declared: `Annotated[list, operator.add]` means "join the lists".

      Most keys have no reducer, and simply hold what was written to them. That is all you need while there is one
      writer at a time. The type has no say in it: declaring a key as `list` does not make LangGraph append.
    intro: Here `findings` is a plain `list`, and `a` and `b` both write it in the same superstep.
    question: What happens?
    options:
      last: The last write wins
      both: Both are kept
      error: The run fails
    reason: >-
      Lesson 1 says that the last write wins, but LangGraph will not choose between them, and raises
      `InvalidUpdateError`. A key that parallel nodes share needs a reducer. Try `add`.
    look: "`findings` is marked ✕ with both writes, and neither gets into the state."
  silent:
    title: The quiet loss
    explain: >-
      A run that stops on two parallel writes invites a quick repair: put one node after the other. Only the edges
      change. Now `a` has the first superstep to itself, its write is merged, and `b` starts from a state that already
      holds it.

      So the key gets a single write in each superstep, and LangGraph has nothing to choose between. But recall what a
      key with no reducer does with a write, and look at what `b` returns. It builds a new list with its own note, and
      never looks at the list that it was handed.
    intro: The same two writers and the same key with no reducer, but now `b` runs after `a`.
    question: What is in `findings` at the end?
    options:
      both: Both items
      last: Only the item from `b`
      error: "Nothing: the run fails"
    reason: >-
      Each write replaces the one before, and LangGraph gives no warning. This is the more dangerous of the two faults,
      because the run looks like a success. The cure is still a reducer.
    look: The note from `a` was in `findings`, and the write from `b` takes its place.
  own-keys:
    title: A key for each agent
    explain: >-
      A reducer settles a clash between writes. You can also arrange for there to be no clash. LangGraph merges each key
      separately, and a node changes only the keys that it returns. What it leaves out stays as it was.

      So you can declare one key for each agent, and have every agent write to its own. This suits results of different
      kinds, such as web pages and papers, that a later node will want to treat differently. It also makes a run easy to
      read, because the name of a key tells you where its contents came from.
    intro: Three writers run in one superstep. They write `findings_a`, `findings_b` and `findings_c`.
    question: How many items does `findings_a` end with?
    options:
      error: "None: the run fails"
      one: One
      three: Three
    reason: >-
      The writes never meet, and the key says who wrote. The price is that a reader must know every key, and a new
      writer changes the state.
    look: The state diff has three keys, with one write each.
  latest:
    title: Newest, or last to merge?
    explain: >-
      Any function of two arguments can be a reducer, so the rule for merging is yours to write. LangGraph calls it once
      for each write. The first argument is the value so far and the second is the write. What it returns becomes the
      value so far for the next call.

      Parallel writes go through it in order of node name. That order has nothing to do with which node finished first,
      or whose news is fresher. If freshness matters, as it does for a status or a price, put a timestamp in the value
      and let the reducer compare.
    intro: The reducer is `latest_wins`. The writes merge in the order `a`, `b`, `c`, with the timestamps 3, 2 and 1.
    question: Whose value stays?
    options:
      a: "`a`"
      b: "`b`"
      c: "`c`"
    reason: >-
      The write from `a` merged first, and neither of the others was newer, so the reducer turned them away. Switch to
      `last_write` and `c` wins.
    look: "Two of the three writes are marked ∅: they never got in."
  priority:
    title: Keeping the best
    explain: >-
      A reducer returns the key's whole new value, and not just what to add. So it can sort, drop repeats or throw items
      out. That lets you keep a rule such as "only the best findings" in one place, where no node can forget it.

      `priority_merge` joins the old list with the new one, sorts by confidence and cuts the result. It runs at every
      write, so an item that got in early has to compete again with each later arrival. Notice that it builds a new
      list. A reducer that edits its arguments also alters values that LangGraph still holds.
    intro: Three writers add one item each, for two rounds. All six confidences differ.
    question: How many items are left?
    options:
      one: One
      five: Five
      six: Six
    reason: >-
      The weakest, at 0.15, got in during the first round and was evicted in the second. A reducer can drop old items as
      well as add new ones.
    look: In the second round three items come in, and the one marked − goes out.
  shared:
    title: Shared state
    explain: >-
      So far the question was how writes merge. The next is who gets to see what. The simplest answer is shared state:
      one `State` class for the whole graph, with each agent a node of it. If you know back ends, think of several
      services on a single database.

      Here a researcher writes findings, an analyst reads them and writes an analysis, and a writer turns both into a
      report. Nobody passes anything to anybody. Each function declares `state: State`, takes the keys that it needs,
      and returns the keys that it changes. There is no code at all for moving data.
    intro: The writer reads two keys, `research_results` and `analysis`. It never reads `messages`.
    question: Which keys is the writer handed?
    options:
      hidden: Only the two that it reads
      previous: Only those that the analyst has just written
      visible: Every key that has a value
    reason: >-
      It was handed {value} keys, `messages` among them. That makes coordination easy for two to four agents in a fixed
      order. It also lets any of them interfere with any other, and the state grows for all.
    look: “Handed to writer”, in the state diff, lists the keys.
  pipeline:
    title: The state contract
    explain: >-
      Agents in a graph never call each other. One writes a key and a later one reads it, so the state is their API.
      Like any API, it is worth designing before the code. A state contract does that with three questions: what does
      each agent read, what does it write, and how are a key's writes merged?

      In this pipeline the collector writes `raw_data`, the cleaner turns that into `cleaned_data`, and the analyst
      draws conclusions. A contract keeps apart two things that are easily confused: the keys that a node is handed, and
      the keys that it really uses.
    intro: Collector, cleaner and analyst run in that order, on one shared state.
    question: Does `raw_data` reach the analyst?
    options:
      reads: Yes, and the analyst reads it
      ignores: Yes, but it is never read
      gone: No, the cleaner used it up
    reason: >-
      Reading a key does not remove it. The table under the panels is this run's contract, measured. Write yours before
      the nodes, and a key that is visible but never needed stands out.
    look: “Handed to analyst” still has `raw_data`, two supersteps after it was written.
  isolated:
    title: Isolated state
    explain: >-
      The opposite of sharing is to give each agent a state of its own, as a service has its own database. In LangGraph
      that is a subgraph: a small graph, compiled with its own state class, which runs inside one node of a parent
      graph.

      The parent's node is the only door. It calls `invoke` with a dictionary that it builds for the purpose, which is
      called mapping in. Then it picks from the result what the parent should keep, which is mapping out. The subgraph
      can be tested alone, and two subgraphs can use the same key name without ever meeting.
    intro: The parent holds the user's request in `messages`. `find_sources` runs inside the research subgraph.
    question: What would `find_sources` find under `messages`?
    options:
      hidden: No such key
      empty: An empty list
      visible: The parent's messages
    reason: >-
      Only what the parent maps in gets in. That suits many agents, parallel work, private data and separate tests. The
      cost is mapping every value by hand.
    look: “Handed to find_sources” has the subgraph's own keys, and no other.
  hybrid:
    title: Hybrid state
    explain: >-
      Sharing everything gets messy, and mapping everything gets tedious. Hybrid state is the middle way, and a good
      default. It is still one state class, but its keys come in three kinds. Coordination keys, such as
      `current_phase`, say where the work stands. Output keys hold the results that other agents need. Owned keys hold
      one agent's working notes.

      An owned key starts with an underscore and its owner's name, as in `_research_sources`. Whoever reads the class
      can tell at once what they may rely on, and what its owner may change tomorrow. The researcher fills that key in
      the first superstep.
    intro: Later the writer, which does not own `_research_sources`, tries to read it.
    question: What does the writer find there?
    options:
      hidden: "Nothing: the underscore hides the key"
      empty: "An empty list: the key is cleared after its owner's turn"
      visible: The researcher's sources
    reason: >-
      The underscore is a team's agreement, and LangGraph does not enforce it. For real privacy, use a subgraph.
    look: “Handed to writer” has both of the owned keys.
  fan-in:
    title: Fan-in
    explain: >-
      Work that splits into parallel branches has to come together again, and that meeting is a fan-in. It needs two
      things. One is an edge from a list of nodes, which makes the next node wait until all of them have finished. The
      other is a place where their results can land safely.

      This design combines the two ways of merging that you have seen. Each researcher has a key of its own, and both
      also write to one common key. A node may return several keys at once, and each of them goes through its own
      reducer, whatever happens to the others.
    intro: >-
      Two researchers run in parallel. Each writes two findings to its own key, and the same two to `all_findings`.
    question: How many items does `all_findings` end with?
    options:
      two: Two
      four: Four
      error: "None: the run fails"
    reason: >-
      `operator.add` joined the two lists. The own keys say who found what, and the common one gives the analyst one
      place to read.
    look: "`all_findings` takes two writes, one from each researcher."
  plan-review:
    title: Plan, execute, review
    explain: >-
      A common team has three roles. A planner writes a list of tasks, an executor carries them out, and a reviewer
      compares the results with the plan. Each reads what the one before it wrote, so the state carries the whole
      exchange.

      The reviewer is a model, and answers in prose. Code cannot branch on prose, so the node also stores a flag,
      `plan_fulfilled`. The prompt asks for a verdict that opens with CUMPLIDO (fulfilled) or NO CUMPLIDO (not
      fulfilled), and one line of Python turns it into `True` or `False`. Lines like that deserve a test with a bad
      result as well as a good one.
    intro: This time the executor leaves the plan's last task undone.
    question: What is `plan_fulfilled` at the end?
    options:
      fulfilled: "True"
      unfulfilled: "False"
      error: "It has no value: the run fails on the missing result"
    reason: >-
      The reviewer said NO CUMPLIDO, and the code tests how the verdict starts. Lesson 1's code looks for “cumplido”
      inside the verdict, so it would give `True` here.
    look: The reviewer writes the flag. Above it, `review` names the missing task.
  choosing:
    title: Choosing a pattern
    explain: >-
      You have now seen shared, isolated and hybrid state. To choose between them, ask four questions. How many agents
      are there? Do they run in order or in parallel? Does each need the others' output? Do they keep working data that
      nobody else should touch?

      Every answer trades reach against safety. The more that an agent can see, the less code it takes to coordinate,
      and the more ways there are to interfere. The less it can see, the more you must decide in advance. Before you
      settle on isolation, think about what a later node might want from an earlier one.
    intro: >-
      The state is isolated. The research subgraph filled its `sources`, and has finished. The last node, `report`,
      would like to cite them.
    question: What would `report` find under `sources`?
    options:
      visible: The subgraph's sources
      empty: An empty list
      hidden: No such key
    reason: >-
      Nobody mapped them out. Choose shared for two to four dependent agents in order, and isolated for independent
      parallel work or five agents and more. With private data and common coordination, or in doubt, choose hybrid.
    look: Of all the research, “Handed to report” has `research_output` alone.
  unwritten:
    title: A key that nobody wrote
    explain: >-
      The rest of lesson 1 is about faults that every team meets. The first comes from the order of the nodes. `class
      State` is a `TypedDict`: it lists the keys that may exist, with their types, but at run time the state is an
      ordinary dictionary. A key with no reducer gets its first value from the input, or from a node that returns it.

      The edges alone decide who runs first. `compile()` checks that they lead to real nodes and that the graph has a
      way in. Follow them from START, and see which keys have been written by the time each node has its turn.
    intro: The analyst reads `findings`, which the researcher writes. The edges put the analyst first.
    question: What happens?
    options:
      none: The analyst gets an empty list
      refused: "`compile()` refuses the graph"
      error: The analyst raises a `KeyError`
    reason: >-
      Declaring a key does not give it a value, and LangGraph cannot know what a function will read. Fix the edges so
      that the writer runs first, or give a first value in the input.
    look: The analyst is red, and the researcher has not run.
  growth:
    title: The list that never stops
    explain: >-
      `operator.add` solved the write conflict, and it is tempting to put it on every list. In a graph that runs once
      from top to bottom, that does no harm. But agent systems loop: a supervisor sends work out, reads what comes back
      and sends more, sometimes for dozens of rounds.

      Every node is handed the whole state on every turn. If a node puts a list into its prompt, you pay for each item
      in tokens, on each call, for as long as it stays in the list. So for any key that accumulates, ask what will ever
      take an item out.
    intro: Two writers add one note each to `findings`, for 60 rounds.
    question: How long is the list at the end?
    options:
      two: 2 items
      fifty: 50 items
      all: 120 items
    reason: >-
      Nothing trims it, so each round costs more than the last. Switch to `capped`, which keeps only the newest items,
      and the curve levels off.
    look: By the last round the curve of the state's size has climbed in a straight line.
  authorship:
    title: Who wrote this?
    explain: >-
      When a report holds a wrong finding, your first question is which agent produced it. With a key for each agent,
      the key answers that. With one common list, you have only what is in the list.

      Think about what a reducer is given: the value so far and one write, both of them plain data. Whatever it returns
      is all that later nodes will see. Here two researchers run in parallel and add dictionaries to `findings`. Then an
      auditor counts the items by their `source` field, and files under "unknown" any item that has none.
    intro: Each of the two researchers adds two findings.
    question: What does the auditor count?
    options:
      bare: Four of unknown origin
      signed: "Two for each researcher: LangGraph tags every write"
      last: Four for the researcher that merged last
    reason: >-
      The lab can tell you who wrote each item, because it watched the run. Your own nodes cannot, unless each item is
      stored with its source. Turn on the fix to sign them.
    look: The auditor writes `by_source`, with a single entry.
  mapping:
    title: A value that was not mapped in
    explain: >-
      Isolation has a running cost. Each time that a subgraph needs one more value, you must change two places: its
      state class, which declares the key, and the parent's node, which maps the value in. It is easy to do the first
      and forget the second.

      In this script the parent's `configure` node sets `max_results` to 2. The subgraph declares a key of the same
      name, and `search` uses it to cut a list of three results. Between them stands `research`, which builds the
      dictionary that the subgraph starts from. Read that function closely.
    intro: Both states declare `max_results`, and the parent's holds 2. The parent maps in only `query`.
    question: What does the search do?
    options:
      error: It raises a `KeyError`
      inherits: It returns two results, by the parent's limit
      unlimited: It returns all three, since it has no limit
    reason: >-
      A subgraph that is called with `invoke` has only what it was given, even when the names match. Add the key to the
      dictionary that is mapped in.
    look: "`search` is red. Unfold “Handed to search”, which has `query` alone."
  monolith:
    title: One agent reads everything
    explain: >-
      Lesson 2 gives the agents real reading to do. In 1531 the Valdeolmos expedition sailed for spices with five ships,
      and came home with two. We invented it, so no model can answer from memory. Its archive holds 200 documents on ten
      subtopics, such as the route, the crew and the mutiny, and the job is to write a report from them.

      The lesson's agent, Magallanes, has three tools: `buscar` searches, `leer` reads a document and `escribir_seccion`
      writes. A model remembers nothing between calls, so each call sends it the whole conversation, tool results
      included. All of that must fit in its window. One agent that does everything is a monolith.
    intro: >-
      A monolith covers ten subtopics, each with eight documents of about 2,200 tokens. Its window holds 128,000.
    question: How does the run end?
    options:
      finishes: "With a report: it forgets what it has used"
      overflows: Its window overflows
      loops: It hits LangGraph's limit on supersteps
    reason: >-
      Every document stays in the history and is sent again with each call, until the model refuses one. Lower the
      subtopics to find where it still fits.
    look: The curve crosses the window's limit before a word of the report is written.
  distillates:
    title: Workers and distillates
    explain: >-
      If one window cannot hold the reading, use several. A supervisor is an agent that hands out work and writes the
      report, but reads no documents. Each worker is a subgraph with its own messages, and so its own window. It gets a
      brief for one subtopic, searches and reads, and ends with a distillate: a short list of claims, each with the
      `doc_id` that supports it.

      `create_supervisor` wires this up. It takes workers that are compiled and named, and returns a graph that you must
      compile too. Its `output_mode` says how much of a worker's conversation joins the supervisor's when the worker is
      done.
    intro: Two workers read eight documents each, about 19,000 tokens apiece. `output_mode` is `last_message`.
    question: How large does the supervisor's window get?
    options:
      small: Under 10,000 tokens
      same: About the same as a worker's
      sum: Both workers' added up
    reason: >-
      It peaked at ≈{value} tokens, because only the distillates came back. The documents stayed in the workers'
      windows, and ended with them.
    look: At its highest, the supervisor's curve is still far below the workers'.
  total:
    title: The peak falls, the bill does not
    explain: >-
      Two figures describe what an agent system uses, and they are easily confused. The peak is the largest window of
      any one call, and decides whether the job fits. The total adds up the tokens of every call by every agent, and
      decides the bill.

      A worker is a loop: the model asks for a tool, the tool answers, and the model is called again with all the
      messages so far. A document that is read early is therefore paid for on each later call. Splitting the job
      shortens each agent's history, but the documents still have to be read, and the supervisor makes calls of its own.
    intro: >-
      On two subtopics, a monolith's calls add up to nearly 200,000 tokens. A supervisor's window peaks at about a tenth
      of the monolith's.
    question: How many tokens do the supervisor and its workers use in all?
    options:
      tenth: About a tenth as many
      half: About half as many
      same: About as many
    reason: >-
      They used ≈{value}. Orchestration lowers the peak of each window, and the total stays high. You choose it to make
      a job fit, and should not count on a smaller bill.
    look: Every point on a curve is a call that you pay for, and nearly all the high ones are the workers'.
  output-mode:
    title: output_mode
    explain: >-
      When a worker finishes, its conversation holds the brief, every search, the full text of every document that it
      read, and at the very end its distillate. Something has to decide how much of this is copied to the supervisor. In
      `create_supervisor` that is one argument, `output_mode`.

      With `last_message`, only the final message crosses. With `full_history`, they all do, which can seem the safer
      choice, since nothing is lost. Whatever crosses joins the supervisor's own messages, and is sent with each of its
      later calls. A document whose text arrives there is what the lab calls a leak.
    intro: The same two workers read about 19,000 tokens each, but `output_mode` is now `full_history`.
    question: How large does the supervisor's window get now?
    options:
      small: Under 10,000 tokens
      same: About the same as a worker's
      sum: Both workers' added up
    reason: >-
      It reached ≈{value} tokens. All that the workers read crossed over, so the supervisor is a monolith again. Switch
      to `last_message` and watch the curve fall.
    look: "The supervisor's curve ends at twice a worker's height. The bar under it shows why: tool results."
  parallel:
    title: parallel_tool_calls
    explain: >-
      A supervisor delegates by calling a tool, one for each worker. By default it makes one call in a turn, and waits
      for that worker before it starts the next. The subtopics here do not depend on each other, so the waiting gains
      nothing.

      With `parallel_tool_calls=True`, the model may ask for several workers in one turn. The script then returns a
      `Send` for each. A `Send` names a node and gives the exact input that it is to start from. All the nodes that are
      sent to run in the same superstep, and their results are merged when the last one is done.
    intro: In turn, each worker's window peaked at about 19,000 tokens. Now the two run in one superstep.
    question: What happens to each worker's window?
    options:
      half: It halves, since they share the reading
      same: It stays as it was
      more: It grows, since they see each other's reading
    reason: >-
      It peaked at ≈{value} tokens again. Parallel calls change the time taken, and isolation holds either way. This
      needs the script's own handoff, for the library's runs only one of the workers.
    look: Both workers are lit, and their curves rise side by side.
  acknowledge:
    title: The handoff and its acknowledgement
    explain: >-
      A handoff passes control from one agent to another. In LangGraph it is a `Command`: `goto` says who runs next, and
      `update` says what to write to the state. The supervisor is itself a subgraph and the workers are outside it, so
      the command also needs `graph=Command.PARENT`.

      The model knows nothing of all this. As it sees things, it called a tool named `transfer_to_worker_route`, and
      that call stays in its history. Chat models follow a strict protocol, in which each tool call is followed by a
      `ToolMessage` with the same id. For a handoff that message is a mere acknowledgement, such as "sent".
    intro: Here the worker is sent its brief, but no `ToolMessage` answers the supervisor's call.
    question: What happens when the supervisor's turn comes again?
    options:
      refused: Its history is refused, and the run fails
      nothing: Nothing, it carries on
      loops: It repeats the handoff without end
    reason: >-
      A tool call with no reply makes the history invalid, and the first worker's reading is wasted. The library's
      `create_handoff_tool` acknowledges for you. In a handoff of your own, put the `ToolMessage` in the update.
    look: The worker has finished without trouble. It is the supervisor that is red.
  history:
    title: The stock handoff
    explain: >-
      Isolation has two directions. `output_mode` governs what comes back from a worker, and the handoff governs what
      goes to it. Until now the script has used a handoff of its own, with a `brief` argument, and has sent the worker
      that text alone.

      If you give `create_supervisor` no handoff tools, it makes its own. These take no arguments, so the supervisor has
      nowhere to write a brief, and this script has to put each brief in its worker's prompt. The library's tool just
      jumps to the worker's node, which then receives the graph's `messages` like any other node on shared state.
    intro: The handoff is the library's, with `last_message`. The route worker runs first, and then the crew worker.
    question: What is in the crew worker's window when it starts?
    options:
      brief: Its brief alone
      loaded: The supervisor's conversation too, with the route worker's distillate
      documents: All of that, and every document that the route worker read
    reason: >-
      It began with ≈{value} tokens, and each further worker would begin with more. Lesson 2 wants a worker to get its
      brief alone, but the library's handoff forwards the supervisor's whole history. Switch to `brief` to compare.
    look: >-
      The bar under the curves is the crew worker's first window. It has read nothing yet, and already holds a
      distillate.
  lesson-code:
    title: The lesson's own code
    explain: >-
      A worker can end in two ways. It can simply reach END. Then a wrapper that `create_supervisor` put around it takes
      its messages, trims them as `output_mode` says, and passes them up. All the workers so far have done that.

      Or it can leave by itself, with a `Command` that has `graph=Command.PARENT`. Such a command works like an
      exception: it jumps straight out of the subgraph, past anything that was waiting for the result, and its `update`
      is written to the parent's state. Lesson 2's own worker is written in this way. To know what the supervisor gets,
      read the update.
    intro: >-
      As in lesson 2, each of two workers reads eight documents and ends with a parent command. Its update holds the
      last reply.
    question: How many of the 16 documents reach the supervisor?
    options:
      none: None
      half: Eight, those of the last worker
      all: All that were read
    reason: >-
      Only the distillates crossed, as the lesson says. The update alone decides that, since a parent command skips
      `output_mode`. Choose `full_history`, and nothing changes.
    look: The first worker returns, and `messages` gains its distillate and nothing else.
  parent-command:
    title: "A variation: the whole history"
    explain: >-
      Many examples of handoffs put the whole conversation in the update, as `[*state["messages"], reply]`. There is a
      reason for it: when an agent hands over by calling a tool, the parent needs that call as well as its reply. So the
      line gets copied into workers too, where it looks harmless.

      Inside a worker, `state["messages"]` is the worker's own history, with every tool result that it has received. The
      supervisor below is set up just as before, and anyone who reviewed its code would see `last_message` and feel
      safe. Only one line differs from the lesson's design, and it is in the worker.
    intro: >-
      Unlike the lesson's, these two workers put all their messages in the update of their parent command. The
      supervisor asks for `last_message`.
    question: How many of the 16 documents reach the supervisor?
    options:
      none: None, `output_mode` filters them
      half: Eight, those of the last worker
      all: All that were read
    reason: >-
      {value} did. A parent command jumps over the wrapper that applies `output_mode`. Send up the distillate alone, as
      the lesson does, or return a plain update.
    look: The first worker returns, and its whole history pours into `messages`.
  objective:
    title: "The brief: objective"
    explain: >-
      A clean window has a price: the worker knows nothing but its brief. It has not seen the user's request, the plan
      or the other workers. A complete brief therefore has four elements: an objective, an output format, the tools and
      sources to use, and limits. The next steps remove them one at a time. The simulated model reacts to each gap by
      fixed habits, so trust the direction of an effect more than its size.

      To judge a report, the lab keeps a list of key facts for each subtopic, which no agent can see. Coverage is the
      share of them that the report states. With complete briefs it is 100%.
    intro: >-
      Both briefs lack `OBJETIVO`, the objective, which names the worker's subtopic. A worker is sent only the text
      between the tags.
    question: How many of the 24 key facts reach the report?
    options:
      little: Under a third
      half: About half
      most: Most of them
    reason: >-
      Coverage fell to {value}%. The two briefs were now the same, so both workers searched the same vague words and
      read the same documents. That gives duplicated work and gaps at once.
    look: >-
      The supervisor writes up what it was given. Under the panels, “Behind the metrics” lists the facts that were
      missed.
  format:
    title: "The brief: output format"
    explain: >-
      The second element of a brief is the output format. It tells the worker what shape its answer must have, and how
      long it may be. The complete brief asks for a list of claims, each with its `doc_id`, in at most 2,000 tokens.
      That sentence is what turns a pile of reading into a distillate.

      A worker that is not told has to guess what its reader wants, and a helpful guess is to leave nothing out. Bear in
      mind that `last_message` counts messages, and does not measure them. The lab counts a document as leaked when over
      a third of its text is in the supervisor's window.
    intro: The briefs lack `FORMATO DE SALIDA`, the output format. `output_mode` is still `last_message`.
    question: How many of the 16 documents leak to the supervisor?
    options:
      safe: "None: only one message comes back"
      few: A few
      leaks: Most or all of them
    reason: >-
      {value} documents leaked. The last message is as long as the worker makes it, here about 10,000 tokens of excerpts
      with no ids. Isolation needs the brief as well as the graph.
    look: The first worker returns. Look at the size of its reply.
  sources:
    title: "The brief: tools and sources"
    explain: >-
      The third element says which tools to use and which sources to trust. Like any real archive, the expedition's is
      uneven. Most documents are records, such as logs, accounts and sworn statements. One in ten is hearsay, which
      tells of the same events with the wrong figures. Search results say which kind each document is, but a worker has
      no reason to care unless its brief does.

      Now consider who could catch a mistake. The supervisor gets a list of claims, each with a real `doc_id`, and has
      no tool for opening a document. The boundary that keeps its window small also keeps the evidence out.
    intro: >-
      The briefs lack `TOOLS/FUENTES`, the line that tells a worker to skip hearsay. Each of two workers reads eight
      documents.
    question: How many false claims reach the report?
    options:
      caught: "None: the supervisor catches them"
      reach: A few, among the true ones
      many: A dozen or more
    reason: >-
      {value} wrong claims did, each with a citation like any other. The supervisor cannot check them, so the worker has
      to be told what to trust. A real model may also invent ids.
    look: >-
      A worker asks to read a piece of hearsay. Under the panels, “Behind the metrics” sets each false claim beside the
      truth.
  limits:
    title: "The brief: limits"
    explain: >-
      The fourth element tells a worker when to stop and what to leave alone. The complete brief allows ten tool calls
      at most, keeps the worker within its subtopic, and forbids it to write the report. An objective points to where
      the work begins, and limits say where it ends.

      They matter because documents refer to each other. A page about the route mentions a muster of the crew, and a
      diligent reader follows it up. In a team of people, someone would say "I have already read that". Isolated workers
      cannot, so the only place to divide the ground is in their briefs.
    intro: >-
      The briefs have different objectives, but lack `LÍMITES`, the limits. With limits, no document was read twice.
    question: How many documents are read by both workers?
    options:
      none: "None: their objectives differ"
      few: Up to three
      some: Four or more
    reason: >-
      {value} were. Each worker followed references into the other's subtopic. The total of tokens more than doubled,
      and coverage gained nothing.
    look: The crew worker asks for a document that the route worker has already read.
  one-writer:
    title: Read in parallel, write in one place
    explain: >-
      Reading divides well: two workers can open different documents, or even the same one, and do each other no harm.
      Writing is different. Whoever writes a section makes many small choices that no brief spells out, such as list or
      table, "I" or an impersonal voice, how to number it and how to open. Cognition, a company that builds agents,
      warns that such unspoken choices conflict when agents act apart.

      That is why lesson 2 gives `escribir_seccion` to the supervisor alone. The rule is kept by each agent's list of
      tools, which is surer than a request in a prompt. This run breaks it on purpose.
    intro: >-
      Each worker is given `escribir_seccion`, and writes its own section. The lab compares their form, voice, numbering
      and opening.
    question: In how many of those four ways do the sections clash?
    options:
      fit: "None: both had the same kind of brief"
      one: One
      clash: Two or more
    reason: >-
      They clash in {value} ways, though the facts are right. Each writer chose without seeing the other. Read in
      parallel, and write in one place.
    look: >-
      The second worker writes with no sight of the first one's section. The report under the panels marks the clashes.
  swarm:
    title: Supervisor or swarm
    explain: >-
      A supervisor is one of three ways to decide who goes next. Under a supervisor, control always returns to one
      agent, which chooses. In a swarm there is no such centre: each agent has handoff tools of its own, and passes
      control straight to a colleague. The state notes who is active, so that a user's next message goes to whoever
      spoke last.

      That saves the supervisor's calls. But it also removes the place where a worker's history was trimmed, for
      `create_swarm` has no `output_mode`. Its agents are nodes on one `messages` key, and a handoff is a parent command
      that carries the agent's messages with it.
    intro: The route worker reads about 19,000 tokens, states its findings, and hands over to the crew worker.
    question: What does the crew worker start with?
    options:
      loaded: All that the first one read
      findings: The first one's findings alone
      fresh: A fresh window
    reason: >-
      It began with ≈{value} tokens, since a swarm shares one conversation. That suits passing a user between
      specialists. Broad reading with one writer suits a supervisor.
    look: The crew worker's curve starts where the route worker's ended.
  hierarchy:
    title: A hierarchy
    explain: >-
      The third way is a hierarchy: supervisors of supervisors. It needs no new machinery. A compiled supervisor is a
      graph that takes messages and returns messages, just as a worker is, so once it has a name it can be a member of
      another team.

      Here the top supervisor briefs two team leads, and each lead briefs two workers. On the way back, a lead gathers
      its workers' distillates and writes one reply. There are now two boundaries between a document and the top, and
      each is made by the same call to `create_supervisor`. Choose a ⊞ box in the graph to look inside a team.
    intro: Four workers in two teams read eight documents each.
    question: How many of the 32 documents reach the top supervisor?
    options:
      none: None
      some: Some, through the leads
      all: All of them
    reason: >-
      Isolation holds at each level. Each level also costs calls, so it pays only when one supervisor has too many
      workers. The monolith and the swarm have no supervisor for a document to reach, so compare them by their windows.
    look: Both teams return, with one reply each.
  plain-tools:
    title: A supervisor from plain tools
    explain: >-
      You can build a supervisor without `create_supervisor`, and that library's own makers now advise it for most uses.
      Take an ordinary agent from `create_agent`, and wrap each worker in a tool. The tool's argument is the brief. Its
      body invokes the worker, and what it returns becomes the tool's result.

      There is no handoff here, no `Command` and no `output_mode`. Control never leaves the supervisor, which just waits
      for a slow tool. The acknowledgement takes care of itself too, because a tool's result is the reply to its call.
      All that crosses the boundary, in either direction, is in the two lines of `ask`.
    intro: Each of two workers is a tool that the supervisor calls, and reads about 19,000 tokens.
    question: How large does the supervisor's window get without the library?
    options:
      small: Under 10,000 tokens
      same: About the same as a worker's
      large: Both workers' added up
    reason: >-
      It peaked at ≈{value} tokens. Isolation comes from what is passed in and what is returned, and `messages[-1].text`
      does the work of `last_message`.
    look: The supervisor's curve peaks as it writes, with two tool results in its window.
  chained:
    title: Where isolation loses
    explain: >-
      Isolation has worked so far because the subtopics were independent: nothing that the route worker learnt was of
      use to the crew worker. Many real tasks are chained. You learn something in one place, and only then know what to
      look for in another. For such work Cognition argues that agents should share everything they have seen.

      The expedition left twelve men at a cove. A document on the route gives the cove's name. The documents that tell
      their fate use that name, and never say "left behind". A third worker is asked what became of them. It runs after
      the route worker, with a brief that was written beforehand.
    intro: >-
      Three isolated workers cover the route, the crew and the men left behind. Six of the 30 key facts are about those
      men.
    question: How many of the key facts reach the report?
    options:
      all: All, or nearly
      less: About four in five
      little: Under half
    reason: >-
      Coverage was {value}%. The name never reached the worker that needed it. Try the monolith, which has it in its
      window. Then try the small task, where coordination costs more than the work.
    look: >-
      The supervisor writes the report. Under the panels, “Behind the metrics” shows that every missed fact is about the
      cove.
  proof:
    title: The proof is in the trace
    explain: >-
      You have seen isolation fail in several ways: by `full_history`, by a parent command, and by a brief with no
      format. Each of those runs ended without an error and produced a report. So neither the code nor the output proves
      that a system is isolated. The trace does.

      Look at each agent's window, call by call, here or in a tool such as Langfuse. A worker's should start small and
      climb steeply. The supervisor's should rise only by one distillate for each worker, about 1,100 tokens here, and
      by what it writes itself. Now return to the assignment that was too much for the monolith.
    intro: >-
      Ten workers read 80 documents, more than a window of 128,000 tokens holds. With two workers, the supervisor's
      peaked at about 4,000.
    question: How large does the supervisor's window get?
    options:
      flat: No larger than with two workers
      tenfold: About ten distillates, and the report
      over: It overflows
    reason: >-
      It peaked at ≈{value} tokens, and the report was written. The supervisor's window still grows with the team, but
      by distillates and not by documents. Now break it with either control.
    look: Choose the highest point of the supervisor's curve, to see each message and where it came from.
