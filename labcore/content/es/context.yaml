page:
  context: {title: Contexto y coste, blurb: "Cuatro palancas achican una ventana. ¿Qué pierde y qué cuesta cada una?"}
comment:
  context:
    about: Un encargo y las palancas que mantienen pequeña su ventana.
    notes: Las notas viven en un Store, fuera de toda ventana.
    limit: por defecto son 10
    time: cambia en cada llamada, así que ninguna caché sirve lo que sigue
    none: nunca se quita nada
    clear: edita la ventana y deja el estado
    exclude: contienen lo que aún tiene que usar
    summary: reescribe el estado
    trim: por defecto, antes recorta el historial a 4.000 tokens
context:
  tool:
    write_note: Guarda una nota bajo una clave. Las notas duran más que tu ventana.
    read_notes: Lee todas tus notas.
  prompt:
    researcher: Te dedicas a investigar. Cumple los briefs de uno en uno, cada cual dentro de sus límites, y lee un documento por turno.
    writes: El informe lo escribes tú, en una sola llamada a escribir_seccion, con los doc_id.
    replies: "Después responde con una sección por cada uno, que empiece por '## Título', con los doc_id."
    writer: Escribe como informe las secciones de quien investigó, en una sola llamada a escribir_seccion, con los doc_id.
    supervisor: Diriges un equipo de investigación. Envía a cada worker su brief, palabra por palabra. Después escribe el informe en una sola llamada a escribir_seccion, con los doc_id.
    notes: Anota lo que importe de cada resultado largo y lee tus notas antes de concluir.
  setting:
    compaction:
      label: Compactación
      help: >-
        Qué ocurre cuando el historial supera los 20.000 tokens o el 60 % de la ventana. `clear` oculta al modelo todos los
        resultados de tools salvo los tres últimos. `summary` sustituye el historial por un resumen. `summary_default` lo hace
        con el valor por defecto de la librería para cuánto ve quien resume.
    notes: {label: Notas, help: "Dos tools más, que escriben notas en un Store y las releen."}
    toolsets:
      label: Tools
      help: "Con `all`, todos los agentes tienen todas las tools. Con `by_role`, quien lee no puede escribir el informe y quien lo escribe no puede leer."
    isolation: {label: Aislamiento, help: "Cada subtema va a un worker con ventana propia, al que se llama como a una tool."}
    stable_prefix: {label: Prompt estable, help: "Apágalo para que el prompt de sistema del agente principal empiece por la hora, que cambia en cada llamada."}
    subtopics: {label: Subtemas, help: Cuántos de los subtemas del archivo abarca el encargo.}
    window: {label: Ventana (tokens), help: El modelo rechaza un prompt mayor que esto.}
  rung:
    N0: El monolito
    N1: + un resumen
    N2: + notas
    N3: + tools por rol
    N4: + workers aislados
    own: Tu combinación
  told:
    peak: "La ventana de `{agent}` llegó a ≈{peak} tokens."
    lost: "El primer resumen salió vacío: se perdió el encargo y no hubo informe."
    summaries: "Resúmenes escritos: {count}."
    cleared: "Resultados borrados de ella: {count}."
    unneeded: No hizo falta compactar.
    covered: "El informe recoge el {coverage}% de los hechos clave."
    cache_modelled: "Una caché serviría el {share}% de los ≈{tokens} tokens enviados (modelado)."
    cache_counted: "La caché del proveedor sirvió el {share}% de los {tokens} tokens enviados."
  summariser: "Resumir llevó {calls} de las {of} llamadas al modelo y ≈{tokens} tokens. Todos los totales de abajo las incluyen."
  facts:
    title: Los hechos en el tiempo
    about: "Hechos clave: {count}."
    none: Este encargo no tiene clave de respuestas, así que no hay hechos que seguir. Puedes añadir una en la página Corpus.
    axis: Momento
    at: "{what} en el momento {moment}"
    read: leído
    noted: anotado
    summarised: en un resumen
    relayed: en una respuesta
    lost: perdido
    reported: en el informe
    unread: nunca se leyó
  table: De N0 a N4
  design: Diseño
  verdict:
    shares: "Frente a N0, N4 tiene el {peak}% del pico y el {tokens}% de los tokens. Cuesta el {cost}% sin caché y el {cached_cost}% con ella."
    only_last: "N0 no terminó. N4 sí, y ninguna ventana de su equipo superó los ≈{peak} tokens."
    unfinished: N4 no terminó con esta ventana.
  sweep:
    title: ¿Cuándo empieza a compensar una palanca?
    intro: "Ejecuta N0, y N0 con cada palanca por separado, de 1 a {most} subtemas. Los costes son con caché, a los precios de arriba."
    lever: {N0: N0, clear: Borrar, summary: Resumir, isolation: Aislar}
    dearer: "Menos tokens que N0 y aun así más coste, con estos tamaños: {sizes}."
    pays: "Menos tokens y menos coste con: {sizes}."
    fits: "Termina donde N0 se desborda, con: {sizes}."
    nothing: No ahorró tokens con los tamaños ejecutados.
  assumptions:
    title: Qué hace aquí el modelo simulado y cómo se modela la caché
    items:
      - Solo sabe lo que hay en su ventana. Un resultado borrado ya no existe para él, aunque siga en el estado.
      - Escribe el informe al final. Un modelo que escribiera cada sección sobre la marcha perdería menos con el borrado.
      - Al resumir conserva la tarea palabra por palabra, enumera las llamadas hechas y reparte un espacio fijo entre las mejores frases de cada resultado. Cuanto más ha leído, menos guarda de cada documento.
      - Si recibe un resumen que no nombra ninguna tarea, lo dice y se detiene. Un modelo real podría inventarse una.
      - Con una tool de notas, anota las mejores frases de cada resultado largo. Antes de concluir relee sus notas, si algo ha salido de su ventana.
      - Lee igual de bien una ventana llena que una vacía. Los modelos reales empeoran al llenarse la ventana, un motivo para compactar que estas cifras no recogen.
      - La caché modelada sirve los primeros mensajes que una llamada anterior envió con las mismas tools. No tiene tamaño mínimo ni caduca, así que una real sirve algo menos.
      - Esta lección es del propio laboratorio. La segunda lección nombra sus palancas y no dice más de ellas.
