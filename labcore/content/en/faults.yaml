faults:
  round: "round {number}"
  setting:
    fault:
      label: Fault
      help: Each one opens broken.
      values:
        unwritten_key: 1 · Read too early
        parallel_writes: 2 · Parallel writes
        growing_list: 3 · Endless list
        unknown_author: 4 · Unknown author
        unmapped_value: 5 · Value not mapped in
    fixed: {label: Apply the fix, help: Runs the same graph with the one change that cures it.}
  card: {symptom: Symptom, cause: Cause, fix: Fix}
  run: {title: Both runs, broken: ✕ Broken, fixed: ✓ Fixed}
  fault:
    unwritten_key:
      symptom: A `KeyError` on a key that the state does declare.
      cause: The edges run the reader before the writer.
      fix: Put the edges in order, or give a first value.
    parallel_writes:
      symptom: An `InvalidUpdateError` once two nodes run together.
      cause: Both write one key, and it has no reducer.
      fix: Declare it `Annotated[list, operator.add]`.
    growing_list:
      symptom: No error, but every call costs more than the last.
      cause: "`operator.add` never drops an item."
      fix: Use a reducer that keeps only the newest items.
    unknown_author:
      symptom: Nobody can tell which agent wrote an item.
      cause: The reducer merges the items and keeps no author.
      fix: Store a `source` with each item.
    unmapped_value:
      symptom: A `KeyError` in a subgraph, on a key of its parent.
      cause: A subgraph gets only what its caller passes.
      fix: Map the value in when you invoke it.
  told:
    unwritten: "{nodes} read `{key}` before any node had written it, and the run ended in `KeyError`."
    in_order: "`{first}` wrote {kept} findings, and `{second}` read them one superstep later."
    conflict: "{nodes} wrote `{key}` in one superstep. With no reducer, LangGraph raised `InvalidUpdateError`."
    merged: "Both researchers still share one superstep, and `{reducer}` kept all {kept} findings."
    grew: "After {rounds} rounds the list holds {kept} items. The supervisor's call grew from ≈{first} to ≈{last} tokens, and its calls took ≈{total} in all."
    capped: "After {rounds} rounds the list holds its newest {kept} items. The supervisor's call went from ≈{first} to ≈{last} tokens, and its calls took ≈{total} in all."
    anonymous: "The auditor sorted {kept} findings by author and got {sources}. The lab knows who wrote them, but the graph does not."
    signed: "Each of the {kept} findings carries its source, so the auditor got {sources}."
    unmapped: "{nodes} read `{key}`, which the parent holds and never passed in, and the run ended in `KeyError`."
    mapped: "The parent mapped {keys} in, and the subgraph returned {kept} findings."
