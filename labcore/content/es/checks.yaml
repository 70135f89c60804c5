timeline:
  thread: "hilo {id}, {count} invocaciones"
  invocations: "Invocaciones {number} de {count}"
checked:
  title: "Sin hallazgos."
  looked: "Las reglas buscaron: {kinds}."
  writes: escrituras y entradas que se pierden, se duplican o se modifican directamente
  routes: uniones, saltos, bucles y pausas que fallan, y nodos a los que nada llega
  models: historiales que un proveedor rechaza y handoffs que pasan de más; compactaciones que pierden lo necesario
  threads: estado que un hilo olvida, repite o deja obsoleto
  no_models: "No se llamó a ningún modelo, así que no se revisó ninguna ventana."
  no_threads: "Ningún hilo se invocó dos veces, así que no se revisó la memoria entre turnos."
  no_proof: "Lo que no pueden saber es si el resultado es el que querías."
check:
  bad_limit: "--max-context espera un agente y un número entero de tokens, como supervisor=8000, y recibió «{value}»."
  no_agent: "--max-context nombra a «{agent}», que no llamó a ningún modelo. Sí lo hicieron: {agents}."
  no_agents: "--max-context nombra a «{agent}», y el script no llamó a ningún modelo dentro de un grafo."
  over: "Comprobación fallida: la ventana de «{agent}» llegó a {tokens} tokens, y su límite es {limit}."
  findings: "Comprobación fallida: la ejecución tiene hallazgos ({codes})."
  error: "Comprobación fallida: el script no terminó ({error})."
  partly: "Comprobación fallida: una parte del script no se grabó o no se examinó. Sus notas dicen cuál."
  no_runs: "Comprobación fallida: el script no ejecutó ningún grafo, así que no había nada que comprobar. Invoca uno o usa --input."
html:
  no_folder: "--html no puede escribir {path}. Indica el nombre de un archivo, en una carpeta que exista."
  other_file: "--html reemplazaría {path}, que no es un archivo HTML. Indica un nombre que termine en .html."
  unwritable: "--html no pudo escribir {path} ({cause}). Elige otro lugar."
