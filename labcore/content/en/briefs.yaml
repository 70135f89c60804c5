brief:
  opening: Research the archive of the expedition and report back.
  objective: "OBJETIVO (objective): Establish the facts about the expedition's {name}: {scope}."
  format: "FORMATO DE SALIDA (output format): A list of claims, each with its doc_id, in at most 2,000 tokens."
  sources: "TOOLS/FUENTES (tools and sources): Use buscar and leer on this corpus only. Skip hearsay and invent no ids."
  limits: "LÍMITES (limits): At most 10 tool calls. Stay within your subtopic. Do not write the report."
  limits_writing: "LÍMITES (limits): At most 10 tool calls. Stay within your subtopic."
  write_section: When you finish, write your section of the report with escribir_seccion.
