chooser:
  question:
    agents: 1. How many agents are there?
    flow: 2. How do they run?
    dependent: 3. Do they need each other's output?
    private: 4. Do they keep private working data?
  answer: {sequence: In sequence, parallel: In parallel, "true": "Yes", "false": "No"}
  recommended: "Recommended: {name}"
  run: "Run the {pattern} pattern →"
  table: {title: The decision table, caption: Read from the top. The first row that fits decides., when: When, pattern: Pattern}
  rule:
    private_and_coordinated:
      when: They keep private data, and must also coordinate
      why: Your agents need each other's output and also keep working data. Common keys carry the first, and owned keys hold the second.
    independent_parallel:
      when: They work in parallel, and need nothing from each other
      why: Your {agents} agents run together and need nothing from each other, so a common state would only give them ways to collide.
    large_team:
      when: There are five or more
      why: With {agents} agents, one common state gets large and hard to debug. A subgraph for each keeps it small and can be tested alone.
    small_chain:
      when: Two to four run in order, each needing the one before
      why: Your {agents} agents run in order, build on each other and hide nothing. One common state is the least code.
    otherwise:
      when: Any other case
      why: Neither a fully shared nor a fully isolated state clearly fits. Hybrid is the default, and is easy to move in either direction.
  caution:
    parallel_writes: They run in parallel, so any key that two of them write needs a reducer.
    mapping: They need each other's output, so the parent must map each such value in and out by hand.
    private_enforced: Their private data is out of other agents' reach, because it never leaves its subgraph.
    private_agreed: An `_owned` key is an agreement, and any node can still read it. If it must be out of reach, use a subgraph.
    large_hybrid: With {agents} agents the state will be wide. Consider moving the busiest into subgraphs.
    interference: Any agent can overwrite any key. Write down who reads and writes what before you write the nodes.
  analogy:
    title: If agents were microservices
    name: State
    backend: In a backend
    gain: You gain
    price: You pay
    caption: The more an agent can see, the easier it is to coordinate, and the more conflicts, state and debugging there are.
  pattern:
    shared: {name: shared state, backend: One database for all services, gain: Coordination with no extra code, price: One service can spoil another's data}
    isolated: {name: isolated state, backend: A database for each service, gain: Privacy and separate tests, price: Every value is mapped by hand}
    hybrid: {name: hybrid state, backend: "One database, with tables that each service owns", gain: Clear owners and easy coordination, price: Nothing enforces ownership}
    pipeline: {name: results passed in keys, backend: The API between services, gain: No agent calls another, price: Renaming a key breaks its readers}
