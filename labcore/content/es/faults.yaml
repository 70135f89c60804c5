faults:
  round: "ronda {number}"
  setting:
    fault:
      label: Fallo
      help: Cada uno se abre roto.
      values:
        unwritten_key: 1 · Lectura prematura
        parallel_writes: 2 · Escrituras paralelas
        growing_list: 3 · Lista sin fin
        unknown_author: 4 · Autor desconocido
        unmapped_value: 5 · Valor sin mapear
    fixed: {label: Aplicar el arreglo, help: Ejecuta el mismo grafo con el único cambio que lo arregla.}
  card: {symptom: Síntoma, cause: Causa, fix: Arreglo}
  run: {title: Las dos ejecuciones, broken: ✕ Rota, fixed: ✓ Arreglada}
  fault:
    unwritten_key:
      symptom: Un `KeyError` en una clave que el estado sí declara.
      cause: Las aristas ponen al lector antes que al escritor.
      fix: Ordena las aristas o da un valor inicial.
    parallel_writes:
      symptom: Un `InvalidUpdateError` con dos nodos a la vez.
      cause: Los dos escriben una clave que no tiene reducer.
      fix: Declárala `Annotated[list, operator.add]`.
    growing_list:
      symptom: No hay error, pero cada llamada cuesta más.
      cause: "`operator.add` nunca descarta un elemento."
      fix: Usa un reducer que conserve solo lo más reciente.
    unknown_author:
      symptom: Nadie sabe qué agente escribió un elemento.
      cause: El reducer junta los elementos y no guarda el autor.
      fix: Guarda un `source` con cada elemento.
    unmapped_value:
      symptom: Un `KeyError` en un subgrafo, por una clave del padre.
      cause: Un subgrafo solo recibe lo que le pasa quien lo llama.
      fix: Mapea el valor al invocarlo.
  told:
    unwritten: "{nodes} leyó `{key}` antes de que ningún nodo la escribiera, y la ejecución acabó en `KeyError`."
    in_order: "`{first}` escribió {kept} hallazgos, y `{second}` los leyó un superpaso después."
    conflict: "{nodes} escribieron `{key}` en un mismo superpaso. Sin reducer, LangGraph lanzó `InvalidUpdateError`."
    merged: "Los dos investigadores siguen compartiendo superpaso, y `{reducer}` conservó los {kept} hallazgos."
    grew: "Tras {rounds} rondas la lista tiene {kept} elementos. La llamada del supervisor creció de ≈{first} a ≈{last} tokens, y sus llamadas sumaron ≈{total}."
    capped: "Tras {rounds} rondas la lista tiene sus {kept} elementos más recientes. La llamada del supervisor pasó de ≈{first} a ≈{last} tokens, y sus llamadas sumaron ≈{total}."
    anonymous: "El auditor clasificó {kept} hallazgos por autor y obtuvo {sources}. El laboratorio sabe quién los escribió, pero el grafo no."
    signed: "Cada uno de los {kept} hallazgos lleva su origen, así que el auditor obtuvo {sources}."
    unmapped: "{nodes} leyó `{key}`, que el padre tiene y nunca le pasó, y la ejecución acabó en `KeyError`."
    mapped: "El padre pasó {keys}, y el subgrafo devolvió {kept} hallazgos."
