scoring:
  of_assignment: of the assignment's key facts are in the report
  of_part: counting only {counted} of the key's {total} facts
  no_report: no report was written
  unfinished: The run has not reached its end, so these figures count only what it did until then.
  left_out:
    subtopics: "Left out of this run: {names}."
    more: "{count} more"
    facts: "Coverage leaves out {facts} of the answer key's {key_facts} facts."
    unplaced: "Of those, in no subtopic: {unplaced}."
