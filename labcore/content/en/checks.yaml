timeline:
  thread: "thread {id}, {count} invocations"
  invocations: "Invocations {number} of {count}"
checked:
  title: "No findings."
  looked: "The rules looked for: {kinds}."
  writes: writes and inputs that are lost, doubled or changed in place
  routes: joins, jumps, loops and pauses that go wrong, and nodes that nothing reaches
  models: histories that a provider refuses, handoffs that pass on too much, and compaction that loses what is needed
  threads: state that a thread forgets, repeats or leaves stale
  no_models: "No model was called, so no window was checked."
  no_threads: "No thread was invoked twice, so memory between turns was not checked."
  no_proof: "They cannot tell whether the result is the one that you wanted."
check:
  bad_limit: "--max-context takes an agent and a whole number of tokens, such as supervisor=8000, and got “{value}”."
  no_agent: "--max-context names “{agent}”, which called no model. These did: {agents}."
  no_agents: "--max-context names “{agent}”, and the script called no model inside a graph."
  over: "Check failed: the window of “{agent}” reached {tokens} tokens, and its limit is {limit}."
  findings: "Check failed: the run has findings ({codes})."
  error: "Check failed: the script did not finish ({error})."
  partly: "Check failed: part of the script was not recorded or not examined. Its notes say which."
  no_runs: "Check failed: the script ran no graph, so there was nothing to check. Invoke one, or give --input."
html:
  no_folder: "--html cannot write {path}. Give a file's name, in a folder that exists."
  other_file: "--html would replace {path}, which is not an HTML file. Give a name that ends in .html."
  unwritable: "--html could not write {path} ({cause}). Choose another place."
