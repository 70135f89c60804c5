page:
  context: {title: Context and cost, blurb: "Four levers keep a window small. What does each lose, and cost?"}
comment:
  context:
    about: One assignment, and the levers that keep its window small.
    notes: Notes live in a Store, outside every window.
    limit: the default is 10
    time: new in every call, so no cache can serve what follows it
    none: nothing is ever taken out
    clear: edits the window, and leaves the state
    exclude: these hold what it has yet to use
    summary: rewrites the state
    trim: the default trims the history to 4,000 tokens first
context:
  tool:
    write_note: Save a note under a key. Notes outlast your window.
    read_notes: Read all your notes.
  prompt:
    researcher: You are a researcher. Carry out the briefs one at a time, each within its limits, and read one document a turn.
    writes: The report is yours to write, in one call to escribir_seccion, keeping the doc_ids.
    replies: "Then reply with a section for each, starting with '## Title' and keeping the doc_ids."
    writer: Write the researcher's sections as the report, in one call to escribir_seccion, keeping the doc_ids.
    supervisor: You lead a research team. Send each worker its brief, word for word. Then write the report in one call to escribir_seccion, keeping the doc_ids.
    notes: Note what matters in each long result, and read your notes before you conclude.
  setting:
    compaction:
      label: Compaction
      help: >-
        What happens when the history passes 20,000 tokens, or 60% of the window. `clear` hides all but the last three tool
        results from the model. `summary` replaces the history with a summary. `summary_default` does so with the library's
        own default for how much the summariser is shown.
    notes: {label: Notes, help: "Two more tools, which write notes to a Store and read them back."}
    toolsets:
      label: Toolsets
      help: "With `all`, every agent has every tool. With `by_role`, whoever reads cannot write the report, and whoever writes it cannot read."
    isolation: {label: Isolation, help: "Each subtopic goes to a worker with a window of its own, called as a tool."}
    stable_prefix: {label: Stable prompt, help: "Turn it off to start the lead's system prompt with the time of day, which changes in every call."}
    subtopics: {label: Subtopics, help: How many of the archive's subtopics the assignment covers.}
    window: {label: Window (tokens), help: The model refuses a prompt larger than this.}
  rung:
    N0: The monolith
    N1: + a summary
    N2: + notes
    N3: + toolsets by role
    N4: + isolated workers
    own: Your mix
  told:
    peak: "The window of `{agent}` peaked at ≈{peak} tokens."
    lost: "The first summary held nothing, so the assignment was lost, and no report was written."
    summaries: "Summaries written: {count}."
    cleared: "Results cleared from it: {count}."
    unneeded: Nothing needed compacting.
    covered: "The report holds {coverage}% of the key facts."
    cache_modelled: "A cache could serve {share}% of the ≈{tokens} tokens sent (modelled)."
    cache_counted: "The provider's cache served {share}% of the {tokens} tokens sent."
  summariser: "The summariser made {calls} of the run's {of} model calls, and took ≈{tokens} tokens. Every total below includes them."
  facts:
    title: Facts by time
    about: "Key facts: {count}."
    none: There is no answer key for this assignment, so there are no facts to follow. The Corpus page takes one.
    axis: Moment
    at: "{what} at moment {moment}"
    read: read
    noted: noted
    summarised: in a summary
    relayed: in a reply
    lost: lost
    reported: reported
    unread: never read
  table: From N0 to N4
  design: Design
  verdict:
    shares: "Beside N0, N4 has {peak}% of the peak and {tokens}% of the tokens. It costs {cost}% as much with no cache, and {cached_cost}% with one."
    only_last: "N0 did not finish. N4 did, and no window of its team passed ≈{peak} tokens."
    unfinished: N4 did not finish in this window.
  sweep:
    title: Where does a lever start to pay?
    intro: "Runs N0, and N0 with each lever alone, from 1 to {most} subtopics. Costs are with a cache, at the prices above."
    lever: {N0: N0, clear: Clearing, summary: A summary, isolation: Isolation}
    dearer: "Fewer tokens than N0 and yet a higher cost, at these sizes: {sizes}."
    pays: "Fewer tokens and a lower cost, at: {sizes}."
    fits: "It finishes where N0 overflows, at: {sizes}."
    nothing: It saved no tokens at the sizes that were run.
  assumptions:
    title: What the simulated model does here, and how the cache is modelled
    items:
      - It knows only what its window holds. A cleared result is gone, though the state still has it.
      - It writes the report at the end. A model that wrote each section as it went would lose less to clearing.
      - As a summariser it keeps the task word for word, lists the calls made, and shares a fixed room among the best sentences of each result. So the more it has read, the less it keeps of each document.
      - Given a summary that names no task, it says so and stops. A real model might invent one.
      - With a tool for notes, it notes the best sentences of each long result. It reads its notes back before it concludes, if anything has left its window.
      - It reads a full window as well as an empty one. Real models get worse as a window fills, which is a reason to compact that these figures leave out.
      - The modelled cache serves the leading messages that an earlier call sent with the same tools. It has no least size and never expires, so a real one serves a little less.
      - This lesson is the lab's own. The second lesson names its levers, and says no more of them.
