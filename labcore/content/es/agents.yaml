tool:
  buscar: "Busca en el archivo. Cada resultado: doc_id | serie | registro o rumor | título | resumen. Las series:"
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
  forgotten: Leí documentos sobre esto, y ya no están en mi ventana.
  lost_track: El resumen que recibí no nombra ninguna tarea ni resultado, así que no puedo seguir.
  introduction: Este informe expone lo que el archivo conserva sobre la expedición.
  first_person: He repasado los papeles y esto es lo que me llamó la atención.
  table_header: "| Hallazgo | Fuente |"
  uncited_header: "| Hallazgo |"
  verdict_yes: "CUMPLIDO: las {total} tareas del plan tienen resultado."
  verdict_no: "NO CUMPLIDO: {missing} de {total} tareas no tienen resultado. Faltan: {steps}"
  hello: ¡Hola!
  hello_name: "¡Hola, {name}!"
  noted: "Tomo nota de {said}."
  quoted: "«{said}»"
  your_name: "Te llamas {name}."
  you_said: "Me dijiste {said}."
  not_told: Eso no aparece en los mensajes que he recibido.
  in_mind: "Tengo en cuenta {said}."
  user_said: "El usuario dijo {said}."
  user_asked: "Preguntó {said}."
  result: "El resultado es {value}."
  which_value: ¿A qué número te refieres? En los mensajes que he recibido no hay ningún resultado anterior.
  thinking: Responderé con lo que me da el prompt.
  empty_prompt: No he recibido nada con lo que trabajar.
