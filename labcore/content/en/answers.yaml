# What the simulated model says to a prompt that has no tools. An item is [its gist, its sentence].
answers:
  items:
    findings:
      - [origins, "Accounts of how “{subject}” began disagree"]
      - [costs, "The cost of “{subject}” depends mostly on scale"]
      - [risks, "The risks of “{subject}” are known but seldom measured"]
      - [adoption, "Interest in “{subject}” varies widely by region"]
      - [effects, "The effects of “{subject}” take years to show"]
      - [evidence, "Most evidence on “{subject}” comes from small samples"]
      - [rules, "The rules on “{subject}” lag behind practice"]
      - [skills, "Few people are trained to work on “{subject}”"]
      - [alternatives, "No alternative to “{subject}” wins on every count"]
      - [open questions, "The long-term picture of “{subject}” is still unclear"]
    sources:
      - [a field survey, "A field survey of “{subject}”"]
      - [an interview, "An interview with a specialist in “{subject}”"]
      - [a public report, "A public report on “{subject}”"]
      - [a handbook, "A handbook of “{subject}”"]
      - [a data set, "A data set about “{subject}”"]
    studies:
      - [a review, "A review of work on “{subject}” finds mixed results"]
      - [a trial, "A trial of “{subject}” reports a modest gain"]
      - [a case study, "A case study of “{subject}” stresses local conditions"]
      - [a forecast, "A forecast for “{subject}” expects slow growth"]
      - [a replication, "A replication on “{subject}” confirms the main effect"]
    recommendations:
      - [a pilot, "Try “{subject}” on a small scale first"]
      - [more data, "Collect more data on “{subject}” before deciding"]
      - [a second opinion, "Ask an outside expert about “{subject}”"]
      - [a later check, "Look at “{subject}” again in six months"]
    approaches:
      - [a quick survey, "Cover “{subject}” with one quick survey"]
      - [a single case, "Study a single case of “{subject}” in depth"]
      - [a panel, "Put “{subject}” to a panel of experts"]
    steps:
      - [gathering, "Gather the sources on “{subject}”"]
      - [comparing, "Compare the claims made about “{subject}”"]
      - [summarising, "Write a short summary of “{subject}”"]
      - [checking, "Check every figure quoted for “{subject}”"]
      - [sharing, "Share the conclusions on “{subject}” with the team"]
  # The nouns that ask for each kind of item, with no accents. Any other noun gets findings.
  nouns:
    sources: [sources, references, links, documents]
    studies: [studies, papers, articles]
    recommendations: [recommendations, suggestions, tips, actions]
    approaches: [approaches, alternatives, options]
    steps: [steps, tasks, subtasks, stages]
  covers:
    findings: "The findings cover {gists}."
    sources: "It rests on {gists}."
    studies: "The literature adds {gists}."
    recommendations: "It recommends {gists}."
    approaches: "It weighs {gists}."
    steps: "The work involves {gists}."
  lead:
    analysis: "Analysis of “{subject}”."
    report: "Report on “{subject}”."
    notes: "Notes on “{subject}”."
  based_on: "{item} (based on: {gist})"
  strongest: "The strongest point: {gist}."
  mentions: "It takes in {gists}."
  done: "Done: {step}"
