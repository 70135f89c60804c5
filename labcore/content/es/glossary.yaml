glossary:
  title: Glosario
  close: Cerrar
  term:
    superstep:
      name: Superpaso
      forms: [superpaso, superpasos]
      meaning: Una ronda de la ejecución. Todos los nodos que están listos corren sobre el mismo estado, y sus escrituras se combinan cuando termina el último.
    reducer:
      name: Reducer
      forms: [reducer, reducers]
      meaning: Una función asociada a una clave del estado. Recibe el valor actual y una escritura, y devuelve el valor que queda.
    subgraph:
      name: Subgrafo
      forms: [subgrafo, subgrafos]
      meaning: Un grafo compilado que corre dentro de un nodo de otro grafo, su padre. Puede tener su propio estado.
    moment:
      name: Momento
      forms: [momento]
      meaning: Una posición del deslizador. Cuentan también los superpasos de los subgrafos, así que puede haber más momentos que superpasos en el grafo principal.
    token:
      name: Token
      forms: [token, tokens]
      meaning: La unidad en la que un modelo mide el texto, y en la que se cobra. El laboratorio calcula cuatro caracteres por token.
    window:
      name: Ventana
      forms: [ventana, ventanas]
      meaning: "Todo lo que recibe un modelo en una llamada: su prompt, los mensajes anteriores y sus tools. Si supera su límite, el modelo la rechaza."
    expedition:
      name: La expedición
      forms: [expedición]
      meaning: La expedición de Valdeolmos, un viaje inventado en busca de especias, de 1531 a 1534. Los agentes escriben un informe a partir de su archivo, con 200 documentos sobre diez subtemas.
    monolith:
      name: Monolito
      forms: [monolito]
      meaning: Un solo agente que busca, lee y escribe, todo en la misma ventana.
    supervisor:
      name: Supervisor
      forms: [supervisor, supervisores]
      meaning: El agente que reparte el trabajo, recoge las respuestas y escribe el informe.
    worker:
      name: Worker
      forms: [worker, workers]
      meaning: Un agente al que se le encarga una parte del trabajo, y que la hace en su propia ventana.
    brief:
      name: Brief
      forms: [brief, briefs]
      meaning: Las instrucciones de un worker. Un brief completo tiene objetivo, formato de salida, tools y fuentes, y límites.
    handoff:
      name: Handoff
      forms: [handoff, handoffs]
      meaning: La cesión del control de un agente a otro, junto con lo que el segundo recibe para empezar.
    distillate:
      name: Destilado
      forms: [destilado, destilados]
      meaning: Lo que devuelve un worker en lugar de todo lo que leyó. Es una lista breve de afirmaciones, cada una con el id de su documento.
    leak:
      name: Fuga
      forms: [fuga, fugas, fugan, fugado, fugaron]
      meaning: Un documento que leyó un worker se ha fugado cuando su texto, o más de un tercio de él, aparece en la ventana del supervisor.
    key_fact:
      name: Hecho clave
      forms: [hecho clave, hechos clave]
      meaning: Un dato del archivo que un buen informe debería recoger. El laboratorio guarda la lista para puntuar los informes, y ningún agente la ve.
    coverage:
      name: Cobertura
      forms: [cobertura]
      meaning: La parte de los hechos clave del encargo que recoge el informe.
    hearsay:
      name: Rumor
      forms: [rumor, rumores]
      meaning: Un documento que cuenta los sucesos de oídas y con datos falsos. La búsqueda lo señala como tal.
    cache:
      name: Caché de prompts
      forms: [caché de prompts, caché]
      meaning: La copia que guarda un proveedor del comienzo de un prompt anterior. Una llamada que empieza igual paga mucho menos por esa parte.
    middleware:
      name: Middleware
      forms: [middleware]
      meaning: Código que create_agent ejecuta alrededor de cada llamada al modelo o a una tool, y que puede cambiarla.
