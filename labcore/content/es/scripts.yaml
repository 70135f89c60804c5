# Los comentarios de los scripts de los experimentos, de una línea cada uno.
comment:
  supervisor: Un supervisor y sus workers. Cada worker lee en su propia ventana.
  reducers: Varios nodos escriben una misma clave. Su reducer decide qué queda.
  architecture:
    monolith: Un solo agente con todas las tools. Todo lo que lee se queda en una ventana.
    supervisor: Un supervisor envía a cada worker su brief y recibe un destilado.
    tool_supervisor: Un supervisor cuyos workers son tools. No hace falta handoff.
    swarm: Un swarm no tiene jefe. Cada agente pasa todo el historial al siguiente.
    hierarchical: Supervisores de supervisores. Cada jefe de equipo condensa lo que sube.
    router: Una llamada clasifica, los especialistas trabajan y otra llamada reúne sus hallazgos.
  pattern:
    shared: "Estado compartido: cualquier agente puede leer y cambiar cualquier clave."
    isolated: "Estado aislado: cada subgrafo tiene el suyo, y el padre mapea lo que entra y lo que sale."
    hybrid: "Estado híbrido: claves comunes y claves que pertenecen a un agente."
    pipeline: "Un pipeline: un agente escribe una clave y el siguiente la lee."
    fan_in: "Fan-in: dos investigadores trabajan a la vez, y el analista espera a ambos."
    plan_review: Planificar, ejecutar, revisar.
  fault:
    unwritten_key: Una clave hay que escribirla antes de leerla.
    parallel_writes: Los nodos que escriben una clave en el mismo superpaso necesitan un reducer.
    growing_list: Una lista que crece en cada ronda agranda cada llamada.
    unknown_author: Un elemento solo dice quién lo escribió si su autor lo firma.
    unmapped_value: Un subgrafo solo tiene los valores que se le pasan.
  install: "Necesita OPENAI_API_KEY en el entorno, y:"
  real_model: 'Vale cualquier "proveedor:modelo". Las dos opciones son de este modelo: quítalas si lo cambias.'
  folder: pon en esa carpeta tus archivos .txt y .md, en UTF-8
  tools: las tools del archivo
  worker: Un worker es un modelo y sus tools en un bucle.
  signed: para que los demás sepan quién habla
  parent_command: esto se salta output_mode, así que solo el update decide qué sube
  handoff: El handoff de la librería no tiene argumentos. Este lleva un brief.
  taken_before: dispatch atiende antes todas las llamadas válidas
  destination: sustituye al handoff de la librería
  dispatch: Tras cada turno del supervisor, envía a cada worker su brief y nada más.
  acknowledge: toda llamada a una tool necesita respuesta
  stock_handoff: El handoff de la librería reenvía todo el historial y ningún brief, así que el brief va en el prompt del worker.
  output_mode: cuánto historial del worker vuelve
  advised: Los autores de esta librería recomiendan ahora create_agent con los workers como tools.
  as_tool: "Un worker como tool: el argumento es su brief, y el resultado es lo único que vuelve."
  whole_history: suben también todos los documentos que leyó
  writing_ends: escribir termina la ejecución, y ahorra una llamada
  only_node: Como único nodo de un grafo, el agente sale en la traza con su nombre.
  lead: Un equipo compilado es un agente como cualquier otro.
  handoff_alone: Un handoff sale de inmediato, así que otra llamada a su lado se quedaría sin respuesta.
  classify: El router solo elige. Ve únicamente el último mensaje y no tiene un segundo turno.
  second_turn: El usuario vuelve a preguntar. Un checkpointer llevaría este mismo estado de una invocación a la siguiente.
  no_reducer: sin reducer
  freshest: El primer escritor trae lo más reciente, aunque se combina el primero.
  same_id: siempre el mismo id
  ask: Cada entrada va entre etiquetas, para que el modelo distinga los datos de las órdenes.
  one_writer: sin reducer, así que no deben escribirla los dos investigadores
  join: una lista espera a los dos
  rule_of_thumb: a más hallazgos, más confianza
  mapped_in: lo que entra
  mapped_out: lo que sale
  no_such_key: "siempre vacía: este estado no tiene esa clave"
  skips_last: se deja el último
  verdict: 'Mira el principio: "NO CUMPLIDO" también contiene "CUMPLIDO".'
  coordination: Coordinación
  outputs: Resultados
  owned: Con dueño. El guion bajo es un acuerdo del equipo, y LangGraph no lo hace cumplir.
  breaks_agreement: rompe el acuerdo, y funciona
portable:
  buscar: "Busca en los documentos por palabras clave. Cada resultado es: doc_id | cómo empieza."
  no_documents: "No hay ningún archivo .txt ni .md en {folder}. Pon ahí tus documentos y vuelve a ejecutarlo."
take_home:
  title: Llévate el código
  where: {label: Para ejecutarlo, as_it_ran: Con el laboratorio, portable: En mi propio proyecto}
  library: {label: Hecho con, supervisor: "`create_supervisor`", as_tools: "`create_agent`, con los workers como tools"}
  about:
    as_it_ran: Usa el modelo simulado, así que funciona sin clave dondequiera que esté instalado Superstep Lab.
    portable: No importa nada del laboratorio. Sus primeras líneas dicen qué instalar y qué clave necesita si llama a un modelo.
    portable_tools: >-
      No importa nada del laboratorio. Llama a un modelo real, que pagas tú, lee los archivos `.txt` y `.md` de una carpeta
      llamada `{folder}` y añade su informe a `report.md`. Los briefs están en `PROMPT`: reescríbelos para tus documentos,
      o descomprime a su lado los de aquí abajo.
    own: "Lee tus documentos de una carpeta llamada `{folder}`."
    advice: Los autores de `create_supervisor` ya no lo desarrollan, y recomiendan `create_agent` con los workers como tools.
  file: {script: Script (.py), notebook: Notebook (.ipynb), documents: Documentos (.zip)}
  no_tool_form: "--workers-as-tools es para {experiments}. En architectures, usa --set architecture=tool_supervisor."
