supervisor:
  setting:
    workers: {label: Workers, help: Cada worker investiga un subtema del archivo.}
    output_mode:
      label: output_mode
      help: "Lo que devuelve un worker: su último mensaje, que es el destilado, o todos los mensajes de su ventana."
    parallel_tool_calls:
      label: parallel_tool_calls
      help: Permite al supervisor delegar en varios workers en un mismo turno. Cambia el tiempo; el aislamiento se mantiene.
    brief: {label: En el brief}
    brief_objective: {label: Objetivo, help: "`OBJETIVO`, el único subtema que debe investigar."}
    brief_format: {label: Formato, help: "`FORMATO DE SALIDA`, afirmaciones con su `doc_id` en 2.000 tokens como máximo."}
    brief_sources: {label: Fuentes, help: "`TOOLS/FUENTES`, qué tools usar y de qué fiarse."}
    brief_limits: {label: Límites, help: "`LÍMITES`, diez llamadas, no salirse del subtema y no escribir el informe."}
    handoff:
      label: handoff
      help: "`brief` envía al worker solo su brief. `history` es el handoff de serie de la biblioteca, que reenvía todos los mensajes."
    worker_return:
      label: worker_return
      help: "`parent_command` termina el worker con `Command(graph=Command.PARENT)`, cuyo update lleva todo su historial."
    acknowledge: {label: Confirmar cada handoff, help: "Responde a la llamada de cada handoff con un `ToolMessage`."}
    workers_write: {label: Los workers escriben el informe, help: "Da `escribir_seccion` a los workers en lugar de al supervisor."}
    window: {label: Ventana (tokens), help: El modelo rechaza un prompt más grande.}
    model_delay: {label: Retardo (s), help: "Segundos que tarda cada llamada al modelo al ejecutar en vivo. Con 0 tarda 0,3."}
  idle:
    output_mode: Un Command al padre se salta el envoltorio que aplica output_mode, así que siempre cruza todo el historial.
    acknowledge: El handoff de serie siempre confirma.
    parallel_tool_calls: Un solo worker no tiene con quién ir en paralelo.
  lesson:
    start: Como en la lección
    stage0: "El código de la lección: el handoff de serie y workers que devuelven un Command al padre. Pide `last_message`, pero mira la curva del supervisor."
    fix0: "Arreglo 1: devolver un update normal"
    stage1: "Ya solo vuelven destilados. Pero el segundo worker aún empieza con los resultados del primero en su ventana."
    fix1: "Arreglo 2: entregar solo el brief"
    stage2: "Cada worker parte de su brief y devuelve un destilado. Estos son los valores por defecto."
    done: Listo
  told:
    peaks: "El supervisor llegó a ≈{lead} tokens y el worker más cargado, a ≈{worker}."
    healthy: "Ningún documento llegó al supervisor y el informe recoge el {coverage} % de los hechos clave."
    no_leak: Ningún documento llegó al supervisor.
    leaked: "Documentos filtrados a la ventana del supervisor: {leaked_documents} ({documents})."
    bypassed: "`output_mode` no tiene efecto: el Command al padre se lo salta con todo el historial del worker."
    handoff_lost: "La biblioteca perdió un handoff: de los de un mismo turno solo se ejecutó uno y el supervisor tuvo que repetir."
    history: Los workers posteriores empezaron con resultados ajenos en su ventana.
    gaps: "El informe solo recoge el {coverage} % de los hechos clave."
    uncited: "Afirmaciones sin fuente: {uncited_claims}."
    wrong: "Afirmaciones falsas que llegaron al informe: {wrong_claims}."
    duplicates: "Documentos que otro worker volvió a leer: {duplicate_reads}, en {tool_calls} llamadas a tools."
    clashes: "Los workers escribieron sin verse; el informe de abajo señala dónde chocan sus secciones ({clashes} tipos)."
    together: "{together} workers corrieron en un mismo superpaso y la ejecución duró {seconds} s ({timing})."
    measured: tiempo medido
    modelled: tiempo estimado
    overflow: "La ventana de `{agent}` llegó a ≈{tokens} tokens, por encima del límite de {window}, y el modelo rechazó la llamada."
    orphan: "La llamada del handoff quedó sin respuesta: el historial dejó de ser válido y se rechazó el siguiente turno del supervisor."
metric:
  coverage: {label: Cobertura, note: de los hechos clave está en el informe}
  leaked_documents: {label: Documentos filtrados, note: llegaron a la ventana del supervisor}
  duplicate_reads: {label: Lecturas duplicadas, note: de un documento ya leído}
  wrong_claims: {label: Afirmaciones falsas, note: rumores dados por ciertos}
  uncited_claims: {label: Sin fuente, note: afirmaciones sin un doc_id leído}
  tool_calls: {label: Llamadas a tools, note: "búsquedas, lecturas y escrituras"}
  total_tokens: {label: Tokens totales, note: de entrada y de salida}
results:
  title: Lo que produjo la ejecución
  report: {tab: Informe, none: La ejecución terminó antes de que se escribiera un informe., by: "Escrito por {author}"}
  clash:
    form: "Choca en la forma: esta sección es {trait} y otra no."
    voice: "Choca en el tono: esta sección es {trait} y otra no."
    number: "Más de una sección lleva el número «{trait}»"
    opening: Otra sección empieza con la misma introducción.
    trait: {table: una tabla, list: una lista, prose: prosa, personal: en primera persona, impersonal: impersonal}
  timeline:
    tab: Quién corrió cuándo
    measured: "**Medido** en esta ejecución en vivo: {seconds} s. Cada barra es una llamada al modelo."
    modelled: >-
      **Estimado**, no medido: {seconds} s, si cada llamada tarda {latency} s, lee {read} tokens por segundo y escribe {written}.
      Ejecuta en vivo para medirlo.
  evidence:
    tab: Detrás de las métricas
    leaked: {first: Documento filtrado, second: Título}
    duplicates: {first: Leído más de una vez, second: Por}
    wrong: {first: Afirmación falsa, second: Lo que dicen los registros}
    missed: {first: Hecho clave que falta en el informe, second: Dónde está}
    distillates: {first: Worker, second: Tamaño de su respuesta en tokens}
  habits:
    tab: Hábitos del modelo simulado
    intro: >-
      El modelo simulado lee su brief como texto y nunca ve los ajustes. Donde el brief calla, recurre a un hábito.
      Los hábitos son un supuesto del laboratorio; sus consecuencias se miden.
    header: {missing: Si al brief le falta, habit: El worker, measured: Y se nota en}
    objective: {missing: el objetivo, habit: busca las palabras genéricas que tiene, measured: la cobertura y las lecturas duplicadas}
    format: {missing: el formato de salida, habit: devuelve extractos largos sin ids, measured: las afirmaciones sin fuente y los documentos filtrados}
    sources: {missing: tools y fuentes, habit: "se fía de cualquier resultado, rumores incluidos", measured: las afirmaciones falsas}
    limits: {missing: los límites, habit: sigue referencias hacia otros subtemas, measured: las lecturas duplicadas y las llamadas a tools}
