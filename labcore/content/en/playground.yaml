playground:
  editor: "Your script"
  run: "Run"
  keys: "Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor."
  watch_reads: "Watch reads"
  watch_reads_help: "Fills the state contract with the keys that each node reads. Nodes are then handed a subclass of `dict`, so `type(state) is dict` is false."
  running: "Running your script…"
  open: "Open a file"
  upload: "A script or a notebook; or a project, as a zip or as several files at once. It takes the editor's place."
  project:
    folder: "Choose a whole folder"
    shown: "File in the editor"
    entry: "Run starts from"
    lost: "The server no longer holds your project. Open the same files again, and your edits will be back."
  question:
    input: "The script is waiting at `input()`:"
    interrupt: "The graph is paused at `interrupt()`:"
    label: "Your answer"
    help: 'Plain text, or data such as `true`, `3` or `{{"approved": true}}`. Put a number in quotes to send it as text.'
    send: "Answer and go on"
  empty: "The editor is empty. Paste a script, or open a file."
  intro: "Run the example, or paste your own script over it, unchanged from a tutorial or a notebook. You get each invocation superstep by superstep, and the faults that raise no error."
  offline: "No key is needed: `ChatOpenAI(...)` and `init_chat_model(...)` get the simulated model."
  imports: "The lab's tools and model are one import away:"
  contained: "Your script runs in a sandbox, with no network and none of your files or keys. It has {seconds} s, {memory_mb} MB and {supersteps} supersteps an invocation."
  edited: "You have edited the script since this result. Run it again to update it."
  more_findings: "More findings are under each invocation's workbench."
  ask_input: "The script builds “{name}” and never runs it. What input should it get?"
  run_input: "Run on this input"
  example_input: "For this graph, an input looks like this: {example}"
  starter: {example: "The example", lesson_2: "Lesson 2's supervisor"}
  unknown_start: "The link names a script that the lab does not have, “{name}”, so the editor is as you left it."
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
  at_cell: "{type}, cell {cell}"
  at_file: "{type} → {file}, line {line}"
  made_up_page: "{subject} (made-up page {number})"
  project:
    too_large: "{name} is too large: a project may have {files} files and {megabytes} MB. Leave out its data, or open one file of it."
    bad_zip: "{name} is not a zip that can be read. Make it again, with no password and the usual compression."
    outside: "{name} has a path that leads outside its folder: {path}. Make the zip again from inside the project."
    link: "{name} is a link to {path}, outside its folder. If you mean that file, give its own path."
    no_file: "{name} has no file {path}. Check the path: links, dotfiles and anything outside the folder are not read."
    no_code: "{name} has no .py file or notebook in it. Choose the folder that holds the code."
    no_entry: "{name} has nothing called “{part}”. It has {names}."
    bad_config: "{name} names no graph that can be read. It should hold: {{\"graphs\": {{\"agent\": \"./agent.py:graph\"}}}}."
  invocation: "Invocation {number} of {count}"
  printed: "Printed output"
  warned: "Warnings and logs"
  wants_input: "The script builds “{name}” and never runs it. Give it an input: --input {example}"
  error:
    time: "The script was stopped after {seconds} s. Look for a loop with no way out, or for something that it waits on."
    cpu: "The script was stopped after {cpu_seconds} s of computing. Look for a loop with no way out."
    sleep: "This sleep is longer than the {seconds} s that a script may take. Shorten it or remove it."
    loop: "The lab ended a loop after {detail} supersteps, before its own limit. To see how it ends, give it fewer or quicker rounds."
    memory: "The script asked for more than {memory_mb} MB of memory. Use smaller data."
    output: "The script was stopped after it printed {output_characters} characters. Print less, or look for a loop with no way out."
    input: "input() is waiting for an answer. Type it on the page, or give it with --answers."
    no_such_graph: "The file has no graph called “{detail}”. After the colon, name a graph, its builder, or a function that returns one."
    exit: "The script ended itself with sys.exit({detail}). Nothing after that call ran."
    crash: "The script's process ended without a result ({detail}). Look for os._exit, or a crash inside a library."
    busy: "Too many scripts are running at once. Try again in a moment."
    too_long: "A script may have {characters} characters at most. Keep only the part that builds and runs the graph."
  note:
    simulated_model: "The script asked for {detail} and got the lab's simulated model. The graph is real; the model's replies are not."
    real_model: "The script's model calls went to {detail}."
    embeddings: "{detail} got the lab's small embeddings, which compare words. A real model would rank texts better."
    web: "{detail} gave made-up pages, since a script has no network. Nothing in them is a fact."
    tokens: "{detail} counted four characters to a token, since its tables need a download."
    stand_in: "{detail} got a simpler version of the lab's, since its library is not installed."
    hub: "hub.pull() gave a plain prompt that lists its inputs, since a script has no network."
    moved: "LangChain 1 no longer has these imports, so the lab followed them. Change them in your code: {detail}."
    variables: "These environment variables held a placeholder: {detail}."
    command: "Shell commands that install, download or serve were skipped: {detail}."
    pasted: "The code came with line numbers, a fence, prompts or an indent, and ran without them."
    passed_over: "Cells passed over because they need the web or a LangGraph server: {detail}."
    passed_over_too: "Cells passed over because they need what those would have made: {detail}."
    resumed: "The script ended with its graph paused, so the lab resumed it with Command(resume=...) and your answer."
    entry: "The project started from {detail}."
    other_entries: "To start from another, put a colon and its name after the path: {detail}."
    left_out: "Links, keys and files past the size limit were left out of the script's copy: {detail}."
    newer_python: "This line uses syntax of Python 3.12, and the lab runs on Python {detail}. Install the lab on 3.12 or later, or rewrite the line. In an f-string, move the expression to a variable."
    dotenv: "load_dotenv() read nothing: a script never sees your keys."
    secret: "The script asked for a key and got a placeholder."
    picture: "The graph's picture was skipped: the lab draws its own diagram."
    magic: "Notebook commands such as %pip were skipped. Lines: {detail}."
    supersteps: "The lab allows an invocation {supersteps} supersteps. Plain Python would have gone on for longer."
    cut_short: "Time was running out, so the lab ended the loop after {detail} supersteps. Plain Python would have gone on for longer."
    runs: "Only the first {runs} invocations were recorded. The others ran as usual."
    record_size: "The recordings passed {record_mb} MB, so an invocation is missing or cut short. Keep less in the state."
    unreadable: "One invocation's recording was damaged or too large, and was left out."
    unchecked: "Some checks could not read this run, so a fault may have been missed: {detail}."
    exit: "The script ended itself with sys.exit() on line {detail}. Nothing after that call ran."
    input_used: "The script never runs “{detail}”, so the lab ran it on your input."
    no_graph: "The script ran no graph. Build one with StateGraph, then call its invoke() or stream()."
    missing_module: "“{detail}” is neither among the script's files nor installed. If it is your own file, open the whole project: its folder, a zip, or the files together. If it is a library, install it where the lab runs."
    no_network: "Under bubblewrap a script has no network. Replace the call with a fixed answer."
