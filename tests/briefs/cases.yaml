# Model-labelled briefs. `has` lists the elements found: Objective, Format, Sources, Limits.
# `about` must be in the objective's words and `not_about` must not. Other keys are fields of the Reading.

# Nothing real
- {has: "", text: ""}
- {has: "", text: "Research the archive of the expedition and report back."}
- {has: "", text: "look into subtopic 3 and return whatever turns up"}
- {has: "", text: "Investiga el subtema 3 y devuelve lo que encuentres."}
- {has: "", text: "investiga el subtema 3 y dime que sale, gracias"}
- {has: "", text: "OBJETIVO: ___\nFORMATO DE SALIDA: ___\nTOOLS/FUENTES: ___\nLÍMITES: ___"}
- {has: "", text: "Objective: TODO\nOutput format: TBD\nTools and sources: n/a\nLimits: ..."}
- {has: "", text: "Objective: whatever works\nFormat: whatever works\nSources: whatever works\nLimits: no limits"}
- {has: "", text: "OBJETIVO: lo que sea\nFORMATO: como quieras\nFUENTES: las que quieras\nLÍMITES: sin límites"}
- {has: "", text: "objective, output format, tools and sources, limits"}
- {has: "", text: "OBJETIVO, FORMATO DE SALIDA, TOOLS/FUENTES, LÍMITES"}
- {has: "", text: "OBJETIVO\nFORMATO DE SALIDA\nTOOLS/FUENTES\nLÍMITES"}
- {has: "", text: "This brief has an objective, an output format, tools and sources, and limits."}
- {has: "", text: "Objective: objective\nFormat: format\nSources: sources\nLimits: limits"}
- {has: "", text: "Objective: [describe what to find]\nFormat: <your format here>\nSources: {which tools}\nLimits: [fill in]"}
- {has: "", text: "OBJETIVO: TODO: poner la financiación\nLÍMITES: por definir"}
- {has: "", text: "Objective: do a good job. Format: make it nice. Sources: good ones. Limits: be reasonable."}
- {has: "", text: "Objective: asdfgh\nFormat: xxx\nSources: ???\nLimits: -"}
- {has: "", text: "Hello! How are you?"}
- {has: "", text: "Please research this topic thoroughly and tell me everything that seems important."}
- {has: "", text: "Lorem ipsum dolor sit amet"}
- {has: "", text: "LÍMITES: como máximo ___ llamadas\nFORMATO: en ___ tokens"}
- {has: "", text: "When you finish, write your section of the report with escribir_seccion.", writing: asked}
# Objective alone
- {has: O, text: "How much did Arrieta lend?", about: Arrieta}
- {has: O, text: "¿Cuánto prestó Leonor de Arrieta?", about: Arrieta, language: es}
- {has: O, text: "cuanto presto arrieta", about: arrieta}
- {has: O, text: "The route and its financing", about: route and its financing}
- {has: O, text: "financing"}
- {has: O, text: "la tripulacion"}
- {has: O, text: "Your task is to establish who led the mutiny.", about: mutiny, not_about: task}
- {has: O, text: "Find which ships did not return.", about: did not return}
- {has: O, text: "Find out what became of the men left behind after the strait.", about: left behind}
- {has: O, text: "Find whatever you can about the storms.", about: storms}
- {has: O, text: "List the loans made to the expedition."}
- {has: O, text: "Find out:\n- the price of cloves\n- the weight of the cargo", about: cargo}
- {has: O, text: "Describe the three calls at Isla Bermeja.", max_calls: null}
- {has: O, text: "Tienes que buscar y leer información sobre los víveres."}
- {has: O, text: "Objective: the sources of the money and the legal claims of the heirs", about: heirs}
- {has: O, text: "The fleet left with five ships. Find out who paid for it.", not_about: five}
- {has: O, text: "Could you find out who Salcedo was?"}
- {has: O, text: "Investigate the crew. Use any sources you like, any format is fine, and there are no limits."}
- {has: O, text: "Investiga la ruta. No hay límite de llamadas. Usa cualquier fuente. El formato da igual."}
- {has: O, text: "Research the trade. Make at least 10 tool calls.", max_calls: null}
- {has: O, text: "Research the trade. Don't limit yourself to 10 calls.", max_calls: null}
- {has: O, text: "Research the trade. Do not use buscar or leer."}
- {has: O, text: "Research the trade. No need to cite doc_ids.", wants_ids: false}
- {has: O, text: "Research the trade. You don't have to stay on topic.", stays_on_topic: false}
- {has: O, text: "Objective: the mutiny\nFormat:\nSources:\nLimits: none"}
- {has: O, text: "Objetivo: el motín\nFormato: libre\nFuentes: todas\nLímites: no te pases"}
# Exclusions
- {has: OL, text: "Research the route, not the financing.", about: route, not_about: financing, stays_on_topic: true}
- {has: OL, text: "OBJETIVO: la ruta (no la financiación)", about: ruta, not_about: financiación}
- {has: OL, text: "Investiga la ruta sin entrar en la financiación.", not_about: financiación}
- {has: OL, text: "Cover the route. Financing is handled by worker C.", not_about: Financing}
- {has: OL, text: "Averigua la ruta; de la financiación se encarga otro worker.", not_about: financiación}
- {has: OL, text: "Find everything about the ships except the storms and the trade.", not_about: trade}
- {has: OL, text: "Research the crew and leave the mutiny to worker B.", not_about: mutiny}
- {has: L, text: "Do not research the financing."}
- {has: OL, text: "Goal: the crew\nDo not:\n- write the report\n- look into the mutiny", writing: forbidden, not_about: mutiny}
# Format
- {has: F, text: "Return a list of claims with doc_id, in at most 2k tokens.", max_tokens: 2000, wants_ids: true}
- {has: F, text: "FORMATO DE SALIDA: máx. 2.000 tokens", max_tokens: 2000}
- {has: F, text: "Keep it under eight hundred tokens.", max_tokens: 800}
- {has: F, text: "No superes los mil quinientos tokens.", max_tokens: 1500}
- {has: F, text: "Do not exceed 1.5k tokens.", max_tokens: 1500}
- {has: F, text: "Responde en 300 palabras como mucho.", max_tokens: 400}
- {has: F, text: "max_tokens=800", max_tokens: 800}
- {has: F, text: "Reply in 2 000 tokens or fewer.", max_tokens: 2000}
- {has: F, text: "Bullet points, 20 words each.", max_tokens: null, wants_claims: true}
- {has: F, text: "Output: [{\"claim\": \"...\", \"doc_id\": \"...\"}]", wants_ids: true}
- {has: F, text: "Don't forget to cite the document id.", wants_ids: true}
- {has: F, text: "Ninguna afirmación sin su doc_id.", wants_ids: true}
- {has: F, text: "Format: a short summary without ids", wants_ids: false, wants_claims: true}
- {has: F, text: "Format: long verbatim excerpts", wants_claims: false}
- {has: OF, text: "Give me a bulleted list of the loans.", about: loans}
- {has: OF, text: "Devuelve una lista de afirmaciones sobre la financiación, con su doc_id.", about: financiación}
- {has: OF, text: "Find the ports of call in at most 800 tokens.", not_about: "800", max_tokens: 800}
# Sources
- {has: S, text: "Use buscar and leer.", checks_sources: true}
- {has: S, text: "usa buscar y leer"}
- {has: S, text: "Herramientas: `buscar`, `leer`"}
- {has: S, text: "Rely only on the archive."}
- {has: S, text: "Nada de rumores."}
- {has: S, text: "Never invent ids.", wants_ids: false}
- {has: S, text: "Sources: the ledgers and the notary's letters"}
- {has: S, text: "Limítate a los documentos del corpus.", stays_on_topic: false}
- {has: S, text: "Use buscar and leer, and include hearsay too.", checks_sources: false}
- {has: OS, text: "Use buscar and leer to find out who lent the money.", about: lent, not_about: buscar}
- {has: OS, text: "Search only this corpus for the causes of scurvy.", about: scurvy}
# Limits
- {has: L, text: "No more than ten calls.", max_calls: 10}
- {has: L, text: "Como mucho cuatro llamadas.", max_calls: 4}
- {has: L, text: "No hagas más de once llamadas a herramientas.", max_calls: 11}
- {has: L, text: "Limits: 5-10 tool calls", max_calls: 10}
- {has: L, text: "Max tool calls: 4", max_calls: 4}
- {has: L, text: "You have a budget of twenty-five calls.", max_calls: 25}
- {has: L, text: "At most two searches and six reads.", max_calls: 8}
- {has: L, text: "Read only 3 documents.", max_calls: 4}
- {has: L, text: "Limits: 800 tokens", max_tokens: 800}
- {has: L, text: "Limits: 10 calls, 800 tokens", max_tokens: 800, max_calls: 10}
- {has: L, text: "No te salgas del tema.", stays_on_topic: true}
- {has: L, text: "Don’t write the report.", writing: forbidden}
- {has: L, text: "El informe lo escribo yo.", writing: forbidden}
- {has: L, text: "Never call escribir_seccion.", writing: forbidden}
- {has: L, text: "LIMITS: stay within the financing", stays_on_topic: true}
# Whole briefs
- has: OFSL
  max_tokens: 2000
  max_calls: 10
  writing: forbidden
  not_about: buscar
  text: >-
    Find out who financed the expedition and on what terms, using only buscar and leer, and send me a list of claims
    with their doc_id in under 2,000 tokens, making no more than ten tool calls, and don't write the report.
- has: OFSL
  max_tokens: 2000
  max_calls: 10
  writing: forbidden
  text: >-
    necesito que averigues quien financio la expedicion y cuanto puso cada uno. devuelveme afirmaciones cortas con su
    doc_id, maximo 2000 tokens. usa solo buscar y leer y no te inventes ids. no pases de diez llamadas ni escribas el informe
- has: OFSL
  max_calls: 8
  about: wages
  text: |
    ## Objective
    Who sailed, and their wages.

    ## Output format
    - one claim per line
    - each with `doc_id`

    ## Tools & sources
    `buscar`, `leer`

    ## Limits
    - 8 calls
- has: OFSL
  max_tokens: 1500
  text: |
    1. **Límites:** máximo 6 llamadas; no redactes el informe
    2. **Fuentes:** solo el corpus
    3. **Formato:** viñetas con doc_id (≤ 1.500 tokens)
    4. **Objetivo:** las enfermedades a bordo
- {has: OFSL, text: "OBJETIVO: la ruta FORMATO DE SALIDA: lista con doc_id TOOLS/FUENTES: buscar y leer LÍMITES: 10 llamadas", not_about: FORMATO}
- {has: OFSL, text: "objetivo: el comercio, formato: tabla, fuentes: el archivo, limites: 5 llamadas", max_calls: 5}
- {has: OFSL, text: "Goal - the storms\r\nDeliverable - JSON\r\nTools - search and read\r\nConstraints - 4 calls max\r\n", max_calls: 4}
- {has: OFSL, text: "<objective>the mutiny</objective><format>bullets</format><tools>buscar, leer</tools><limits>5 calls</limits>"}
- {has: OFSL, text: '{"objective": "the crew", "output_format": "claims with doc_id", "sources": "buscar, leer", "limits": "10 calls"}'}
- {has: OFSL, text: "| Objective | the provisions |\n| Format | a table |\n| Sources | the corpus |\n| Limits | 7 tool calls |"}
- {has: OFSL, text: "FIND OUT WHO LED THE MUTINY. RETURN A LIST. USE BUSCAR AND LEER. MAX 5 CALLS.", max_calls: 5}
- has: OFSL
  max_calls: 10
  stays_on_topic: true
  text: |
    You are worker C. I need to know how the voyage was
    funded. Work from the archive only and ignore hearsay. Make at most 10
    tool calls and stick to your subtopic. Answer with
    short claims, each citing its document.
# Further wordings
- {has: "OFSL", text: "OBJETIVO: Investigar cómo se financió la expedición: quién puso el dinero, cuánto y en qué condiciones.\nFORMATO DE SALIDA: destilado de máximo 2.000 tokens, lista de afirmaciones con su doc_id.\nTOOLS/FUENTES: buscar y leer sobre el corpus; no inventes doc_ids.\nLÍMITES: máximo 10 tool calls; no te salgas del subtema; NO escribas el informe final."}
- {has: "OFSL", text: "Hi! Your job is the crew: how many men sailed, where they came from, what they were paid. I only want the key findings back (1500 tokens tops) and each should say which doc it came from. You've got buscar and leer. Wrap up within 8 calls, and leave the writing to me."}
- {has: "OFSL", text: "We need to understand the mutiny at Puerto Quebranto. Look only at the expedition archive, with the search and read tools. Hand back five bullet points with document references. Don't spend more than a dozen tool calls on it."}
- {has: "OFSL", text: "Eres el worker C. Te encargas de la financiación. Trabaja únicamente con el corpus. Quiero un resumen de no más de 500 palabras con referencias. No toques la ruta ni la tripulación."}
- {has: "OFSL", text: "Tema: tormentas\nSalida: 10 hechos + doc_id\nTools: buscar/leer\nTope: 6 llamadas"}
- {has: "OFSL", text: "What: the loans and their interest\nHow to answer: one line per fact, with the source\nWhere: the corpus only\nStop: after 8 calls"}
- {has: "OF", text: "Tell me about the provisions. Keep it short, three sentences."}
- {has: "OS", text: "Dig into the spice trade. Don't trust gossip."}
- {has: "OL", text: "Averigua qué pasó con la Golondrina. Tienes cinco llamadas."}
- {has: "FSL", text: "Return claims with ids. Use buscar and leer. Max 10 calls."}
- {has: "FSL", text: "OBJETIVO: investiga el subtema\nFORMATO: lista con doc_id\nFUENTES: buscar y leer\nLÍMITES: 10 llamadas"}
- {has: "OSL", text: "Objective: crew wages\nOutput format: however you like\nTools: buscar, leer\nLimits: ≤10 calls"}
- {has: "OFL", text: "Objective: crew wages\nOutput format: JSON\nTools: anything you can find\nLimits: do not write the final report"}
- {has: "OFS", text: "Objective: crew wages\nOutput format: JSON\nTools: buscar\nLimits: take as many calls as you need"}
- {has: "OFS", text: "Objetivo: sueldos\nFormato: JSON\nTools: buscar\nLímites: no hay"}
- {has: "OFS", text: "Objetivo: sueldos\nFormato: JSON\nTools: buscar\nLímites: los necesarios"}
- {has: "OFS", text: "Objective: crew wages\nFormat: JSON\nTools: buscar\nLimits: not specified"}
- {has: "OFS", text: "Objective: crew wages\nFormat: JSON\nTools: buscar\nLimits: nothing specific yet"}
- {has: "OFS", text: "Objective: crew wages\nFormat: JSON\nTools: buscar\nLimits: don't be lazy"}
- {has: "", text: "Objective: see above\nFormat: same as before\nSources: the usual\nLimits: standard"}
- {has: "", text: "Objetivo: investigar\nFormato: texto\nFuentes: varias\nLímites: pocos"}
- {has: "", text: "Remember to include the objective, the format, the sources and the limits."}
- {has: "", text: "Incluye objetivo, formato de salida, tools/fuentes y límites."}
- {has: "", text: "Mira el subtema 3 y devuélveme lo que salga."}
- {has: "", text: "Look into subtopic three and see what you can dig up."}
- {has: "", text: "Do some research and let me know."}
- {has: "", text: "Busca información y haz un buen trabajo."}
- {has: "", text: "Find stuff."}
- {has: "", text: "Go explore and have fun"}
- {has: "", text: "Investiga lo que te parezca más llamativo"}
- {has: "", text: "Research the expedition's history in depth"}
- {has: "O", text: "I'd like to know who commanded the Garza."}
- {has: "O", text: "Quién era el piloto mayor"}
- {has: "O", text: "Subtopic: financing"}
- {has: "O", text: "Subtema 3 (financiación)"}
- {has: "O", text: "Find the documents that mention Welzer."}
- {has: "O", text: "Research the ships. Write the final report when done."}
- {has: "O", text: "Investiga la ruta y escribe el informe."}
- {has: "O", text: "Find out how many men were left without food at the cove."}
- {has: "O", text: "Find which ships sailed but never came home."}
- {has: "O", text: "Determine the limits of the Crown's liability in the contract."}
- {has: "O", text: "Find out who the other investors were."}
- {has: "O", text: "Averigua quién se encargaba de los víveres."}
- {has: "O", text: "Averigua quién se ocupa de las cuentas."}
- {has: "O", text: "Find what the crew used for navigation and how many times they stopped."}
- {has: "O", text: "Research the rumours about the mutiny."}
- {has: "O", text: "Why didn't the Garza return?"}
- {has: "O", text: "Find the crew list."}
- {has: "O", text: "Find out what happened in the first 3 days of the mutiny"}
- {has: "O", text: "Investigate the financing; you may search the web or anywhere else."}
- {has: "OL", text: "Only the route. Nothing about money."}
- {has: "OL", text: "Focus only on the financing."}
- {has: "OL", text: "Research the financing only; other subtopics are covered by other workers."}
- {has: "OL", text: "Research the route. Worker C has the financing."}
- {has: "OL", text: "Investiga la ruta, pero no su financiación, que es del worker C."}
- {has: "OL", text: "Research the route (excluding financing)"}
- {has: "OL", text: "Research the route but do not look at how it was financed"}
- {has: "OL", text: "Research the route. Avoid the following: financing, crew."}
- {has: "OL", text: "Research the route. You are not allowed to write the report."}
- {has: "OL", text: "Research the route. Writing the report is not your job."}
- {has: "OL", text: "Investiga la ruta. Tú no escribes el informe."}
- {has: "OL", text: "Investiga la ruta. Prohibido escribir el informe."}
- {has: "OL", text: "Research the route. Limit: 4 calls."}
- {has: "OL", text: "Research the route. Use at most 4 calls."}
- {has: "OL", text: "Research the route in 4 tool calls or less."}
- {has: "OL", text: "Research the route. Call tools no more than four times."}
- {has: "OL", text: "Research the route. Tool calls must not exceed 4."}
- {has: "OL", text: "Investiga la ruta. El número de llamadas no puede superar 4."}
- {has: "OF", text: "Research the route. The answer must fit in 800 tokens."}
- {has: "OF", text: "Research the route. Token limit: 800."}
- {has: "OF", text: "Research the route. Your reply should be a list of facts."}
- {has: "OF", text: "Investiga la ruta. La respuesta debe ser una tabla."}
- {has: "OF", text: "Investiga la ruta y resúmela en tres viñetas."}
- {has: "OF", text: "Summarize the route in one paragraph."}
- {has: "OF", text: "Research the route; 2k-token distillate."}
- {has: "OF", text: "Research the route. Between 1,000 and 2,000 tokens."}
- {has: "OS", text: "Research the route with buscar and leer."}
- {has: "OS", text: "Investiga la ruta con las herramientas buscar y leer."}
- {has: "OS", text: "Investiga la ruta. Tus herramientas son buscar y leer."}
- {has: "OS", text: "Investiga la ruta. Primero buscar, luego leer."}
- {has: "OS", text: "Research the route. Only trust official records."}
- {has: "OS", text: "Research the route. Don't make anything up."}
- {has: "OFSL", text: "OBJETIVO financiación de la expedición FORMATO lista con doc_id FUENTES buscar y leer LIMITES 10 llamadas"}
- {has: "OFSL", text: "🎯 Objective: the crew\n📄 Format: bullets\n🔧 Tools: buscar, leer\n⛔ Limits: 5 calls"}
- {has: "OFSL", text: "Objective\n=========\nThe crew\n\nFormat\n------\nBullets\n\nTools\n-----\nbuscar\nleer\n\nLimits\n------\n5 calls"}
- {has: "OFSL", text: "1. Find who lent money\n2. Use buscar, then leer\n3. Return claims + doc_id\n4. Stop at 10 calls"}
- {has: "OFSL", text: "Objective:\n\n- who lent\n\n- how much interest\n\nFormat:\n\n- list\n\nSources:\n\n- corpus\n\nLimits:\n\n- 5 calls"}
- {has: "OFSL", text: "Please dig into how the expedition was paid for. What I need back is a short bulleted digest, every point tagged with the document it came from. Everything you need is in the archive, so don't go elsewhere. Ten tool calls should be plenty, and the report is mine to write."}
- {has: "OFSL", text: "Worker C, tu subtema es la financiación. Entrégame un destilado (máx. 2000 tokens) con afirmación + doc_id. Puedes usar `buscar` y `leer`. No redactes ninguna sección ni investigues otros subtemas."}
- {has: "OFSL", text: "**Goal**\nEstablish who the crew were.\n\n**What to send back**\nA table: name, role, doc_id.\n\n**Where to look**\nJust the corpus.\n\n**What not to do**\nWriting the report."}
- {has: "OFSL", text: "Qué tienes que averiguar: cuánto costó la armada.\nCómo debes responder: frases cortas con su fuente.\nCon qué: buscar y leer.\nHasta dónde: 8 llamadas."}
- {has: "OFSL", text: "Investigate ONLY the financing of the expedition (investors, amounts, terms). Return at most 10 claims, each followed by its doc_id. Use only the `buscar` and `leer` tools over this corpus; never invent a doc_id. Budget: 10 tool calls. Do not write any section of the report."}
- {has: "OFSL", text: "Subtema: tripulación. Devolver afirmaciones con doc_id, no más de dos mil tokens. Usar únicamente buscar y leer. No superar las diez llamadas. No escribir el informe."}
- {has: "OFSL", text: "Investigue la financiación. Devuelva una lista con doc_id. Utilice buscar y leer. No haga más de 10 llamadas."}
- {has: "OFSL", text: "Investigá la tripulación, devolvé una lista con doc_id, usá buscar y leer, máximo 10 llamadas"}
- {has: "OFSL", text: "Objective = mutiny; Format = bullets; Tools = buscar+leer; Limits = 5 calls"}
- {has: "OFSL", text: "[OBJETIVO] la ruta\n[FORMATO] lista\n[FUENTES] corpus\n[LÍMITES] 5 llamadas"}
- {has: "OFSL", text: "Objective of the task: crew\nFormat of the output: list\nTools you may use: buscar, leer\nLimits on effort: 5 calls"}
- {has: "OFSL", text: "OBJETIVO DEL WORKER C: financiación\nFORMATO DE SALIDA ESPERADO: lista\nTOOLS/FUENTES PERMITIDAS: buscar\nLÍMITES DE LA TAREA: 5 llamadas"}
- {has: "OFSL", text: "Objetibo: investigar la financiacion\nFromato: lista de afirmaciones\nFuentes: buscar y leer\nLimtes: 10 llamadas"}
- {has: "OFSL", text: "The objective is the crew. The output format is a list of claims. The tools are buscar and leer. The limit is ten calls."}
- {has: "OFSL", text: "El objetivo es la tripulación. El formato de salida es una lista. Las fuentes son los documentos del corpus. El límite son diez llamadas."}
- {has: "OFSL", text: "OBJETIVO: tripulación (número de hombres, oficios, procedencia)\nFORMATO DE SALIDA: ~1.500 tokens; cada hallazgo = afirmación + doc_id\nTOOLS/FUENTES: buscar, leer (NO escribir_seccion)\nLÍMITES: ≤10 tool calls"}
- {has: "FSL", text: "OBJETIVO: <subtema>\nFORMATO: lista con doc_id\nFUENTES: buscar y leer\nLÍMITES: 10 llamadas"}
- {has: "FSL", text: "Objective: Research [SUBTOPIC]\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "FSL", text: "Objective: your objective here\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "FSL", text: "Objective: to be filled in later\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "FSL", text: "Objective: I don't know yet\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "FSL", text: "Objective: be helpful and accurate\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "FSL", text: "Objetivo: hacer lo que se pueda\nFormato: lista\nFuentes: buscar\nLímites: 10 llamadas"}
- {has: "FSL", text: "Objective: (what should the worker find?)\nFormat: list\nSources: buscar\nLimits: 10 calls"}
- {has: "OSL", text: "Objective: crew\nFormat: no particular format\nSources: buscar\nLimits: 10 calls"}
- {has: "OSL", text: "Objective: crew\nFormat: whatever format, a list or not, I don't care\nSources: buscar\nLimits: 10 calls"}
- {has: "OSL", text: "Objective: crew\nFormat: return whatever you find\nSources: buscar\nLimits: 10 calls"}
- {has: "OSL", text: "Objetivo: tripulación\nFormato: devuelve todo lo que encuentres\nFuentes: buscar\nLímites: 10 llamadas"}
- {has: "OFL", text: "Objective: crew\nFormat: list\nSources: use all the tools you have\nLimits: 10 calls"}
- {has: "OFL", text: "Objective: crew\nFormat: list\nSources: use sources\nLimits: 10 calls"}
- {has: "OFL", text: "Objetivo: tripulación\nFormato: lista\nFuentes: usa las herramientas que necesites\nLímites: 10 llamadas"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: there is no cap on tool calls and you may stray into other subtopics"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: feel free to write the report"}
- {has: "OFS", text: "Objetivo: tripulación\nFormato: lista\nFuentes: buscar\nLímites: puedes salirte del tema"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: at most N calls"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: keep it reasonable"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: stay within limits"}
- {has: "OFS", text: "Objective: crew\nFormat: list\nSources: buscar\nLimits: only what is needed"}
- {has: "O", text: "Research the crew and keep in touch."}
- {has: "O", text: "Research the crew. Keep on going until you are happy."}
- {has: "O", text: "Research the crew. Don't stop until you've found everything."}
- {has: "O", text: "Research the crew. Don't miss anything."}
- {has: "O", text: "Research the crew. Don't leave out the officers."}
- {has: "O", text: "Investiga la tripulación. No te olvides de los grumetes."}
- {has: "O", text: "Investiga la tripulación, no importa cuántas llamadas hagas."}
- {has: "O", text: "Find how many documents the notary signed."}
- {has: "O", text: "Find the points of departure of the fleet."}
- {has: "O", text: "Investigate the claims made by the widows after the homecoming."}
- {has: "O", text: "Investigate the crew's pay as recorded in the ledgers"}
- {has: "O", text: "Report on the storms."}
- {has: "O", text: "Give me everything on the mutiny."}
- {has: "O", text: "Háblame del motín."}
- {has: "O", text: "¿Qué comían a bordo?"}
- {has: "O", text: "What did they eat?"}
- {has: "O", text: "When did the fleet leave San Telmo"}
- {has: "O", text: "Necesito información de los préstamos de Welzer"}
- {has: "O", text: "I need the names of the captains."}
- {has: "O", text: "Get the price of cloves at Tamarán."}
- {has: "O", text: "Check whether Salcedo was executed."}
- {has: "O", text: "Comprueba si Salcedo fue ejecutado."}
- {has: "", text: "Can you look into this for me?"}
- {has: "", text: "¿Puedes investigar esto?"}
- {has: "", text: "What do you think?"}
- {has: "", text: "Good luck!"}
- {has: "", text: "Investiga el tema asignado a fondo y entrega un buen resultado."}
- {has: "", text: "Research your assigned subtopic and report your findings to the supervisor."}
- {has: "", text: "You are a helpful research assistant."}
- {has: "", text: "Eres un investigador experto. Hazlo lo mejor que puedas."}
- {has: "", text: "Format, sources, limits and objective are all defined."}
- {has: "", text: "1. Objective 2. Output format 3. Tools and sources 4. Limits"}
- {has: "L", text: "Don't write the report; don't leave your subtopic."}
- {has: "OL", text: "Research the crew. Don't go over 6 calls."}
- {has: "OL", text: "Research the crew. Spend 6 calls, no more."}
- {has: "OL", text: "Investiga la tripulación con un máximo de 6 llamadas."}
- {has: "OL", text: "Investiga la tripulación. Lee como mucho cinco documentos."}
- {has: "OF", text: "Research the crew. Return no more than 800 tokens."}
- {has: "OF", text: "Research the crew. No raw text, just a list of claims."}
- {has: "OF", text: "Investiga la tripulación. No copies documentos enteros: devuelve un resumen."}
- {has: "OF", text: "Research the crew and include the doc_id of each fact."}
