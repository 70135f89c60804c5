workbench:
  task:
    call: "`{parent}` llamó a la tarea `{node}`."
    handler: "`{parent}` falló, y su gestor de errores se ejecutó en su lugar."
    cache: "`{node}` no se ejecutó: su resultado salió de la caché."
    checkpoint: "`{node}` no se ejecutó otra vez: su resultado salió del checkpoint."
    retried: "`{node}` falló y se intentó de nuevo."
    arguments: entrada
    result: resultado
    raised: error
    attempts: fallos
    more: "{count} más"
contract:
  not_watched: >-
    En esta ejecución no se observaron las lecturas, para que el grafo corriera intacto. Para verlas, ejecútalo de nuevo con
    «Observar lecturas» en el Playground, con `trace --watch-reads` o con `record(..., watch_reads=True)`.
