state:
  topic: &topic la energía de las mareas
  finished: "{agent} ha terminado."
  confidence: "Confianza: {value}."
  prompt:
    research: Te dedicas a investigar. Da 3 hallazgos sobre el tema, uno por línea y nada más.
    sources: Te dedicas a investigar. Enumera 2 fuentes para el tema, una por línea y nada más.
    web: Buscas en la web. Da 2 hallazgos sobre el tema, uno por línea y nada más.
    papers: Buscas en la bibliografía. Enumera 2 estudios sobre el tema, uno por línea y nada más.
    collect: Recoges datos en bruto. Da 5 notas sobre el tema, una por línea y nada más.
    clean: Limpias datos. Quita las repeticiones y conserva los 3 registros más útiles, uno por línea y nada más.
    analyse: Eres analista. Analiza los hallazgos con brevedad y di cuál es el más sólido.
    recommend: Eres analista. Da 2 recomendaciones a partir de los hallazgos, una por línea y nada más.
    report: Te dedicas a redactar. Escribe un informe breve con lo que recibes, y con nada más.
    summarise: Diriges la investigación. Resume con brevedad lo que se sabe hasta ahora.
    plan: Te dedicas a planificar. Enumera 3 tareas para investigar el tema, uno por línea y nada más.
    alternatives: Te dedicas a planificar. Enumera 2 enfoques que has descartado, uno por línea y nada más.
    execute: Ejecutas planes. Haz esta tarea y di con brevedad lo que has hecho.
    review: >-
      Te dedicas a revisar. Compara el plan con los resultados. Empieza tu veredicto con CUMPLIDO si todas las tareas
      tienen resultado, y con NO CUMPLIDO si no.
  setting:
    pattern: {label: Patrón, help: Cómo se reparte el estado entre los agentes.}
    topic: {placeholder: *topic, label: Tema, help: "Sobre qué trabajan los agentes, en 200 caracteres como máximo. El modelo simulado lo encaja en frases hechas; un modelo real escribe las suyas."}
    peek: {label: Espiar, help: "El redactor intenta leer las fuentes del investigador. Compara `hybrid` con `isolated`."}
    execution:
      label: Ejecución
      help: Si el ejecutor hace todas las tareas del plan o se salta la última.
      values: {complete: completa, incomplete: incompleta}
  idle:
    peek: Solo hybrid e isolated guardan aparte las fuentes del investigador.
    execution: Solo plan_review tiene un ejecutor.
  told:
    shared: "Los {agents} agentes recibieron {saw} valores entre todos y leyeron {read}. Al no haber reducer, cada uno sobrescribió {contested}."
    isolated: "Los subgrafos recibieron {given}, y nada más. El padre mapeó {taken} valores de vuelta a mano, y {kept} nunca salió de su subgrafo."
    hybrid: "`{agent}` podía ver {keys}, y no las leyó. Solo lo frenó el acuerdo del equipo."
    pipeline: "Ningún agente llamó a otro. El trabajo pasó por el estado: {links}."
    fan_in: "{nodes} se ejecutaron juntos en el superpaso {step}. Cada uno llenó su clave, y el reducer reunió {items} elementos en `all_findings`."
    fulfilled: "El ejecutor hizo {done} de las {planned} tareas del plan. El veredicto del revisor fue positivo, así que `plan_fulfilled` es `True`."
    unfulfilled: "El ejecutor hizo {done} de las {planned} tareas del plan. El veredicto del revisor fue negativo, así que `plan_fulfilled` es `False`."
    peeked: "Espiar funcionó: `{agent}` leyó `{key}`, que pertenece a {owner}. Un guion bajo no le oculta nada a un nodo."
    blocked: "Espiar no funcionó: `{agent}` pidió `{key}` y no recibió nada, porque esa clave solo existe dentro del subgrafo."
  card: {idea: La idea, suits: Cuándo conviene, try: Prueba esto}
  pattern:
    shared:
      idea: Un estado para todos, como una base de datos para todos los servicios. Coordinarse es gratis, y cualquier agente puede estropear el trabajo de otro.
      suits: De dos a cuatro agentes en orden fijo, cada uno de los cuales necesita al anterior.
      try: Recorre la ejecución y mira cómo se sustituye `current_agent` mientras `messages` crece.
    isolated:
      idea: Cada agente es un subgrafo con estado propio. El precio es que el padre mapea a mano cada valor que entra y que sale.
      suits: Cinco agentes o más, trabajo en paralelo, datos privados o agentes que pruebas por separado.
      try: Activa **Espiar**. Luego haz lo mismo con `hybrid` y compara `final_report`.
    hybrid:
      idea: Claves comunes para la coordinación y los resultados, y claves `_propias` para los datos de trabajo. El guion bajo es un acuerdo, no un candado.
      suits: Casi todos los equipos. Empieza aquí si ningún otro patrón encaja con claridad.
      try: Activa **Espiar**. El contrato de abajo señala la lectura, y las fuentes aparecen en `final_report`.
    pipeline:
      idea: Los agentes nunca se llaman entre sí. Uno escribe una clave y el siguiente la lee, así que las claves son su API.
      suits: Datos que pasan por etapas que quizá quieras cambiar o probar por separado.
      try: En el contrato de abajo, sigue cada *escribió* hasta el *leyó* de su derecha.
    fan_in:
      idea: Los agentes paralelos escriben en claves propias y en un acumulador, cuyo reducer combina sus escrituras.
      suits: Varias búsquedas a la vez, cuando necesitas el total y también quién encontró cada cosa.
      try: "Mira abajo el orden de `all_findings`: las escrituras paralelas se combinan por nombre de nodo, así que los estudios van primero."
    plan_review:
      idea: Un estado híbrido en uso. El plan, los resultados y el veredicto son comunes; las alternativas y los intentos tienen dueño.
      suits: Trabajo que hay que contrastar con lo que se pretendía.
      try: Pon **Ejecución** en incompleta. El veredicto NO CUMPLIDO contiene la palabra CUMPLIDO, así que fíjate en cómo lo comprueba el código.
  provenance:
    title: Quién escribió cada elemento
    help: "Todas las listas con reducer, tal como quedaron al final. El laboratorio conoce a los autores porque observó la ejecución: el estado no lo dice. Cada subgrafo cuenta sus propios superpasos."
    list: Lista
    node: Lo escribió
    step: Superpaso
    item: Elemento
  boundary:
    title: En la frontera de cada subgrafo
    help: Lo que el nodo que llama pasó al subgrafo, y lo que después escribió en el estado del padre.
    subgraph: Subgrafo
    mapped_in: Entró
    kept_out: Se quedó en el padre
    mapped_out: Salió
    kept_in: Se quedó dentro
contract:
  title: El contrato de estado, medido
  help: >-
    Sale de observar esta ejecución: dice lo que pasó, no lo que el código podría hacer con otra entrada. Las lecturas de
    un router cuentan para el nodo al que sigue. Una clave que empieza por `_` pertenece al primer agente que la escribió.
  key: Clave
  inside: Dentro de
  no_reducer: ninguno (sustituye)
  not_in_state: no es de este estado
  cut: "El contrato muestra como máximo {graphs} grafos, con {agents} agentes y {keys} claves cada uno. Esta ejecución tiene más."
  mark: {read: leyó, wrote: escribió, saw: vio, unneeded: △ de sobra, foreign_read: "⚠ leyó, y es ajena", missed: ✕ no estaba, whole: entero}
  legend:
    saw: el agente podía verla
    unneeded: visible y nunca usada
    foreign_read: pertenece a otro agente
    missed: la pidió y faltaba
    whole: tomó todo el estado
  agent: {whole: tomó el estado entero, unwatched: lecturas sin medir, unfinished: no terminó}
  note:
    foreign_read: "{agent} leyó {key}, que pertenece a {owner}. Publica el valor en una clave común o llévalo a un subgrafo."
    unneeded: "{agent} podía ver {keys} sin necesidad."
