designer:
  kept: Tu diseño se guarda con tu progreso, y la dirección de esta página lo contiene. Copia la dirección para compartirlo.
  template:
    starter: {title: Dos agentes, note: "Uno escribe y el siguiente lee. Añade un agente o una clave: cada cambio ejecuta el grafo real."}
    conflict: {title: Un conflicto por resolver, note: Dos agentes escriben `findings` en un mismo superpaso. Prueba cada reducer.}
    growing: {title: Una lista que crece, note: Cada ronda añade algo a `findings`. Ponle el reducer `capped` y mira las curvas.}
    shared: {title: Compartido, note: Todos los agentes ven todas las claves.}
    isolated:
      title: Aislado
      note: Cada subgrafo se pliega en un agente aislado, que solo recibe lo que lee. En Patrones de estado puedes verlos por dentro.
    hybrid: {title: Híbrido, note: "Claves compartidas para coordinarse, y claves `_propias` que solo debería leer quien las escribe."}
    pipeline: {title: Pipeline, note: Cada agente lee lo que escribió el anterior.}
    fan_in: {title: Fan-in, note: "Dos investigadores corren a la vez, cada uno con su clave, y comparten un acumulador."}
    plan_review: {title: Plan y revisión, note: "Un diseño híbrido en uso: planificar, ejecutar y revisar."}
  agents:
    title: Agentes y aristas
    name: Agente
    after: Va después de
    after_help: Las aristas que le llegan. Las espera todas. Un agente al que nadie sigue lleva a END.
    isolated: Aislado
    isolated_help: Un agente aislado solo recibe las claves que lee. Los demás ven todo el estado.
    add: Añadir agente
    remove: "Eliminar el agente {name}"
  keys:
    title: Claves del estado
    name: Clave
    name_help: Por convenio, una clave que empieza por `_` pertenece al agente que la escribe.
    reducer: Reducer
    reducer_help: |
      Cómo se une una escritura al valor que ya hay.
      - `none`: lo reemplaza. Dos escrituras en un superpaso son un error.
      - `add`: añade a una lista, o suma a un número.
      - `last_write`: lo reemplaza. Las escrituras en paralelo se pierden sin error.
      - `latest_wins`: queda la marca de tiempo más reciente. Aquí el reloj es el superpaso, y si hay empate queda la primera.
      - `capped`: añade, y conserva solo los últimos.
      - `priority`: conserva los cinco elementos de mayor confianza.
    kind: Contiene
    writers: La escriben
    writers_help: START le da a la clave un valor inicial, en la entrada del grafo.
    readers: La leen
    add: Añadir clave
    remove: "Eliminar la clave {name}"
  kind:
    text: texto
    list: lista
    number: número
    flag: sí o no
    scored: lista puntuada
    stamped: valor fechado
    capped: "últimos {cap}"
  cell: "{column}: {name}"
  nobody: nadie
  full: "El límite es {limit}."
  rounds: {label: Rondas, help: "Ejecuta todo el grafo este número de veces, en un bucle que tiene salida.", allowed: "Rondas admite un número entero de 1 a {limit}."}
  topic: {label: Tema, example: energía solar, help: "El valor inicial de cada texto o lista que escribe START. Si no hay ninguna clave así, no tiene efecto."}
  flow:
    title: Flujo de datos
    legend: "Flecha gris: escritura. Azul: lectura. ⊕ indica un reducer, y el borde discontinuo, una clave `_propia`."
  sound: "Listo. Se ejecuta así: {order}."
  run:
    title: La ejecución
    note: "No se llama a ningún modelo. Cada agente escribe su nombre alrededor de lo que leyó: `writer(analyst(…))` muestra de dónde viene un valor."
    waiting: El grafo se ejecutará en cuanto corrijas los problemas de arriba.
    final: Estado final
    value: Valor
  export:
    button: Exportar a Python o JSON
    title: Tu diseño como archivo
    intro: El script solo necesita `pip install langgraph`, y da el mismo estado final que la ejecución de esta página.
    failing: El script solo necesita `pip install langgraph`. Tal como está el diseño, falla con el mismo error que la ejecución de esta página.
    download: Descargar state_design.py
    json: Descargar state_design.json
    json_help: "El diseño como datos, para `superstep-lab grade design-hybrid state_design.json`."
  file:
    title: Un diseño de estado multiagente para LangGraph.
    contract: El contrato de estado
    reads: lee
    writes: escribe
    usage: "Para ejecutarlo: pip install langgraph, y luego python state_design.py"
    reducers: "Reducers: cada uno recibe el valor actual de la clave y una escritura, y devuelve el nuevo valor."
    state: El estado. Una clave sin reducer admite una escritura por superpaso, que reemplaza su valor.
    owned: "propia de {names}"
    view: "Todo lo que recibe {name}."
    work: Hace las veces de una llamada al modelo. Pon aquí la tuya.
    scored: Hace las veces de la confianza del modelo en lo que encontró.
    stamped: El superpaso sirve de reloj, para que todas las ejecuciones sean iguales.
    agents: "Agentes: cada uno lee las claves que necesita y devuelve solo las que cambia."
    join: "Una lista de orígenes es una unión: {name} los espera a todos."
  problem:
    no_agents: No hay agentes. Añade uno.
    no_keys: El estado no tiene claves. Añade una.
    nothing_written: Nadie escribe ninguna clave, así que no hay estado que mostrar. Elige a alguien en «La escriben».
    unnamed_agent: Un agente necesita un nombre. Escribe uno.
    unnamed_key: Una clave necesita un nombre. Escribe uno.
    duplicate_agent: "No puede haber dos agentes llamados «{name}». Dale otro nombre a uno."
    duplicate_key: "No puede haber dos claves llamadas «{name}». Dale otro nombre a una."
    reserved: "Python o LangGraph se reservan el nombre «{name}». Elige otro, como «{suggestion}»."
    odd_name: "«{name}» no sirve como nombre. Usa letras, cifras y _, sin empezar por una cifra, como en «{suggestion}»."
    round_name: "Con varias rondas, el bucle necesita el nombre «{name}». Cambia el tuyo, o pon Rondas en 1."
    unknown_agent: "La fila de «{row}» nombra a «{name}», que no es un agente. Quítalo de esa fila."
    unreachable: "Ninguna arista llega a «{name}», así que nunca se ejecutaría. En «Va después de», elige START u otro agente."
    cycle: "{path} es un ciclo sin salida. Quita «{source}» del «Va después de» de «{target}». Para repetir el trabajo, sube las Rondas."
    link_broken: El diseño de este enlace está cortado o dañado, así que no se abrió. Vuelve a copiar la dirección entera.
    link_version: El diseño de este enlace tiene un formato que esta versión del laboratorio no conoce. Actualízalo para abrirlo.
    link_long: "El diseño de este enlace supera el límite de {limit} caracteres, así que no se abrió. Vuelve a copiar la dirección desde el diseñador."
  advice:
    conflict: "InvalidUpdateError: {names} escriben «{key}» en un mismo superpaso. Ponle un reducer a la clave, o ejecútalos uno tras otro."
    early_read: "KeyError: «{name}» lee «{key}» antes de que nadie la escriba. Ponlo después de quien la escribe, o añade START en «La escriben»."
    never_written: "KeyError: «{name}» lee «{key}», que nadie escribe. Añade START o un agente anterior en «La escriben»."
