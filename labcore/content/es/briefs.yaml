brief:
  opening: Investiga el archivo de la expedición e informa.
  objective: "OBJETIVO: Establece los hechos sobre el subtema «{name}» de la expedición: {scope}."
  format: "FORMATO DE SALIDA: Una lista de afirmaciones, cada una con su doc_id, en 2.000 tokens como máximo."
  sources: "TOOLS/FUENTES: Usa buscar y leer solo en este corpus. Descarta los rumores y no inventes ids."
  limits: "LÍMITES: Como máximo 10 llamadas a tools. No salgas de tu subtema. No escribas el informe."
  limits_writing: "LÍMITES: Como máximo 10 llamadas a tools. No salgas de tu subtema."
  write_section: Al terminar, escribe tu sección del informe con escribir_seccion.
