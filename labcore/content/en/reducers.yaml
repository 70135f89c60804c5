reducers:
  topic: the expedition
  item: "note {writer}{round}"
  setting:
    reducer: {label: Reducer of findings, help: The rule that merges a write with the key's current value. A preset gives the settings that set it apart.}
    parallel: {label: In parallel, help: "On, the writers share a superstep. Off, they run one after another."}
    writers: {label: Writers, help: Each adds one item a round.}
    rounds: {label: Rounds, help: How many times the writers run.}
    cap: {label: Cap, help: "How many items `capped` keeps."}
  idle: {cap: Only the capped reducer has a cap.}
  told:
    conflict: "{nodes} wrote `{key}` in the same superstep. With no reducer to merge their writes, LangGraph raised `InvalidUpdateError`."
    tally: "Items written: {written}. Items kept: {kept}."
    all_kept: "`{reducer}` lost nothing, and the state grows with every write."
    own_keys: "Each of the {keys} writers has its own key, so they never meet."
    overwritten: "With no reducer each write replaced the one before, with no error. Only the last, from `{last}`, is left."
    last_write: "The write that merged last, from `{last}`, silently replaced the others."
    latest_wins: "`{last}` merged last, but `{winner}` had the newest timestamp ({timestamp}), so its value stayed."
    capped: "The list stopped growing at the cap, and the oldest items were evicted: {lost} in all."
    priority_merge: "The five highest confidences stayed, down to {lowest}, whatever the order of arrival."
    add_messages: "`add_messages` appends a message with a new id, and replaces one whose id it has seen."
  guide:
    title: Which reducer, when
    header: {does: What it does, suits: When it suits}
    none: {does: "A write replaces the value. Two writes in one superstep are an error.", suits: A key with one owner.}
    add: {does: "Appends every write. Parallel writes merge in order of node name.", suits: "Collecting results, while the list stays small."}
    last_write: {does: "Keeps whichever write merges last, with no error.", suits: "A status, where any of the values will do."}
    separate_fields: {does: Gives each writer a key of its own., suits: "A few known writers, when it matters who wrote what."}
    latest_wins: {does: Keeps the value with the newer timestamp., suits: "Readings, where only the freshest counts."}
    capped: {does: "Appends, then keeps the newest items up to the cap.", suits: Loops that run for many rounds.}
    priority: {does: Sorts by confidence and keeps the top five., suits: Many candidates and little room.}
    add_messages: {does: "Appends messages, and replaces one that has the same id.", suits: Chat histories.}
