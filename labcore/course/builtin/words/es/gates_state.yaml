gate:
  choose-pattern:
    title: Elige un patrón de estado
    summary: Tres sistemas. Elige el patrón de cada uno y di por qué.
    task: Para cada sistema, elige cómo deben guardar el estado sus agentes y la razón que lo decide.
    check:
      patterns: {label: El patrón de cada caso}
      reasons: {label: La razón de cada patrón}
    hints:
      - "Hazte cuatro preguntas: cuántos agentes hay, si corren en orden o a la vez, si necesitan la salida de los demás y si guardan datos de trabajo privados."
      - Primero deciden los datos privados junto a una coordinación común. Después, el trabajo independiente o tener cinco agentes o más. Lo que queda es el caso sencillo.
    option:
      shared: Estado compartido
      isolated: Estado aislado
      hybrid: Estado híbrido
      few_in_order: Pocos agentes corren en orden y cada uno parte del anterior
      independent: Los agentes trabajan a la vez y no necesitan nada de los demás
      private_data: Se coordinan con claves comunes y cada uno guarda sus datos de trabajo
      cheapest: Este patrón siempre gasta menos tokens
      underscore: LangGraph oculta las claves que empiezan por guion bajo
    question:
      shared_reason: {ask: "¿Por qué?", why: "El estado compartido se elige porque pocos agentes dependientes corren en orden y nada puede chocar."}
      isolated_reason: {ask: "¿Por qué?", why: "El estado aislado se elige porque el trabajo es paralelo e independiente y nadie necesita ver lo demás."}
      hybrid_reason: {ask: "¿Por qué?", why: "El estado híbrido se elige cuando hay datos privados junto a una coordinación común. El guion bajo es solo un acuerdo."}
      newsroom:
        ask: Un investigador, un analista y un redactor corren uno tras otro, y cada uno usa lo anterior.
        why: "Investigador, analista y redactor son tres agentes dependientes en orden fijo: basta el estado compartido."
      recipe:
        ask: Un agente redacta una receta y otro calcula después su tabla nutricional a partir del borrador. Ninguno guarda notas.
        why: "La receta tiene dos agentes en orden, sin nada que ocultar: basta el estado compartido."
      minutes:
        ask: Se transcribe una reunión, se resume la transcripción y el resumen se convierte en una lista de tareas. Cada cosa la hace un agente.
        why: "La reunión pasa por tres agentes dependientes, en orden: basta el estado compartido."
      tickets:
        ask: Cuatro agentes atienden por turno una incidencia (clasificar, consultar, redactar, revisar) y cada uno lee todo lo que escribieron los demás.
        why: "La incidencia tiene cuatro agentes en orden y todos quieren verlo todo: estado compartido."
      translators:
        ask: Cinco traductores pasan el mismo texto a cinco idiomas, todos a la vez.
        why: "Los traductores trabajan en paralelo y no se necesitan: aíslalos."
      scanners:
        ask: Ocho agentes buscan contraseñas expuestas al mismo tiempo, cada uno en un repositorio distinto.
        why: "Los ocho rastreadores trabajan en paralelo y no se necesitan: aíslalos."
      branches:
        ask: Seis agentes auditan las cuentas de seis sucursales. Empiezan juntos y ninguna auditoría depende de otra.
        why: "Las seis auditorías son independientes y corren a la vez: aíslalas."
      reviewers:
        ask: Tres revisores puntúan un artículo al mismo tiempo, y a ninguno debe influirle la opinión de otro.
        why: "Solo hay tres revisores, pero trabajan en paralelo y no deben verse: aíslalos."
      specialists:
        ask: Un supervisor guía a tres especialistas por unas fases que todos siguen. Comparten sus resultados y se guardan los cálculos intermedios.
        why: "Los especialistas comparten la coordinación y guardan cálculos privados: eso es híbrido."
      claims:
        ask: Tres agentes llevan un parte de seguro por unas fases que todos siguen. Cada uno guarda puntuaciones de riesgo en bruto que los demás no deben usar.
        why: "La fase del parte es común y las puntuaciones en bruto son privadas: eso es híbrido."
      tutor:
        ask: Un planificador, un tutor y un examinador siguen el avance de un alumno. El planificador guarda los planes descartados, y el examinador, sus notas de corrección.
        why: "El avance del alumno es común; los planes y las notas, privados: eso es híbrido."
      auction:
        ask: Un coordinador y dos compradores siguen qué lote se subasta y qué se ha ganado. Cada comprador guarda sus propias tasaciones.
        why: "El lote de la subasta es común y las tasaciones son privadas: eso es híbrido."

  fix-conflict:
    title: Arregla un conflicto de escritura
    summary: Dos nodos escriben una clave en el mismo superpaso. Conserva los dos resultados.
    task: |-
      Los nodos `{first}` y `{second}` escriben `{key}` en el mismo superpaso, y el grafo falla.

      Arréglalo para que **sobrevivan los dos resultados** y los nodos **sigan corriendo juntos**. El corrector llama a `app` con su propio `{input}`.
    check:
      runs: {label: Se ejecuta}
      parallel: {label: Los dos nodos corren en un superpaso}
      survive: {label: Sobreviven los dos resultados}
    hints:
      - Corrige el script tal como está y mira el superpaso que falla. ¿Qué le falta saber a LangGraph sobre la clave?
      - "Los nodos y las aristas están bien. El arreglo va donde se declara `{key}`."
      - "`Annotated[el_tipo, una_función]` le dice a LangGraph cómo fusionar dos valores. ¿Qué función une dos listas?"
    reason:
      never_ran: "`{node}` no llegó a correr. Los dos nodos deben partir de `START`."
      in_turn: Los nodos corrieron en superpasos distintos. Eso esconde el conflicto y renuncia al trabajo en paralelo.
      wrote_nothing: "`{node}` corrió, pero no escribió ningún resultado."
      lost: "`{node}` escribió `{value}`, y no está en el estado final."

  design-hybrid:
    title: Diseña un estado híbrido
    summary: Decide qué comparten cuatro agentes y qué se guarda cada uno.
    task: |-
      Cuatro agentes corren en este orden: `{a}`, `{b}`, `{c}`, `{d}`. Añade las claves, sus reducers y quién escribe y lee cada una.

      - `{b}` necesita el resultado de `{a}`; `{c}`, el de {c_needs}; `{d}`, el de {d_needs}.
      - Además, cada agente tiene una clave propia para sus datos de trabajo, que ningún otro usa.
    check:
      runs: {label: Se ejecuta}
      fed: {label: Cada agente recibe lo que necesita}
      owned: {label: Cada agente tiene una clave propia}
    hints:
      - Empieza por los resultados. Dale a cada agente una clave de salida y pon como lectores a quienes la necesitan.
      - "Después añade otra clave por agente, como `_{a}_notes`, que solo escriba él y que no lea nadie más."
      - Una clave sin reducer debe escribirse antes de leerse. Si un agente la lee primero, haz que la escriba `START`.

  plan-review:
    title: Planifica, ejecuta, revisa
    summary: Encadena tres agentes y haz que un indicador diga la verdad sobre el veredicto.
    task: |-
      Termina `planner` → `executor` → `reviewer`. El ejecutor realiza cada paso de `{plan}`. El revisor lo compara con `{results}`, y su veredicto empieza por `CUMPLIDO` o por `NO CUMPLIDO`.

      `{flag}` debe seguir ese veredicto, **también si es negativo**. El corrector probará los dos.
    check:
      runs: {label: Se ejecuta}
      chain: {label: Tres agentes corren en orden}
      reads_plan: {label: El ejecutor lee el plan}
      reads_results: {label: El revisor lee los resultados}
      verdict: {label: El indicador sigue al veredicto}
    hints:
      - Los agentes nunca se llaman entre sí. Añade las dos aristas y haz que cada uno lea de `state` lo que escribió el anterior.
      - "Crea un resultado por cada paso de `state['{plan}']`, con las palabras del paso. Luego pásale las dos listas a `ask_verdict`."
      - "`NO CUMPLIDO` contiene `CUMPLIDO`. Fíjate en cómo empieza el veredicto."
    code:
      execute: "TODO: un resultado por paso, con las palabras del paso"
      review: "TODO: pide un veredicto sobre el plan y sus resultados"
      decide: "TODO: sigue el veredicto"
      edges: "TODO: las demás aristas"
      ask_verdict: "Da tu veredicto, que es CUMPLIDO o NO CUMPLIDO."
      results: "Resultados:"
      ask_plan: "Enumera {count} pasos para esta tarea:"
    reason:
      not_three: "Deben correr un planificador, un ejecutor y un revisor. Solo corrió esto: {ran}."
      out_of_order: Los tres no corrieron uno tras otro, así que alguno no pudo ver el trabajo anterior.
      ignores_plan: "El corrector cambió el plan y `{node}` hizo exactamente lo mismo que antes."
      ignores_results: "El corrector cambió los resultados y `{node}` no preguntó ni escribió nada distinto."
      no_flag: "Ningún nodo escribió `True` o `False` en `{flag}`."
      true_on_no: "El veredicto fue `{words}` y aun así `{flag}` salió verdadero."
      lessons_bug: "La propia solución de la lección 1 al ejercicio 4 tiene este fallo: busca `cumplido` dentro del veredicto, y `NO CUMPLIDO` también lo contiene. Comprueba cómo empieza el veredicto, con `startswith`."
      false_on_yes: "El veredicto fue `{words}` y `{flag}` salió falso."
      never_false: "El corrector recortó los resultados, los vació y los convirtió en fallos. `{flag}` nunca salió falso."
      never_true: "`{flag}` es falso incluso cuando cada paso tiene su resultado."

  isolate-subgraph:
    title: Aísla un subgrafo
    summary: Pasa dos valores hacia dentro y uno hacia fuera, y que no cruce nada más.
    task: |-
      El grafo padre, `app`, guarda `{amount}` y `{day}`, que no son asunto del subgrafo de investigación.

      Haz que el subgrafo reciba `{query}` y `{limit}` y **ningún otro valor del padre**, y trae de vuelta sus `{output}`.
    check:
      runs: {label: Se ejecuta}
      mapped_in: {label: El subgrafo recibe sus entradas}
      isolated: {label: No entra ningún otro valor del padre}
      mapped_out: {label: Su resultado llega al padre}
    hints:
      - Corrige el script tal como está y lee el estado dentro del subgrafo. ¿Qué claves sobran?
      - "`ResearchState` hereda todas las claves del padre. Dale un esquema propio, con tres claves."
      - "En `call_research`, construye a mano la entrada del subgrafo y devuelve sus `{output}` en la clave del padre."
    reason:
      parent_lacks: "El estado del padre debe conservar `{key}`. Borrar un valor no es aislarlo."
      no_subgraph: No corrió ningún subgrafo. Una función normal no tiene estado propio que aislar.
      not_given: "El subgrafo empezó sin `{key}`."
      key_entered: "El subgrafo empezó con un valor del padre en `{key}`."
      value_entered: "El `{key}` del padre (`{value}`) apareció dentro del subgrafo, metido en otro valor."
      no_output: "Ningún nodo del subgrafo escribió `{output}`."
      not_returned: "El subgrafo escribió `{output}`, y nunca llegaron al estado del padre."

  priority-merge:
    title: Escribe un reducer por prioridad
    summary: Conserva los mejores elementos, lleguen en el orden que lleguen.
    task: |-
      Escribe el reducer `priority_merge(current, new)`. Conserva los **{top} elementos con mayor `{field}`**, del mejor al peor, y no modifica sus argumentos.

      Si el estado tiene `{current_text}` y llega `{new_text}`, conserva `{kept_text}`.
    check:
      runs: {label: Funciona como reducer}
      worked_case: {label: El caso de ejemplo}
      unseen: {label: Entradas nuevas}
      pure: {label: Sus argumentos no cambian}
    hints:
      - "Son tres movimientos: une las dos listas, ordénalas y corta."
      - "`current + new` y `sorted()` crean listas nuevas. `extend()` y `.sort()` cambian la lista que guarda el estado."
      - "Dale a `sorted()` una `key` que lea `{field}`, y `reverse=True`. Corta al final."
    code:
      item: "Un elemento es"
      gather: "TODO: los elementos actuales también compiten"
      keep: "TODO: conserva los mejores"
    reason:
      not_a_reducer: "LangGraph lo rechaza: {detail}. Un reducer recibe exactamente dos argumentos."
      raised: "Con `{had}` en el estado y `{came}` de entrada, lanzó `{detail}`."
      not_the_best: "Con `{had}` en el estado y `{came}` de entrada, debía conservar `{wanted}`. Devolvió `{got}`."
      not_the_items: "Con `{had}` en el estado y `{came}` de entrada, devolvió los números correctos, pero no los elementos mismos."
      mutated: "Modificó su argumento `{argument}`. Esa lista es del estado o de un nodo, así que crea una nueva."
