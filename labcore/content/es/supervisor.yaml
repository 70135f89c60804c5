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
      help: >-
        Cómo termina un worker. `normal` devuelve un update normal. Los otros dos devuelven `Command(graph=Command.PARENT)`:
        `parent_distillate` solo con el destilado, como en la lección 2, y `parent_command` con todo el historial del worker.
    acknowledge: {label: Confirmar cada handoff, help: "Responde a la llamada de cada handoff con un `ToolMessage`."}
    workers_write: {label: Los workers escriben el informe, help: "Da `escribir_seccion` a los workers en lugar de al supervisor."}
    window: {label: Ventana (tokens), help: El modelo rechaza un prompt más grande.}
    model_delay: {label: Retardo (s), help: "Segundos que tarda cada llamada al modelo al ejecutar en vivo. Con 0 tarda 0,3."}
  idle:
    output_mode: Un Command al padre se salta el envoltorio que aplica output_mode, así que solo su update decide qué cruza.
    acknowledge: El handoff de serie siempre confirma.
    parallel_tool_calls: Un solo worker no tiene con quién ir en paralelo.
  lesson:
    start: Como en la lección
    stage0: "El código de la lección: cada worker devuelve solo su destilado, en un Command al padre. Pero el handoff de serie no lleva brief, así que el laboratorio lo pone en el prompt de cada worker, y cada uno empieza con los resultados de los anteriores."
    vary: Probar una variación
    variation: "**Una variación del código de la lección.** Aquí el Command al padre lleva todo el historial del worker, y `last_message` no puede frenarlo. Mira la curva del supervisor."
    back: Volver al código de la lección
    fix0: "Arreglo 1: entregar solo el brief"
    stage1: "Cada worker parte solo de su brief. El Command al padre aún se salta `output_mode`, así que solo el código del worker impide que sus lecturas lleguen al supervisor."
    fix1: "Arreglo 2: devolver un update normal"
    stage2: "Cada worker parte de su brief y `output_mode` decide qué vuelve. El laboratorio empieza con este handoff y este retorno."
    done: Listo
  told:
    peaks: "El supervisor llegó a ≈{lead} tokens y el worker más cargado, a ≈{worker}."
    healthy: "Ningún documento llegó al supervisor y el informe recoge el {coverage} % de los hechos clave."
    no_leak: Ningún documento llegó al supervisor.
    leaked: "Documentos fugados a la ventana del supervisor: {leaked_documents} ({documents})."
    bypassed: "`output_mode` no tiene efecto: el Command al padre se lo salta con todo el historial del worker."
    reply_alone: "Ningún documento llegó al supervisor, aunque `output_mode` no afecta a un Command al padre."
    handoff_lost: "La biblioteca perdió un handoff: de los de un mismo turno solo se ejecutó uno y el supervisor tuvo que repetir."
    history: Los workers posteriores empezaron con resultados ajenos en su ventana.
    gaps: "El informe solo recoge el {coverage} % de los hechos clave."
    uncited: "Afirmaciones sin fuente: {uncited_claims}."
    wrong: "Afirmaciones falsas que llegaron al informe: {wrong_claims}."
    duplicates: "Lecturas de un documento ya leído: {duplicate_reads}, en {tool_calls} llamadas a tools."
    clashes: "Los workers escribieron sin verse; el informe de abajo señala dónde chocan sus secciones ({clashes} tipos)."
    together: "{together} workers corrieron en un mismo superpaso y la ejecución duró {seconds} s ({timing})."
    measured: tiempo medido
    modelled: tiempo estimado
    overflow: "La ventana de `{agent}` llegó a ≈{tokens} tokens, por encima del límite de {window}, y el modelo rechazó la llamada."
    orphan: "La llamada del handoff quedó sin respuesta: el historial dejó de ser válido y se rechazó el siguiente turno del supervisor."
metric:
  coverage: {label: Cobertura}
  leaked_documents: {label: Documentos fugados, note: llegaron a la ventana del supervisor}
  duplicate_reads: {label: Lecturas duplicadas, note: de un documento ya leído}
  wrong_claims: {label: Afirmaciones falsas, note: "falsas, pero dadas por ciertas"}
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
    leaked: {first: Documento fugado, second: Título}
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
    format: {missing: el formato de salida, habit: devuelve extractos largos sin ids, measured: las afirmaciones sin fuente y los documentos fugados}
    sources: {missing: tools y fuentes, habit: "se fía de cualquier resultado, rumores incluidos", measured: las afirmaciones falsas}
    limits: {missing: los límites, habit: sigue referencias hacia otros subtemas, measured: las lecturas duplicadas y las llamadas a tools}
    constants: "Diga lo que diga el brief, estas cifras también son supuestos:"
    constant:
      searches: "Busca {value} veces, y una más si tiene otros subtemas."
      few_calls: "Con {value} llamadas o menos, busca una sola vez."
      summary: "Un resumen conserva hasta {value} tokens de lo que devolvieron las tools."
      note: "Una nota recoge las {value} mejores frases de un documento."
      reads: "Lee hasta {value} documentos de cada subtema."
      relevant: "Pasa por alto un resultado con menos del {value} % de la relevancia del mejor para el objetivo."
      references: "Sin ningún límite, sigue {value} referencias cruzadas."
      usual_size: "Si le piden afirmaciones sin tamaño, supone {value} tokens."
      filled: "Llena el {value} % del tamaño, salvo que le pidan un número de elementos o un mínimo."
      quoted: "Con el tamaño habitual cita como mucho el {value} % de un documento, y más en proporción si el tamaño es mayor. La fuga empieza en un tercio."
      quoted_freely: "Siempre puede citar {value} caracteres de un documento."
      excerpts: "Sus extractos suman {value} tokens como mucho."
      section: "Una sección del informe tiene {value} tokens como mucho."
