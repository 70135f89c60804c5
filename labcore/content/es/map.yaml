map:
  title: Mapa de las lecciones
  lead: "¿Tienes una lección abierta? Busca aquí por dónde vas."
  from_the_start: Si no, la ruta enseña las tres en orden.
  kind: {path: paso, gates: ejercicio, page: página}
  note: "Al ejecutarlo:"
  lesson:
    1: Qué puede ver y cambiar cada agente, y qué ocurre cuando dos escriben a la vez.
    2: Un equipo lee el archivo de una expedición inventada, que no cabe en una ventana, y escribe un informe.
    3: La continuación del propio laboratorio. Cómo achicar una ventana, qué se pierde y qué cuesta.
  part:
    patterns: Tres patrones
    merging: Trabajo en paralelo y comunicación
    faults: Fallos habituales
    problem: El problema
    ideas: Las ideas
    code: El código
    exercises: Ejercicios
    levers: Las palancas
    costs: Lo que cuesta
  section:
    shared: Un estado para todos
    isolated: Un estado por agente
    hybrid: Una mezcla de ambos
    contract: Quién lee y escribe
    reducers: Un reducer
    own_keys: Claves separadas
    timestamp: Un timestamp
    passing: Por el estado
    four_agents: Cuatro agentes
    decision: ¿Qué patrón?
    unwritten: Leer antes de tiempo
    lost: Escrituras perdidas
    growth: Crecer sin fin
    authorship: Autor desconocido
    mapping: Un valor que falta
    choose: Tres casos
    conflict: Dos investigadores
    design: Un equipo de cuatro
    review: Tres papeles
    subgraph: Un estado privado
    priority: Los cinco mejores
    problem: Demasiado que leer
    aims: Lo que vas a construir
    recall: Lo que ya sabes
    three: Supervisor, swarm, jerarquía
    handoff: El handoff
    brief: Los cuatro elementos del brief
    writer: Quién puede escribir
    counter: Reenviar el historial
    worker: El worker
    supervisor: El supervisor
    traces: Las trazas
    third: Un tercer worker
    overlap: Un solape
    mastery: Un brief defectuoso
    connect: La rúbrica y los costes
    reflect: Para terminar
    whole: El monolito
    compaction: Compactación
    notes: Notas
    toolsets: Tools por rol
    isolation: Workers aislados
    cache: La caché de prompts
    calls: Llamadas por turno
    budget: Una ventana y un precio
    project: El proyecto
  differs:
    last_writer_wins: las escrituras paralelas sin reducer dan un error
    results_in_add_node_order: los resultados se combinan por nombre de nodo
    capped_list_is_a_reducer: un reducer de tres argumentos se rechaza
    cumplido_means_success: la solución de la lección da por bueno un NO CUMPLIDO
    swarm_tool_fails_silently: la tool del swarm lanza `TypeError` con `add_handoff_messages`
    supervisor_hands_a_brief: "`create_supervisor` reenvía el historial por defecto"
    command_is_in_langgraph_graph: "`Command` no está en `langgraph.graph`"
    compile_is_enough: un worker necesita nombre
    function_worker_raises_type_error: una función suelta lanza `AttributeError`
    goto_parent_is_an_error: un salto sin `Command.PARENT` se ignora
    output_mode_decides: un Command al padre se salta `output_mode`
    parallel_flag_runs_workers_together: de los handoffs paralelos de la biblioteca solo corre uno
