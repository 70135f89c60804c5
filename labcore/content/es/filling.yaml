filling:
  largest: "La ventana más grande es la de {agent}, con ≈{tokens} tokens."
  lead: "El agente principal, {agent}, llegó a ≈{tokens}."
  earlier: "El {percent} % viene de turnos anteriores del hilo."
  source:
    tool: "El {percent} % lo devolvió {name}"
    others_tool: "El {percent} % es lo que {name} devolvió a otro agente, {by}"
    agent: "El {percent} % lo escribió {name}"
    state: "El {percent} % es la clave {name}, que escribió {by}"
    given_state: "El {percent} % es la clave {name}, que vino en la entrada"
    prompt: "El {percent} % es su prompt de sistema"
    schemas: "El {percent} % son las descripciones de sus tools"
    input: "El {percent} % es lo que se le pidió"
    turns: "El {percent} % son sus propias respuestas y llamadas a tools"
  repeating:
    its: ", que repite la salida de su tool ({repeats})"
    other: ", y repite lo que {repeats} devolvió a {worker}"
