map:
  title: A map of the lessons
  lead: "Have a lesson open? Find your place in it here."
  from_the_start: If not, the path teaches all three in order.
  kind: {path: step, gates: gate, page: page}
  note: "When you run it:"
  lesson:
    1: What each agent may see and change, and what happens when two write at once.
    2: A team reads the archive of an invented expedition, too large for one window, and writes a report.
    3: The lab's own sequel. How to keep a window small, what that loses, and what it costs.
  part:
    patterns: Three patterns
    merging: Parallel work and communication
    faults: Troubleshooting
    problem: The problem
    ideas: The ideas
    code: The code
    exercises: Exercises
    levers: The levers
    costs: What it costs
  section:
    shared: One state for all
    isolated: A state each
    hybrid: A mix of the two
    contract: Reads and writes
    reducers: A reducer
    own_keys: Separate keys
    timestamp: A timestamp
    passing: Through the state
    four_agents: Four agents
    decision: Which pattern?
    unwritten: Read too early
    lost: Lost writes
    growth: Endless growth
    authorship: Unknown author
    mapping: A missing value
    choose: Three cases
    conflict: Two researchers
    design: A team of four
    review: Three roles
    subgraph: A private state
    priority: The top five
    problem: Too much to read
    aims: What you will build
    recall: What you already know
    three: Supervisor, swarm, hierarchy
    handoff: The handoff
    brief: The brief's four elements
    writer: Who may write
    counter: Forwarding the history
    worker: The worker
    supervisor: The supervisor
    traces: The traces
    third: A third worker
    overlap: An overlap
    mastery: A faulty brief
    connect: The rubric, and costs
    reflect: Looking back
    whole: The monolith
    compaction: Compaction
    notes: Notes
    toolsets: Toolsets by role
    isolation: Isolated workers
    cache: The prompt cache
    calls: Calls in a turn
    budget: A window and a price
    project: The project
  differs:
    last_writer_wins: parallel writes with no reducer raise an error
    results_in_add_node_order: results merge in order of node name
    capped_list_is_a_reducer: a reducer of three arguments is refused
    cumplido_means_success: the lesson's solution takes NO CUMPLIDO for a success
    swarm_tool_fails_silently: the swarm's tool raises `TypeError` on `add_handoff_messages`
    supervisor_hands_a_brief: "`create_supervisor` forwards the history by default"
    command_is_in_langgraph_graph: "`Command` is not in `langgraph.graph`"
    compile_is_enough: a worker needs a name
    function_worker_raises_type_error: a plain function raises `AttributeError`
    goto_parent_is_an_error: a jump without `Command.PARENT` is ignored
    output_mode_decides: a parent command skips `output_mode`
    parallel_flag_runs_workers_together: of the library's parallel handoffs, only one runs
