workbench:
  handout:
    title: "Para repartir"
    diagram: "Imagen del grafo"
    diff: "Imagen de estos cambios"
    curves: "Imagen de las curvas"
    print: "Imprimirlos, con el código"
  unreachable: El servidor no responde, así que los paneles aún muestran los ajustes anteriores. El laboratorio sigue intentándolo.
  needs_scripts: Esta página necesita JavaScript.
  diagram: Grafo
  diff: Cambios del estado
  curves: {lead: Crecimiento del contexto, state: Crecimiento del estado}
  chart: {lead: Agente principal, beside: Estado y otros agentes, workers: Workers, state: Tamaño del estado, inputs: Lo que recibe cada nodo}
  peak: "pico ≈{count} tokens"
  no_calls: sin llamadas
  axis: momento
  limit: "ventana {count}"
  limit_far: "ventana, fuera de escala"
  split: Desglosar
  pinned: ejecución fijada
  previous_run: antes de tu cambio
  code:
    title: Código
    edit: Editar en el Playground
    edit_help: Abre este script donde puedes cambiarlo y ejecutarlo
    download: Descargar
    download_help: Como script o como notebook, para el laboratorio o para tu propio proyecto
    enlarge: Ampliar el código
    shrink: Volver a ver el diagrama
    changed: "{count} líneas cambiadas"
    changed_one: 1 línea cambiada
    removed: Líneas eliminadas
    next_change: Ir al siguiente cambio
    line: "Línea {number}"
    real_model: "En esta ejecución, el modelo fue {model}."
  open_all: Abrir subgrafos
  fold_all: Plegar subgrafos
  diagram_below: El diagrama está debajo de los paneles.
  scrubber: Momento de la ejecución
  position: "Momento {number} de {total}"
  play: Reproducir
  pause: Pausar
  previous: Momento anterior (←)
  next: Momento siguiente (→)
  turn:
    turn: "Turno {number}"
    resume: Reanudación
    replay: Desde un checkpoint anterior
    paused: en pausa
    breakpoint: La ejecución se pausó aquí, en un breakpoint.
  input_title: Antes del primer superpaso
  input: entrada
  superstep: "Superpaso {number}"
  top_graph: grafo principal
  ran: "Se ejecutó:"
  ran_together: "A la vez:"
  running: "{node} se está ejecutando…"
  cut_short: "{node} no llegó a terminar."
  wrote_nothing: No se escribió nada en el estado.
  raised: LangGraph lanzó
  parent_command: "`{node}` salió de su subgrafo con un `Command` para el padre."
  interrupted: "`{node}` pausó la ejecución con `interrupt()`."
  before: antes
  writes: escriben
  after: después
  unset: sin valor
  no_write: nadie; se modificó directamente
  no_reducer: "ninguno: cada escritura sustituye el valor"
  kind: {set: asignada, merged: combinada, replaced: sustituida, unchanged: sin cambios, conflict: conflicto, pending: sin combinar}
  never:
    conflict: Sin valor. Las escrituras no se pudieron combinar.
    pending: El superpaso no llegó a combinar sus escrituras.
  mark: {added: añadido, evicted: eliminado, dropped: no llegó a entrar}
  origin: "{node} · superpaso {number}"
  from_input: entrada
  from_edit: editado en la bifurcación
  from_thread: guardado en el hilo
  new: "nuevos: {count}"
  same_start: "Los primeros {count} caracteres coinciden. Después:"
  untouched: "{count} claves no se tocaron"
  untouched_one: 1 clave no se tocó
  handed_to: "Entrada de {node}"
  sent_to: "Enviado a {node}"
  mapped_in: "Entra en {name}: {keys}"
  mapped_out: "Sale de {name}: {keys}"
  items: "{count} elementos"
  items_one: 1 elemento
  messages: "{count} mensajes"
  messages_one: 1 mensaje
  tokens: "{count} tokens"
  earlier: "{count} más arriba"
  more: más
  less: menos
  text_gone: (Recarga la página para leer el resto.)
  fix: "Solución:"
  example: "Abrir en el Playground un ejemplo que funciona"
  example_file: "Un ejemplo que funciona:"
  window_of: "Ventana de {agent}"
  open_window: Ver dentro
  cached:
    modelled: "Una caché de prompts serviría ≈{count} de estos tokens (modelado)."
    counted: "La caché del proveedor sirvió {count} de estos tokens."
  compaction:
    open: Qué se compactó
    side: {removed: Se quitó, added: Se puso}
    summary: {key: Σ resumen, about: "Justo antes de esta llamada, un resumen sustituyó a los mensajes más antiguos. Tampoco están ya en el estado."}
    removed: {key: ╷ mensajes quitados, about: "Justo antes de esta llamada se quitaron mensajes del estado."}
    cleared: {key: ╷ resultado borrado, about: "Desde esta llamada, estos resultados se borran de la ventana. El estado los conserva."}
  close: Cerrar
  refused: El modelo rechazó esta llamada
  tools: Tools
  no_tools: No tenía ninguna tool.
  reply: Respuesta
  part: {prompt: prompt, briefs: briefs, tool_results: resultados de tools, distillates: destilados, turns: llamadas y turnos}
  from:
    prompt: propio del agente
    input: de la entrada
    graph: añadido por el grafo
    tool: "en respuesta a {agent}"
    agent: "de {agent}"
controls:
  run_live: Ejecutar en vivo
  run_live_help: Vuelve a ejecutarlo con un retardo visible del modelo y mira cómo llegan los superpasos.
  stop: Detener
  more: Más
  upload: Subir
  presets: Preajustes
  presets_help: Cada uno fija todos los controles para mostrar lo que lo distingue.
  show_rest: Ver los resultados
  ignored: Se ignoró esa parte del enlace.
  simulated: Grafo real · modelo simulado
  by_chance: "LangGraph eligió este orden al azar: {order}."
  run_again: Ejecutar otra vez
  results_pending: Los resultados aparecen cuando termine esta ejecución.
  sweep_progress: "{done} de {total} ejecuciones"
  sweep_stopped: "Detenido tras {done} de {total} ejecuciones."
real_run:
  running: "Hay una ejecución en marcha con {model}."
  ended: "La ejecución con {model} ha terminado."
  show: Verla
  earlier: Tu última ejecución no terminó, así que los paneles muestran la anterior, que sí lo hizo.
  show_attempt: Ver la ejecución que no terminó
narration:
  running: "En marcha… superpasos hasta ahora: {steps}; llamadas al modelo: {calls}."
  stopped: "Detenida. Se conserva todo lo ocurrido (superpasos: {steps}; llamadas al modelo: {calls})."
  interrupted: "La ejecución está en pausa por un interrupt, a la espera de reanudarse (superpasos: {steps})."
  failed: "La ejecución terminó en `{error}`. Se conserva todo lo anterior (superpasos: {steps})."
  done: "El estado pasó de ≈{first} a ≈{last} tokens (nodos ejecutados: {nodes}; superpasos: {steps}; llamadas al modelo: {calls})."
  thread: "Un solo hilo (invocaciones: {invocations}; pausas: {pauses})."
  block: {peaks: "Ventana más grande, en tokens", metrics: Métricas, leaked: Documentos fugados, state: Estado final}
knobs:
  help: Ayuda
  increase: Aumentar
  decrease: Reducir
  no_effect: sin efecto
  allowed: "Se admite: {allowed}."
