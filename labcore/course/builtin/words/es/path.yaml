path:
  superstep:
    title: El superpaso
    explain: >-
      Un programa de LangGraph es un grafo. Sus nodos son funciones de Python, y sus aristas dicen qué nodo va después
      de cuál. Todos trabajan sobre un mismo estado, un diccionario cuyas claves se declaran en `class State`. Un nodo
      no debe editar ese estado: lo lee y devuelve las claves que quiere cambiar.

      La ejecución avanza por superpasos. En cada uno, todos los nodos que están listos corren sobre el mismo estado.
      Cuando termina el último, LangGraph le incorpora lo que devolvieron y sigue las aristas para ver a quién le toca.
      START y END solo señalan la entrada y la salida.
    intro: Aquí `a`, `b` y `c` salen de START, y cada uno añade una nota a `findings`.
    question: ¿Cuántos superpasos dura la ejecución?
    options:
      one: Uno
      three: Tres, uno por nodo
      five: Cinco, con START y END
    reason: >-
      Los tres estaban listos a la vez, así que ninguno vio la nota de otro. El reducer de la clave, `operator.add`, las
      unió después, por orden de nombre del nodo.
    look: Se encienden tres nodos a la vez, y sus tres escrituras entran en un mismo reducer.
  conflict:
    title: Dos escrituras, una clave
    explain: >-
      Al acabar un superpaso, LangGraph tiene que convertir las escrituras de cada clave en un único valor nuevo. De eso
      se encarga un reducer: una función que recibe el valor actual y una escritura, y devuelve el valor que queda. Se
      indica al declarar la clave: `Annotated[list, operator.add]` quiere decir «une las listas».

      La mayoría de las claves no tiene reducer y guarda, sin más, lo que se le escribe. Con eso basta mientras escriba
      un solo nodo cada vez. El tipo no influye: declarar una clave como `list` no hace que LangGraph vaya añadiendo
      elementos.
    intro: Aquí `findings` es una simple `list`, y `a` y `b` la escriben en el mismo superpaso.
    question: ¿Qué ocurre?
    options:
      last: Gana la última escritura
      both: Se conservan las dos
      error: La ejecución falla
    reason: >-
      La lección 1 dice que gana la última escritura, pero LangGraph no elige entre ellas y lanza `InvalidUpdateError`.
      Una clave que comparten nodos paralelos necesita un reducer. Prueba con `add`.
    look: "`findings` lleva una ✕ con sus dos escrituras, y ninguna entra en el estado."
  silent:
    title: La pérdida silenciosa
    explain: >-
      Cuando una ejecución se detiene por dos escrituras paralelas, tienta un arreglo rápido: poner un nodo detrás del
      otro. Solo cambian las aristas. Ahora `a` tiene el primer superpaso para sí, su escritura se incorpora, y `b`
      parte de un estado que ya la contiene.

      Así la clave recibe una sola escritura por superpaso, y LangGraph no tiene nada que elegir. Pero recuerda qué hace
      con una escritura una clave sin reducer, y fíjate en lo que devuelve `b`: crea una lista nueva con su propia nota,
      sin mirar la que recibió.
    intro: Los mismos dos nodos y la misma clave sin reducer, pero ahora `b` corre después de `a`.
    question: ¿Qué queda en `findings` al final?
    options:
      both: Los dos elementos
      last: Solo el elemento de `b`
      error: "Nada: la ejecución falla"
    reason: >-
      Cada escritura sustituye a la anterior, y LangGraph no avisa. Es el más peligroso de los dos fallos, porque todo
      parece haber ido bien. El remedio sigue siendo un reducer.
    look: La nota de `a` estaba en `findings`, y la escritura de `b` ocupa su lugar.
  own-keys:
    title: Una clave por agente
    explain: >-
      Un reducer resuelve el choque entre escrituras. También puedes hacer que no lleguen a chocar. LangGraph combina
      cada clave por separado, y un nodo solo cambia las claves que devuelve. Las demás se quedan como estaban.

      Por eso puedes declarar una clave por agente y que cada uno escriba en la suya. Conviene cuando los resultados son
      de distinta clase, como páginas web y artículos, y un nodo posterior va a tratarlos de forma diferente. Además, la
      ejecución se lee mejor, porque el nombre de la clave ya dice de dónde viene su contenido.
    intro: Tres nodos corren en un mismo superpaso. Escriben `findings_a`, `findings_b` y `findings_c`.
    question: ¿Con cuántos elementos termina `findings_a`?
    options:
      error: "Con ninguno: la ejecución falla"
      one: Con uno
      three: Con tres
    reason: >-
      Las escrituras nunca se cruzan y la clave dice quién escribió. A cambio, quien lee debe conocer todas las claves,
      y cada nodo nuevo cambia el estado.
    look: Cambian tres claves del estado, con una escritura cada una.
  latest:
    title: ¿El más nuevo o el último en combinarse?
    explain: >-
      Cualquier función de dos argumentos sirve de reducer, así que la regla para combinar la pones tú. LangGraph la
      llama una vez por escritura. El primer argumento es el valor actual y el segundo, la escritura. Lo que devuelve
      será el valor actual en la llamada siguiente.

      Las escrituras paralelas le llegan por orden de nombre del nodo. Ese orden no tiene nada que ver con quién terminó
      antes ni con quién trae el dato más reciente. Si eso importa, como con un precio o una posición, guarda un
      timestamp en el valor y deja que el reducer compare.
    intro: >-
      El reducer es `latest_wins`. Las escrituras se combinan en el orden `a`, `b`, `c`, con los timestamps 3, 2 y 1.
    question: ¿De quién es el valor que queda?
    options:
      a: De `a`
      b: De `b`
      c: De `c`
    reason: >-
      La escritura de `a` se combinó primero y ninguna de las otras era más reciente, así que el reducer las descartó.
      Cambia a `last_write` y gana `c`.
    look: "Dos de las tres escrituras llevan un ∅: nunca llegaron a entrar."
  priority:
    title: Quedarse con lo mejor
    explain: >-
      Un reducer devuelve el valor nuevo entero, no solo lo que se añade. Por eso puede ordenar, quitar repetidos o
      descartar elementos. Así, una regla como «solo los mejores hallazgos» vive en un único sitio, y ningún nodo puede
      olvidarla.

      `priority_merge` une la lista anterior con la nueva, ordena por confianza y recorta el resultado. Se ejecuta con
      cada escritura, de modo que un elemento que entró pronto vuelve a competir con todos los que llegan después.
      Observa que crea una lista nueva: un reducer que modifica sus argumentos altera también valores que LangGraph aún
      conserva.
    intro: Tres nodos añaden un elemento cada uno durante dos rondas. Las seis confianzas son distintas.
    question: ¿Cuántos elementos quedan?
    options:
      one: Uno
      five: Cinco
      six: Seis
    reason: >-
      El más débil, con 0.15, entró en la primera ronda y salió en la segunda. Un reducer puede quitar elementos viejos
      además de añadir nuevos.
    look: En la segunda ronda entran tres elementos y sale el que lleva un −.
  shared:
    title: Estado compartido
    explain: >-
      Hasta ahora se trataba de cómo se combinan las escrituras. La siguiente cuestión es quién ve qué. La respuesta más
      sencilla es el estado compartido: una sola clase `State` para todo el grafo, con un nodo por agente. Si vienes del
      backend, piensa en varios servicios sobre una misma base de datos.

      Aquí un investigador escribe hallazgos, un analista los lee y escribe un análisis, y un redactor convierte ambos
      en un informe. Nadie le entrega nada a nadie. Cada función declara `state: State`, toma las claves que necesita y
      devuelve las que cambia. No hay código para mover datos.
    intro: El redactor lee dos claves, `research_results` y `analysis`. Nunca lee `messages`.
    question: ¿Qué claves recibe el redactor?
    options:
      hidden: Solo las dos que lee
      previous: Solo las que acaba de escribir el analista
      visible: Todas las que tienen valor
    reason: >-
      Recibió {value} claves, entre ellas `messages`. Así es fácil coordinar de dos a cuatro agentes en un orden fijo.
      Pero cualquiera puede interferir con los demás, y el estado crece para todos.
    look: «Entrada de writer», en los cambios del estado, enumera las claves.
  pipeline:
    title: El contrato de estado
    explain: >-
      Los agentes de un grafo nunca se llaman entre sí. Uno escribe una clave y otro la lee después, de modo que el
      estado es su API. Como toda API, conviene diseñarla antes que el código. Un contrato de estado lo hace con tres
      preguntas: qué lee cada agente, qué escribe y cómo se combinan las escrituras de cada clave.

      En esta cadena, `collector` escribe `raw_data`, `cleaner` lo convierte en `cleaned_data` y `analyst` saca
      conclusiones. El contrato separa dos cosas que se confunden con facilidad: las claves que un nodo recibe y las que
      de verdad usa.
    intro: "`collector`, `cleaner` y `analyst` corren en ese orden, sobre un estado compartido."
    question: ¿Qué hace el analista con `raw_data`?
    options:
      reads: La recibe y la lee
      ignores: La recibe, pero no la lee
      gone: "No la recibe: `cleaner` ya la consumió"
    reason: >-
      Leer una clave no la borra. La tabla bajo los paneles es el contrato de esta ejecución, medido. Escribe el tuyo
      antes que los nodos y saltará a la vista la clave que se ve pero no hace falta.
    look: "`raw_data` sigue en «Entrada de analyst», dos superpasos después de escribirse."
  isolated:
    title: Estado aislado
    explain: >-
      Lo contrario de compartir es dar a cada agente su propio estado, igual que un servicio tiene su propia base de
      datos. En LangGraph eso es un subgrafo: un grafo pequeño, compilado con su propia clase de estado, que corre
      dentro de un nodo del grafo padre.

      Ese nodo es el único acceso. Llama a `invoke` con un diccionario que prepara para la ocasión: es el mapeo de
      entrada. Después elige del resultado lo que el padre debe conservar: el mapeo de salida. El subgrafo se puede
      probar por separado, y dos subgrafos pueden usar el mismo nombre de clave sin estorbarse.
    intro: >-
      El padre guarda la petición del usuario en `messages`. `find_sources` corre dentro del subgrafo de investigación.
    question: ¿Qué encontraría `find_sources` en `messages`?
    options:
      hidden: Esa clave no existe
      empty: Una lista vacía
      visible: Los mensajes del padre
    reason: >-
      Solo entra lo que el padre le pasa. Conviene con muchos agentes, trabajo en paralelo, datos privados y tests
      separados. El coste es mapear cada valor a mano.
    look: «Entrada de find_sources» tiene las claves del subgrafo y ninguna más.
  hybrid:
    title: Estado híbrido
    explain: >-
      Compartirlo todo acaba en desorden, y mapearlo todo cansa. El estado híbrido es el término medio, y un buen punto
      de partida. Sigue habiendo una sola clase, pero con tres tipos de claves. Las de coordinación, como
      `current_phase`, dicen por dónde va el trabajo. Las de salida guardan los resultados que otros necesitan. Las
      propias guardan los apuntes de un solo agente.

      Una clave propia empieza por un guion bajo y el nombre de su dueño, como `_research_sources`. Quien lee la clase
      sabe enseguida con qué puede contar y qué puede cambiar mañana. El investigador rellena esa clave en el primer
      superpaso.
    intro: Más tarde el redactor, que no es dueño de `_research_sources`, intenta leerla.
    question: ¿Qué encuentra el redactor?
    options:
      hidden: "Nada: el guion bajo oculta la clave"
      empty: "Una lista vacía: se borra tras el turno de su dueño"
      visible: Las fuentes del investigador
    reason: >-
      El guion bajo es un acuerdo del equipo y LangGraph no lo hace cumplir. Si necesitas privacidad de verdad, usa un
      subgrafo.
    look: En «Entrada de writer» están las dos claves propias.
  fan-in:
    title: Fan-in
    explain: >-
      El trabajo que se reparte en ramas paralelas tiene que volver a juntarse, y ese encuentro es un fan-in. Hacen
      falta dos cosas. Una es una arista que sale de una lista de nodos, con la que el siguiente espera a que terminen
      todos. La otra es un sitio donde dejar los resultados sin que choquen.

      Este diseño reúne las dos formas de combinar que ya has visto. Cada investigador tiene su propia clave, y los dos
      escriben además en una común. Un nodo puede devolver varias claves a la vez, y cada una va a su propio reducer,
      con independencia de las demás.
    intro: >-
      Dos investigadores corren en paralelo. Cada uno escribe dos hallazgos en su propia clave, y esos mismos dos en
      `all_findings`.
    question: ¿Con cuántos elementos termina `all_findings`?
    options:
      two: Con dos
      four: Con cuatro
      error: "Con ninguno: la ejecución falla"
    reason: >-
      `operator.add` unió las dos listas. Las claves propias dicen quién encontró qué, y la común da al analista un
      único sitio donde leer.
    look: "`all_findings` recibe dos escrituras, una de cada investigador."
  plan-review:
    title: Planificar, ejecutar, revisar
    explain: >-
      Un equipo habitual tiene tres papeles. El planificador escribe una lista de tareas, el ejecutor las realiza y el
      revisor compara los resultados con el plan. Cada uno lee lo que escribió el anterior, así que todo el intercambio
      va por el estado.

      El revisor es un modelo y responde en prosa. Como el código no puede decidir a partir de prosa, el nodo guarda
      también un indicador, `plan_fulfilled`. El prompt pide un veredicto que empiece por CUMPLIDO o por NO CUMPLIDO, y
      una línea de Python lo convierte en `True` o `False`. Una línea así hay que probarla con un mal resultado, no solo
      con uno bueno.
    intro: Esta vez el ejecutor deja sin hacer la última tarea del plan.
    question: ¿Cuánto vale `plan_fulfilled` al final?
    options:
      fulfilled: "True"
      unfulfilled: "False"
      error: "No tiene valor: falta un resultado y la ejecución falla"
    reason: >-
      El revisor dijo NO CUMPLIDO, y el código mira cómo empieza el veredicto. El de la lección 1 busca «cumplido»
      dentro del veredicto, así que aquí daría `True`.
    look: El revisor escribe el indicador. Encima, `review` nombra la tarea que falta.
  choosing:
    title: Elegir un patrón
    explain: >-
      Ya conoces el estado compartido, el aislado y el híbrido. Para elegir, hazte cuatro preguntas. ¿Cuántos agentes
      hay? ¿Corren en orden o en paralelo? ¿Necesita cada uno la salida de los demás? ¿Guardan datos de trabajo que
      nadie más debería tocar?

      Lo que se gana en alcance se pierde en seguridad. Cuanto más ve un agente, menos código hace falta para
      coordinarlo y más formas tiene de interferir. Cuanto menos ve, más cosas debes decidir de antemano. Antes de optar
      por el aislamiento, piensa qué puede querer un nodo posterior de otro anterior.
    intro: >-
      El estado es aislado. El subgrafo de investigación rellenó sus `sources` y ya terminó. El último nodo, `report`,
      querría citarlas.
    question: ¿Qué encontraría `report` en `sources`?
    options:
      visible: Las fuentes del subgrafo
      empty: Una lista vacía
      hidden: Esa clave no existe
    reason: >-
      Nadie las sacó del subgrafo. Elige compartido para dos a cuatro agentes dependientes y en orden, y aislado para
      trabajo paralelo independiente o cinco agentes o más. Con datos privados y coordinación común, o si dudas, elige
      híbrido.
    look: De toda la investigación, «Entrada de report» solo tiene `research_output`.
  unwritten:
    title: Una clave que nadie escribió
    explain: >-
      El resto de la lección 1 trata de fallos con los que tropieza cualquier equipo. El primero viene del orden de los
      nodos. `class State` es un `TypedDict`: enumera las claves posibles y sus tipos, pero durante la ejecución el
      estado es un diccionario corriente. Una clave sin reducer recibe su primer valor de la entrada o de un nodo que la
      devuelva.

      Solo las aristas deciden quién corre primero. `compile()` comprueba que llevan a nodos que existen y que el grafo
      tiene entrada. Síguelas desde START y mira qué claves están escritas cuando le llega el turno a cada nodo.
    intro: El analista lee `findings`, que escribe el investigador. Las aristas ponen primero al analista.
    question: ¿Qué ocurre?
    options:
      none: El analista recibe una lista vacía
      refused: "`compile()` rechaza el grafo"
      error: El analista lanza un `KeyError`
    reason: >-
      Declarar una clave no le da valor, y LangGraph no puede saber qué leerá una función. Corrige las aristas para que
      primero corra quien escribe, o da un valor inicial en la entrada.
    look: El analista está en rojo, y el investigador no ha llegado a correr.
  growth:
    title: La lista que no para
    explain: >-
      `operator.add` resolvió el conflicto de escritura, y dan ganas de ponerlo en todas las listas. En un grafo que se
      recorre una sola vez no hace daño. Pero los sistemas de agentes dan vueltas: un supervisor reparte trabajo, lee lo
      que vuelve y reparte más, a veces durante decenas de rondas.

      Cada nodo recibe el estado entero en cada turno. Si mete una lista en su prompt, pagas en tokens cada elemento, en
      cada llamada, mientras siga en la lista. Así que, ante cualquier clave que acumule, pregúntate qué va a sacar de
      ella algún elemento.
    intro: Dos nodos añaden una nota cada uno a `findings` durante 60 rondas.
    question: ¿Cuánto mide la lista al final?
    options:
      two: 2 elementos
      fifty: 50 elementos
      all: 120 elementos
    reason: >-
      Nada la recorta, así que cada ronda cuesta más que la anterior. Cambia a `capped`, que solo conserva los elementos
      más recientes, y la curva se aplana.
    look: Al llegar a la última ronda, la curva del tamaño del estado ha subido en línea recta.
  authorship:
    title: ¿Quién escribió esto?
    explain: >-
      Cuando un informe trae un hallazgo erróneo, lo primero que quieres saber es de qué agente salió. Con una clave por
      agente, te lo dice la clave. Con una lista común, solo cuentas con lo que haya en la lista.

      Piensa en lo que recibe un reducer: el valor actual y una escritura, simples datos los dos. Lo que devuelva es
      todo lo que verán los nodos siguientes. Aquí dos investigadores corren en paralelo y añaden diccionarios a
      `findings`. Después un auditor cuenta los elementos según su campo `source`, y anota como «unknown» los que no lo
      tienen.
    intro: Cada uno de los dos investigadores añade dos hallazgos.
    question: ¿Qué cuenta el auditor?
    options:
      bare: Cuatro de origen desconocido
      signed: "Dos de cada uno: LangGraph etiqueta las escrituras"
      last: Cuatro del último en combinarse
    reason: >-
      El laboratorio sabe quién escribió cada elemento porque observó la ejecución. Tus nodos no, salvo que guardes cada
      elemento con su origen. Activa el arreglo para firmarlos.
    look: El auditor escribe `by_source`, con una sola entrada.
  mapping:
    title: Un valor que no se pasó
    explain: >-
      El aislamiento exige mantenimiento. Cada vez que un subgrafo necesita un valor más, hay que tocar dos sitios: su
      clase de estado, que declara la clave, y el nodo del padre, que le pasa el valor. Es fácil hacer lo primero y
      olvidar lo segundo.

      En este script, el nodo `configure` del padre pone `max_results` a 2. El subgrafo declara una clave con el mismo
      nombre, y `search` la usa para recortar una lista de tres resultados. Entre los dos está `research`, que prepara
      el diccionario con el que arranca el subgrafo. Lee esa función con atención.
    intro: Los dos estados declaran `max_results`, y en el del padre vale 2. El padre solo pasa `query`.
    question: ¿Qué hace la búsqueda?
    options:
      error: Lanza un `KeyError`
      inherits: Devuelve dos resultados, por el límite del padre
      unlimited: Devuelve los tres, porque no tiene límite
    reason: >-
      Un subgrafo al que se llama con `invoke` solo tiene lo que se le da, aunque los nombres coincidan. Añade la clave
      al diccionario de entrada.
    look: "`search` está en rojo. Despliega «Entrada de search», que solo tiene `query`."
  monolith:
    title: Un agente lo lee todo
    explain: >-
      En la lección 2 los agentes tienen mucho que leer. En 1531 la expedición de Valdeolmos zarpó con cinco naves en
      busca de especias, y volvió con dos. Es inventada, así que ningún modelo puede responder de memoria. Su archivo
      reúne 200 documentos sobre diez subtemas, como la ruta, la tripulación o el motín, y el encargo es escribir un
      informe.

      Magallanes, el agente de la lección, tiene tres tools: `buscar`, `leer` y `escribir_seccion`. Un modelo no
      recuerda nada entre llamadas, así que en cada una recibe la conversación entera, con los resultados de las tools.
      Todo eso debe caber en su ventana. Un agente que lo hace todo es un monolito.
    intro: >-
      Un monolito cubre diez subtemas, cada uno con ocho documentos de unos 2.200 tokens. En su ventana caben 128.000.
    question: ¿Cómo termina la ejecución?
    options:
      finishes: "Con un informe: olvida lo que ya usó"
      overflows: Su ventana se desborda
      loops: Alcanza el límite de superpasos de LangGraph
    reason: >-
      Cada documento se queda en el historial y se reenvía en cada llamada, hasta que el modelo rechaza una. Baja los
      subtemas para ver hasta dónde cabe.
    look: La curva cruza el límite de la ventana antes de que se escriba una palabra del informe.
  distillates:
    title: Workers y destilados
    explain: >-
      Si la lectura no cabe en una ventana, usa varias. Un supervisor es un agente que reparte el trabajo y escribe el
      informe, pero no lee documentos. Cada worker es un subgrafo con sus propios mensajes y, por tanto, su propia
      ventana. Recibe el brief de un subtema, busca, lee y termina con un destilado: una lista breve de afirmaciones,
      cada una con el `doc_id` que la respalda.

      `create_supervisor` monta todo esto. Recibe workers compilados y con nombre, y devuelve un grafo que también debes
      compilar. Su `output_mode` dice qué parte de la conversación de un worker se suma a la del supervisor cuando aquel
      termina.
    intro: Dos workers leen ocho documentos cada uno, unos 19.000 tokens por cabeza. `output_mode` es `last_message`.
    question: ¿Hasta dónde llega la ventana del supervisor?
    options:
      small: A menos de 10.000 tokens
      same: A lo mismo que la de un worker
      sum: A la suma de los dos workers
    reason: >-
      Llegó a ≈{value} tokens, porque solo volvieron los destilados. Los documentos se quedaron en las ventanas de los
      workers y desaparecieron con ellas.
    look: En su punto más alto, la curva del supervisor sigue muy por debajo de las de los workers.
  total:
    title: Baja el pico, no la factura
    explain: >-
      Dos cifras describen lo que consume un sistema de agentes, y es fácil confundirlas. El pico es la mayor ventana de
      una sola llamada, y decide si el trabajo cabe. El total suma los tokens de todas las llamadas de todos los
      agentes, y decide la factura.

      Un worker es un bucle: el modelo pide una tool, la tool responde y se vuelve a llamar al modelo con todos los
      mensajes anteriores. Un documento leído al principio se paga, pues, en cada llamada posterior. Repartir el trabajo
      acorta el historial de cada agente, pero los documentos hay que leerlos igual, y el supervisor hace sus propias
      llamadas.
    intro: >-
      Con dos subtemas, las llamadas de un monolito suman casi 200.000 tokens. El pico de un supervisor ronda la décima
      parte del pico del monolito.
    question: ¿Cuántos tokens usan en total el supervisor y sus workers?
    options:
      tenth: La décima parte
      half: La mitad
      same: Más o menos los mismos
    reason: >-
      Usaron ≈{value}. Orquestar baja el pico de cada ventana, pero el total sigue siendo alto. Sirve para que el
      trabajo quepa; no cuentes con pagar menos.
    look: Cada punto de una curva es una llamada que se paga, y casi todos los altos son de los workers.
  output-mode:
    title: output_mode
    explain: >-
      Cuando un worker termina, su conversación contiene el brief, todas las búsquedas, el texto completo de cada
      documento que leyó y, al final, su destilado. Algo tiene que decidir cuánto de eso se copia al supervisor. En
      `create_supervisor` lo decide un argumento, `output_mode`.

      Con `last_message` solo cruza el último mensaje. Con `full_history` cruzan todos, lo que puede parecer más
      prudente, porque no se pierde nada. Lo que cruza se suma a los mensajes del supervisor y se envía en cada una de
      sus llamadas siguientes. Cuando el texto de un documento llega hasta ahí, el laboratorio lo llama fuga.
    intro: Los mismos dos workers leen unos 19.000 tokens cada uno, pero ahora `output_mode` es `full_history`.
    question: ¿Hasta dónde llega ahora la ventana del supervisor?
    options:
      small: A menos de 10.000 tokens
      same: A lo mismo que la de un worker
      sum: A la suma de los dos workers
    reason: >-
      Llegó a ≈{value} tokens. Cruzó todo lo que leyeron los workers, así que el supervisor vuelve a ser un monolito.
      Cambia a `last_message` y mira cómo cae la curva.
    look: >-
      La curva del supervisor acaba al doble de altura que la de un worker. La barra de debajo dice por qué: resultados
      de tools.
  parallel:
    title: parallel_tool_calls
    explain: >-
      Un supervisor delega llamando a una tool, y tiene una por worker. Por defecto hace una llamada por turno y espera
      a ese worker antes de lanzar el siguiente. Aquí los subtemas no dependen unos de otros, así que esperar no aporta
      nada.

      Con `parallel_tool_calls=True`, el modelo puede pedir varios workers en un mismo turno. El script devuelve
      entonces un `Send` por cada uno. Un `Send` nombra un nodo y le da la entrada exacta con la que debe empezar. Todos
      los nodos así lanzados corren en el mismo superpaso, y sus resultados se combinan cuando acaba el último.
    intro: >-
      Por turnos, la ventana de cada worker llegó a unos 19.000 tokens. Ahora los dos corren en un mismo superpaso.
    question: ¿Qué le ocurre a la ventana de cada worker?
    options:
      half: Baja a la mitad, porque se reparten la lectura
      same: Se queda igual
      more: Crece, porque ven lo que lee el otro
    reason: >-
      Volvió a llegar a ≈{value} tokens. Las llamadas paralelas cambian el tiempo, y el aislamiento se mantiene. Hace
      falta el handoff propio del script, porque el de la biblioteca solo ejecuta uno de los workers.
    look: Los dos workers están encendidos, y sus curvas suben a la par.
  acknowledge:
    title: El handoff y su acuse
    explain: >-
      Un handoff cede el control de un agente a otro. En LangGraph es un `Command`: `goto` dice quién corre a
      continuación y `update`, qué se escribe en el estado. El supervisor es a su vez un subgrafo y los workers quedan
      fuera de él, así que hace falta además `graph=Command.PARENT`.

      El modelo no sabe nada de esto. Desde su punto de vista, llamó a una tool, `transfer_to_worker_route`, y esa
      llamada queda en su historial. Los modelos de chat siguen un protocolo estricto: tras cada llamada a una tool
      viene un `ToolMessage` con el mismo id. En un handoff, ese mensaje es un simple acuse, como «enviado».
    intro: Aquí el worker recibe su brief, pero ningún `ToolMessage` responde a la llamada del supervisor.
    question: ¿Qué ocurre cuando vuelve a tocarle al supervisor?
    options:
      refused: Se rechaza su historial y la ejecución falla
      nothing: Nada, sigue adelante
      loops: Repite el handoff sin fin
    reason: >-
      Una llamada sin respuesta invalida el historial, y la lectura del primer worker se pierde. `create_handoff_tool`,
      de la biblioteca, pone el acuse por ti. En un handoff propio, incluye el `ToolMessage` en el update.
    look: El worker ha terminado sin problemas. Quien está en rojo es el supervisor.
  history:
    title: El handoff de serie
    explain: >-
      El aislamiento tiene dos sentidos. `output_mode` gobierna lo que vuelve de un worker, y el handoff, lo que le
      llega. Hasta ahora el script usaba un handoff propio, con un argumento `brief`, y enviaba al worker ese texto y
      nada más.

      Si no le das tools de handoff, `create_supervisor` crea las suyas. No reciben argumentos, así que el supervisor no
      tiene dónde escribir un brief, y este script debe poner cada uno en el prompt de su worker. La tool de la
      biblioteca se limita a saltar al nodo del worker, que recibe los `messages` del grafo como cualquier nodo con
      estado compartido.
    intro: >-
      El handoff es el de la biblioteca, con `last_message`. Primero corre el worker de la ruta y después el de la
      tripulación.
    question: ¿Qué hay en la ventana del segundo cuando empieza?
    options:
      brief: Solo su brief
      loaded: También la conversación del supervisor, con el destilado del primero
      documents: Todo eso y cada documento que leyó el primero
    reason: >-
      Empezó con ≈{value} tokens, y cada nuevo worker empezaría con más. La lección 2 quiere que el worker reciba solo
      su brief, pero el handoff de serie reenvía todo el historial del supervisor. Cambia a `brief` para comparar.
    look: >-
      La barra bajo las curvas es la primera ventana del worker de la tripulación. Aún no ha leído nada y ya tiene un
      destilado.
  lesson-code:
    title: El código de la lección
    explain: >-
      Un worker puede terminar de dos maneras. Puede llegar a END sin más. Entonces un envoltorio que le puso
      `create_supervisor` recoge sus mensajes, los recorta según `output_mode` y los sube. Es lo que han hecho todos los
      workers hasta ahora.

      O puede salir por su cuenta, con un `Command` que lleve `graph=Command.PARENT`. Ese Command actúa como una
      excepción: sale directamente del subgrafo, saltándose a quien esperase el resultado, y su `update` se escribe en
      el estado del padre. Así está escrito el worker de la lección 2. Para saber qué recibe el supervisor, lee el
      update.
    intro: >-
      Como en la lección 2, dos workers leen ocho documentos cada uno y terminan con un Command al padre. Su update
      lleva la última respuesta.
    question: ¿Cuántos de los 16 documentos llegan al supervisor?
    options:
      none: Ninguno
      half: Ocho, los del último worker
      all: Todos los que se leyeron
    reason: >-
      Solo cruzaron los destilados, como dice la lección. Eso lo decide el update, porque un Command al padre se salta
      `output_mode`. Elige `full_history` y nada cambia.
    look: Vuelve el primer worker, y `messages` gana su destilado y nada más.
  parent-command:
    title: "Una variación: todo el historial"
    explain: >-
      Muchos ejemplos de handoff ponen toda la conversación en el update, con `[*state["messages"], reply]`. Tiene su
      razón: cuando un agente cede el control llamando a una tool, el padre necesita esa llamada además de su respuesta.
      Y la línea acaba copiada también en los workers, donde parece inofensiva.

      Dentro de un worker, `state["messages"]` es su propio historial, con todos los resultados de tools que ha
      recibido. El supervisor está configurado igual que antes, y quien revisara su código vería `last_message` y se
      quedaría tranquilo. Solo cambia una línea respecto al diseño de la lección, y está en el worker.
    intro: >-
      A diferencia de los de la lección, estos dos workers ponen todos sus mensajes en el update de su Command al padre.
      El supervisor pide `last_message`.
    question: ¿Cuántos de los 16 documentos llegan al supervisor?
    options:
      none: Ninguno, `output_mode` los filtra
      half: Ocho, los del último worker
      all: Todos los que se leyeron
    reason: >-
      Llegaron {value}. Un Command al padre se salta el envoltorio que aplica `output_mode`. Envía solo el destilado,
      como hace la lección, o devuelve un update normal.
    look: Vuelve el primer worker, y todo su historial se vuelca en `messages`.
  objective:
    title: "El brief: objetivo"
    explain: >-
      Una ventana limpia tiene un precio: el worker solo sabe lo que dice su brief. No ha visto la petición del usuario,
      ni el plan, ni a los demás. Por eso un brief completo tiene cuatro elementos: objetivo, formato de salida, tools y
      fuentes, y límites. Los próximos pasos los quitan de uno en uno. El modelo simulado responde a cada falta con
      hábitos fijos, así que fíate más del sentido de un efecto que de su tamaño.

      Para juzgar un informe, el laboratorio guarda una lista de hechos clave por subtema, que ningún agente ve. La
      cobertura es la parte de ellos que recoge el informe. Con briefs completos es del 100 %.
    intro: >-
      A los dos briefs les falta el `OBJETIVO`, que nombra el subtema. El worker solo recibe el texto que hay entre las
      etiquetas.
    question: ¿Cuántos de los 24 hechos clave llegan al informe?
    options:
      little: Menos de un tercio
      half: Más o menos la mitad
      most: La mayoría
    reason: >-
      La cobertura cayó al {value} %. Los dos briefs eran ya iguales, así que los workers buscaron las mismas palabras
      vagas y leyeron los mismos documentos. Hay trabajo duplicado y lagunas a la vez.
    look: >-
      El supervisor redacta con lo que le dieron. Bajo los paneles, «Detrás de las métricas» enumera los hechos que
      faltan.
  format:
    title: "El brief: formato de salida"
    explain: >-
      El segundo elemento de un brief es el formato de salida. Le dice al worker qué forma debe tener su respuesta y
      cuánto puede ocupar. El brief completo pide una lista de afirmaciones, cada una con su `doc_id`, en 2.000 tokens
      como máximo. Esa frase es la que convierte un montón de lecturas en un destilado.

      Si no se le dice, el worker tiene que adivinar qué quiere su lector, y lo más servicial es no dejarse nada. Ten en
      cuenta que `last_message` cuenta mensajes, pero no los mide. El laboratorio considera que un documento se ha
      fugado cuando más de un tercio de su texto está en la ventana del supervisor.
    intro: A los briefs les falta el `FORMATO DE SALIDA`. `output_mode` sigue en `last_message`.
    question: ¿Cuántos de los 16 documentos se fugan al supervisor?
    options:
      safe: "Ninguno: solo vuelve un mensaje"
      few: Unos pocos
      leaks: La mayoría o todos
    reason: >-
      Se fugaron {value} documentos. El último mensaje mide lo que el worker quiera, aquí unos 10.000 tokens de
      extractos sin ids. El aislamiento depende del brief tanto como del grafo.
    look: Vuelve el primer worker. Fíjate en el tamaño de su respuesta.
  sources:
    title: "El brief: tools y fuentes"
    explain: >-
      El tercer elemento dice qué tools usar y de qué fuentes fiarse. Como todo archivo, el de la expedición es
      desigual. Casi todos los documentos son registros: diarios, cuentas, declaraciones juradas. Uno de cada diez es un
      rumor, que cuenta los mismos sucesos con cifras falsas. La búsqueda indica de qué clase es cada uno, pero al
      worker le da igual si su brief no lo menciona.

      Piensa ahora quién podría detectar un error. El supervisor recibe una lista de afirmaciones, todas con un `doc_id`
      real, y no tiene ninguna tool para abrir documentos. La frontera que mantiene pequeña su ventana también lo deja
      sin nada con que contrastarlas.
    intro: >-
      A los briefs les falta `TOOLS/FUENTES`, la línea que manda descartar los rumores. Dos workers leen ocho documentos
      cada uno.
    question: ¿Cuántas afirmaciones falsas llegan al informe?
    options:
      caught: "Ninguna: el supervisor las detecta"
      reach: Unas pocas, entre las verdaderas
      many: Una docena o más
    reason: >-
      Llegaron {value} afirmaciones falsas, con su cita como las demás. El supervisor no puede comprobarlas, así que hay
      que decirle al worker de qué fiarse. Un modelo real puede además inventar ids.
    look: >-
      Un worker pide leer un rumor. Bajo los paneles, «Detrás de las métricas» pone cada afirmación falsa junto a la
      verdadera.
  limits:
    title: "El brief: límites"
    explain: >-
      El cuarto elemento le dice al worker cuándo parar y qué no tocar. El brief completo permite diez llamadas a tools
      como máximo, lo mantiene dentro de su subtema y le prohíbe escribir el informe. El objetivo señala dónde empieza
      el trabajo; los límites, dónde acaba.

      Importan porque los documentos se citan entre sí. Una página sobre la ruta menciona un recuento de la tripulación,
      y un lector aplicado va a buscarlo. En un equipo de personas, alguien diría «eso ya lo he leído yo». Unos workers
      aislados no pueden, así que el terreno solo se puede repartir en sus briefs.
    intro: >-
      Los briefs tienen objetivos distintos, pero les faltan los `LÍMITES`. Con límites, ningún documento se leyó dos
      veces.
    question: ¿Cuántos documentos leen los dos workers por duplicado?
    options:
      none: "Ninguno: sus objetivos son distintos"
      few: Tres como mucho
      some: Cuatro o más
    reason: >-
      Repitieron {value}. Cada worker siguió referencias hacia el subtema del otro. El total de tokens subió a más del
      doble, y la cobertura no ganó nada.
    look: El worker de la tripulación pide un documento que el de la ruta ya había leído.
  one-writer:
    title: Leer en paralelo, escribir en un solo sitio
    explain: >-
      La lectura se reparte bien: dos workers pueden abrir documentos distintos, o incluso el mismo, sin estorbarse.
      Escribir es otra cosa. Quien redacta una sección toma muchas decisiones pequeñas que ningún brief detalla: lista o
      tabla, primera persona o voz impersonal, cómo numerarla, cómo empezar. Cognition, una empresa que construye
      agentes, advierte de que esas decisiones tácitas chocan cuando cada agente actúa por su lado.

      Por eso la lección 2 da `escribir_seccion` solo al supervisor. La regla se impone con la lista de tools de cada
      agente, que es más segura que un ruego en el prompt. Esta ejecución la incumple a propósito.
    intro: >-
      Cada worker recibe `escribir_seccion` y escribe su propia sección. El laboratorio compara su forma, su voz, su
      numeración y su comienzo.
    question: ¿En cuántos de esos cuatro aspectos chocan las secciones?
    options:
      fit: "En ninguno: sus briefs eran del mismo tipo"
      one: En uno
      clash: En dos o más
    reason: >-
      Chocan en {value} aspectos, aunque los datos son correctos. Cada uno decidió sin ver al otro. Lee en paralelo y
      escribe en un solo sitio.
    look: >-
      El segundo worker escribe sin haber visto la sección del primero. El informe bajo los paneles señala los choques.
  swarm:
    title: Supervisor o swarm
    explain: >-
      El supervisor es una de las tres formas de decidir a quién le toca. Con él, el control vuelve siempre a un mismo
      agente, que elige. En un swarm no hay centro: cada agente tiene sus propias tools de handoff y cede el control
      directamente a un colega. El estado anota quién está activo, para que el siguiente mensaje del usuario vaya al
      último que habló.

      Así te ahorras las llamadas del supervisor. Pero desaparece también el punto donde se recortaba el historial de un
      worker: `create_swarm` no tiene `output_mode`. Sus agentes son nodos sobre una misma clave `messages`, y cada
      handoff es un Command al padre que lleva los mensajes del agente.
    intro: El worker de la ruta lee unos 19.000 tokens, expone sus hallazgos y cede el control al de la tripulación.
    question: ¿Con qué empieza el worker de la tripulación?
    options:
      loaded: Con todo lo que leyó el primero
      findings: Solo con los hallazgos del primero
      fresh: Con una ventana limpia
    reason: >-
      Empezó con ≈{value} tokens, porque un swarm comparte una sola conversación. Sirve para llevar a un usuario de un
      especialista a otro. Para leer mucho y escribir en un sitio, mejor un supervisor.
    look: La curva del worker de la tripulación empieza donde acabó la del de la ruta.
  hierarchy:
    title: Una jerarquía
    explain: >-
      La tercera forma es la jerarquía: supervisores de supervisores. No requiere nada nuevo. Un supervisor compilado es
      un grafo que recibe mensajes y devuelve mensajes, igual que un worker, así que basta con darle un nombre para que
      forme parte de otro equipo.

      Aquí el supervisor principal da briefs a dos jefes de equipo, y cada jefe, a dos workers. A la vuelta, el jefe
      reúne los destilados de sus workers y escribe una sola respuesta. Entre un documento y la cima hay ahora dos
      fronteras, creadas por la misma llamada a `create_supervisor`. Elige una caja ⊞ del grafo para ver un equipo por
      dentro.
    intro: Cuatro workers, en dos equipos, leen ocho documentos cada uno.
    question: ¿Cuántos de los 32 documentos llegan al supervisor principal?
    options:
      none: Ninguno
      some: Algunos, a través de los jefes
      all: Todos
    reason: >-
      El aislamiento se mantiene en cada nivel. Cada nivel cuesta también llamadas, así que solo compensa cuando un
      supervisor tiene demasiados workers. El monolito y el swarm no tienen un supervisor al que pueda llegar un
      documento, así que compáralos por sus ventanas.
    look: Vuelven los dos equipos, con una respuesta cada uno.
  plain-tools:
    title: Un supervisor con tools normales
    explain: >-
      Puedes montar un supervisor sin `create_supervisor`, y los propios autores de esa biblioteca lo aconsejan ya para
      casi todo. Toma un agente corriente de `create_agent` y envuelve cada worker en una tool. El argumento de la tool
      es el brief. Su cuerpo invoca al worker, y lo que devuelve es el resultado de la tool.

      Aquí no hay handoff, ni `Command`, ni `output_mode`. El control nunca sale del supervisor, que se limita a esperar
      a una tool lenta. El acuse también se resuelve solo, porque el resultado de una tool es la respuesta a su llamada.
      Todo lo que cruza la frontera, en ambos sentidos, está en las dos líneas de `ask`.
    intro: Cada uno de los dos workers es una tool del supervisor y lee unos 19.000 tokens.
    question: ¿Hasta dónde llega la ventana del supervisor sin la biblioteca?
    options:
      small: A menos de 10.000 tokens
      same: A lo mismo que la de un worker
      large: A la suma de los dos workers
    reason: >-
      Llegó a ≈{value} tokens. El aislamiento viene de lo que se entrega y de lo que se devuelve, y `messages[-1].text`
      hace el papel de `last_message`.
    look: La curva del supervisor llega a su pico al redactar, con dos resultados de tools en su ventana.
  chained:
    title: Donde el aislamiento pierde
    explain: >-
      El aislamiento ha funcionado porque los subtemas eran independientes: nada de lo que averiguaba el worker de la
      ruta le servía al de la tripulación. Muchas tareas reales van encadenadas: descubres algo en un sitio y solo
      entonces sabes qué buscar en otro. Para ellas, Cognition defiende que los agentes compartan todo lo que han visto.

      La expedición dejó a doce hombres en una caleta. Un documento sobre la ruta da el nombre del lugar. Los que
      cuentan su suerte usan ese nombre, y nunca dicen «dejados atrás». A un tercer worker se le pregunta qué fue de
      ellos. Corre después del de la ruta, con un brief escrito de antemano.
    intro: >-
      Tres workers aislados cubren la ruta, la tripulación y los hombres dejados atrás. Seis de los 30 hechos clave
      tratan de esos hombres.
    question: ¿Cuántos hechos clave llegan al informe?
    options:
      all: Todos o casi todos
      less: Unos cuatro de cada cinco
      little: Menos de la mitad
    reason: >-
      La cobertura fue del {value} %. El nombre nunca llegó al worker que lo necesitaba. Prueba con el monolito, que lo
      tiene en su ventana. Luego elige la tarea pequeña, donde coordinar cuesta más que el trabajo.
    look: >-
      El supervisor escribe el informe. Bajo los paneles, «Detrás de las métricas» muestra que todos los hechos que
      faltan tratan de la caleta.
  proof:
    title: La traza lo demuestra
    explain: >-
      Has visto fallar el aislamiento de varias maneras: por `full_history`, por un Command al padre y por un brief sin
      formato. Todas esas ejecuciones terminaron sin error y dieron un informe. Así que ni el código ni el resultado
      demuestran que un sistema esté aislado. La traza, sí.

      Mira la ventana de cada agente, llamada a llamada, aquí o en una herramienta como Langfuse. La de un worker debe
      empezar pequeña y subir deprisa. La del supervisor solo debe crecer un destilado por worker, aquí algo más de
      1.000 tokens, y lo que él mismo escriba. Vuelve ahora al encargo con el que no pudo el monolito.
    intro: >-
      Diez workers leen 80 documentos, más de lo que cabe en una ventana de 128.000 tokens. Con dos workers, la del
      supervisor llegó a algo más de 4.000.
    question: ¿Hasta dónde llega la ventana del supervisor?
    options:
      flat: No más que con dos workers
      tenfold: A unos diez destilados más el informe
      over: Se desborda
    reason: >-
      Llegó a ≈{value} tokens, y el informe se escribió. La ventana del supervisor sigue creciendo con el equipo, pero
      por destilados y no por documentos. Ahora rómpelo con cualquiera de los dos controles.
    look: Elige el punto más alto de la curva del supervisor para ver cada mensaje y su origen.
