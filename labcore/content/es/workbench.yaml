workbench:
  diagram: Grafo
  diff: Cambios del estado
  curves: {lead: Crecimiento del contexto, state: Crecimiento del estado}
  chart: {lead: Agente principal, workers: Workers, state: Tamaño del estado, inputs: Lo que recibe cada nodo}
  peak: "pico ≈{count} tokens"
  no_calls: sin llamadas
  axis: paso
  limit: "ventana {count}"
  limit_far: "ventana, fuera de escala"
  split: Desglosar
  pinned: ejecución fijada
  open_all: Abrir subgrafos
  fold_all: Plegar subgrafos
  diagram_below: El diagrama está debajo de los paneles.
  scrubber: Paso de la ejecución
  position: "Paso {number} de {total}"
  play: Reproducir
  pause: Pausar
  previous: Paso anterior (←)
  next: Paso siguiente (→)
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
  window_of: "Ventana de {agent}"
  open_window: Ver dentro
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
  run_live_help: Vuelve a ejecutarlo con un retardo visible del modelo y mira cómo llegan los pasos.
  stop: Detener
  show_code: Ver código
  code_title: El código que construyó este grafo
  code_intro: El grafo de la página es el resultado de esta llamada.
  more: Más
  upload: Subir
  no_effect: sin efecto
  ignored: Se ignoró esa parte del enlace.
  simulated: Grafo real · modelo simulado
  sweep_progress: "{done} de {total} ejecuciones"
  sweep_stopped: "Detenido tras {done} de {total} ejecuciones."
narration:
  running: "En marcha… superpasos hasta ahora: {steps}; llamadas al modelo: {calls}."
  stopped: "Detenida. Se conserva todo lo ocurrido (superpasos: {steps}; llamadas al modelo: {calls})."
  interrupted: "La ejecución está en pausa por un interrupt, a la espera de reanudarse (superpasos: {steps})."
  failed: "La ejecución terminó en `{error}`. Se conserva todo lo anterior (superpasos: {steps})."
  done: "El estado pasó de ≈{first} a ≈{last} tokens (nodos ejecutados: {nodes}; superpasos: {steps}; llamadas al modelo: {calls})."
  block: {peaks: "Ventana más grande, en tokens", metrics: Métricas, leaked: Documentos filtrados, state: Estado final}
