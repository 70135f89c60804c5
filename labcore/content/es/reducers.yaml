reducers:
  topic: la expedición
  item: "nota {writer}{round}"
  setting:
    reducer: {label: Reducer de findings, help: La regla que combina una escritura con el valor actual de la clave. Un preajuste da los valores que lo distinguen.}
    parallel: {label: En paralelo, help: "Activado, los nodos comparten superpaso. Desactivado, van uno tras otro."}
    writers: {label: Nodos, help: Cada uno añade un elemento por ronda.}
    rounds: {label: Rondas, help: Cuántas veces se ejecutan los nodos.}
    cap: {label: Tope, help: "Cuántos elementos conserva `capped`."}
  idle: {cap: Solo el reducer capped tiene tope.}
  told:
    conflict: "{nodes} escribieron `{key}` en el mismo superpaso. Sin un reducer que combine sus escrituras, LangGraph lanzó `InvalidUpdateError`."
    tally: "Elementos escritos: {written}. Conservados: {kept}."
    all_kept: "`{reducer}` no perdió nada y el estado crece con cada escritura."
    own_keys: "Cada uno de los {keys} nodos tiene su propia clave, así que nunca chocan."
    overwritten: "Sin reducer, cada escritura sustituyó a la anterior sin dar error. Solo queda la última, de `{last}`."
    last_write: "La escritura que se combinó en último lugar, de `{last}`, sustituyó a las demás en silencio."
    latest_wins: "`{last}` se combinó al final, pero `{winner}` tenía el timestamp más reciente ({timestamp}) y su valor se quedó."
    capped: "La lista dejó de crecer al llegar al tope y se eliminaron los elementos más antiguos: {lost} en total."
    priority_merge: "Se quedaron las cinco confianzas más altas, hasta {lowest}, sin importar el orden de llegada."
    add_messages: "`add_messages` añade un mensaje con un id nuevo y sustituye aquel cuyo id ya conoce."
  guide:
    title: Qué reducer usar y cuándo
    header: {does: Qué hace, suits: Cuándo conviene}
    none: {does: "Cada escritura sustituye el valor. Dos en un mismo superpaso son un error.", suits: Una clave con un solo dueño.}
    add: {does: "Añade todas las escrituras. Las paralelas se combinan por orden de nombre del nodo.", suits: Reunir resultados mientras la lista sea pequeña.}
    last_write: {does: "Conserva la escritura que se combina al final, sin dar error.", suits: Un estado en el que vale cualquiera de los valores.}
    separate_fields: {does: Da a cada nodo su propia clave., suits: "Pocos nodos conocidos, cuando importa quién escribió qué."}
    latest_wins: {does: Conserva el valor con el timestamp más reciente., suits: Lecturas en las que solo cuenta la última.}
    capped: {does: Añade y conserva los elementos más nuevos hasta el tope., suits: Bucles de muchas rondas.}
    priority: {does: Ordena por confianza y conserva los cinco primeros., suits: Muchos candidatos y poco sitio.}
    add_messages: {does: Añade mensajes y sustituye el que tenga el mismo id., suits: Historiales de chat.}
