presenting:
  enter: Present
  enter_help: Large type for a projector, driven by the arrow keys or a clicker.
  leave: Leave
  reveal: Reveal
  hide: Hide
  hidden: What do you predict? The results are hidden until you press Reveal, or B.
  keep_hiding: Hide the results whenever a setting changes
  keys:
    title: Keys
    rows:
      - ["←", "→", "PgUp", "PgDn", "Previous and next moment"]
      - ["Home", "End", "First and last moment"]
      - ["B", ".", "Reveal or hide the results (a clicker's blank button)"]
      - ["1", "2", "3", "Enlarge the graph, the diff or the curves"]
      - ["4", "The code"]
      - ["0", "All three panels"]
      - ["F", "Full screen"]
links:
  gate: "A gate"
  which_gate: "Which gate"
  compared: It opens on a comparison with a pinned run.
  experiment: Experiment
  viewing: How it opens
  own_language: The visitor's
  present: Projector mode
  hide: Hide results
  hide_help: Only the graph shows until the viewer presses Reveal. The results hide again whenever a setting changes.
  some: Only some controls
  some_help: One control makes one question. The other settings keep the values above.
  controls: Controls that show
  preview: Move the scrubber to the moment that the link opens on
  step: "Opens on moment {step}."
  no_step: Opens on the most telling moment. Choose another in the preview below.
  base: The lab's address
  base_help: Where your learners reach the lab. Every link starts with it.
  local: >-
    This address works on this computer only, and is no use on a learner's phone. Start the lab with
    `superstep-lab serve --classroom` and use the address that it prints.
  open: Open the link
  download: "QR as {kind}"
  iframe: To embed it in a course page
  iframe_help: A page served over https can embed only a lab whose address is https too.
  paste: {title: Start from a link, label: "Paste a link to an experiment, and press Enter"}
  problem:
    page: "That is not a link to an experiment. Its path must end in one of these: {allowed}."
    base: "“{value}” is not a web address. Write one like http://192.168.1.20:8501, in {longest} characters at most."
