filling:
  largest: "The largest window is that of {agent}, at ≈{tokens} tokens."
  lead: "The lead, {agent}, peaked at ≈{tokens}."
  earlier: "Earlier turns of the thread account for {percent}%."
  source:
    tool: "{name} returned {percent}% of this"
    others_tool: "{percent}% of this is what {name} returned to another agent, {by}"
    agent: "{name} wrote {percent}% of this"
    state: "{percent}% of this is the key {name}, written by {by}"
    given_state: "{percent}% of this is the key {name}, from the input"
    prompt: "{percent}% of this is its system prompt"
    schemas: "{percent}% of this is the descriptions of its tools"
    input: "{percent}% of this is what it was asked"
    turns: "{percent}% of this is its own earlier replies and tool calls"
  repeating:
    its: ", repeating its tool's output ({repeats})"
    other: ", repeating what {repeats} returned to {worker}"
