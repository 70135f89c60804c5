finding:
  unknown:
    title: "Un hallazgo que esta versión no sabe explicar: {code}"
    cause: "La ejecución se guardó con otra versión del laboratorio."
    fix: "Vuelve a ejecutar el grafo aquí."
  write_conflict:
    title: "Las escrituras paralelas en {key} chocan"
    cause: "{key} recibió {count} escrituras en un superpaso, de {nodes}. Una clave sin reducer solo admite una, así que LangGraph detuvo la ejecución en vez de elegir."
    fix: "Dale un reducer a la clave, como `{bare_key}: Annotated[list, operator.add]`, o dale a cada nodo su propia clave."
    single:
      fix: "Dale a cada nodo su propia clave. O declara `{bare_key}: Annotated[list, operator.add]` y haz que cada uno devuelva una lista."
    echo:
      cause: "{key} recibió {count} escrituras en un superpaso, de {nodes}. Devolver un valor sin cambios cuenta como escritura, y un subgrafo devuelve todas las claves de su esquema de salida."
      fix: "Devuelve solo las claves que cambian. A un subgrafo, dale un `output_schema` con solo las claves que produce."
    overwrite:
      cause: "{key} recibió {count} valores `Overwrite` en un superpaso, de {nodes}. `Overwrite` se salta el reducer, así que solo se admite uno."
      fix: "Deja que un solo nodo sobrescriba la clave y que los demás devuelvan actualizaciones normales."
  lost_write:
    title: "Una escritura en {key} se perdió sin aviso"
    cause: "{key} recibió escrituras de {nodes} en un superpaso. Su reducer, {reducer}, solo conserva la última, que fue la de {winner}. Lo demás desapareció sin ningún error."
    fix: "Usa un reducer que combine las escrituras, como `operator.add` sobre una lista, o dale a cada nodo su propia clave."
    note: "No es un problema si la clave debe guardar un solo valor y da igual de quién sea."
    later:
      cause: "{node} llenó {key} y, en el superpaso siguiente, {winner} reemplazó la lista entera. Ningún reducer combina las escrituras, así que no sobrevivió ningún elemento anterior."
      fix: "Declara `{bare_key}: Annotated[list, operator.add]` para que cada escritura se sume a la lista."
      note: "No es un problema si la lista nueva debe sustituir a la anterior."
    fields:
      cause: "{node} llenó {key} y, en el superpaso siguiente, {winner} reemplazó el dict entero por otros campos. LangGraph combina las claves del estado, no lo que hay dentro de ellas."
      fix: "Declara `{bare_key}: Annotated[dict, operator.or_]`, o devuelve los campos anteriores junto con los nuevos."
      note: "No es un problema si el dict nuevo debe sustituir al anterior."
    parent:
      cause: "El subgrafo {subgraph} escribió {key} y luego {node} salió de él con `Command.PARENT`. Al padre solo le llega la actualización de ese comando."
      fix: "Incluye {key} en el `update` del comando."
      note: "No es un problema si el padre no debe recibirla."
  key_dropped:
    title: "{key} nunca llegó al estado"
    cause: "{node} devolvió {key}, que no está en ningún esquema de este grafo. LangGraph descarta esas claves sin avisar."
    fix: "Declara {key} en el estado, o deja de devolverla."
    typo:
      fix: "El estado tiene una clave llamada {meant}. Devuelve esa si es la que querías; si no, declara {key}."
  state_mutated:
    title: "{key} se modificó directamente"
    cause: "{key} cambió en manos de {nodes} y no se devolvió. El objeto es compartido, así que el cambio llegó a otros nodos, y quizá a tu entrada, sin pasar por un reducer."
    fix: "No toques el estado que recibe un nodo. Crea un valor nuevo y devuélvelo: `return {{\"{bare_key}\": nuevo_valor}}`."
    lost:
      cause: "{key} se modificó dentro de {nodes} y no se devolvió. Cada nodo recibe su propia copia del primer nivel del estado, así que el cambio se perdió."
    router:
      cause: "El router que sigue a {node} asignó un valor a {key}. Un router solo elige el siguiente nodo: recibe una copia del estado, y el cambio se perdió."
      fix: "Lleva el cambio a un nodo y devuélvelo. Para actualizar y enrutar a la vez, haz que el nodo devuelva `Command(update=..., goto=...)`."
    doubled:
      cause: "{key} se modificó directamente en {nodes} y además se devolvió. El reducer añadió entonces los mismos elementos por segunda vez."
      fix: "No añadas nada a la lista del estado. Devuelve solo lo nuevo: `return {{\"{bare_key}\": [elemento]}}`."
  duplicated_items:
    title: "Hay elementos duplicados en {key}"
    cause: "{node} devolvió {key} entera, con lo que ya contenía (elementos: {count}). El reducer añade todo lo que recibe, así que esos elementos aparecen ahora dos veces."
    fix: "Devuelve solo lo nuevo: `return {{\"{bare_key}\": [elemento]}}`."
    subgraph:
      cause: "El subgrafo de {node} heredó {key} (elementos: {count}) y devolvió la lista entera. El reducer del padre la añadió completa."
      fix: "Llama al subgrafo desde un nodo que devuelva solo lo nuevo, o usa un reducer que ignore los elementos que ya tiene."
    text:
      title: "Se repitió el texto de {key}"
      cause: "{node} devolvió el texto que {key} ya tenía, con más a continuación. El reducer añade todo lo que recibe, así que ese texto aparece dos veces."
      fix: "Devuelve solo el texto nuevo, o quita el reducer de la clave."
    total:
      title: "{key} se contó dos veces"
      cause: "El subgrafo de {node} heredó {key} y devolvió el total acumulado. El reducer del padre lo sumó al valor que ya tenía."
      fix: "Llama al subgrafo desde un nodo que devuelva solo la diferencia, o deja {key} fuera del `input_schema` del subgrafo."
  reset_ignored:
    title: "Devolver {empty} no vació {key}"
    cause: "{node} devolvió {empty} para {key}. Ese valor pasó por el reducer, que no añadió nada y conservó lo anterior."
    fix: "Devuelve {cure} para saltarte el reducer. Importa `Overwrite` de `langgraph.types`."
    note: "No es un problema si el nodo solo quería decir que no tenía nada que añadir."
  thread_carried_over:
    title: "{key} conserva el valor de una ejecución anterior"
    cause: "La entrada dio {empty} para {key}, pero este hilo ya tenía un estado guardado. La entrada también pasa por el reducer, así que el valor anterior se quedó."
    fix: "Usa un `thread_id` nuevo para cada tarea nueva, o pasa {cure} en esa clave."
    note: "No es un problema si el hilo debe recordar. En ese caso, quita la clave de la entrada."
  join_ran_twice:
    title: "{node} se ejecutó antes de que acabaran todas sus ramas"
    cause: "{node} se activó desde {early} y, más tarde, otra vez desde {late}. Cada arista lo activa por separado, y estas ramas terminan en superpasos distintos."
    fix: "Añade el nodo con `defer=True`. Si siempre se ejecutan todas las ramas, una arista desde una lista también espera: `add_edge([a, b], destino)`."
    note: "No es un problema si el nodo debe ejecutarse una vez por rama, como haría un registro."
  join_never_fired:
    title: "{node} se quedó esperando"
    cause: "Una arista desde una lista de nodos los espera a todos. {node} tuvo noticias de {arrived}, pero no de {missing}, así que el grafo terminó sin él y sin ningún error."
    fix: "Usa una arista distinta desde cada rama y añade el nodo con `defer=True`."
    note: "El nodo sí se ejecutó antes. No es un problema si la última ronda debe terminar sin él."
  goto_and_edge:
    title: "{node} tomó dos caminos a la vez"
    cause: "{node} devolvió un `Command` hacia {chosen}, y sus aristas activaron también {also}. `goto` añade un destino; no anula las aristas."
    fix: "Quita las aristas que salen de {node} y decide el camino solo con `Command`."
    note: "No es un problema si deben ejecutarse los dos caminos."
  goto_ignored:
    title: "Se ignoró el salto a {target}"
    cause: "{node} devolvió un `Command` hacia {target}, y este grafo no tiene ese nodo. LangGraph escribe una línea en el registro y sigue."
    fix: "Compara el nombre con las llamadas a `add_node` del grafo."
    above:
      cause: "{node} devolvió un `Command` hacia {target}, que es un nodo del grafo padre. `goto` solo busca en el grafo del propio nodo, así que LangGraph escribió una línea en el registro y siguió."
      fix: "Añade `graph=Command.PARENT` al comando."
    router:
      cause: "El router que sigue a {node} eligió {target}, y este grafo no tiene ese nodo. LangGraph escribe una línea en el registro y sigue."
      fix: "Compara el nombre con las llamadas a `add_node` del grafo. Si pasas a `add_conditional_edges` la lista de destinos, un nombre erróneo da un error."
  handoff_lost:
    title: "Se perdió un handoff paralelo"
    cause: "{node} hizo varios handoffs en un turno. Llegó el de {started}, pero no el de {lost}: de un subgrafo solo puede salir un comando hacia el padre, y los demás desaparecen sin error."
    fix: "Reúne los handoffs del turno en un solo `Command` con un `Send` por worker, en un `post_model_hook`. O llama a los workers como tools normales, o pon `parallel_tool_calls=False`."
  output_mode_bypassed:
    title: "{node} se saltó `output_mode`"
    cause: "{node} salió con `Command(graph=Command.PARENT)`, que esquiva el envoltorio que aplica `output_mode`. Toda su actualización llegó a {supervisor}: {count} mensajes, unos {tokens} tokens."
    fix: "Haz que el worker devuelva una actualización normal. El grafo ya tiene una arista de vuelta al supervisor."
  history_forwarded:
    title: "{node} recibió todo el historial, no un brief"
    cause: "El handoff de {supervisor} le pasó su conversación. {node} empezó con {count} mensajes (unos {tokens} tokens), entre ellos el trabajo de {others}."
    fix: "Escribe una tool de handoff por worker, con un argumento `brief`. Haz que devuelva `Command(graph=Command.PARENT, goto=Send(worker, {{\"messages\": [HumanMessage(brief)]}}), update={{\"messages\": historial}})`, donde `historial` son los mensajes del supervisor y un `ToolMessage` que responde a la llamada. Ponle `handoff.metadata = {{\"__handoff_destination\": worker}}`, o `create_supervisor` seguirá usando su tool de serie, y pasa las tuyas en `tools=`."
    note: "No es un problema si cada worker necesita lo que encontraron los anteriores."
    unmarked:
      cause: "Tu tool de handoff no se usó. `create_supervisor` solo la reconoce por sus metadatos, así que añadió la suya de serie, que reenvía la conversación. {node} empezó con {count} mensajes (unos {tokens} tokens), entre ellos el trabajo de {others}."
      fix: "Pon `handoff.metadata = {{\"__handoff_destination\": worker}}` en cada una de tus tools de handoff, y pásalas todas en `tools=`."
  orphan_tool_call:
    title: "Una llamada a tool no tiene respuesta: {tools}"
    cause: "El historial que recibió {node} contiene una llamada a {tools} (id {ids}) sin un `ToolMessage` que la responda. Los proveedores rechazan un historial así."
    fix: "Responde a cada llamada con un `ToolMessage` que lleve su `tool_call_id`, también a los handoffs. No mezcles un handoff con otras tools en un turno."
    note: "No hace daño si ningún modelo va a recibir este historial."
    kept:
      cause: "El historial final contiene una llamada a {tools} (id {ids}) sin un `ToolMessage` que la responda. Un proveedor lo rechazará la próxima vez que se envíe."
  context_overflow:
    title: "{agent} desbordó su ventana"
    cause: "{agent} envió unos {tokens} tokens, más de lo que admite su modelo, y la llamada fue rechazada. Unos {tool_results} eran resultados de tools."
    fix: "Deja la lectura en bruto fuera de esta ventana: que los workers lean y devuelvan destilados breves (`output_mode=\"last_message\"`), o recorta el historial antes de cada llamada."
  missing_key:
    title: "{node} no pudo leer {key}"
    cause: "{key} está declarada en el estado, pero nadie la había escrito cuando se ejecutó {node}. Declarar una clave no le da valor."
    fix: "Corrige las aristas para que quien la escribe vaya antes, dale un valor inicial en la entrada o léela con `state.get(\"{bare_key}\")`."
    sent:
      cause: "{node} se inició con un `Send`, así que recibe su carga en lugar del estado del grafo, y la carga no tiene {key}."
      fix: "Incluye {key} en la carga del `Send`."
    router:
      title: "El enrutador que sigue a {node} no pudo leer {key}"
      cause: "Un enrutador sin anotación hereda el esquema de entrada del nodo anterior. El esquema de {node} no incluye {key}."
      fix: "Anota el argumento del enrutador con el estado completo: `def route(state: State)`."
    narrow:
      cause: "El esquema de entrada de {node} no incluye {key}. El nodo solo ve las claves de su esquema, igual que un enrutador sin anotación que lo siga."
      fix: "Añade {key} a ese esquema, o anota con el estado completo la función que la lee."
    parent:
      cause: "{key} está en el estado del padre y nunca entró en el subgrafo al que pertenece {node}."
      fix: "Declara {key} en el estado del subgrafo y pásala al llamarlo."
    undeclared:
      cause: "El estado de este grafo no tiene ninguna clave llamada {key}, así que ni la entrada ni un nodo pueden darle valor."
      fix: "Revisa cómo está escrita, o declara {key} en el estado."
    field:
      title: "El estado necesita un valor para {key}"
      cause: "La clase del estado exige {key}, y nadie le había dado valor cuando LangGraph construyó el estado para el nodo siguiente."
      fix: "Dale al campo un valor por defecto, o pásalo en la entrada."
  runaway_loop:
    title: "El bucle por {nodes} no había terminado tras {count} superpasos"
    cause: "Tras {count} superpasos, el grafo seguía dando vueltas por {nodes} y alcanzó el límite. Su condición de salida no se había cumplido."
    fix: "Cuenta las rondas en el estado y sal al agotar un presupuesto. Pasa un `recursion_limit` acorde: por defecto es 10.007."
    note: "Un bucle que espera algo de fuera del grafo se ve igual."
    no_exit:
      title: "El bucle por {nodes} no puede terminar"
      cause: "Unas aristas fijas unen {nodes} en círculo. Una arista fija se recorre siempre, decida lo que decida un router o un `Command`."
      fix: "Cambia una de esas aristas por una condicional que pueda devolver `END`."
    no_progress:
      cause: "El grafo siguió dando vueltas por {nodes} con el mismo estado, o la misma llamada a una tool, hasta que el laboratorio lo cortó."
  step_limit_low:
    title: "La ejecución alcanzó su límite de superpasos"
    cause: "La ejecución se cortó en {nodes} (superpasos: {count}), sin señales de un bucle infinito."
    fix: "Pasa un `recursion_limit` más alto en la configuración."
  no_parent_graph:
    title: "{node} envió un comando a un padre que no existe"
    cause: "{node} usó `graph=Command.PARENT`, pero está en el grafo principal. Nadie recogió el comando, así que salió como un error."
    fix: "Quita `graph=Command.PARENT`. Solo sirve para un nodo que está dentro de un subgrafo."
  node_replayed:
    title: "{node} repitió su trabajo al reanudarse"
    cause: "Al reanudar, un nodo interrumpido empieza otra vez por su primera línea. {effect}, en la línea {line}, va antes de `interrupt()`, así que se pasa por ahí las dos veces."
    fix: "Lleva ese trabajo a un nodo anterior, o ponlo después de `interrupt()`."
    note: "No hace daño si hacerlo dos veces tiene el mismo efecto que hacerlo una."
    model:
      cause: "Al reanudar, un nodo interrumpido empieza otra vez por su primera línea. {node} llama a un modelo antes de `interrupt()`, así que la llamada se paga dos veces y la segunda respuesta puede no ser la que se aprobó."
  unnamed_agent:
    title: "Un worker no tiene nombre"
    cause: "`create_supervisor` nombra cada nodo y cada tool de handoff según su worker, y rechaza un grafo que conserva el nombre por defecto."
    fix: "Ponle nombre al construirlo: `builder.compile(name=\"scout\")`."
  reducer_signature:
    title: "Un reducer debe recibir exactamente dos argumentos"
    cause: "Este reducer recibe {signature}. LangGraph cuenta todos los parámetros posicionales, aunque tengan valor por defecto."
    fix: "Deja dos y haz que los demás sean solo por nombre: `def reducer(current, new, *, limit=50)`."
  agent_not_a_graph:
    title: "Se pasó un objeto {kind} donde se esperaba algo con nombre"
    cause: "`create_supervisor` y `create_swarm` leen el `name` de cada agente. Un grafo compilado lo tiene; un objeto {kind}, no."
    fix: "Para un worker, pasa `builder.compile(name=\"scout\")`. Si la función debe ser una tool, decórala con `@tool`."
  graph_not_compiled:
    title: "El grafo no está compilado"
    cause: "Un `StateGraph` es solo un constructor y no tiene {method}. `create_supervisor` y `create_swarm` también devuelven constructores."
    fix: "Llama a `.compile()` y ejecuta lo que devuelve."
  wrong_handoff_tool:
    title: "Este es el `create_handoff_tool` del swarm"
    cause: "`langgraph_swarm` y `langgraph_supervisor` tienen cada uno una función con ese nombre. Solo la del supervisor acepta `add_handoff_messages`."
    fix: "Impórtala de `langgraph_supervisor`, o quita el argumento."
  wrong_import:
    title: "{name} no está en {module}"
    cause: "{name} vive en `langgraph.types`."
    fix: "Importa {name} de `langgraph.types`."
  placeholder_left:
    title: "Queda un `...` por rellenar"
    cause: "Las lecciones ponen `...` donde omiten código. Python no se lo salta: es un valor, `Ellipsis`, y llega adonde debía llegar el de verdad. Líneas: {lines}."
    fix: "Pon en su lugar el código o el texto que falta."
    body:
      cause: "Las lecciones ponen `...` donde omiten código. Una función que no tiene nada más se ejecuta y devuelve `None`. Líneas: {lines}."
    syntax:
      cause: "Las lecciones ponen `...` donde omiten código. En la línea {lines} Python no puede leerlo, así que no se ejecutó nada."
      fix: "Pon en su lugar el código que falta, o bórralo."
  lesson_excerpt:
    title: "El script nunca define {name}"
    cause: "Un bloque de una lección suele depender de los anteriores. Además, la lección 2 deja sin definir su modelo, sus tools, su segundo worker y su encargo."
    fix: "Pega también los bloques anteriores, o importa o define tú {name}. Las tools y un modelo se importan con `from labcore import SimulatedModel, buscar, escribir_seccion, leer`."
  pause_swallowed:
    title: "{node} pidió una pausa y la ejecución siguió"
    cause: "`interrupt()` pausa lanzando `GraphInterrupt`, que es una `Exception`. Algo la capturó en {node}, así que no se le preguntó a nadie."
    fix: "Captura solo los errores que esperas. O pon antes `except GraphBubbleUp: raise`, con el `GraphBubbleUp` de `langgraph.errors`. También hace falta en un middleware o en lo que envuelva a una tool."
  resume_ignored:
    title: "La ejecución en pausa no se reanudó"
    cause: "La respuesta no llegó a la pausa."
    fix: "Reanuda con `Command(resume=respuesta)`, en el mismo `thread_id` que se pausó."
    restarted:
      cause: "El hilo estaba en pausa y recibió una entrada normal. Eso inicia otra ejecución desde `START`, que repitió el trabajo y se pausó en el mismo sitio."
      fix: "Responde a un `interrupt()` con `Command(resume=respuesta)`. En un breakpoint, llama a `update_state` si hace falta y luego invoca con `None`."
      note: "No es un problema si querías abandonar la ejecución en pausa."
    no_answer:
      cause: "{node} esperaba en `interrupt()` y la entrada fue `None`. Como no trae respuesta, el nodo se ejecutó de nuevo y volvió a preguntar."
    other_thread:
      cause: "`Command(resume=...)` se envió al hilo {thread}, del que este checkpointer no tiene nada. La pausa está en otro `thread_id` o en otro checkpointer."
      fix: "Reanuda con el `thread_id` que se pausó, en un grafo que tenga el mismo checkpointer. Un `InMemorySaver()` nuevo empieza vacío."
    finished:
      title: "Llegó una respuesta que nadie esperaba"
      cause: "La última ejecución del hilo ya había terminado, así que `Command(resume=...)` no ejecutó ningún nodo y devolvió el estado anterior."
      fix: "Reanuda solo cuando el último resultado tenga `__interrupt__`. Empieza el turno siguiente con una entrada normal."
      note: "No es un problema si una respuesta repetida no debe tener efecto."
    update_only:
      title: "Un `Command` como entrada no inició ningún turno"
      cause: "Todo `Command` usado como entrada continúa desde el último checkpoint. Este hilo había terminado, así que se guardó la actualización y no se ejecutó ningún nodo."
      fix: "Para empezar un turno, pasa el dict directamente."
      note: "No es un problema si solo querías editar el estado, como hace `update_state`."
    old_answer:
      title: "{node} recibió otra vez la respuesta anterior"
      cause: "Este checkpoint ya se había reanudado. Su primera respuesta se guarda con él, e `interrupt()` devolvió esa en lugar de la nueva."
      fix: "Bifurca primero: llama a `update_state` sobre ese checkpoint, invoca con `None` la config que devuelve y responde a la nueva pausa."
    several:
      title: "Una sola respuesta para varias preguntas"
      cause: "Había más de un `interrupt()` esperando, y la respuesta no decía para cuál era."
      fix: "Pasa un dict con el `id` de cada interrupt y su respuesta: `Command(resume={{pausa.id: respuesta}})`."
  thread_not_kept:
    title: "El hilo no se guarda"
    cause: "El grafo se volvió a invocar en el hilo {thread}, pero no tiene checkpointer. Un `thread_id` por sí solo no guarda nada, así que este turno empezó sin el estado del anterior."
    fix: "Compila con `checkpointer=InMemorySaver()` y usa el mismo `thread_id` en cada llamada."
    note: "No es un problema si cada llamada debe ser independiente."
    resume:
      cause: "El grafo no tiene checkpointer, así que su pausa nunca se guardó y no hay nada que reanudar."
    no_id:
      cause: "El grafo tiene checkpointer, y la llamada no dijo en qué hilo guardar."
      fix: "Pasa `{{\"configurable\": {{\"thread_id\": \"1\"}}}}` como segundo argumento de la llamada."
  subgraph_forgets:
    title: "{subgraph} olvida {key} entre turnos"
    cause: "{node} escribió {key} en un turno anterior y no la encontró en este. La clave es solo del subgrafo, y un subgrafo empieza de cero en cada llamada."
    fix: "Compila el subgrafo con `checkpointer=True`, o declara {key} también en el estado del padre."
    note: "No es un problema si cada llamada debe empezar de cero."
    supervisor:
      cause: "{subgraph} escribió {key} en un turno anterior y no la encontró en este. El estado del supervisor no tiene esa clave, así que se descarta cada vez que el worker devuelve el control."
      fix: "Dale a `create_supervisor` un `state_schema` que incluya {key}."
  stale_state:
    title: "El valor de {key} del turno anterior decidió este turno"
    cause: "El checkpointer restauró {key} del turno anterior, y un router dio el trabajo por hecho. La entrada era nueva, pero la ejecución no pasó por {nodes} y no produjo nada nuevo."
    fix: "Reinicia {key} al empezar cada turno, en la entrada o en un primer nodo. O usa un `thread_id` nuevo para cada tarea."
    note: "No es un problema si el hilo debe hacer ese trabajo una sola vez."
    counter:
      cause: "El checkpointer restauró {key} del turno anterior, así que este turno empezó a contar desde {held}. Un router lee esa clave, y el bucle terminó antes que la otra vez."
      note: "No es un problema si el límite es para todo el hilo."
  input_repeated:
    title: "La entrada repite lo que el hilo ya tiene en {key}"
    cause: "El checkpointer ya tenía este historial, y la entrada lo trajo otra vez. El reducer lo sumó al guardado (elementos repetidos: {count})."
    fix: "Con un checkpointer, envía solo lo nuevo de cada turno."
    system:
      title: "El prompt de sistema se acumula en {key}"
      cause: "La entrada trae un mensaje de sistema que el hilo ya tiene. El checkpointer guarda todas las copias, y el modelo las lee todas."
      fix: "Deja el prompt fuera del estado: ponlo delante de los mensajes al llamar al modelo. O dale un `id` fijo, para que se sustituya a sí mismo."
    node:
      title: "El prompt de sistema se acumula en {key}"
      cause: "{node} devolvió su mensaje de sistema junto con la respuesta, y {key} ya tenía una copia. El modelo las lee todas."
      fix: "Dale el prompt al modelo y devuelve solo la respuesta."
  input_dropped:
    title: "La clave {key} de la entrada nunca llegó al estado"
    cause: "El grafo acepta {takes}. LangGraph descarta sin avisar cualquier otra clave de la entrada."
    fix: "Usa una de esas claves, o declara {key} en el estado."
    typo:
      fix: "El grafo no recibió {meant}. Usa ese nombre si es el que querías; si no, declara {key} en el estado."
    schema:
      fix: "{key} está en el estado, pero no en el `input_schema` del grafo. Añádela ahí."
  state_not_saved:
    title: "El checkpointer no puede guardar {key}"
    cause: "{node} puso un {kind} en {key}. Un checkpointer guarda datos simples, mensajes, dataclasses y modelos de Pydantic, y falla con cualquier otro objeto, aunque vaya dentro de uno de esos."
    fix: "Guarda en el estado datos simples, como un id. Pasa los clientes y las conexiones en el `context` de la ejecución."
    input:
      cause: "La entrada trae un {kind} en {key}. Un checkpointer guarda datos simples, mensajes, dataclasses y modelos de Pydantic, y falla con cualquier otro objeto, aunque vaya dentro de uno de esos."
    payload:
      title: "El checkpointer no puede guardar lo que envió {node}"
      cause: "Un `Send` y el valor que se pasa a `interrupt()` también se guardan. Este, de {node}, lleva un {kind} que no se reduce a datos simples."
    unplaced:
      title: "El checkpointer no puede guardar un {kind}"
      cause: "Un checkpointer guarda datos simples, mensajes, dataclasses y modelos de Pydantic. Este {kind} es otra cosa, o la contiene."
  history_replaced:
    title: "La conversación de {key} se reemplazó en vez de crecer"
    cause: "{key} no tiene reducer, así que la respuesta que devolvió {node} ocupó el lugar de toda la lista (mensajes perdidos: {count}). Quien la lea después ya no ve qué se preguntó."
    fix: "Declara `{bare_key}: Annotated[list, add_messages]`, o basa el estado en `MessagesState`."
    note: "No es un problema si la clave debe guardar solo la última respuesta."
    input:
      cause: "{key} no tiene reducer, así que la entrada de este turno ocupó el lugar del historial que guardaba el checkpointer (mensajes perdidos: {count})."
      note: "No es un problema si cada turno debe empezar una conversación nueva."
  node_unreachable:
    title: "Nada lleva a {nodes}"
    cause: "Ninguna arista, router o `Command` en un camino desde `START` llega a {nodes}. LangGraph compila el grafo igualmente, y la ejecución termina donde se acaban las aristas."
    fix: "Añade una arista hacia {node} desde el nodo que debe ir antes, o elimínalo."
  stranded_tool_result:
    title: "{node} recibió el resultado de una tool sin su llamada"
    cause: "El prompt tiene el resultado de la llamada {id}, pero ningún mensaje anterior la hace. Los proveedores rechazan un historial así. Suele ocurrir al cortar una lista entre los dos."
    fix: "Corta solo en un mensaje de la persona: `trim_messages(..., start_on=\"human\")`. Conserva o elimina juntos cada llamada y sus resultados."
  raw_output_returned:
    title: "{node} devuelve en bruto la salida de una tool"
    cause: "{node} devolvió el {percent} % de la ventana más grande de {agent} (≈{tokens} tokens), repitiendo la salida de {tool}. Un worker está para leer eso y ahorrárselo a {agent}."
    fix: "Devuelve solo el último mensaje del worker, y pídele en su prompt un resumen breve. Si luego hace falta el texto entero, guárdalo y devuelve su nombre."
    note: "No es un problema si {agent} necesita el texto literal."
    messages:
      cause: "{node} devolvió todo su historial, con los resultados de {tool}. Son el {percent} % de la ventana más grande de {agent} (≈{tokens} tokens)."
  reducer_skipped:
    title: "El reducer de {key} no se está usando"
    cause: "LangGraph solo reconoce un reducer si es una función y va al final del `Annotated` más externo. Aquí no es así, y lo que escribió {node} reemplazó el valor."
    fix: "Escribe `{bare_key}: Annotated[list, reducer]`, sin `Optional` alrededor, sin comillas y sin nada después del reducer."
    default:
      title: "El valor por defecto de {key} nunca se usó"
      cause: "Una clave con reducer empieza vacía o en cero, diga lo que diga su clase. Lo que escribió {node} se sumó a eso."
      fix: "Pasa el valor inicial de {key} en la entrada."
    first:
      title: "La primera escritura en {key} se saltó el reducer"
      cause: "LangGraph no sabe crear un valor vacío de un tipo opcional ni de `Any`. Guardó la primera escritura tal como llegó, sin llamar al reducer."
      fix: "Dale a {key} un tipo simple, como en `Annotated[list, reducer]`."
  reducer_failed:
    title: "El reducer de {key} no admite lo que escribió {node}"
    cause: "{key} es una lista que crece con `operator.add`, y {node} devolvió un {kind}. Python no puede sumarlos."
    fix: "Devuelve una lista, aunque sea de un elemento: `{{\"{bare_key}\": [elemento]}}`."
  removal_ignored:
    title: "`RemoveMessage` no quitó nada de {key}"
    cause: "Solo `add_messages` obedece a un `RemoveMessage`. {key} tiene otro reducer o ninguno, así que el que devolvió {node} se guardó como un mensaje más."
    fix: "Declara `{bare_key}: Annotated[list, add_messages]`."
    subgraph:
      cause: "{node} quitó mensajes de la copia que tiene el subgrafo {subgraph}. Un subgrafo devuelve la lista que le queda, y el padre la combina con la suya, que aún los conserva."
      fix: "Devuelve el `RemoveMessage` desde un nodo del grafo padre."
      note: "No es un problema si solo el subgrafo debe ver el historial más corto."
findings:
  same_in: "Lo mismo ocurre con {nodes}."
