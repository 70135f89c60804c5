path:
  relay:
    title: The last runner
    explain: >-
      A node returns an update, such as {"log": ["first"]}. A key with no reducer takes the update as its whole new value.
    intro: Three runners each write one note, in turn.
    question: How many notes are left?
    options: {one: One, two: Two, three: Three}
    reason: "{value} is. Each runner replaced the list."
    look: In the last superstep one note comes in, and one goes out.
