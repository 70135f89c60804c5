finding:
  summary_lost_task:
    title: El resumen perdió la tarea
    cause: "{node} quitó {count} mensajes, de unos {tokens} tokens, y puso un aviso en lugar de un resumen. Por defecto recorta antes el historial a 4.000 tokens que empiecen por un mensaje humano. En un bucle de tools no existe ese tramo, así que no se resume nada."
    fix: "Usa `trim_tokens_to_summarize=None` y deja también la tarea en el prompt de sistema."
    note: Puede que la tarea esté en el prompt de sistema, o que ya estuviera terminada.
    omitted:
      cause: "{node} quitó {count} mensajes, entre ellos la petición, y su resumen apenas tiene una palabra de ella."
      fix: Pide en `summary_prompt` que el resumen repita la tarea palabra por palabra. O deja la tarea en el prompt de sistema.
  summariser_idle:
    title: Nunca se resume
    cause: "{node} no tiene `trigger`, así que ningún historial es lo bastante largo. Acepta sin avisar un argumento mal escrito."
    fix: "Añade `trigger=(\"tokens\", 20000)`, u otro tamaño, y revisa cómo está escrito."
    keep:
      cause: "El historial superó el umbral de {node} y llegó a unos {tokens} tokens. `keep` lo abarca entero, y `keep` manda."
      fix: "Baja `keep`. Por defecto son los últimos 20 mensajes, por grandes que sean."
  summariser_every_turn:
    title: Se resume en cada turno
    cause: "{node} escribió un resumen en {count} turnos seguidos. Lo que conserva, con el resumen, sigue rondando su umbral. Cada resumen cuesta una llamada y vacía la caché."
    fix: "Deja mucho margen entre los dos: baja `keep` o sube `trigger`."
  cleared_unread:
    title: Se borraron resultados sin leer
    cause: "Hay resultados de {tools} que nunca llegaron a la ventana de {node}: {count} ya estaban borrados en la primera llamada posterior. El borrado conserva los últimos resultados, aunque en un turno hayan llegado más."
    fix: "Nombra esas tools en `exclude_tools`, o sube `keep` hasta los resultados que pueda traer un turno."
  hidden_tool_ran:
    title: "Se ejecutó la tool oculta {tool}"
    cause: "A {node} no se le ofreció {tool} en esa llamada, la pidió igualmente y se ejecutó. Quitar una tool de la petición se la oculta al modelo. El nodo de tools la sigue teniendo."
    fix: "Da a cada rol un agente que solo tenga sus tools, o rechaza la llamada en `wrap_tool_call`."
  limit_notice_passed_on:
    title: "{agent} recibió el aviso de un límite como respuesta"
    cause: "{node} llegó a su límite de llamadas. El aviso, {notice}, quedó como su último mensaje, y {agent} lo recibió como resultado del trabajo."
    fix: "Usa `exit_behavior=\"error\"`, captura el error donde se llama al worker y di con claridad que el trabajo falló."
  prefix_changes:
    title: "El prompt de {node} anula la caché"
    cause: "Su prompt de sistema cambió {count} veces, cerca de {words}. Una caché solo sirve un comienzo que no cambia, así que el historial que le sigue se pagó entero cada vez: unos {tokens} tokens en la última llamada."
    fix: Mantén igual el prompt de sistema. Pon lo que cambia en el último mensaje o en una tool, o redondéalo al día.
    note: Con un proveedor sin caché de prompts, esto no cuesta más.
clinic:
  group: {context: Contexto}
  entry:
    summary_drops_the_task:
      title: El resumen que no dice nada
      symptom: Un agente lee varios documentos y un resumen debe mantener corto su historial. A medio camino ya no sabe qué se le pidió.
      cause: Por defecto, quien resume solo ve los últimos 4.000 tokens, a partir de un mensaje humano. Un bucle de tools no tiene ninguno ahí, así que todo el historial se convierte en «Previous conversation was too long to summarize.»
      fix: "Usa `trim_tokens_to_summarize=None`."
    summariser_without_trigger:
      title: El resumen que nunca llega
      symptom: Un agente tiene un `SummarizationMiddleware` y su historial crece igual que sin él.
      cause: Sin `trigger` nunca actúa, y se traga un argumento que no conoce, como `triger`.
      fix: Escribe bien `trigger`.
    kept_tail_over_trigger:
      title: Un resumen en cada turno
      symptom: El resumen conserva los últimos ocho mensajes y salta a los 8.000 tokens. La ejecución sale lenta y cara.
      cause: Esos ocho mensajes contienen cuatro documentos, que por sí solos superan el umbral. Cada turno nuevo lo hace saltar otra vez.
      fix: Conserva mucho menos que el umbral.
    results_cleared_unread:
      title: Cuatro partes, dos leídos
      symptom: Un agente consulta cuatro puertos a la vez, y los resultados antiguos se borran para ahorrar tokens.
      cause: El borrado conserva los dos últimos resultados. Los cuatro llegaron en un turno, así que los dos primeros se borraron antes de que el modelo los viera.
      fix: Excluye las tools cuyos resultados son el objeto del trabajo.
    hidden_tool_still_runs:
      title: Ocultar no es prohibir
      symptom: Un middleware quita de cada petición una tool peligrosa. El modelo la pide igualmente.
      cause: "`request.override(tools=...)` cambia lo que se le cuenta al modelo. El nodo de tools sigue ejecutando cualquier tool con la que se creó el agente."
      fix: Crea el agente solo con las tools que su rol puede usar.
    limit_notice_as_answer:
      title: El extraño parte del explorador
      symptom: Un worker puede llamar dos veces a su modelo y necesita más. Su supervisor espera los hallazgos.
      cause: "`ModelCallLimitMiddleware` termina el worker con un aviso como último mensaje, y la tool lo devuelve como si fuera una respuesta."
      fix: Haz que el límite lance un error y dile al supervisor que el trabajo falló.
    clock_in_the_prompt:
      title: El reloj en el prompt
      symptom: El prompt de sistema de un agente da la hora. El proveedor no informa de tokens en caché y la factura multiplica la estimación.
      cause: Una caché solo sirve el comienzo del prompt que no ha cambiado. La hora va al principio y es distinta en cada llamada.
      fix: Da solo la fecha, o pon la hora en el último mensaje.
