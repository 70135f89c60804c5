# Lo que comparten todos los ejercicios. El texto de cada uno está en gates_state.yaml y gates_orchestration.yaml.
gates:
  for_review: "La línea {line} usa `{what}`, con lo que un script podría alterar su propio registro. Por eso, en una clase, este aprobado solo puntúa cuando tu docente lo haya leído. Prescinde de ello para que puntúe ya."
  kind: {quiz: Preguntas, code: Código, design: Diseño, brief: Brief}
  list:
    count: "{passed} de {total} superados. Hazlos en el orden que quieras."
    passed: Superado
    tried: "Intentos: {count}"
  all: Todos los ejercicios
  learn: Dónde se explica
  variant: "Variante {number}"
  own_variant: La variante de la lección
  grade: Corregir mi respuesta
  grading: Ejecutando tu respuesta…
  keys: Ctrl+Intro corrige. Esc y luego Tab sale del editor.
  start_over: Empezar de nuevo
  new_variant: Probar otra variante
  earlier_variant: Volver a la variante anterior
  left_behind: Cambiaste de variante en otra pestaña. Esta sigue mostrando y corrigiendo la que tenía.
  catch_up: Ir a la variante de la otra pestaña
  next: "Siguiente: {title}"
  one_try: Tienes un intento por variante. La siguiente pregunta por otros casos.
  unfinished: Responde antes a todas las partes. No se ha corregido nada.
  editor: Tu script
  hint:
    take: "Pista (quedan {left})"
    none_left: No quedan pistas
    number: "Pista {number}."
  solution:
    show: Ver una solución
    warning: Si la miras ahora, esta variante ya no puntúa. Podrás superar el ejercicio con otra.
    confirm: Verla de todos modos
    title: Una solución
    seen: Has visto la solución de esta variante, así que ya no puntúa. Prueba con otra.
    keys: [Clave, Reducer, La escriben, La leen]
  result:
    passed: superado
    failed: aún sin superar
    pass_title: Superado.
    fail_title: "Todavía no. Comprobaciones cumplidas: {met} de {total}."
    unearned_title: Cumples todas las comprobaciones, pero esta variante ya no puntúa.
    pending_title: Qué se comprueba
    unreached: sin comprobar
    edited: Has cambiado tu respuesta desde esta corrección.
    open_step: Abrir la ejecución en este momento
    run: La ejecución en que se basa la corrección
    run_at: "La ejecución, en el momento que decide «{check}»"
    signed: El corrector ejecuta tu grafo varias veces y puede añadir a un valor una marca entre corchetes para seguirlo.
  form:
    notice: Este servidor no puede aislar un script, así que no ejecuta código escrito a mano. Monta el script con estas piezas. Se ejecuta y se corrige igual.
    piece: "Pieza {number}"
    script: El script que resulta
  brief:
    label: "Brief del worker {letter}"
    given: "El worker {letter} ya tiene un brief completo sobre: {name}"
    whose: "Worker {letter}: "
    understood: "El worker {letter} entendió que su objetivo era `{objective}`."
    aimless: "El worker {letter} no encontró ningún objetivo y se guio por las primeras palabras del brief."
    searched: "Buscó {queries}."
    read: "Documentos leídos: {count}, sobre {names}."
    read_nothing: No leyó ningún documento.
    facts: "El informe recoge {found} de los {total} hechos clave sobre «{name}»."
    cost: "El informe recoge {found} de los {total} hechos clave sobre «{name}». Es lo que cuesta una pregunta estrecha, una respuesta corta o pocas llamadas."
    wrong: "Afirmaciones falsas en el informe: {count}. Vienen de rumores, y «Descarta los rumores» las evita."
    skeleton: "OBJETIVO:\n\nFORMATO DE SALIDA:\n\nTOOLS/FUENTES:\n\nLÍMITES:\n"
    hollow: "OBJETIVO: por definir\nFORMATO DE SALIDA: el que sea\nTOOLS/FUENTES: TODO\nLÍMITES: ninguno"
    only_a_cap: "LÍMITES: Como máximo 10 llamadas a tools. No salgas de tu subtema."
    boast: Este brief tiene los cuatro elementos y supera todas las comprobaciones.
  typed_dict:
    label: Tu TypedDict
    invitation: "Escribe aquí un `TypedDict`, como pide la lección, o deja vacío este cuadro y usa las tablas de abajo."
    rules: "Una clave que empieza por `_`, o que un comentario llama privada, es del agente que mencionan su nombre o su comentario. Las demás son resultados que pueden leer los agentes posteriores. Cada uno lo escribe el agente que menciona o, si no, el siguiente que aún no tenga resultado. Claves como `messages` o `current_phase` solo coordinan."
    read_as: "Así se ha leído, y esto es lo que se corregirá. Vacía el cuadro para volver a las tablas."
    unfed: "En un `TypedDict`, dale a ese agente una clave compartida para su resultado, como `{source}_result`."
    no_own: "En un `TypedDict`, empieza la clave por `_` y nombra a su dueño, como en `_{agent}_notes`."
  trace:
    ask: En esta ejecución, ¿llegó a la ventana del supervisor algo de lo que leyó un worker?
    how: Recorre la ejecución y elige un punto de la curva del supervisor para abrir su ventana.
    crossed: Sí, cruzaron lecturas de un worker
    clean: No, solo volvieron destilados
    point: "Ahora demuéstralo. Si algo cruzó, señala un mensaje que lo lleve. Si no, señala el mensaje más grande que devolvió un worker."
    choose: Elige un mensaje de la última ventana del supervisor
    message: "{number}. {kind}{name} · ≈{tokens} tokens · {preview}"
  reason:
    tampers: "La línea {line} usa `{what}`, que toca el corrector, así que el script no se ejecutó. Quítalo."
    crashed: "Se detuvo con `{error}`: {detail}"
    crashed_at: "La línea {line} lanzó `{error}`: {detail}"
    not_defined: "El script se ejecutó, pero no define ningún `{name}` que probar. Lo que imprime no cuenta."
    unreadable: El script se ejecutó, pero estas comprobaciones no saben leer su ejecución. Acércate más al script inicial.
    unanswered: "Falta la respuesta a: {question}"
    wrong_choice: "{why}"
    lacking: "{why}"
    hollow: "{why}"
    contradiction: "{why}"
    everything: "{why}"
    nonsense: "{why}"
    unanswerable: "{why}"
    hearsay: "{why}"
    unbounded: "{why}"
    writes: "{why}"
    may_write: "{why}"
    gap: "Ningún worker se ocupó del subtema «{name}». Nómbralo en un objetivo."
    unread: "El worker de «{name}» no leyó ninguno de sus documentos. Necesita una llamada para buscar y al menos otra para leer."
    too_short: "Al worker de «{name}» no le cupo ni una afirmación. Permite una respuesta más larga."
    overlap: "Documentos leídos más de una vez: {count}. Por ejemplo, {readers} leyeron `{doc_id}`."
    absent: "El diseño debe conservar estos agentes: {names}."
    unsound: "{why}"
    unfed: "Cuando corrió `{agent}`, ninguna de las claves que lee tenía el resultado de `{source}`. Una clave que todos sobrescriben no sirve para llevarlo."
    no_own: "`{agent}` no tiene clave propia: una que escriba y que ningún otro agente lea ni escriba."
    did_cross: "Sí cruzó algo. El mensaje {right} lleva ≈{tokens} tokens de lo que leyó un worker."
    none_crossed: "No cruzó nada. Lo más grande que devolvió un worker es el mensaje {right}: ≈{tokens} tokens de afirmaciones."
    not_reading: "Sí cruzó, pero no en el mensaje {chosen}. El mensaje {right} lleva ≈{tokens} tokens de lo que leyó un worker."
    not_largest: "No cruzó nada, pero el mensaje {chosen} no lo demuestra. La respuesta más grande de un worker es el mensaje {right}, de ≈{tokens} tokens."
  problem:
    no_gate: "No existe el ejercicio {name}. Los ejercicios son: {allowed}."
    seed: La semilla es un número entero, de 0 en adelante.
    choices: Elige una opción para cada pieza.
    unclear: "No se ha corregido nada y conservas tu intento. {doubts}"
    long_brief: "Un brief tiene {size} caracteres y el límite es {limit}. Acórtalo."
    not_design: "Eso no es un diseño de estado ({detail}). Entrega un TypedDict, o el JSON que exporta el diseñador."
    not_python: "Python no puede leer la línea {line} del TypedDict: {detail}."
    no_typed_dict: "Aquí no hay ningún TypedDict con claves. Escribe «class State(TypedDict):» y, debajo, una clave por línea. Como archivo también vale un diseño en JSON, del diseñador."
    large_state: "Un estado puede tener {keys} claves como máximo, con hasta {letters} caracteres por nombre. Quita o acorta alguna."
    not_answer: "{name} no es una respuesta a este ejercicio. Escribe YAML o JSON con las claves {keys}, o pon cada brief bajo la letra de su worker, como «A:»."
    packed: "{name} es un archivo comprimido. Descomprímelo y califica lo que contiene."
