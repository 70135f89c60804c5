tool:
  buscar: "Busca en el archivo. Cada resultado: doc_id | serie | registro o rumor | título | resumen."
  leer: Lee un documento entero.
  escribir_seccion: "Escribe una sección del informe. Para varias, empieza cada una con '## Título'."
  record: registro
  hearsay: RUMOR
  no_hits: Ningún documento coincide. Prueba con otras palabras.
  no_document: "No existe el documento «{doc_id}». Usa un doc_id que haya devuelto buscar."
  written: "Escrito: {title}"
  handoff: "Entrega un brief a {worker}."
  handed: "Enviado a {worker}."
  not_run: No se ejecutó. Vuelve a llamarla, con argumentos válidos, cuando respondan los workers.
prompt:
  assignment: "Escribe un informe sobre estos subtemas: {names}."
  supervisor: Diriges un equipo de investigación. Envía a cada worker su brief, palabra por palabra.
  supervisor_history: Diriges un equipo de investigación. Cede el turno a cada worker; cada uno conoce su brief.
  supervisor_writes: Cuando respondan todos, escribe una sección por cada uno con escribir_seccion, con los doc_id.
  supervisor_waits: Los workers escriben sus propias secciones. Termina cuando respondan todos.
  worker: "Eres {worker} y te dedicas a investigar."
simulated:
  report: Informe
  done: "El informe está escrito. Secciones: {count}."
  nothing_found: No encontré nada sobre esto en el archivo.
  introduction: Este informe expone lo que el archivo conserva sobre la expedición.
  first_person: He repasado los papeles y esto es lo que me llamó la atención.
  table_header: "| Hallazgo | Fuente |"
  verdict_yes: "CUMPLIDO: los {total} pasos del plan tienen resultado."
  verdict_no: "NO CUMPLIDO: {missing} de {total} pasos no tienen resultado. Faltan: {steps}"
  empty_prompt: No he recibido nada con lo que trabajar.
