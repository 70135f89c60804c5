# Lo que comparten todas las pruebas. El texto de cada una está en gates_state.yaml y gates_orchestration.yaml.
gates:
  lesson: {"1": "Lección 1: diseño del estado", "2": "Lección 2: orquestar lectores"}
  kind: {quiz: Preguntas, code: Código, design: Diseño, brief: Brief}
  list:
    count: "{passed} de {total} superadas. Hazlas en el orden que quieras."
    passed: Superada
    tried: "Intentos: {count}"
  all: Todas las pruebas
  learn: Dónde se explica
  variant: "Variante {number}"
  own_variant: La variante de la lección
  grade: Corregir mi respuesta
  grading: Ejecutando tu respuesta…
  keys: Ctrl+Intro corrige. Esc y luego Tab sale del editor.
  start_over: Empezar de nuevo
  start_over_warning: Tu respuesta se sustituirá por la inicial.
  start_over_confirm: Sustituir mi respuesta
  new_variant: Probar otra variante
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
    warning: Si la miras ahora, esta variante ya no puntúa. Podrás superar la prueba con otra.
    confirm: Verla de todos modos
    title: Una solución
    seen: Has visto la solución de esta variante, así que ya no puntúa. Prueba con otra.
    keys: [Clave, Reducer, La escriben, La leen]
  result:
    passed: superada
    failed: aún sin superar
    pass_title: Superada.
    fail_title: "Todavía no. Comprobaciones cumplidas: {met} de {total}."
    unearned_title: Cumples todas las comprobaciones, pero esta variante ya no puntúa.
    pending_title: Qué se comprueba
    unreached: sin comprobar
    edited: Has cambiado tu respuesta desde esta corrección.
    open_step: Abrir la ejecución en este paso
    run: La ejecución en que se basa la corrección
    run_at: "La ejecución, en el paso que decide «{check}»"
    signed: El corrector ejecuta tu grafo varias veces y puede añadir a un valor una marca entre corchetes para seguirlo.
  form:
    notice: Este servidor no puede aislar un script, así que no ejecuta código escrito a mano. Monta el script con estas piezas. Se ejecuta y se corrige igual.
    piece: "Pieza {number}"
    script: El script que resulta
  brief:
    label: "Brief del worker {letter}"
    given: "El worker {letter} ya tiene un brief completo sobre: {name}"
    skeleton: "OBJETIVO:\n\nFORMATO DE SALIDA:\n\nTOOLS/FUENTES:\n\nLÍMITES:\n"
    hollow: "OBJETIVO: por definir\nFORMATO DE SALIDA: el que sea\nTOOLS/FUENTES: TODO\nLÍMITES: ninguno"
    only_a_cap: "LÍMITES: Como máximo 10 llamadas a tools. No salgas de tu subtema."
    boast: Este brief tiene los cuatro elementos y supera todas las comprobaciones.
  trace:
    ask: En esta ejecución, ¿llegó a la ventana del supervisor algo de lo que leyó un worker?
    how: Recorre la ejecución y elige un punto de la curva del supervisor para abrir su ventana.
    crossed: Sí, cruzaron lecturas de un worker
    clean: No, solo volvieron destilados
    point: "Ahora demuéstralo. Si algo cruzó, señala un mensaje que lo lleve. Si no, señala el mensaje más grande que devolvió un worker."
    choose: Elige un mensaje de la última ventana del supervisor
    message: "{number}. {kind}{name} · ≈{tokens} tokens · {preview}"
  reason:
    crashed: "Se detuvo con `{error}`: {detail}"
    crashed_at: "La línea {line} lanzó `{error}`: {detail}"
    not_defined: "El script se ejecutó, pero no define ningún `{name}` que probar. Lo que imprime no cuenta."
    unreadable: El script se ejecutó, pero estas comprobaciones no saben leer su ejecución. Acércate más al script inicial.
    unanswered: "Falta la respuesta a: {question}"
    wrong_choice: "{why}"
    lacking: "{why}"
    hollow: "{why}"
    may_write: Nada le prohíbe al worker escribir el informe. Dile que redactar no es tarea suya.
    gap: "El informe recoge {found} de los {total} hechos clave de este subtema: {name}. Hace falta la mitad. ¿Está en el objetivo de algún worker, con llamadas suficientes para leer?"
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
    no_gate: "No existe la prueba {name}. Las pruebas son: {allowed}."
    seed: La semilla es un número entero, de 0 en adelante.
    choices: Elige una opción para cada pieza.
    long_brief: "Un brief tiene {size} caracteres y el límite es {limit}. Acórtalo."
    not_design: "Eso no es un diseño de estado ({detail}). Exporta uno desde el diseñador."
    not_answer: "{name} no es una respuesta a esta prueba. Escribe YAML o JSON con las claves {keys}, o pon cada brief bajo la letra de su worker, como «A:»."
