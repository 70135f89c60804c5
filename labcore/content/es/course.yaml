course:
  lesson: {1: "Lección 1 · Diseño del estado", 2: "Lección 2 · Orquestar lectores", 3: "Lección 3 · Contexto y coste"}
  concept:
    own: Propio de este curso
    merging: Superpasos y reducers
    visibility: Quién ve qué
    patterns: Elegir un patrón
    faults: Fallos habituales
    windows: Ventanas aisladas
    handoffs: Handoffs
    briefs: Los cuatro elementos del brief
    tradeoffs: Arquitecturas y sus costes
    compaction: Compactación y notas
    cost: Caché y coste
  dimension: {2: "C4.2 · Aislamiento real", 3: "C4.3 · Handoffs completos"}
  place: "Lección {lesson} · Paso {number} de {total}"
  mark: {right: acertado, wrong: fallado, shown: visto sin predecir}
  excerpt: Las líneas que importan
  reread: Leer la explicación
  evidence: "Verlo: momento {moment}"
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
  builtin_only: Las preguntas de la ruta tratan del archivo incluido, así que esta ejecución lee ese archivo y no tus documentos.
  test_yourself: "Ejercicio: {title}"
  unknown_step: "No hay ningún paso llamado «{value}». Este es el que te toca; en la lista están todos."
  reflect:
    title: Tres reflexiones
    intro: Son para ti. Se guardan mientras escribes y no se califican.
    brief: ¿Por qué pesa más el brief que el código del grafo?
    unclear: ¿Qué sigue sin quedarte claro?
    delegation: ¿Qué pondrás en tu próxima delegación?
  home:
    start: Empezar la ruta guiada
    resume: "Continuar: {title}"
    where: "Pasos hechos: {steps} de {all_steps} · Ejercicios superados: {gates} de {all_gates}"
  summary:
    title: Progreso en Superstep Lab
    by_concept: Por concepto
    by_dimension: Por dimensión de la rúbrica
    area: Área
    predictions: Predicciones acertadas
    gates: Ejercicios superados
    score: "{right} de {made} (por hacer: {left})"
    score_none: "— (por hacer: {left})"
    passed: "{passed} de {total}"
    weak: Conviene repasar
    no_weak: Nada por ahora. Aquí aparecerá cada predicción fallada o ejercicio sin superar, con el paso que lo enseña.
    missed: una predicción fallada
    failed: "ejercicio «{title}» aún sin superar"
    failed_check: "ejercicio «{title}», sin cumplir: {checks}"
    data: Tus datos
    data_local: El progreso se guarda en este equipo, sin cuenta.
    data_shared: El progreso se guarda en este servidor, asociado a una cookie aleatoria de este navegador. Expórtalo para tener una copia.
    download: Descargar el resumen
    export: Exportar progreso
    import: Importar progreso (el JSON que da Exportar, hasta 10 MB)
    imported: "Importado. Entradas nuevas o más recientes: {count}. No se borró nada."
