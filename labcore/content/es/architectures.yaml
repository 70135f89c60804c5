architectures:
  prompt:
    brief: |-
      OBJETIVO: {objective}
      FORMATO DE SALIDA: Una lista de afirmaciones, cada una con su doc_id, en {tokens} tokens como máximo.
      TOOLS/FUENTES: Usa buscar y leer solo en este corpus. Descarta los rumores y no inventes ids.
      LÍMITES: Como máximo {calls} llamadas a tools. No salgas de tu subtema.
    survey: "Establece los hechos sobre el subtema «{name}» de la expedición: {scope}."
    follow_up: ¿Qué fue de los hombres que fueron dejados atrás?
    sequel: los hombres dejados atrás
    questions: Responde a la pregunta de cada brief en un informe breve.
    monolith: >-
      Trabajas a solas. Cumple tú todos los briefs de abajo, cada uno con sus límites; el que lleva "after" espera al que
      nombra. Después escribe el informe entero en una sola llamada a escribir_seccion, con los doc_id.
    supervisor: >-
      Diriges un equipo de investigación. Envía a cada miembro su brief, palabra por palabra; el que lleva "after" espera
      al que nombra. Después escribe el informe entero en una sola llamada a escribir_seccion, con los doc_id.
    lead: >-
      Diriges uno de los equipos. Envía a cada worker su brief, palabra por palabra; el que lleva "after" espera al que
      nombra. Después responde con una sección por cada uno, que empiece por '## Título', con los doc_id.
    order: "Haz que tu equipo cumpla sus briefs y devuelve estas secciones: {sections}."
    router: Eres un router. Envía cada brief de abajo a su especialista, palabra por palabra y todos en este turno.
    reception: Recibes al usuario. Cede al especialista cualquier pregunta sobre el archivo.
    specialist: |-
      Eres {worker} y te dedicas a investigar. Cumple tu brief cada vez que el usuario pregunte, y respóndele tú.
      <brief>
      {brief}
      </brief>
    answering:
      monolith: "Trabajas a solas. Cada vez que el usuario pregunte, cumple el brief de abajo y responde bajo '## Título', con los doc_id."
      supervisor: "Diriges un equipo. Cada vez que el usuario pregunte, envía el brief de abajo palabra por palabra. Después responde bajo '## Título', con los doc_id."
      writer: "Con lo que encontró tu colega, responde al usuario bajo '## Título', con los doc_id."
    peer: |-
      Eres {worker} y te dedicas a investigar. Cumple tu brief; después expón tus hallazgos y cede el turno en el mismo mensaje.
      <brief>
      {brief}
      </brief>
    writer: >-
      Tus colegas ya han cumplido los briefs de abajo. Con sus hallazgos, escribe el informe entero en una sola llamada a
      escribir_seccion, con los doc_id.
  setting:
    architecture:
      label: Arquitectura
      help: Cuál de las seis muestran los paneles. La tabla de abajo las ejecuta todas.
      values: {supervisor: Supervisor, monolith: Monolito, tool_supervisor: Supervisor con tools, swarm: Swarm, hierarchical: Jerarquía, router: Router}
    task:
      label: Tarea
      help: >-
        **Amplia**: subtemas independientes, con diez llamadas a tools cada uno. **Encadenada**: lo mismo, y una subtarea
        más que necesita un hallazgo de la primera. **Pequeña**: una pregunta por subtema, con una búsqueda y una lectura.
        **Dos turnos**: una de esas preguntas, hecha dos veces en una conversación.
      values: {breadth: Amplia, chained: Encadenada, small: Pequeña, two_turns: Dos turnos}
    subtopics: {label: Subtemas, help: Cuántos de los subtemas del archivo abarca el encargo.}
    window: {label: Ventana (tokens), help: El modelo rechaza un prompt mayor que esto.}
  idle: {subtopics: La conversación trata de una sola pregunta.}
  about:
    router: Clasifica, reparte y reúne
    monolith: Un agente, una ventana
    supervisor: create_supervisor, con briefs
    tool_supervisor: Cada worker es una tool
    swarm: Se pasan el historial entero
    hierarchical: Un supervisor de jefes de equipo
  told:
    monolith: "Un solo agente lo hizo todo, y su ventana llegó a ≈{peak} tokens."
    swarm: "Cada agente heredó el historial entero, y las ventanas subieron hasta ≈{peak} tokens."
    supervised: "El supervisor llegó a ≈{lead} tokens, y la mayor ventana de su equipo, a ≈{worker}."
    routed: "El router eligió en una llamada de ≈{lead} tokens, y la mayor ventana posterior fue de ≈{worker}."
    remembered: "El primer turno llevó {first} llamadas al modelo y el segundo, {second}: el agente que respondió seguía activo."
    afresh: "El primer turno llevó {first} llamadas al modelo y el segundo, {second}: cada petición recorre otra vez todo el camino."
    spent: "Hicieron falta {calls} llamadas al modelo y ≈{tokens} tokens."
    covered: "El informe recoge el {coverage}% de los hechos clave."
    chain_followed: "La subtarea encadenada tenía en su ventana el hallazgo que necesitaba: obtuvo {found} de sus {total} hechos."
    chain_broken: "El brief de la subtarea encadenada no llevaba el hallazgo de la primera: obtuvo {found} de sus {total} hechos."
    overflow: "La ventana de `{agent}` llegó a ≈{tokens} tokens, por encima del límite de {window}. Documentos leídos: {read}. No se escribió el informe."
  measure:
    peak: Ventana máxima
    tokens: Tokens totales
    calls: Llamadas al modelo
    seconds: Tiempo (modelado)
    coverage: Cobertura
    cost: Coste sin caché
    cached_share: En caché (modelado)
    cached_cost: Coste con caché
  lineup:
    title: El mismo encargo en las seis
    running: "Ejecutando: {name}"
    overflowed: Desbordó; sin informe
    failed: "Falló: {error}"
    best: el mejor
    shown: en los paneles
    stopped: Detenida
    money: "{amount} $"
    price_in: Entrada, $ por millón de tokens
    price_out: Salida, $ por millón de tokens
    price_cached: Leídos de la caché
    price_write: Escritos en la caché
    price_help: Es un precio de ejemplo por millón de tokens. Pon el de tu proveedor. Si no cobra más por escribir en su caché, pon ahí el precio de entrada.
    bad_price: "En el enlace, `{name}` debe ser un número de 0 a {high}; se usa el precio de ejemplo."
    note: >-
      ★ señala la mejor de las que terminaron. Las barras rayadas cuentan solo hasta el fallo. El tiempo es modelado, no
      medido: una llamada tarda {latency} s, lee {read} tokens por segundo y escribe {written}.
      La caché se modela a partir del comienzo sin cambios de cada llamada, salvo que la haya contado un proveedor.
    verdict:
      overflowed: "Sin ventana suficiente: {names}."
      peak: "La ventana del monolito llegó a {ratio}× la mayor del equipo con supervisor."
      dearer: "El supervisor gastó un {percent}% más de tokens que el monolito."
      cheaper: "El supervisor gastó un {percent}% menos de tokens que el monolito."
      covers_less: "Sus workers aislados cubrieron el {supervisor}% de los hechos clave, y el monolito, el {monolith}%."
      fits: "El supervisor terminó, y ninguna ventana de su equipo pasó de ≈{peak} tokens."
      survives: "El supervisor terminó con el {coverage}% de los hechos clave, y ninguna ventana de su equipo pasó de ≈{peak} tokens."
    try: "Prueba:"
    preset: {overflow: Demasiado para una ventana, chained: Una subtarea necesita a otra, small: Muy poco para delegar, two_turns: Preguntar dos veces}
  sweep:
    title: "De 1 a {most} subtemas"
    intro: Ejecuta las seis en cada tamaño, con esta tarea y esta ventana, para ver dónde deja de caber cada una.
    start: Ejecutar el barrido
    limit: límite de la ventana
    overflows: "{name} desborda cuando los subtemas llegan a {subtopics}."
    fits: "Caben en la ventana en todos los tamaños ejecutados: {names}."
    key: ✕ señala una ejecución que no terminó. Puede haber líneas superpuestas.
    design: Diseño
    scored: Cada tamaño se puntúa solo con los hechos de sus propios subtemas.
    table: El barrido en una tabla
  published:
    title: Junto a las cifras publicadas
    intro: >-
      Aquellas se midieron con modelos reales y en otras tareas. Las del laboratorio salen de ejecutar su modelo simulado,
      así que compara la tendencia y no los dígitos.
    header: {claim: Lo publicado, source: Fuente, lab: En este laboratorio}
    missing: Con estos ajustes no terminó una de las ejecuciones necesarias.
    distillate:
      claim: Un worker gasta decenas de miles de tokens y devuelve entre 1.000 y 2.000.
      source: "Anthropic, «Effective context engineering for AI agents»"
      lab: "La ventana del worker más cargado llegó a ≈{window} tokens, y devolvió ≈{reply}."
    tokens:
      claim: Un agente usa unas 4 veces los tokens de un chat, y un sistema multiagente, unas 15.
      source: "Anthropic, «How we built our multi-agent research system»"
      lab: "El supervisor usó {ratio}× los tokens del monolito. Aquí un equipo no puede leer más que un solo agente."
    parallel:
      claim: El trabajo en paralelo redujo el tiempo de investigación hasta un 90%.
      source: "Anthropic, «How we built our multi-agent research system»"
      lab: "La ejecución del supervisor dura un {percent}% menos que sus llamadas puestas en fila (modelado)."
    calls:
      tool_supervisor:
        claim: Con subagentes, una petición cuesta 4 llamadas al modelo, y 8 si se hace dos veces.
        source: &langchain Documentación de LangChain sobre sistemas multiagente
        lab: "El supervisor con tools necesita {first} y {both}. Nuestro especialista busca y luego lee, mientras que el suyo llama a una sola tool: de ahí una llamada más por turno."
      swarm:
        claim: Con handoffs cuesta 3, y 5 si se hace dos veces.
        source: *langchain
        lab: "El swarm necesita {first} y {both}: la misma llamada de más por turno, y el mismo ahorro del segundo handoff."
      router:
        claim: Con un router cuesta 3, y 6 si se hace dos veces.
        source: *langchain
        lab: "El router necesita {first} y {both}. Además de esa llamada de más, el nuestro siempre reúne en una llamada aparte, mientras que su único especialista responde al usuario."
    chained:
      claim: El aislamiento pierde cuando unas subtareas dependen de otras; conviene compartir la traza entera.
      source: "Cognition, «Don't Build Multi-Agents»"
      lab: "En la tarea encadenada de la expedición con un subtema, los workers aislados cubren el {supervisor}% y el swarm, que comparte su traza, el {swarm}%."
  assumptions:
    title: Qué hace justa la comparación y qué se ha simplificado
    items:
      - Las seis reciben los mismos briefs, las mismas tools y el mismo presupuesto de llamadas, y terminan al escribir el informe.
      - El monolito y los supervisores pueden hacer varias llamadas a tools en un turno. El swarm no, porque una llamada junto a un handoff quedaría sin respuesta.
      - Los supervisores envían los briefs palabra por palabra. Uno que copiase el primer hallazgo en el brief siguiente arreglaría la tarea encadenada.
      - Un worker simulado busca primero y lee después. Un modelo real podría dar con el nombre que le falta y volver a buscar.
      - El modelo simulado lee igual de bien una ventana llena que una vacía, lo que favorece al monolito y al swarm. Ninguno de los dos recorta ni resume su historial.
