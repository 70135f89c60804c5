group: {experiments: Experiments, more: More}
page:
  home: {title: Home, blurb: "Flip a setting, run the real graph, see what changed."}
  path: {title: Guided path, blurb: "Three lessons in short steps: read, predict, run."}
  gates: {title: Gates, blurb: Exercises that are graded by running your answer.}
  reducers: {title: Reducers, blurb: "Several nodes write to one key. What survives?"}
  state: {title: State patterns, blurb: See what each agent can read and change.}
  designer: {title: State designer, blurb: "Design a state with no code, run it, and export it."}
  chooser: {title: Pattern chooser, blurb: Four questions lead to a pattern.}
  faults: {title: Five faults, blurb: "Each one broken, then fixed."}
  supervisor: {title: Supervisor, blurb: "Workers read in their own windows. What reaches the supervisor's?"}
  briefs: {title: Briefs, blurb: Write each worker's brief and see what it buys.}
  architectures: {title: Architectures, blurb: "One assignment, six ways to organise it."}
  playground: {title: Playground, blurb: Paste a LangGraph script and have its bug explained.}
  clinic: {title: Clinic, blurb: "Real pitfalls: predict, break, fix."}
  open: {title: Open a run, blurb: Open a saved Run in the workbench.}
  progress: {title: My progress, blurb: "What you know, what to revisit, and your data."}
  classroom: {title: Classroom, blurb: Teach or join a live class.}
  links: {title: Link builder, blurb: "Make a link, a QR code or an iframe for a class."}
  models: {title: Models and tracing, blurb: "Use a real model, and trace runs in Langfuse."}
  corpus: {title: Corpus, blurb: "Browse and search the documents, or bring your own."}
home:
  headline: "Superstep Lab: learn LangGraph by experiment"
  toggle: "Workers return all that they read"
  before: "← Flip this. Two workers read eight documents each for a supervisor. Watch the blue curve."
  after: "That was `output_mode=\"full_history\"`. Now drag the scrubber, or choose a point on a curve."
  all_settings: All the settings →
  honesty: >-
    Every diagram, diff and curve is measured from a real LangGraph run. Unless you choose a real model, the model is
    simulated, so you need no key or network. The archive that the agents read is fiction.
