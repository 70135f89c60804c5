playground:
  editor: "Your script"
  run: "Run"
  keys: "Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor."
  running: "Running your script…"
  open: "Open a file"
  upload: "A Python script or a Jupyter notebook. It replaces the code in the editor."
  empty: "The editor is empty. Paste a script, or open a file."
  intro: "Run the example, or paste your own script over it, unchanged from a tutorial or a notebook. You get each invocation superstep by superstep, and the faults that raise no error."
  offline: "No key is needed: `ChatOpenAI(...)` and `init_chat_model(...)` get the simulated model."
  kit: "The lab's tools and model are one import away:"
  contained: "Your script runs in a sandbox, with no network and none of your files or keys. It has {seconds} s, {memory_mb} MB and {supersteps} supersteps an invocation."
  edited: "You have edited the script since this result. Run it again to update it."
  clean: "No known fault was found."
  clean_detail: "The rules know common faults. Step through the run below to check that it did what you meant."
  more_findings: "More findings are under each invocation's workbench."
  ask_input: "The script builds “{name}” and never runs it. What input should it get?"
  run_input: "Run on this input"
  invocations: "Invocations"
  save: "Save this run"
  status: {done: finished, failed: failed, stopped: stopped, interrupted: paused}
  example: |
    # One report was expected, and two come out. Run it to see why.
    import operator
    from typing import Annotated, TypedDict

    from langgraph.graph import START, StateGraph


    class State(TypedDict):
        notes: Annotated[list[str], operator.add]
        reports: Annotated[list[str], operator.add]


    def writer(state):
        return {"reports": [" + ".join(state["notes"])]}


    builder = StateGraph(State)
    builder.add_node("charts", lambda state: {"notes": ["a chart"]})
    builder.add_node("letters", lambda state: {"notes": ["a letter"]})
    builder.add_node("decipher", lambda state: {"notes": ["its meaning"]})
    builder.add_node("writer", writer)

    builder.add_edge(START, "charts")
    builder.add_edge(START, "letters")
    builder.add_edge("letters", "decipher")
    builder.add_edge("charts", "writer")
    builder.add_edge("decipher", "writer")

    print(builder.compile().invoke({"notes": []})["reports"])
sandbox:
  greeting: "Hello"
  not_notebook: "{name} is not a Jupyter notebook that can be read. Save it again from Jupyter, or export it as a .py file."
  no_code: "{name} has no code in it. Choose a Python script, or a notebook with code cells."
  bad_input: "The input could not be read. Write JSON or a Python literal of up to {characters} characters, such as {{\"topic\": \"tides\"}}."
  at_line: "{type}, line {line}"
  invocation: "Invocation {number} of {count}"
  printed: "Printed output"
  warned: "Warnings and logs"
  wants_input: "The script builds “{name}” and never runs it. Give it an input: --input {example}"
  uncontained: "Bubblewrap is not available here, so the script runs with your rights: it can read your files and use the network. Run only code that you trust."
  error:
    time: "The script was stopped after {seconds} s. Look for a loop with no way out, or for something that it waits on."
    cpu: "The script was stopped after {cpu_seconds} s of computing. Look for a loop with no way out."
    sleep: "This sleep is longer than the {seconds} s that a script may take. Shorten it or remove it."
    memory: "The script asked for more than {memory_mb} MB of memory. Use smaller data."
    output: "The script was stopped after it printed {output_characters} characters. Print less, or look for a loop with no way out."
    input: "input() has no keyboard here. Write the answer in the script, as in: answer = \"yes\"."
    exit: "The script ended itself with sys.exit({detail}). Nothing after that call ran."
    crash: "The script's process ended without a result ({detail}). Look for os._exit, or a crash inside a library."
    refused: "This lab can be reached from other computers, so it runs scripts only under bubblewrap and with no network. Install bubblewrap on the server, or run the lab on your own computer."
    busy: "Too many scripts are running at once. Try again in a moment."
    too_long: "A script may have {characters} characters at most. Keep only the part that builds and runs the graph."
  note:
    simulated_model: "The script asked for {detail} and got the lab's simulated model. The graph is real; the model's replies are not."
    real_model: "The script's model calls went to {detail}."
    chat_only: "Only a provider's chat model is simulated, so {detail} is not available. Remove it from the script."
    dotenv: "load_dotenv() read nothing: a script never sees your keys."
    secret: "The script asked for a key and got a placeholder."
    picture: "The graph's picture was skipped: the lab draws its own diagram."
    magic: "Notebook commands such as %pip were skipped. Lines: {detail}."
    supersteps: "The lab allows an invocation {supersteps} supersteps. Plain Python would have gone on for longer before it raised this error."
    cut_short: "Time was running out, so the lab ended the loop after {detail} supersteps. Plain Python would have gone on for longer."
    runs: "Only the first {runs} invocations were recorded. The others ran as usual."
    record_size: "The recordings passed {record_mb} MB, so an invocation is missing or cut short. Keep less in the state."
    unreadable: "One invocation's recording was damaged or too large, and was left out."
    exit: "The script ended itself with sys.exit() on line {detail}. Nothing after that call ran."
    input_used: "The script never runs “{detail}”, so the lab ran it on your input."
    no_graph: "The script ran no graph. Build one with StateGraph, then call its invoke() or stream()."
    missing_module: "“{detail}” is not installed in the lab's Python, and a script cannot install it. Remove the import, or install it where the lab runs."
    no_network: "Under bubblewrap a script has no network. Replace the call with a fixed answer."
