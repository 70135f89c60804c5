course:
  lesson: {1: "Lección 1 · Diseño del estado", 2: "Lección 2 · Orquestar lectores"}
  concept:
    merging: Superpasos y reducers
    visibility: Quién ve qué
    patterns: Elegir un patrón
    faults: Fallos habituales
    windows: Ventanas aisladas
    handoffs: Handoffs
    briefs: Los cuatro elementos del brief
    tradeoffs: Arquitecturas y sus costes
  dimension: {2: "C4.2 · Aislamiento real", 3: "C4.3 · Handoffs completos"}
  go_to: Ir a un paso
  previous: Anterior
  next: Siguiente
  commit: Confirmar y ejecutar
  skip: Solo quiero verlo
  choose_first: Elige primero una respuesta.
  right: "Acertaste: {answer}"
  wrong: "Esta vez no. Dijiste «{chosen}». La ejecución dice: {answer}"
  skipped: "La ejecución dice: {answer}"
  again: Volver a predecir
  test_yourself: "Prueba: {title}"
  unknown_step: "No hay ningún paso llamado «{value}». Este es el que te toca; en la lista están todos."
  reflect:
    title: Tres reflexiones
    intro: Son para ti. Se guardan al salir de cada cuadro y no se califican.
    brief: ¿Por qué pesa más el brief que el código del grafo?
    unclear: ¿Qué sigue sin quedarte claro?
    delegation: ¿Qué pondrás en tu próxima delegación?
    save: Guardar
    saved: Guardado.
  home:
    start: Empezar la ruta guiada
    resume: "Continuar: {title}"
    where: "Pasos hechos: {steps} de {all_steps} · Pruebas superadas: {gates} de {all_gates}"
  summary:
    title: Progreso en Superstep Lab
    by_concept: Por concepto
    by_dimension: Por dimensión de la rúbrica
    area: Área
    predictions: Predicciones acertadas
    gates: Pruebas superadas
    score: "{right} de {made} (por hacer: {left})"
    score_none: "— (por hacer: {left})"
    passed: "{passed} de {total}"
    weak: Conviene repasar
    no_weak: Nada por ahora. Aquí aparecerá cada predicción fallada o prueba sin superar, con el paso que lo enseña.
    missed: una predicción fallada
    failed: "prueba «{title}» aún sin superar"
    data: Tus datos
    data_local: El progreso se guarda en este equipo, sin cuenta.
    data_shared: El progreso se guarda en este servidor, asociado a una cookie aleatoria de este navegador. Expórtalo para tener una copia.
    download: Descargar el resumen
    export: Exportar progreso
    import: Importar progreso (el JSON que da Exportar, hasta 10 MB)
    imported: "Importado. Entradas nuevas o más recientes: {count}. No se borró nada."
path:
  superstep:
    title: El superpaso
    intro: LangGraph ejecuta un grafo por superpasos. Todos los nodos que están listos corren a la vez sobre el mismo estado, y sus escrituras solo se combinan cuando termina el último.
    question: Tres nodos salen de START. ¿Cuántos superpasos dura la ejecución?
    options: {one: Uno, three: "Tres, uno por nodo"}
    reason: Ninguno de los tres vio lo que escribían los otros. Un reducer, aquí `operator.add`, lo combinó después, por orden de nombre del nodo.
  conflict:
    title: Dos escrituras, una clave
    intro: Una clave sin reducer guarda, sin más, el valor que se le escribe. Aquí `a` y `b` escriben `findings` en el mismo superpaso.
    question: ¿Qué ocurre?
    options: {last: Gana la última escritura, both: Se conservan las dos, error: La ejecución falla}
    reason: LangGraph no elige entre ellas y lanza `InvalidUpdateError`. Una clave que comparten nodos paralelos necesita un reducer. Prueba `add`.
  silent:
    title: La pérdida silenciosa
    intro: Los mismos dos nodos y la misma clave sin reducer, pero ahora `b` corre después de `a`.
    question: ¿Qué queda en `findings` al final?
    options: {last: "Solo el elemento de `b`", both: Los dos elementos, error: "Nada: la ejecución falla"}
    reason: En secuencia, cada escritura sustituye a la anterior y nada te avisa. Es el más peligroso de los dos fallos.
  own-keys:
    title: Una clave por agente
    intro: También puedes evitar la combinación. Cada uno de tres nodos paralelos recibe su propia clave, como `findings_a`.
    question: ¿Con cuántos elementos termina `findings_a`?
    options: {error: "Con ninguno: la ejecución falla", one: Con uno, three: Con tres}
    reason: Las escrituras nunca se cruzan y la clave dice quién escribió. A cambio, quien lee debe conocer todas las claves, y cada nodo nuevo cambia el estado.
  latest:
    title: ¿El más nuevo o el último en combinarse?
    intro: "`latest_wins` conserva el valor con el timestamp más reciente. `a` tiene el más nuevo y `c` el más viejo, y se combinan en el orden `a`, `b`, `c`."
    question: ¿De quién es el valor que queda?
    options: {a: "De `a`", b: "De `b`", c: "De `c`"}
    reason: El orden de combinación no dice qué es más reciente, así que el reducer mira los datos. Cambia a `last_write` y gana `c`.
  priority:
    title: Quedarse con lo mejor
    intro: "`priority_merge` ordena los elementos por confianza y conserva los cinco primeros. Tres nodos escriben durante dos rondas."
    question: ¿Cuántos elementos quedan?
    options: {one: Uno, five: Cinco, six: Seis}
    reason: El más débil, con 0.15, entró en la primera ronda y salió en la segunda. Un reducer puede quitar elementos viejos además de añadir nuevos.
  shared:
    title: Estado compartido
    intro: Investigador, analista y redactor usan un único estado, como servicios sobre una misma base de datos. El redactor solo necesita el análisis.
    question: ¿Recibe también `research_results`?
    options: {hidden: "No, solo lo que necesita", visible: "Sí, recibe todas las claves"}
    reason: Así es fácil coordinar de dos a cuatro agentes en un orden fijo. Pero cualquiera puede interferir con los demás, y el estado crece para todos.
  pipeline:
    title: El contrato de estado
    intro: Los agentes nunca se llaman entre sí. Uno escribe una clave y el siguiente la lee, de modo que el estado es su API. Un contrato recoge qué lee y escribe cada agente y cómo se combina cada clave.
    question: En collector → cleaner → analyst, ¿lee el analista `raw_data`?
    options: {reads: "Sí", ignores: "No, aunque podría"}
    reason: La tabla bajo los paneles es el contrato de esta ejecución, medido. Escribe el tuyo antes que los nodos y saltará a la vista la clave que se ve pero no hace falta.
  isolated:
    title: Estado aislado
    intro: Cada subgrafo tiene su propio estado, como un servicio con su propia base de datos. El padre guarda `messages`.
    question: ¿Puede `find_sources`, dentro del subgrafo de investigación, ver `messages`?
    options: {hidden: "No", visible: "Sí, hereda las claves del padre"}
    reason: Solo entra lo que el padre le pasa. Conviene con muchos agentes, trabajo en paralelo, datos privados y tests separados. El coste es pasar cada valor a mano.
  hybrid:
    title: Estado híbrido
    intro: La opción recomendada tiene claves de coordinación, claves de salida y claves propias de un agente, marcadas con un guion bajo. El redactor intenta espiar `_research_sources`.
    question: ¿Lo consigue?
    options: {hidden: "No, el guion bajo la hace privada", visible: "Sí"}
    reason: El guion bajo es un acuerdo del equipo y LangGraph no lo hace cumplir. Si necesitas privacidad de verdad, usa un subgrafo.
  fan-in:
    title: Fan-in
    intro: Dos investigadores corren en paralelo. Cada uno escribe dos hallazgos en su propia clave y esos mismos dos en la compartida `all_findings`, que usa `operator.add`.
    question: ¿Con cuántos elementos termina `all_findings`?
    options: {two: Con dos, four: Con cuatro, error: "Con ninguno: la ejecución falla"}
    reason: Las claves propias dicen quién encontró qué, y el acumulador da al analista un único sitio donde leer.
  plan-review:
    title: Planificar, ejecutar, revisar
    intro: Un planificador, un ejecutor y un revisor comparten un estado híbrido. Esta vez el ejecutor deja parte del plan sin hacer.
    question: ¿Cuánto vale `plan_fulfilled`?
    options: {fulfilled: "True", unfulfilled: "False"}
    reason: El revisor comparó el plan con los resultados y dijo NO CUMPLIDO. Cuidado al leer ese veredicto, porque buscar «cumplido» también lo encuentra.
  choosing:
    title: Elegir un patrón
    intro: Pregúntate cuántos agentes hay, si corren en paralelo, si necesitan la salida de los demás y si guardan datos privados. Cada patrón cambia alcance por seguridad.
    question: Con `isolated`, ¿puede el nodo final `report` listar las `sources` del subgrafo de investigación?
    options: {visible: "Sí", hidden: "No, nadie las sacó del subgrafo"}
    reason: Elige compartido para dos a cuatro agentes dependientes y en orden, y aislado para trabajo paralelo independiente o cinco agentes o más. Con datos privados y coordinación común, o si dudas, elige híbrido.
  unwritten:
    title: Una clave que nadie escribió
    intro: El estado declara una clave sin reducer, y un nodo la lee antes de que otro la haya escrito.
    question: ¿Qué obtiene el nodo?
    options: {none: Un valor vacío, error: "Un `KeyError`"}
    reason: Declarar una clave no le da valor. Corrige las aristas para que primero corra quien escribe, o da un valor inicial en la entrada.
  growth:
    title: La lista que no para
    intro: Dos nodos añaden a una lista con `operator.add` durante 60 rondas. Cada nodo recibe la lista entera cada vez.
    question: ¿Cuánto mide al final?
    options: {two: 2 elementos, fifty: 50 elementos, all: 120 elementos}
    reason: Nada la recorta, así que cada ronda cuesta más que la anterior. Cambia a `capped` y la curva se aplana.
  authorship:
    title: ¿Quién escribió esto?
    intro: Dos investigadores añaden sus hallazgos a una misma lista, y un auditor quiere contarlos por autor.
    question: ¿Dice el estado final quién escribió cada uno?
    options: {signed: "Sí, LangGraph los etiqueta", bare: "No"}
    reason: El laboratorio puede decírtelo porque observó la ejecución. Tus nodos no, salvo que guardes cada elemento con su origen.
  mapping:
    title: Un valor que no se pasó
    intro: Un nodo de un subgrafo lee una clave que tiene el padre, y el padre no se la pasó.
    question: ¿Qué ocurre?
    options: {error: "Un `KeyError`", inherits: Encuentra el valor del padre}
    reason: El aislamiento funciona en los dos sentidos. Declara la clave en el estado del subgrafo y pásasela.
  monolith:
    title: Un agente lo lee todo
    intro: Magallanes tiene `buscar`, `leer` y `escribir_seccion`. Su encargo abarca diez subtemas, y cada uno pide ocho documentos de unos 2.200 tokens. En su ventana caben 128.000.
    question: ¿Termina?
    options: {finishes: "Sí, olvida lo que ya usó", overflows: "No, su ventana se desborda"}
    reason: Cada resultado de una tool se queda en el historial y se reenvía en cada llamada. Baja los subtemas para ver hasta dónde cabe.
  distillates:
    title: Workers y destilados
    intro: Ahora `create_supervisor` reúne workers compilados y con nombre bajo un supervisor. Cada uno de dos workers lee unos 19.000 tokens en su propia ventana y devuelve un destilado, una lista de afirmaciones con su `doc_id`.
    question: ¿Hasta dónde llega la ventana del supervisor?
    options: {small: A menos de 10.000 tokens, same: A lo mismo que la de un worker, sum: A la suma de los dos workers}
    reason: Llegó a ≈{value} tokens, porque solo crece con los destilados. Una curva empinada y otra casi plana son la imagen del aislamiento.
  total:
    title: Baja el pico, no la factura
    intro: Con dos subtemas, las llamadas de un monolito suman casi 200.000 tokens. La ventana del supervisor es más o menos la novena parte de la del monolito.
    question: ¿Cuántos tokens usan en total el supervisor y sus workers?
    options: {tenth: La novena parte, half: La mitad, same: Más o menos los mismos}
    reason: Usaron ≈{value}. Hay que leer los mismos documentos. Orquestar baja el pico de cada ventana, pero el total de tokens sigue siendo alto.
  output-mode:
    title: output_mode
    intro: "`last_message` devuelve el destilado del worker. Esta ejecución usa `full_history`, que devuelve todos los mensajes de su ventana."
    question: ¿Hasta dónde llega ahora la ventana del supervisor?
    options: {small: A menos de 10.000 tokens, same: A lo mismo que la de un worker, sum: A la suma de los dos workers}
    reason: Llegó a ≈{value} tokens. Cruzó todo lo que leyeron los workers, así que el supervisor vuelve a ser un monolito.
  parallel:
    title: parallel_tool_calls
    intro: Con llamadas paralelas, el supervisor delega en los dos workers en un mismo turno y ambos corren en un superpaso.
    question: ¿Qué le pasa a la ventana de cada worker?
    options: {same: Se queda igual, more: "Crece, porque ven lo que lee el otro"}
    reason: Las llamadas paralelas cambian el tiempo, y el aislamiento se mantiene. Funciona gracias al handoff del laboratorio, porque el de serie solo ejecuta uno de los workers.
  acknowledge:
    title: El handoff y su confirmación
    intro: Un handoff es un `Command` con `goto` y `update`, y desde un subgrafo necesita `graph=Command.PARENT`. Empieza como una llamada a una tool. Aquí ningún `ToolMessage` responde a esa llamada.
    question: ¿Qué pasa cuando vuelve a tocarle al supervisor?
    options: {nothing: "Nada, sigue adelante", refused: Se rechaza la llamada}
    reason: Una llamada sin respuesta invalida el historial. `create_handoff_tool` confirma por ti. Existe en `langgraph_supervisor` y en `langgraph_swarm`, con parámetros distintos.
  history:
    title: El handoff de serie
    intro: La tool de handoff de la biblioteca no recibe argumentos. Primero corre el worker de la ruta y después el de la tripulación.
    question: ¿Qué hay en la ventana del segundo cuando empieza?
    options: {brief: Solo su brief, loaded: También los resultados del primero}
    reason: Empezó con ≈{value} tokens, porque el handoff de serie reenvía todo el historial. Cambia a `brief` para enviar solo el brief.
  parent-command:
    title: El código de la lección
    intro: Los workers de la lección terminan con `Command(graph=Command.PARENT)`, cuyo update lleva sus mensajes. El supervisor pide `last_message`.
    question: ¿Cuántos documentos llegan al supervisor?
    options: {none: "Ninguno, `output_mode` los filtra", all: Todos los que se leyeron}
    reason: Llegaron {value}. Un Command al padre se salta el envoltorio que aplica `output_mode`. Devuelve un update normal.
  objective:
    title: "El brief: objetivo"
    intro: Un worker solo sabe lo que dice su brief. Uno completo tiene cuatro elementos. A este le falta el `OBJETIVO`, que nombra un único subtema.
    question: ¿Cuántos hechos clave llegan al informe?
    options: {most: La mayoría, little: Pocos}
    reason: La cobertura cayó al {value} %. Los dos workers buscaron las mismas palabras vagas y leyeron los mismos documentos, con trabajo duplicado y lagunas.
  format:
    title: "El brief: formato de salida"
    intro: A este brief le falta el `FORMATO DE SALIDA`, que pide afirmaciones con ids en 2.000 tokens como máximo. `output_mode` sigue en `last_message`.
    question: ¿Está a salvo la ventana del supervisor?
    options: {safe: "Sí, solo vuelve un mensaje", leaks: "No, se le filtran documentos"}
    reason: Se filtraron {value} documentos. El último mensaje mide lo que el worker quiera, aquí unos 10.000 tokens de extractos sin ids.
  sources:
    title: "El brief: tools y fuentes"
    intro: A este brief le falta `TOOLS/FUENTES`, que dice qué usar y de qué fiarse. Uno de cada diez documentos es un rumor, y la búsqueda lo marca así.
    question: ¿Llegan los rumores al informe?
    options: {reach: "Sí", caught: "No, el supervisor los detecta"}
    reason: Llegaron {value} afirmaciones falsas. El supervisor nunca ve los documentos, así que no puede comprobarlas. Un modelo real puede además inventar ids.
  limits:
    title: "El brief: límites"
    intro: "A este brief le faltan los `LÍMITES`: diez llamadas como máximo, no salirse del subtema y no escribir el informe. Los documentos se citan entre subtemas."
    question: ¿Leen los dos workers algún documento en común?
    options: {none: "No, sus objetivos son distintos", some: "Sí"}
    reason: Repitieron {value}. Cada worker siguió referencias hacia el subtema del otro, y ninguno podía ver que el otro ya había pasado por allí.
  one-writer:
    title: Leer en paralelo, escribir en un solo sitio
    intro: Cognition aconseja que escriba un solo agente. Aquí cada worker recibe `escribir_seccion` y escribe su propia sección.
    question: ¿Forman las secciones un solo informe?
    options: {fit: "Sí, todas son correctas", clash: "No, chocan entre sí"}
    reason: Cada uno eligió estructura y tono sin ver a los demás. El informe bajo los paneles señala los choques.
  swarm:
    title: Supervisor o swarm
    intro: Con un supervisor, un único enrutador elige al siguiente agente. En un swarm elige el agente actual, y el siguiente turno se retoma con quien habló al final.
    question: ¿Con qué empieza el segundo worker del swarm?
    options: {loaded: Con todo lo que leyó el primero, fresh: Con una ventana limpia}
    reason: Empezó con ≈{value} tokens, porque un swarm comparte una sola conversación. Sirve para pasar a un usuario entre especialistas. Para leer mucho y escribir en un sitio, mejor un supervisor.
  hierarchy:
    title: Una jerarquía
    intro: Una jerarquía anida enrutadores. El supervisor da briefs a los jefes de equipo, y estos a los workers.
    question: ¿Llega algún documento hasta arriba?
    options: {none: "No", some: "Sí, a través de los jefes"}
    reason: El aislamiento se mantiene en cada nivel. Cada nivel cuesta también llamadas, así que solo compensa cuando un enrutador tiene demasiados workers.
  plain-tools:
    title: Un supervisor con tools normales
    intro: "`create_supervisor` devuelve un grafo sin compilar, y su propio README aconseja tools normales para casi todo. Aquí cada worker es una simple tool a la que llama el supervisor."
    question: ¿Sigue siendo pequeña la ventana del supervisor sin la biblioteca?
    options: {large: "No", small: "Sí"}
    reason: Llegó a ≈{value} tokens. El aislamiento viene de lo que se pasa y de lo que se devuelve.
  chained:
    title: Donde el aislamiento pierde
    intro: Cognition también defiende compartir trazas completas. En esta tarea, una subtarea necesita un nombre que solo aparece en la lectura de otra.
    question: ¿La cubren unos workers aislados?
    options: {all: "Sí, entera", less: "No, se pierde una parte"}
    reason: La cobertura fue del {value} %. Prueba el monolito, que tiene el nombre en su ventana. Luego prueba la tarea pequeña, donde coordinar cuesta más que el trabajo.
  proof:
    title: La prueba está en la traza
    intro: Diez workers leen 80 documentos, más de lo que cabe en una ventana. No des el aislamiento por supuesto. Lee los perfiles de contexto, aquí o en Langfuse.
    question: ¿Hasta dónde llega la ventana del supervisor?
    options: {flat: No más que con dos workers, tenfold: A unos diez destilados más el informe, over: Se desborda}
    reason: Llegó a ≈{value} tokens. Elige un punto de su curva para ver cada mensaje y su origen. Después rómpelo con cualquiera de los dos controles.
