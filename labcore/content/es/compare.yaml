tools:
  label: Herramientas para esta ejecución
  compare: Comparar
  fork: Bifurcar
  contract: Contrato de estado
  downloads: Descargar
compare:
  pin: Fijar esta ejecución
  pin_instead: Fijar esta en su lugar
  unpin: Soltar
  hint: Fija esta ejecución y cambia algo. La fijada queda como curvas punteadas y este panel muestra en qué difieren.
  just_pinned: Fijada. Ahora cambia algo y este panel mostrará en qué difieren.
  linked: La dirección de esta página abre esta comparación.
  kept: La ejecución fijada se conserva hasta que recargues o cierres la página.
  no_overlay: Las gráficas de las dos ejecuciones miden cosas distintas, así que sus curvas no se superponen.
  pinned: Ejecución fijada
  original: Ejecución original
  current: Esta ejecución
  branch: Bifurcación
  setting: Ajuste
  measure: Medida
  change: Cambio
  nothing: (nada)
  same_settings: Ningún ajuste difiere.
  edited: "Editado antes del superpaso {number}: {names}."
  unedited: "No se editó nada antes del superpaso {number}."
  appeared: "Hallazgo nuevo: {title}"
  gone: "Ya no aparece: {title}"
  points: "{count} puntos"
  better: mejor
  worse: peor
  go: "Ir al momento {step}"
  link_problem: "En la ejecución fijada: {problem}"
  status: {done: terminó, failed: falló, stopped: detenida, interrupted: en pausa, running: en curso}
  figure:
    outcome: Resultado
    peak_lead: Mayor ventana del agente principal
    peak_workers: Mayor ventana de un worker
    peak_state: Mayor tamaño del estado
    peak_inputs: Mayor entrada de un nodo
    supersteps: Superpasos, con subgrafos
    calls: Llamadas al modelo
  divergence:
    never: Las dos ejecuciones nunca se separan. Cada superpaso ejecutó los mismos nodos con los mismos valores.
    at: "Las ejecuciones se separan en el momento {step}:"
    place: "La primera diferencia está en {place}."
    input: sus entradas difieren.
    nodes: se ejecutaron nodos distintos.
    state: "el estado antes de {who} era distinto."
    handed: "{who} recibió algo distinto."
    window: "la ventana de {who} contenía algo distinto."
    tools: "{who} tenía otras tools."
    reply: "el modelo dio a {who} otra respuesta."
    write: "{who} escribió algo distinto."
    error: "el superpaso de {who} terminó de otra forma."
    merge: "las mismas escrituras de {who} dieron un estado distinto al combinarse."
fork:
  intro: Edita el estado que un superpaso está a punto de ver y continúa desde el checkpoint de LangGraph en ese punto.
  only_simulated: Solo se puede bifurcar una ejecución con el modelo simulado, porque uno real no repetiría los superpasos anteriores.
  no_steps: Esta ejecución no tiene ningún superpaso en el que bifurcar.
  point: Bifurcar antes del
  point_name: "Superpaso {number} · {nodes} (desde el momento {step})"
  value: Valor que editar
  no_values: Aquí el estado no tiene nada que se pueda editar.
  editor: "Nuevo valor: {kind}"
  sent: "Ya enviado a {node} (solo lectura)"
  sent_why: Un Send lleva su propia copia, así que ninguna edición del estado le llega. Para cambiar un brief, cambia los ajustes.
  go: Continuar desde aquí
  reset: Deshacer las ediciones
  back: Volver a la original
  edited: "Editado: {names}"
  unedited: Aún no has editado nada, así que la bifurcación terminaría igual que la original.
  told: "Bifurcada antes del superpaso {number}."
  legend: ejecución original
  kind:
    text: texto
    whole: un número entero, como 3
    number: un número, como 0.5
    boolean: true o false
    list: 'una lista en JSON, como ["a", "b"]'
    dict: un objeto en JSON, entre llaves
    "null": cualquier valor JSON
  problem:
    too_long: "{name} tiene {length} caracteres y el límite es {limit}. Acórtalo."
    not_json: "{name} no es JSON válido en la línea {line}, columna {column}. Pon el texto entre comillas dobles y comas entre los elementos, sin coma tras el último."
    wrong_kind: "{name} debe seguir siendo {kind}."
    too_large: "{name} es demasiado grande. No pases de {values} valores ni de {depth} niveles."
    not_finite: "{name} contiene un número demasiado grande, o algo que no es un número. Usa uno corriente."
    half_character: '{name} contiene un escape \u que es solo medio carácter. Quítalo.'
    by_chance: "LangGraph elige estos workers al azar, y el orden de la original no ha vuelto a salir. Prueba otra vez, o bifurca en un superpaso anterior."
    no_superstep: "Esta vez la ejecución terminó antes del superpaso {number}. Elige uno anterior."
    no_value: "Esta vez el estado no tiene {name} en ese superpaso. Elige otro valor."
downloads:
  run: {label: Ejecución (JSON), about: Todo lo que se registró. Se vuelve a abrir en «Abrir una ejecución».}
  markdown: {label: Informe (Markdown), about: "Qué pasó, las cifras, los hallazgos y la comparación, si la hay."}
  csv: {label: Curvas (CSV), about: "Una fila por punto, con lo que llena cada ventana."}
  mermaid: {label: Diagrama (Mermaid), about: "Para un README, una wiki o diapositivas."}
  dot: {label: Diagrama (DOT), about: Para Graphviz.}
  report:
    title: una ejecución
    value: Valor
    agent: Agente
    error: Error
    comparison: Comparación
    settings: Ajustes
    figures: Cifras
    windows: Mayor ventana de cada agente
    findings: Hallazgos
    graph: Grafo
    written: Lo que escribió la ejecución
    state: Estado final
open:
  choose: Una ejecución guardada, en JSON
  safe: "Hasta {limit} MB. El archivo solo se lee: no se ejecuta nada de lo que contiene."
  which: Invocación
  invocation: "Invocación {number} de {count}"
  still_showing: "Se sigue mostrando {name}"
  rerun: Ejecutar estos ajustes en el laboratorio
  sources:
    title: De dónde sale una ejecución guardada
    page: Bajo los paneles de cualquier página del laboratorio, elige **Descargar** y luego **Ejecución (JSON)**.
    terminal: "Desde una terminal:"
    python: "Desde tu propio Python, con un grafo ya compilado:"
    two: Para comparar dos archivos, abre uno, fíjalo y abre el otro.
  problem:
    empty: "{name} está vacío. Guarda de nuevo la ejecución."
    oversized: "{name} ocupa {size} MB y el límite es {limit} MB. Registra una ejecución más corta."
    foreign: "{name} no es una ejecución de Superstep Lab. Elige un JSON guardado con Descargar, run --json, trace --json o labcore.record."
    newer: "{name} se guardó con un Superstep Lab más reciente, en el formato {found}; este lee el formato {known}. Actualiza el laboratorio para abrirlo."
    cut_short: "{name} está dañado: termina antes de tiempo, en la línea {line}, columna {column}. Descárgalo o cópialo de nuevo."
    not_json: "{name} está dañado: su JSON se rompe en la línea {line}, columna {column}. Deshaz lo que se haya editado ahí o guarda de nuevo la ejecución."
    damaged: "{name} está dañado: «{place}» falta, está mal formado o no concuerda con el resto del archivo. Guarda de nuevo la ejecución."
    excessive: "{name} es demasiado grande para mostrarlo: tiene {what}. Registra una ejecución más corta o con un estado más pequeño."
    script_failed: "{name} es la traza de un script que terminó en {error} antes de ejecutar ningún grafo. Pega el script en el Playground para ver por qué."
    no_runs: "{name} es la traza de un script que no ejecutó ningún grafo. Haz que el script invoque su grafo y vuelve a trazarlo."
  limit:
    runs: "más de {limit} ejecuciones"
    containers: "más de {limit} listas y objetos"
    entries: "más de {limit} entradas en sus listas"
    keys: "más de {limit} claves de estado"
    pool: "más de {limit} valores guardados"
    steps: "más de {limit} superpasos"
    calls: "más de {limit} llamadas al modelo"
    tasks: "más de {limit} ejecuciones de nodos"
    items: "más de {limit} elementos añadidos a listas"
    graphs: "más de {limit} grafos"
    nodes: "más de {limit} nodos"
    edges: "más de {limit} aristas"
    findings: "más de {limit} hallazgos"
    work: "referencias que se expanden a más de {limit} valores"
    characters: "referencias que se expanden a más de {limit} caracteres"
    text: "un valor que se expande a más de {limit} caracteres"
    drawn: "un superpaso o un valor que se expande a más de {limit} partes"
    depth: "un valor con más de {limit} niveles de anidamiento"
    nesting: "subgrafos con más de {limit} niveles de anidamiento"
    name: "un nombre de más de {limit} caracteres"
    shape: "un grafo con más de {limit} nodos, aristas o claves"
    series: "más de {limit} curvas"
