gate:
  choose-pattern:
    title: Choose a state pattern
    summary: Three systems. Pick the pattern for each, and say why.
    task: For each system, choose how its agents should hold state, and the reason that decides it.
    check:
      patterns: {label: The pattern of each case}
      reasons: {label: The reason for each pattern}
    hints:
      - "Ask four things: how many agents there are, whether they run in order or at once, whether they need each other's output, and whether they keep private working data."
      - Private data beside common coordination decides first. Then comes independent work, or five agents and more. What is left is the simple case.
    option:
      shared: Shared state
      isolated: Isolated state
      hybrid: Hybrid state
      few_in_order: A few agents run in order, and each builds on the one before
      independent: The agents work at once and need nothing from each other
      private_data: They coordinate through common keys, and each keeps working data of its own
      cheapest: This pattern always uses the fewest tokens
      underscore: LangGraph hides a key whose name starts with an underscore
    question:
      shared_reason: {ask: "Why?", why: "Shared state is chosen because a few dependent agents run in order, so nothing can collide."}
      isolated_reason: {ask: "Why?", why: "Isolated state is chosen because the work is parallel and independent, so nobody needs to see the rest."}
      hybrid_reason: {ask: "Why?", why: "Hybrid state is chosen for private working data beside common coordination. The underscore is only an agreement."}
      newsroom:
        ask: A researcher, an analyst and a writer run one after another, and each uses what came before.
        why: "Researcher, analyst and writer are three dependent agents in a fixed order: shared state is enough."
      recipe:
        ask: One agent drafts a recipe, and a second then works out its nutrition table from the draft. Neither keeps notes.
        why: "The recipe has two agents in order, with nothing to hide: shared state is enough."
      minutes:
        ask: A meeting is transcribed, the transcript is summarised, and the summary becomes a list of actions. One agent does each.
        why: "The meeting passes through three dependent agents in order: shared state is enough."
      tickets:
        ask: Four agents handle a support ticket in turn (classify, look up, draft, proofread), and each reads all that the others wrote.
        why: "The ticket has four agents in order, and all want to see everything: shared state."
      translators:
        ask: Five translators each put the same text into another language, all at once.
        why: "The translators work in parallel and never need each other: isolate them."
      scanners:
        ask: Eight agents each scan a different repository for leaked passwords, at the same time.
        why: "The eight scanners work in parallel and never need each other: isolate them."
      branches:
        ask: Six agents each audit the books of one branch. They start together, and no audit depends on another.
        why: "The six audits are independent and run at once: isolate them."
      reviewers:
        ask: Three referees score one paper at the same time, and none may be swayed by another's opinion.
        why: "There are only three referees, but they work in parallel and must not see each other: isolate them."
      specialists:
        ask: A supervisor leads three specialists through phases that all of them follow. They share their results, and keep their intermediate calculations to themselves.
        why: "The specialists share coordination and keep private calculations: that is hybrid."
      claims:
        ask: Three agents move an insurance claim through phases that all of them follow. Each keeps raw risk scores that the others should not rely on.
        why: "The claim's phase is common and its raw scores are private: that is hybrid."
      tutor:
        ask: A planner, a tutor and an examiner all follow a student's progress. The planner keeps discarded plans, and the examiner its marking notes.
        why: "The student's progress is common, while plans and marking notes are private: that is hybrid."
      auction:
        ask: A coordinator and two buyers track which lot is on sale and what has been won. Each buyer keeps its own valuations.
        why: "The auction's lot is common and the valuations are private: that is hybrid."

  fix-conflict:
    title: Fix a write conflict
    summary: Two nodes write one key in the same superstep. Keep both results.
    task: |-
      Nodes `{first}` and `{second}` both write `{key}` in one superstep, and the graph fails.

      Fix it so that **both results survive** and the two nodes **still run together**. The grader calls `app` with a `{input}` of its own.
    check:
      runs: {label: It runs}
      parallel: {label: Both nodes run in one superstep}
      survive: {label: Both results survive}
    hints:
      - Grade the script as it is, and look at the failed superstep. What does LangGraph not know about the key?
      - "The nodes and the edges are fine. The fix goes where `{key}` is declared."
      - "`Annotated[the_type, a_function]` tells LangGraph how to merge two values. Which function joins two lists?"
    reason:
      never_ran: "`{node}` never ran. Both nodes must start from `START`."
      in_turn: The nodes ran in different supersteps. That hides the conflict and gives up the parallel work.
      wrote_nothing: "`{node}` ran, but wrote no result."
      lost: "`{node}` wrote `{value}`, and the final state does not hold it."

  design-hybrid:
    title: Design a hybrid state
    summary: Decide what four agents share, and what each keeps.
    task: |-
      Four agents run in this order: `{a}`, `{b}`, `{c}`, `{d}`. Add the keys, their reducers, and who writes and reads each.

      - `{b}` needs the result of `{a}`; `{c}`, that of {c_needs}; `{d}`, that of {d_needs}.
      - Each agent also owns a key for its working data, which no other agent uses.
    check:
      runs: {label: It runs}
      fed: {label: Each agent gets what it needs}
      owned: {label: Each agent owns a key}
    hints:
      - Start with the results. Give each agent one output key, and make those who need it its readers.
      - "Then add a second key for each agent, such as `_{a}_notes`, with that agent as its only writer and no other reader."
      - A key with no reducer must be written before it is read. If an agent reads a key first, let `START` write it.

  plan-review:
    title: Plan, execute, review
    summary: Chain three agents, and let a flag tell the truth about the verdict.
    task: |-
      Finish `planner` → `executor` → `reviewer`. The executor carries out each step of `{plan}`. The reviewer compares it with `{results}`, and its verdict opens with `CUMPLIDO` (fulfilled) or `NO CUMPLIDO` (not fulfilled).

      `{flag}` must follow that verdict, **a negative one too**. The grader will try both.
    check:
      runs: {label: It runs}
      chain: {label: Three agents run in order}
      reads_plan: {label: The executor reads the plan}
      reads_results: {label: The reviewer reads the results}
      verdict: {label: The flag follows the verdict}
    hints:
      - Agents never call each other. Add the two edges, and let each read from `state` what the one before wrote.
      - "Make one result for each step of `state['{plan}']`, with the step's words in it. Then hand both lists to `ask_verdict`."
      - "`NO CUMPLIDO` contains `CUMPLIDO`. Look at how the verdict starts."
    code:
      execute: "TODO: one result for each step, with the step's words in it"
      review: "TODO: ask for a verdict on the plan and its results"
      decide: "TODO: follow the verdict"
      edges: "TODO: the other edges"
      ask_verdict: "Give your verdict, CUMPLIDO or NO CUMPLIDO."
      results: "Results:"
      ask_plan: "List {count} steps for this task:"
    reason:
      not_three: "A planner, an executor and a reviewer must all run. Only this ran: {ran}."
      out_of_order: The three did not run one after another, so one of them cannot have seen the work before it.
      ignores_plan: "The grader changed the plan, and `{node}` did just the same as before."
      ignores_results: "The grader changed the results, and `{node}` neither asked nor wrote anything different."
      no_flag: "No node wrote `True` or `False` to `{flag}`."
      true_on_no: "The verdict was `{words}`, and `{flag}` still came out true."
      lessons_bug: "Lesson 1's own solution to exercise 4 has this bug: it looks for `cumplido` inside the verdict, and `NO CUMPLIDO` contains it too. Test how the verdict starts, with `startswith`."
      false_on_yes: "The verdict was `{words}`, and `{flag}` came out false."
      never_false: "The grader cut the results short, emptied them and made them failures. `{flag}` never came out false."
      never_true: "`{flag}` is false even when every step has its result."

  isolate-subgraph:
    title: Isolate a subgraph
    summary: Map two values in and one out, and let nothing else through.
    task: |-
      The parent graph, `app`, holds `{amount}` and `{day}`, and the research subgraph has no business with them.

      Let the subgraph get `{query}` and `{limit}` and **no other value of the parent**, and bring its `{output}` back.
    check:
      runs: {label: It runs}
      mapped_in: {label: The subgraph gets its inputs}
      isolated: {label: No other parent value enters}
      mapped_out: {label: Its result reaches the parent}
    hints:
      - Grade the script as it is, and read the state inside the subgraph. Which keys should not be there?
      - "`ResearchState` inherits every key of the parent. Give it a schema of its own, with three keys."
      - "In `call_research`, build the subgraph's input by hand, and return its `{output}` under the parent's key."
    reason:
      parent_lacks: "The parent's state must still hold `{key}`. Deleting a value is not isolating it."
      no_subgraph: No subgraph ran. A plain function has no state of its own to isolate.
      not_given: "The subgraph started with no `{key}`."
      key_entered: "The subgraph started with the parent's value in `{key}`."
      value_entered: "The parent's `{key}` (`{value}`) turned up inside the subgraph, as part of another value."
      no_output: "No node of the subgraph wrote `{output}`."
      not_returned: "The subgraph wrote `{output}`, and they never reached the parent's state."

  priority-merge:
    title: Write a priority reducer
    summary: Keep the best few items, whatever order they arrive in.
    task: |-
      Write the reducer `priority_merge(current, new)`. It keeps the **{top} items with the highest `{field}`**, best first, and leaves both arguments unchanged.

      With `{current_text}` in the state and `{new_text}` arriving, it keeps `{kept_text}`.
    check:
      runs: {label: It runs as a reducer}
      worked_case: {label: The worked case}
      unseen: {label: Unseen inputs}
      pure: {label: Its arguments stay unchanged}
    hints:
      - "It takes three moves: join the two lists, put them in order, and cut."
      - "`current + new` and `sorted()` make new lists. `extend()` and `.sort()` change the list that the state holds."
      - "Give `sorted()` a `key` that reads `{field}`, and `reverse=True`. Slice last."
    code:
      item: "An item is"
      gather: "TODO: the current items compete too"
      keep: "TODO: keep the best"
    reason:
      not_a_reducer: "LangGraph refuses it: {detail}. A reducer takes exactly two arguments."
      raised: "With `{had}` in the state and `{came}` arriving, it raised `{detail}`."
      not_the_best: "With `{had}` in the state and `{came}` arriving, it should keep `{wanted}`. It returned `{got}`."
      not_the_items: "With `{had}` in the state and `{came}` arriving, it returned the right numbers, but not the items themselves."
      mutated: "It changed its argument `{argument}`. That list belongs to the state or to a node, so build a new one."
