gate:
  choose-pattern:
    title: Elige un patrón de estado
    check:
      patterns:
        label: El patrón de cada caso
      reasons:
        label: La razón de cada patrón
  fix-conflict:
    title: Arregla un conflicto de escritura
    check:
      runs:
        label: Se ejecuta
      parallel:
        label: Los dos nodos corren en un superpaso
      survive:
        label: Sobreviven los dos resultados
  design-hybrid:
    title: Diseña un estado híbrido
    check:
      runs:
        label: Se ejecuta
      fed:
        label: Cada agente recibe lo que necesita
      owned:
        label: Cada agente tiene una clave propia
  plan-review:
    title: Planifica, ejecuta, revisa
    check:
      runs:
        label: Se ejecuta
      chain:
        label: Tres agentes corren en orden
      reads_plan:
        label: El ejecutor lee el plan
      reads_results:
        label: El revisor lee los resultados
      verdict:
        label: El indicador sigue al veredicto
  isolate-subgraph:
    title: Aísla un subgrafo
    check:
      runs:
        label: Se ejecuta
      mapped_in:
        label: El subgrafo recibe sus entradas
      isolated:
        label: No entra ningún otro valor del padre
      mapped_out:
        label: Su resultado llega al padre
  priority-merge:
    title: Escribe un reducer por prioridad
    check:
      runs:
        label: Funciona como reducer
      worked_case:
        label: El caso de ejemplo
      unseen:
        label: Entradas nuevas
      pure:
        label: Sus argumentos no cambian
  recall:
    title: Cinco preguntas sobre orquestación
    check:
      crossing:
        label: Qué llega al supervisor
      growth:
        label: Qué llena una ventana
      writer:
        label: Quién escribe
      architecture:
        label: Supervisor, swarm o jerarquía
      acknowledgement:
        label: El acuse del handoff
  build-supervisor:
    title: Añade un worker al supervisor
    check:
      runs:
        label: Se ejecuta
      three_workers:
        label: Corren los tres workers
      one_writer:
        label: Solo el supervisor puede escribir
      no_leak:
        label: No se filtra nada
  third-worker:
    title: Escribe el brief del tercer worker
    check:
      objective:
        label: Un objetivo real
      format:
        label: Un formato de salida real
      sources:
        label: Tools y fuentes reales
      limits:
        label: Límites reales
      no_writing:
        label: Prohíbe escribir el informe
      coverage:
        label: El subtema queda cubierto
      no_overlap:
        label: Ningún documento se lee dos veces
  split-overlap:
    title: Rehaz un reparto que se solapa
    check:
      prediction:
        label: Lo que cuesta un solapamiento
      no_overlap:
        label: Ningún documento se lee dos veces
      coverage:
        label: La cobertura se mantiene
  mastery:
    title: Prueba de dominio
    check:
      missing:
        label: Nombra lo que falta
      failures:
        label: Predice cada fallo
      rewrite:
        label: Reescribe el brief
      trace:
        label: Lee la traza
