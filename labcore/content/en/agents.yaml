tool:
  buscar: "Search the archive. A hit is: doc_id | series | record or hearsay | title | summary."
  leer: Read one whole document.
  escribir_seccion: "Write a section of the report. For several at once, start each with '## Title'."
  record: record
  hearsay: HEARSAY
  no_hits: No document matches. Try other words.
  no_document: "There is no document “{doc_id}”. Use a doc_id that buscar returned."
  written: "Written: {title}"
  handoff: "Hand a brief to {worker}."
  handed: "Sent to {worker}."
  not_run: Not run. Call it again, with valid arguments, once the workers have replied.
prompt:
  assignment: "Write a report on these subtopics: {names}."
  supervisor: You lead a research team. Send each worker its brief, word for word.
  supervisor_history: You lead a research team. Hand over to each worker; each one knows its brief.
  supervisor_writes: When all have replied, write one section for each with escribir_seccion, keeping the doc_ids.
  supervisor_waits: The workers write their own sections. Finish when all have replied.
  worker: "You are {worker}, a researcher."
simulated:
  report: Report
  done: "The report is written. Sections: {count}."
  nothing_found: I found nothing on this in the archive.
  introduction: This report sets out what the archive records about the expedition.
  first_person: I went through the papers, and here is what struck me.
  table_header: "| Finding | Source |"
  verdict_yes: "CUMPLIDO (fulfilled): all {total} steps of the plan have a result."
  verdict_no: "NO CUMPLIDO (not fulfilled): {missing} of {total} steps have no result. Missing: {steps}"
  empty_prompt: I was given nothing to work on.
