scoring:
  of_assignment: de los hechos clave del encargo está en el informe
  of_part: contando solo {counted} de los {total} hechos de la clave
  no_report: no se escribió ningún informe
  unfinished: La ejecución no ha llegado al final, así que estas cifras solo cuentan lo que hizo hasta entonces.
  left_out:
    subtopics: "Fuera de esta ejecución: {names}."
    more: "{count} más"
    facts: "La cobertura deja fuera {facts} de los {key_facts} hechos de la clave de respuestas."
    unplaced: "De ellos, sin subtema: {unplaced}."
