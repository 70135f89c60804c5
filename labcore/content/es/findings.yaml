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
    fix: "Dale a la tool de handoff un argumento `brief` y envía solo eso: `Send(worker, {{\"messages\": [HumanMessage(brief)]}})`."
    note: "No es un problema si cada worker necesita lo que encontraron los anteriores."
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
    title: "El bucle por {nodes} no terminó"
    cause: "Tras {count} superpasos, el grafo seguía dando vueltas por {nodes} y alcanzó el límite. Su condición de salida no se había cumplido."
    fix: "Cuenta las rondas en el estado y sal al agotar un presupuesto. Pasa un `recursion_limit` acorde: por defecto es 10.007."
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
