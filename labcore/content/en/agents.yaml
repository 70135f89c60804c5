tool:
  buscar: "Search the archive. A hit is: doc_id | series | record or hearsay | title | summary. The series:"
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
  forgotten: I read documents on this, and they are no longer in my window.
  lost_track: The summary that I was given names no task and no results, so I cannot go on.
  introduction: This report sets out what the archive records about the expedition.
  first_person: I went through the papers, and here is what struck me.
  table_header: "| Finding | Source |"
  uncited_header: "| Finding |"
  verdict_yes: "CUMPLIDO (fulfilled): all {total} tasks of the plan have a result."
  verdict_no: "NO CUMPLIDO (not fulfilled): {missing} of {total} tasks have no result. Missing: {steps}"
  hello: Hello!
  hello_name: "Hello, {name}!"
  noted: "I have noted {said}."
  quoted: "“{said}”"
  your_name: "Your name is {name}."
  you_said: "You told me {said}."
  not_told: Nothing in the messages that I was given tells me that.
  in_mind: "I am bearing in mind {said}."
  user_said: "The user said {said}."
  user_asked: "They asked {said}."
  result: "The result is {value}."
  which_value: Which number do you mean? The messages that I was given hold no earlier result.
  thinking: I will answer from what the prompt gives me.
  empty_prompt: I was given nothing to work on.
