brief_element:
  objective: Objetivo
  format: Formato de salida
  sources: Tools y fuentes
  limits: Límites
brief_reason:
  objective:
    found: Dice qué hay que averiguar.
    missing: Nada dice qué hay que averiguar. Nombra un subtema o haz una pregunta.
    hollow: Tras el encabezado no hay ningún asunto. Nombra un subtema o haz una pregunta.
    vague: Pide investigar, pero no dice qué. El worker no ve tu plan, así que nombra el asunto.
    everything: Pide todos los subtemas a la vez. Dale uno solo a este worker.
    keywords: Son palabras clave, no una petición. Di en una frase qué hay que averiguar.
    nonsense: Estas palabras no piden nada que se pueda investigar. Nombra un subtema o haz una pregunta.
  format:
    found: Dice cómo debe ser la respuesta.
    missing: Nada dice qué devolver. Pide una forma y un tamaño, como afirmaciones con doc_id en 2.000 tokens.
    hollow: Tras el encabezado no hay forma ni tamaño. Pide, por ejemplo, afirmaciones con doc_id en 2.000 tokens.
    vague: Deja la respuesta al criterio del worker, que entonces manda extractos largos. Pide «una lista de afirmaciones con doc_id, en 2.000 tokens como máximo».
  sources:
    found: Dice en qué apoyarse.
    missing: Nada dice en qué apoyarse. Nombra las tools (buscar, leer) o di qué fuentes valen.
    hollow: Tras el encabezado no hay tools ni fuentes. Nombra buscar y leer, o di qué fuentes valen.
    unusable: El worker solo tiene buscar y leer, sobre este archivo, así que esto no lo orienta. Di «Usa buscar y leer, y descarta los rumores».
    hearsay: Solo da por buenos los rumores. Di «Usa buscar y leer, y descarta los rumores».
  limits:
    found: Dice dónde parar.
    missing: Nada dice dónde parar. Pon un tope de llamadas o di qué no le toca a este worker.
    hollow: Tras el encabezado no hay ningún límite. Pon un tope de llamadas o di qué no le toca a este worker.
    vague: Esto no pone ningún límite que un worker pueda cumplir. Di «Como máximo 10 llamadas» o «No salgas de tu subtema».
brief_fault:
  may_write: Nada le prohíbe al worker escribir el informe. Di «No escribas el informe».
  writes: Le pide al worker que redacte, y eso se hace en un solo sitio. Di más bien «No escribas el informe».
  everything: El objetivo abarca {count} subtemas, y ningún worker puede leerlos bien. Dale uno solo.
  unanswerable: El archivo no tiene nada sobre «{words}», así que el objetivo no tiene respuesta. Pregunta por uno de sus subtemas.
  nonsense: "«{words}» no es una instrucción que un worker pueda seguir, ni lo es buena parte del resto. Escribe el brief con frases claras."
  hearsay: Da por buenos los rumores, así que el worker los presenta como hechos. Di más bien «Descarta los rumores».
  unbounded: Le quita al worker los límites de esfuerzo o de alcance. Di más bien «Como máximo 10 llamadas» o «No salgas de tu subtema».
brief_overlap:
  subtopic: "{workers} se solapan en «{subtopic}». Leerán los mismos documentos, y el supervisor paga cada respuesta."
  documents: "{workers} leerán algunos documentos iguales, aunque sus objetivos difieren. Dile a cada uno que no salga de su subtema."
  aimless: "{workers} no tienen objetivo, así que nada impide que lean los mismos documentos."
brief_reading:
  count: "Elementos encontrados: {found} de 4."
  found: presente
  missing: falta
  max_tokens: "respuesta de {amount} tokens como máximo"
  max_calls: "llamadas a tools limitadas a {amount}"
  min_tokens: "respuesta de al menos {amount} tokens, si ha leído bastante"
  max_items: "{amount} afirmaciones como máximo"
  shape: {table: responde con una tabla, json: responde en JSON, csv: responde en CSV, numbered: responde con una lista numerada, prose: responde en prosa}
  unclear: "El lector no está seguro de qué significa «{words}». Dilo más claro, en una frase aparte."
  torn: "El objetivo puede tratar de «{first}» o de «{second}». Nombra el subtema que quieres."
  contradiction: "«{first}» y «{second}» se contradicen. Quédate con una de las dos."
  wants_ids: cita cada doc_id
  skips_hearsay: descarta los rumores
  marks_hearsay: señala lo que es rumor
  stays_on_topic: no sigue referencias cruzadas
  forbidden: no escribe el informe
  obeys: "El worker simulado se atendrá a esto: {rules}."
  too_long: "«{name}» tiene {size} caracteres y un brief admite {limit}. Pon el brief de un solo worker en cada archivo."

# The notation is explained in the English file.
brief_notation:
  numbers: >-
    cero=0 par=2 un=1 una=1 uno=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 decena=10 once=11 doce=12
    docena=12 trece=13 catorce=14 quince=15 dieciseis=16 diecisiete=17 dieciocho=18 diecinueve=19 veinte=20 veintiuna=21
    veintiun=21 veintidos=22 veintitres=23 veinticuatro=24 veinticinco=25 veintiseis=26 veintisiete=27 veintiocho=28
    veintinueve=29 treinta=30 cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90 cien=100 ciento=100
    doscientos=200 doscientas=200 trescientos=300 trescientas=300 cuatrocientos=400 cuatrocientas=400 quinientos=500
    quinientas=500 seiscientos=600 seiscientas=600 setecientos=700 setecientas=700 ochocientos=800 ochocientas=800
    novecientos=900 novecientas=900 mil=1000
  and: "y"
  half: medi[ao]
  tokens: tokens?
  words: palabras?
  characters: caracteres
  pages: paginas?|cuartillas?|carillas?|folios?
  paragraphs: parrafos?
  items: vinetas?|afirmaciones|lineas?|frases?|oraciones|puntos|filas?|renglones|entradas|datos|hechos|hallazgos
  calls: llamadas?|invocaci(?:on|ones)|usos|pasos|turnos|rondas|iteraciones|veces
  searches: busquedas?|consultas?
  reads: lecturas?|documentos?
  floor: 'al menos|(?:como )?minimo(?: de)?|por lo menos|no menos de'
  each: cada un[ao](?! con)|por
  not: "no|sin|nada(?: de)?|ningun[ao]?|ni|nunca|en vez de|en lugar de|evita|olvides"
  beyond: mas|menos|(?:te )?pases|pasar(?:te)?|super(?:es|ar)|exced(?:as|er)
  table: tabl(?:as?|ita)|cuadros?|columnas?|filas?
  json: json
  csv: csv
  numbered: numerad[ao]s?
  list: lista(?:s|do)?|vinetas?|puntos|punteo|lineas
  prose: parrafos?|prosa
  excerpts: extractos?|fragmentos?|pasajes|textuales|literales|documentos enteros
  ids: identificador(?:es)?|cit(?:a|as|ar|ando|ad[ao]s?)|fuentes?|referenci\w+|documento|codigos?
