gate:
  fit-budget:
    title: Ajústate al presupuesto
    summary: Una ventana, un precio y un informe que debe salir entero.
    task: |-
      Informa sobre **{subtopics} subtemas** con una ventana de **{window} tokens**. No gastes más de **{dollars} dólares**, con caché de prompts y los precios de ejemplo de la página Contexto. Conserva el **90 %** de los hechos clave.

      Vale cualquier combinación de palancas. La tuya se ejecuta, y se mide esa ejecución.
    check:
      fits: {label: Todas las llamadas caben en la ventana}
      cost: {label: El coste no supera el presupuesto}
      coverage: {label: El informe conserva sus hechos}
    hints:
      - Un worker lee ocho documentos, unos 20.000 tokens. ¿Caben en esta ventana?
      - Cada resumen es una respuesta larga, y la salida cuesta cuatro veces más que la entrada. Borrar es gratis, pero olvida.
      - Donde cabe un worker, lo más barato es solo aislar. Donde no cabe, borra los resultados y toma notas.
  capstone:
    title: "Proyecto: el mostrador del archivo"
    summary: Un router, un supervisor, un handoff y estado híbrido en un solo grafo.
    task: |-
      Termina `app`. Recibe un `request` y acaba con un `answer`. Se ejecutará con peticiones que no has visto.

      - **`router`** envía a `supervisor` la petición que nombre {x}, {y} o {z}, y cualquier otra a `desk`.
      - **`supervisor`** lanza un `researcher` por cada tema nombrado y le da solo ese tema. Cuando vuelven, responde con todos sus hallazgos.
      - **`researcher`** ejecuta `research`. Su hallazgo va a la clave compartida `findings`, y su documento sigue siendo privado.
      - **`desk`** cede a `archivist` la petición que traiga un ticket, como `#120`, con el ticket en `ticket`. Las demás las responde él.
    check:
      runs: {label: Toda petición recibe respuesta}
      routes: {label: El router elige bien}
      delegates: {label: "Un investigador por tema, y de vuelta al supervisor"}
      hybrid: {label: "Se comparten los hallazgos, no los documentos"}
      hands_off: {label: El handoff lleva el ticket}
    hints:
      - "Un nodo elige el siguiente con `Command(goto=...)`. `topics_in` dice al router y al supervisor qué se nombró."
      - "`Send(\"researcher\", estado)` lanza un investigador con el estado que tú prepares. Varios escriben `findings` en un superpaso, así que necesita un reducer."
      - "El supervisor se ejecuta dos veces: sin hallazgos reparte, y con ellos responde. El `Command` de `desk` puede llevar `goto` y `update` a la vez."
    code:
      given: El resto ya está hecho.
      shared: "TODO: la clave que comparten los investigadores"
      router: "TODO: elegir"
      supervisor: "TODO: repartir o responder"
      researcher: "TODO: ejecutar research y compartir solo su hallazgo"
      desk: "TODO: ceder los tickets"
      hello: ¿En qué puedo ayudarte?
      ordered: "La copia del ticket {ticket} va de camino."
    unseen:
      one: "Cuéntame qué tenéis sobre esto: {first}."
      two: "Escribo sobre {first}. ¿Puedes añadir también {second}?"
      three: "{first}, {second} y {third}, por favor"
      other: ¿A qué hora abrís los sábados?
      ticket: "Mi copia no llegó. Era el ticket #, creo."
    reason:
      misrouted: "La petición `{request}` debía ir a `{wanted}`, y solo ahí."
      no_answer: "La petición `{request}` terminó sin nada en `answer`."
      sees_more: "Un investigador recibió la petición entera, `{request}`. Envíale solo su tema."
      other_topics: "Investigadores lanzados para `{request}`: {count}. Hacen falta {wanted}, cada uno con un tema."
      no_return: El supervisor no volvió a ejecutarse después de sus investigadores.
      document: "Un documento llegó a la clave compartida `{key}`. De `research` solo debe salir el hallazgo."
      unread: "Para `{request}` se leyeron menos documentos que temas nombrados. Ejecuta `research` para cada uno."
      not_shared: "Para `{request}`, `findings` debe tener un hallazgo por tema, y `answer` debe contenerlos todos."
      needless: "`{request}` no trae ticket y aun así llegó a `archivist`."
      kept: "`{request}` trae un ticket y nunca llegó a `archivist`."
      no_ticket: "Para `{request}`, `archivist` no encontró en `ticket` el ticket, y solo el ticket."
gates:
  levers:
    peak: "La mayor ventana tuvo ≈{peak} tokens."
    cost: "Costó {spent} dólares, con el {share}% de la entrada desde la caché."
    coverage: "El informe recoge el {covered}% de los hechos clave."
  reason:
    off_cost: "Costó {spent} dólares. Solo el {share}% de la entrada vino de la caché."
    off_coverage: "El informe recoge el {covered}% de los hechos clave."
  problem:
    no_lever: "Aquí no hay ninguna palanca «{name}». Las palancas son: {allowed}."
