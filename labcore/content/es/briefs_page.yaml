briefs:
  idle: El equipo no tiene ese worker. Sube workers para usar este brief.
  setting:
    workers: {label: Workers, help: Cada worker recibe un brief.}
    subtopics:
      label: Subtemas del encargo
      help: "El informe se puntúa sobre este número de subtemas del archivo, en el orden de la página Corpus."
    brief_a: {label: Brief del worker A, help: &free_text "Texto libre, o @nombre para un brief ya hecho."}
    brief_b: {label: Brief del worker B, help: *free_text}
    brief_c: {label: Brief del worker C, help: *free_text}
    brief_d: {label: Brief del worker D, help: *free_text}
    brief_e: {label: Brief del worker E, help: *free_text}
    brief_f: {label: Brief del worker F, help: *free_text}
    brief_g: {label: Brief del worker G, help: *free_text}
    brief_h: {label: Brief del worker H, help: *free_text}
    brief_i: {label: Brief del worker I, help: *free_text}
    brief_j: {label: Brief del worker J, help: *free_text}
  example:
    blank: "OBJETIVO: ___\nFORMATO DE SALIDA: ___\nTOOLS/FUENTES: ___\nLÍMITES: ___"
    casual: Averigua quién iba en la tripulación y cuánto cobraba. Mándame una lista de afirmaciones con su doc_id, en menos de 2k tokens.
    vague_1: Investiga el subtema 1 y devuelve lo que encuentres.
    vague_2: Investiga el subtema 2 y devuelve lo que encuentres.
    vague: Investiga el subtema 3 y devuelve lo que encuentres.
    route_and_financing: >-
      Investiga la ruta y su financiación. Devuelve afirmaciones con su doc_id en 2.000 tokens como máximo.
      Usa buscar y leer, y descarta los rumores. Haz como mucho diez llamadas, no te salgas del tema y no escribas el informe.
  start:
    mixed: Uno de cada
    complete: Briefs completos
    overlap: Un solapamiento
    vague: Vagos
    blank: En blanco
  editor:
    add: Añadir un worker
    full: "Un equipo tiene {count} workers como máximo."
    worker: "Worker {letter}"
    brief: "Brief del worker {letter}"
    remove: "Quitar el worker {letter}"
    no_subject: sin subtema
    why: Por qué, y con qué palabras
    hint: Las marcas cambian mientras escribes. El equipo se ejecuta cuando haces una pausa o pulsas Ctrl+Intro.
    stale: Los resultados de abajo son del texto anterior. El equipo se ejecuta cuando haces una pausa o pulsas Ctrl+Intro.
    unlinked: "Estos briefs están guardados, pero son demasiado largos para un enlace ({limit} caracteres), así que la dirección no los comparte."
    gap: "Ningún brief se ocupa de {subtopics}."
    outside: "{worker} trabaja en {subtopics}, que no está en el encargo. Sube «Subtemas del encargo» para puntuarlo."
    no_hits: "Buscar el objetivo de {worker} no da resultados. Reescríbelo con palabras de los documentos, en su idioma."
    clean: Cada subtema tiene un solo worker.
  effect:
    title: Lo que produjeron estos briefs
    coverage: Cobertura por subtema
    coverage_note: Hechos clave que llegaron al informe.
    facts: "{found} de {total}"
    gap: hueco
    reads: Quién leyó qué
    reads_note: Cada columna es un documento. ● lo leyó un worker, ✕ lo leyeron varios.
    no_reads: No se leyó ningún documento.
    replies: Tamaño de cada respuesta
    replies_note: "En tokens. La línea marca {tokens}, lo máximo que debería ocupar un destilado."
    wrong: "Afirmaciones falsas ({count})"
    uncited: "Afirmaciones sin fuente ({count})"
    missed: "Hechos que faltan ({count})"
    uncited_header: Afirmación sin fuente
    none: No hay en esta ejecución.
  sweep:
    title: Qué aporta cada elemento
    intro: >-
      Ejecuta los briefs del laboratorio para {workers} workers con todas las combinaciones de los cuatro elementos.
      Los efectos salen de los hábitos del modelo simulado, que tienes en una pestaña más arriba; los de un modelo real serán distintos.
    start: Ejecutar las 16 combinaciones
    element: Elemento
    pairs: Cada fila compara el brief completo con el mismo brief sin ese elemento.
    without: sin
    with: con
    every: Todas las combinaciones
    largest_reply: Mayor respuesta (tokens)
  bench: La ejecución, momento a momento
  told:
    summary: "El informe recoge el {coverage} % de los hechos clave y el supervisor llegó a ≈{lead} tokens."
    gaps: "Faltan más de la mitad de los hechos sobre {subtopics}."
    duplicate_reads: "Lecturas duplicadas: {duplicate_reads}."
    wrong_claims: "Afirmaciones falsas: {wrong_claims}."
    uncited_claims: "Sin fuente: {uncited_claims}."
    clean: Ningún documento se leyó dos veces y no hay afirmaciones falsas ni sin fuente.
