gate:
  recall:
    title: Cinco preguntas sobre orquestación
    summary: Ventanas, escritura, routers y handoffs, de memoria.
    task: Magallanes investiga un archivo con `buscar`, `leer` y `escribir_seccion`. Responde a las cinco.
    check:
      crossing: {label: Qué llega al supervisor}
      growth: {label: Qué llena una ventana}
      writer: {label: Quién escribe}
      architecture: {label: "Supervisor, swarm o jerarquía"}
      acknowledgement: {label: El acuse del handoff}
    hints:
      - Una ventana contiene los mensajes que recibe su agente y nada más. En cada pregunta, piensa quién pone qué en ella.
      - "Los tres patrones se distinguen por quién elige al siguiente agente: un router, el agente actual o routers dentro de routers."
      - Un handoff es una llamada a una tool. ¿Qué exige un proveedor a cada llamada de un historial?
    option:
      final_reply: Solo su respuesta final
      all_messages: Todos sus mensajes, con cada documento que leyó
      only_tool_results: Solo los resultados de sus tools
      nothing: Ninguno
      tool_results: Los resultados de las tools, sobre todo documentos enteros
      distillates: Los destilados, uno por worker
      system_prompt: El prompt de sistema
      tool_schemas: Las descripciones de las tools
      buscar: "`buscar`"
      leer: "`leer`"
      escribir_seccion: "`escribir_seccion`"
      transfer: La tool de handoff
      only_supervisor: Solo el supervisor
      each_worker: Cada worker, para su sección
      last_worker: El worker que termine el último
      everyone: El supervisor y todos los workers
      clashing: Eligen estructura y tono a ciegas, y las secciones chocan
      reducer_error: LangGraph lanza `InvalidUpdateError`
      no_cost: Nada. El mismo informe llega antes
      unread: Dejan de leer documentos
      read_only: "`buscar` y `leer`"
      all_three: Las tres
      search_only: Solo `buscar`
      write_only: "`leer` y `escribir_seccion`"
      supervisor: Un supervisor
      swarm: Un swarm
      hierarchical: Una jerarquía
      invalid_history: Una llamada a una tool sin respuesta invalida el historial
      wakes_worker: Es lo que pone en marcha al worker
      carries_brief: Le lleva el brief al worker
      saves_tokens: Acorta la ventana del supervisor
      next_call_refused: El proveedor rechaza la siguiente llamada al modelo que lleve ese historial
      worker_skipped: LangGraph ignora el `goto`
      silent: Nada. Es solo una cortesía
      runs_twice: El worker corre dos veces a la vez
      tool_message: Un `ToolMessage` con el id de la llamada
      ai_message: El `AIMessage` final del worker
      the_goto: El `goto` del `Command`
      human_message: Un `HumanMessage` con el brief
    question:
      last_message:
        ask: Con `output_mode="last_message"`, ¿qué mensajes de un worker llegan al supervisor?
        why: Con `last_message` solo vuelve la respuesta final, el destilado. Las lecturas se quedan en la ventana del worker.
      full_history:
        ask: Con `output_mode="full_history"`, ¿qué mensajes de un worker llegan al supervisor?
        why: Con `full_history` vuelven todos los mensajes del worker, documentos incluidos.
      parent_command:
        ask: Un worker termina con `Command(graph=Command.PARENT)`, cuyo update lleva todo su historial. `output_mode` es `last_message`. ¿Qué mensajes suyos llegan al supervisor?
        why: Un comando al padre se salta la envoltura que aplica `output_mode`, así que cruza todo su update.
      parallel_last_message:
        ask: Tres workers corren a la vez, con `parallel_tool_calls=True` y `last_message`. ¿Qué mensajes de cada uno llegan al supervisor?
        why: "Correr a la vez cambia el tiempo, no lo que cruza: con `last_message`, solo la respuesta final."
      monolith:
        ask: Un solo agente hace todo el encargo. ¿Qué crece hasta desbordar su ventana?
        why: En el monolito, cada documento que devuelve `leer` se queda en la única ventana.
      supervisor_window:
        ask: En un equipo bien aislado pasas de dos workers a diez. ¿Qué explica casi todo el crecimiento de la ventana del supervisor?
        why: El supervisor suma un destilado por worker. Los documentos se quedan con los workers.
      worker_window:
        ask: La ventana de un worker sube hasta unos 20.000 tokens antes de que responda. ¿Qué la llena?
        why: La ventana de un worker se llena con los documentos que lee. Su destilado solo llega al final.
      which_tool:
        ask: ¿Qué tool de Magallanes escribe y por eso debe estar en un solo sitio?
        why: "`buscar` y `leer` solo leen. `escribir_seccion` escribe, así que solo la tiene el supervisor."
      who_holds:
        ask: ¿Quién debe tener `escribir_seccion`?
        why: "Lee en paralelo y escribe en un solo sitio: solo el supervisor tiene `escribir_seccion`."
      many_writers:
        ask: Dejas que cada worker escriba su sección. ¿Qué sale mal?
        why: Los workers no ven las decisiones de los demás, así que sus secciones chocan. Ningún error te avisa.
      worker_tools:
        ask: ¿Qué tools debe tener un worker?
        why: Un worker busca y lee, con `buscar` y `leer`. Escribir es cosa del supervisor.
      broad_reading:
        ask: Hay que leer diez subtemas independientes y convertirlos en un único informe. ¿Qué patrón encaja?
        why: Mucha lectura y un solo sitio que escribe piden un único router, un supervisor.
      due_diligence:
        ask: Cuatro lectores estudian cada uno un aspecto de una empresa, y debe salir un solo memorando. ¿Qué patrón encaja?
        why: Cuatro lectores y un memorando necesitan un router que además escriba, un supervisor.
      help_desk:
        ask: Un cliente habla con facturación, pasa a soporte técnico y, en su siguiente mensaje, debe encontrar a ese mismo agente. ¿Qué patrón encaja?
        why: Si el agente actual elige al siguiente y la charla sigue con el último que habló, es un swarm.
      travel_chat:
        ask: Un agente de vuelos y otro de hoteles se pasan a un viajero según avanza la charla, sin nadie por encima. ¿Qué patrón encaja?
        why: Unos iguales que se ceden el turno, sin router, son un swarm.
      many_teams:
        ask: Treinta especialistas se reparten en cinco campos, demasiados para que elija un solo router. ¿Qué patrón encaja?
        why: Si un router tiene demasiadas opciones, dale uno a cada campo. Eso es una jerarquía.
      departments:
        ask: Un equipo de investigación y otro jurídico tienen cada uno su coordinador, y alguien debe dirigir a los dos. ¿Qué patrón encaja?
        why: Un router sobre otros routers es una jerarquía.
      why_acknowledge:
        ask: Un handoff añade un `ToolMessage` que dice poco más que «enviado». ¿Por qué importa?
        why: Un handoff es una llamada a una tool, y el proveedor rechaza un historial con una llamada sin respuesta.
      no_acknowledgement:
        ask: Tu handoff devuelve un `Command` con un `goto` y nada que responda a la llamada. ¿Qué ocurre?
        why: El salto funciona. La llamada sin respuesta se queda en el historial, y el proveedor rechaza la siguiente petición que la lleve.
      what_acknowledges:
        ask: ¿Qué mantiene válido el historial del supervisor después de llamar a una tool de handoff?
        why: Solo un `ToolMessage` con el id de la llamada responde a una llamada a una tool.

  build-supervisor:
    title: Añade un worker al supervisor
    summary: Construye un tercer worker, regístralo y mantén aislado al equipo.
    task: |-
      Ya hay dos workers. Construye un tercero, `worker_{c}`, para el subtema «{subject}», y regístralo con `create_supervisor`.

      Deben correr los tres, **solo el supervisor** puede tener `escribir_seccion` y **nada de lo que lea un worker** puede llegarle. Revisa todos los argumentos.
    forwards: "No hay fugas hacia el supervisor, que es lo que pide este ejercicio. Pero, a la ida, tu handoff entrega a cada worker todo el historial, igual que el de la lección. El hallazgo bajo la ejecución explica cómo enviar solo un brief, y en el siguiente ejercicio lo escribes tú."
    check:
      runs: {label: Se ejecuta}
      three_workers: {label: Corren los tres workers}
      one_writer: {label: Solo el supervisor puede escribir}
      no_leak: {label: No hay fugas}
    hints:
      - Construye el tercero como los otros dos. `create_supervisor` recibe grafos compilados, cada uno con su nombre.
      - "`tools=` da tools al propio supervisor. ¿Cuál debe estar ahí y en ningún otro sitio?"
      - "`output_mode` decide qué mensajes de un worker vuelven. Solo quieres el último."
    code:
      third: "TODO: el tercer worker"
      compiled: create_agent devuelve un grafo compilado.
      handoff: Ya está listo. El worker recibe su tarea, y nada del historial del supervisor.
      describe: "Entrega su tarea a {worker}."
      brief: &brief |-
        OBJETIVO: Establece los hechos sobre el subtema «{subtopic}» de la expedición.
        FORMATO DE SALIDA: Una lista de afirmaciones con su doc_id, en 2.000 tokens como máximo.
        TOOLS/FUENTES: Usa buscar y leer solo en este corpus. Descarta los rumores.
        LÍMITES: Como máximo 5 llamadas a tools. No salgas de tu subtema. No escribas el informe.
      request: "Investiga estos subtemas de la expedición: {names}. Responde con una lista de afirmaciones, cada una con su doc_id, en 1.000 tokens como máximo. Haz como máximo 5 llamadas a tools."
    reason:
      no_supervisor: No se llamó a ningún modelo, así que nadie supervisó. `app` debe ser lo que devuelve `create_supervisor`, compilado.
      too_few: "Workers que corrieron: {count}. ¿Está el tercero en la lista que recibe `create_supervisor`?"
      other_name: "No corrió ningún worker llamado `worker_{c}`."
      idle_worker: "`{worker}` respondió sin consultar a un modelo ni citar un documento."
      worker_writes: "`{worker}` tiene `escribir_seccion`. Los workers leen, y se escribe en un solo sitio."
      nobody_writes: El supervisor no tiene `escribir_seccion`, así que nadie puede escribir el informe.
      leaked: "Además de su respuesta, llegaron al supervisor {count} mensajes de `{worker}`: ≈{tokens} tokens."
      long_reply: "La respuesta de `{worker}` copia tramos enteros de lo que leyó. Documentos fugados: {count}. Pídele afirmaciones breves."

  write-handoff:
    title: Escribe el handoff
    summary: Haz que una tool de handoff lleve el brief, y nada más.
    task: |-
      El supervisor tiene un brief para `worker_{a}` y otro para `worker_{b}`, y no llega ninguno. Termina `make_handoff`.

      Cada worker debe empezar con **su brief y nada más**. El historial del supervisor debe conservar **cada llamada de handoff, con su respuesta**.
    check:
      runs: {label: Se ejecuta con los dos workers}
      own_tool: {label: Se usa tu tool}
      carries: {label: El brief llega al worker}
      alone: {label: Al worker no le llega nada más}
      remembered: {label: El historial del supervisor queda completo}
    hints:
      - '`create_supervisor` pone su tool de serie salvo que la tuya tenga `metadata` con la clave `"__handoff_destination"`, cuyo valor es el nombre del worker.'
      - "Un nombre en `goto` entrega todo el estado. `Send(worker, estado)` entrega el estado que tú le des: aquí, `messages` con un solo `HumanMessage`."
      - "Del subgrafo del supervisor solo sale `update`. Pon `history` en su `messages` y, detrás, un `ToolMessage` con `tool_call_id=runtime.tool_call_id`."
    code:
      describe: "Entrega su brief a {worker}."
      history: el del supervisor; acaba en esta llamada
      goto: "TODO: envía solo el brief"
      update: "TODO: conserva el historial y responde a la llamada"
      mark: "TODO: dile a create_supervisor que este es el handoff del worker"
      given: Lo demás ya está listo.
      brief: *brief
      request: "Escribe un informe sobre estos subtemas de la expedición: {names}."
    reason:
      too_few: "Workers que consultaron a un modelo: {count}. Deben hacerlo los dos, cada uno tras una llamada a su tool `transfer_to_`."
      other_names: "Los workers deben ser `worker_{a}` y `worker_{b}`."
      stock: "El supervisor llamó a `{tool}` sin ningún brief. Esa es la tool de serie, que `create_supervisor` usa salvo que la tuya tenga el metadato `__handoff_destination` y esté en `tools=`."
      not_carried: "El brief que escribió el supervisor no está en la primera ventana de `{worker}`. Envía el argumento `brief` de la tool."
      more: "Además de su brief, `{worker}` empezó con parte de la conversación del supervisor. Mensajes: {count}, ≈{tokens} tokens."
      unanswered_call: "La llamada del handoff no tiene respuesta. Añade a `update` un `ToolMessage` con su `tool_call_id`."
      forgotten: "En la última ventana del supervisor faltan sus propias llamadas de handoff, así que no sabe qué pidió. Pon su historial en `update`. LangGraph descarta el `update` de una tool cuando `goto` es una lista, así que dale un solo `Send`."

  third-worker:
    title: Escribe el brief del tercer worker
    summary: Escribe un brief que un worker pueda cumplir por sí solo.
    task: |-
      Los workers A y B ya tienen su brief. Escribe el del worker C, sobre el subtema **«{subject}»**. Es todo lo que C sabrá.

      Necesita los cuatro elementos y debe prohibir escribir el informe. Usa los encabezados o tus propias palabras.
    check:
      objective: {label: Un objetivo real}
      format: {label: Un formato de salida real}
      sources: {label: Tools y fuentes reales}
      limits: {label: Límites reales}
      no_writing: {label: Prohíbe escribir el informe}
      coverage: {label: El subtema queda cubierto}
      no_overlap: {label: Ningún documento se lee dos veces}
    hints:
      - "El worker no ve tu plan. Nombra su subtema, «{subject}», y ningún otro."
      - "Di qué debe volver y cuánto puede ocupar: afirmaciones, cada una con su `doc_id`, con un tope de tokens. Luego nombra las tools, `buscar` y `leer`."
      - "Pon tres límites: un tope de llamadas (diez bastan), no salirse a otros subtemas y no escribir el informe."

  split-overlap:
    title: Rehaz un reparto que se solapa
    summary: Dos workers comparten un subtema. Predice el coste y elimínalo.
    task: |-
      El worker A tiene «{a_name}» **y** «{c_name}». El worker C también tiene «{c_name}». Los dos devuelven solo su último mensaje.

      Predice qué le cuesta eso al supervisor. Luego rehaz el reparto para que ningún documento se lea dos veces y los tres subtemas queden cubiertos. Cada brief conserva sus cuatro elementos.
    wide: "OBJETIVO: Establece los hechos sobre los subtemas «{a_name}» y «{c_name}» de la expedición."
    plea: Por favor, intenta no repetir el trabajo de nadie.
    check:
      prediction: {label: Lo que cuesta un solapamiento}
      elements: {label: Los dos briefs tienen los cuatro elementos}
      no_overlap: {label: Ningún documento se lee dos veces}
      coverage: {label: La cobertura se mantiene}
    hints:
      - Los workers están aislados, así que al supervisor solo le llega una cosa de cada uno. ¿Y si dos leen los mismos papeles?
      - A no ve lo que lee C, así que pedirle que no lo repita no cambia nada. Cambia lo que A debe averiguar.
      - "Dale a cada subtema un solo dueño: quita «{c_name}» del objetivo de A."
    option:
      repeated_distillate: Las mismas afirmaciones llegan dos veces, repetidas en dos destilados
      documents: Los documentos enteros que leyeron los dos workers
      search_hits: Los resultados de búsqueda de los dos workers
      nothing: Nada. LangGraph fusiona lo que es igual
    question:
      prediction:
        ask: Con el reparto tal como estaba, ¿qué consume presupuesto del supervisor sin aportar nada?
        why: La predicción no es correcta. El aislamiento se mantiene, así que las lecturas se quedan con los workers, y nadie compara sus respuestas. ¿Qué vuelve de cada uno?

  mastery:
    title: Ejercicio de dominio
    summary: Diagnostica un brief, reescríbelo y audita una traza. Sin pistas.
    task: Un supervisor envió el brief de abajo. Di qué le falta y predice cada fallo. Luego reescríbelo para el subtema **«{subject}»** y audita la traza de otra ejecución. No hay pistas.
    vague: Investiga el subtema 3 y devuelve lo que encuentres.
    check:
      missing: {label: Nombra lo que falta}
      failures: {label: Predice cada fallo}
      rewrite: {label: Reescribe el brief}
      trace: {label: Lee la traza}
    option:
      objective: Un objetivo concreto
      format: Un formato de salida
      sources: Tools y fuentes
      limits: Límites
      model: El nombre del modelo
      graph: Una descripción del grafo
      gaps: Huecos e información que se pierde
      duplicates: Los workers duplican el trabajo
      long_replies: Respuestas de unos 10.000 tokens
      uncited: Afirmaciones sin doc_id
      wrong_claims: Rumores dados por hechos
      invented_ids: Ids inventados
      more_calls: Muchas más llamadas a tools
      crash: El grafo lanza un error
    question:
      missing:
        ask: ¿Qué elementos de un brief completo faltan? Marca todos los que falten.
        why: "Un brief completo tiene cuatro elementos: objetivo, formato de salida, tools y fuentes, y límites. Lo que marcaste no coincide con lo que le falta a este."
      without_objective:
        ask: Sin objetivo, ¿qué esperas?
        why: Sin objetivo, los workers buscan las mismas palabras genéricas. Duplican trabajo y dejan huecos.
      without_format:
        ask: Sin formato de salida, ¿qué esperas?
        why: Sin formato, el worker devuelve extractos largos y sin ids, que llenan la ventana del supervisor.
      without_sources:
        ask: Sin tools ni fuentes, ¿qué esperas?
        why: Si nada se dice de las fuentes, el worker se fía de cualquier resultado, rumores incluidos, o inventa ids.
      without_limits:
        ask: Sin límites, ¿qué esperas?
        why: Sin límites, el worker sigue referencias a otros subtemas. Hace más llamadas y duplica lecturas.
