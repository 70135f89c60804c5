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
  format:
    found: Dice cómo debe ser la respuesta.
    missing: Nada dice qué devolver. Pide una forma y un tamaño, como afirmaciones con doc_id en 2.000 tokens.
    hollow: Tras el encabezado no hay forma ni tamaño. Pide, por ejemplo, afirmaciones con doc_id en 2.000 tokens.
  sources:
    found: Dice en qué apoyarse.
    missing: Nada dice en qué apoyarse. Nombra las tools (buscar, leer) o di qué fuentes valen.
    hollow: Tras el encabezado no hay tools ni fuentes. Nombra buscar y leer, o di qué fuentes valen.
  limits:
    found: Dice dónde parar.
    missing: Nada dice dónde parar. Pon un tope de llamadas o di qué no le toca a este worker.
    hollow: Tras el encabezado no hay ningún límite. Pon un tope de llamadas o di qué no le toca a este worker.
brief_overlap:
  subtopic: "{workers} se solapan en «{subtopic}». Pueden leer los mismos documentos, y el supervisor paga cada respuesta."
  wording: "A {workers} se les pide casi lo mismo, así que pueden leer los mismos documentos."
  aimless: "{workers} no tienen objetivo, así que nada impide que lean los mismos documentos."
brief_reading:
  count: "Elementos encontrados: {found} de 4."
  found: presente
  missing: falta
  max_tokens: "respuesta de {amount} tokens como máximo"
  max_calls: "llamadas a tools limitadas a {amount}"
  wants_ids: cita cada doc_id
  checks_sources: descarta los rumores
  stays_on_topic: no sigue referencias cruzadas
  forbidden: no escribe el informe
  obeys: "El worker simulado se atendrá a esto: {rules}."
  too_long: "«{name}» tiene {size} caracteres y un brief admite {limit}. Pon el brief de un solo worker en cada archivo."

# The notation is explained in the English file.
brief_numbers: >-
  cero=0 par=2 un=1 una=1 uno=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 decena=10 once=11 doce=12
  docena=12 trece=13 catorce=14 quince=15 dieciseis=16 diecisiete=17 dieciocho=18 diecinueve=19 veinte=20 veintiuna=21
  veintiun=21 veintidos=22 veintitres=23 veinticuatro=24 veinticinco=25 veintiseis=26 veintisiete=27 veintiocho=28
  veintinueve=29 treinta=30 cuarenta=40 cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90 cien=100 ciento=100
  doscientos=200 doscientas=200 trescientos=300 trescientas=300 cuatrocientos=400 cuatrocientas=400 quinientos=500
  quinientas=500 seiscientos=600 seiscientas=600 setecientos=700 setecientas=700 ochocientos=800 ochocientas=800
  novecientos=900 novecientas=900 mil=1000
brief_topics:
  route: rutas?, itinerarios?, recaladas?, escalas, derrotero, recorrido, navegacion
  crew: tripulacion(?:es)?, tripulantes?, marineros, marineria, dotacion
  financing: financi\w+, finanzas, fondos, prestamos?, inversor(?:es)?, prestamistas?, dinero, quien pago
  ships: naves, naos, barcos, navios, embarcaciones, astilleros?
  provisions: viveres, provisiones, comida, raciones, alimentos, bastimentos, suministros
  sickness: enfermedad(?:es)?, escorbuto, dolencias, salud
  mutiny: motin(?:es)?, amotina\w+, rebelion, revuelta
  trade: comercio, comercia\w+, especias, trueques?
  storms: tormentas?, temporales, tempestad(?:es)?, naufragios?
  homecoming: regreso, retorno, viaje de vuelta, vuelta a casa
brief_glossary:
  route: ruta
  crew: tripulación
  financing: financiación
  ships: naves
  provisions: víveres
  sickness: enfermedades
  mutiny: motín
  trade: comercio
  storms: tormentas
  homecoming: regreso
brief_words:
  heading_objective: objetivos?, meta, tarea, mision, proposito, pregunta, (?:sub)?tema, asunto, encargo, que (?:buscar|averiguar|investigar)
  heading_format: >-
    formato(?: de(?: la)? (?:salida|respuesta|entrega)| esperado)?, salida(?: esperada)?, entregables?, entrega, respuesta,
    resultado esperado, que devolver, devuelve, extension
  heading_sources: >-
    (?:herramientas?|fuentes?|recursos|tools)(?: (?:permitid[ao]s|disponibles))?, donde buscar
  heading_limits: >-
    limites?(?: de la tarea)?, limitaciones, restricci(?:on|ones), presupuesto, alcance, reglas, fronteras, topes?, cuando parar
  heading_forbidden: no debes, no hagas, no hacer, prohibido, evita, excluye, exclusiones, fuera de(?:l)? alcance, que no hacer
  heading_other: contexto, antecedentes, notas?, rol, ejemplos?, tono
  heading_tail: del, de (?:la|este|tu), para, esperad[oa]s?, que
  heading_lead: tus?, el, las?, los
  and: y, e, o

  joiner: y, e, pero, luego, despues, sino, mientras
  opener: por favor, tambien, ademas, solo, solamente, unicamente, siempre, luego, despues, primero, ahora, debes, puedes, tienes que, hay que, recuerda, tu
  order: >-
    usa, usar, usando, utiliza\w*, emplea, apoyate, basate, limitate, cinete, quedate, mantente, detente, haz, cita, citando, incluye,
    escribe, redacta, deja, confia, pon, anade, termina, puedes, tienes, dispones, eso, de eso, que (?:es|eso|de eso|lo|la)
  negation: >-
    no, nunca, jamas, sin, nada de, nada sobre, tampoco, evit(?:a|ar|ando|e), descart(?:a|ar|ando|e), ignor(?:a|ar|ando), exclu(?:ye|ir|yendo),
    omit(?:e|ir), excepto, (?<!a )salvo, dej(?:a|ar|ando) (?:fuera|de lado|aparte), en (?:vez|lugar) de, prohibido, abstente de,
    olvidate de, desconfia de, desecha, ningun[ao]?, cuidado con
  false_negation: no (?:te )?olvides, no dejes de, no dudes, no (?:omitas|ignores|descartes|excluyas|te saltes|dejes fuera), no solo, no mas de, nada mas que, sin falta, sin embargo
  aside: excepto, (?<!a )salvo, excluyendo, pero no, en (?:vez|lugar) de, dejando (?:fuera|de lado|aparte), ignorando, sin \w+[aei]r(?:te|se)?
  waived: no (?:hacen? falta|importan?|(?:es|son) necesari[oa]s?), opcional(?:es)?, dan? igual
  indifferent: me da igual, cualquier formato
  banned: (?:esta|estan|queda|quedan) prohibid[oa]s?, no (?:esta|estan) permitid[oa]s?
  placeholder: >-
    (?:por|a|sin) (?:definir|completar|determinar|rellenar|decidir), rellenar?, completar, (?:escribe|pon|va|completa) ~ aqui
  template: aqui, tu, tus, escribe, describe, indica, especifica, completa, rellena, que, cual, cuales, como, ej
  lax: >-
    lo que (?:sea|quieras|haga falta|veas|funcione|salga|encuentres|necesites), (?:el|la|los|las) que (?:sean?|quieras|veas|prefieras|necesites|hagan? falta),
    como (?:quieras|veas|sea|prefieras|te parezca), cualquier\w*, libre, a tu (?:criterio|gusto|eleccion), sentido comun,
    (?:sin|no hay|no tienes|ningun|ninguna) (?:limites?|restricci\w+|topes?|reglas), ilimitad\w+, ningun[oa], da igual, demasiad\w+, mucho,
    no te (?:limites|preocupes|pases(?! de)), no hace falta, no aplica, no (?:lo )?se(?=\W*$), ni idea, en (?:particular|especial)

  find: >-
    averigu(?:a|ar|e|es), investig(?:a|ar|ue|ues), establec(?:e|er), determin(?:a|ar|e|es), identifi(?:ca|car|que|ques), descubr(?:e|ir|as),
    encuentra, encontrar, busca(?:me)?, buscar, busques?, indag(?:a|ar), explor(?:a|ar), estudi(?:a|ar), examin(?:a|ar), anali(?:za|zar|ces),
    reconstru(?:ye|ir|yas), rastre(?:a|ar), reun(?:e|ir|as), recopil(?:a|ar|es), recoge, extra(?:e|er), explica(?:r|me)?, describ(?:e|ir),
    resum(?:e|ir|eme), compar(?:a|ar), cubr(?:e|ir), document(?:a|ar), revis(?:a|ar), mira, (?:centrate|concentrate|enfocate)(?: solo)? en,
    (?:quiero|necesito|gustaria) (?:saber|conocer|entender), (?:encargate|ocupate|te encargas|te ocupas) de, te toca, localiza, calcula, enumera, detalla,
    (?:comprueba|verifica|confirma) si, obten, consigue, necesito (?:el|la|los|las), saca(?:me|r)?,
    (?:me|nos) interesan?, hay que (?:ver|saber), fijate, checa, chequea, comprueba, verifica, repasa, identificame,
    investigame, averiguame, consigueme, entera(?:te|rse), curiosidad por, profundiza, (?:podrias|puedes) (?:ver|mirar),
    cuenta(?= (?:l[oa]s|cuant))
  assigns: >-
    (?:tu|el) (?:\w+ )?(?:objetivo|tarea|mision|trabajo|meta|subtema|tema|encargo) (?:es|sera|consiste en),
    (?:tu parte|lo tuyo)(?: es| son|(?=:))
  asks: >-
    quien(?:es)?, cuant[oa]s?, cual(?:es)?, por que, donde, cuando (?:se|fue|\w+o)(?= (?:el|la|los|las)),
    (?:por|de|a|hasta) donde, en que, a que, que (?:paso|ocurrio|sucedio) con, (?<=dime )(?:que|como|cuando),
    (?<=saber )(?:que|como|cuando|si), (?<=cuentame )(?:que|como)
  about: sobre, acerca de, respecto a, (?:datos|informacion|detalles) del?
  of: de, del, a, al, en, con
  deliver: >-
    devuelve(?:me|lo)?, devuelva, devolve, devolver, devuelvas, devolviendo, respond(?:e|eme|er|as), contesta(?:me|r)?, entreg(?:a|ame|alo|ar|ues), envia(?:me)?, manda(?:me)?,
    dame, dime, cuentame, pasame, trae(?:me)?, presenta(?:lo)?, reporta, informa(?:me)?, quiero, necesito, espero, vuelve con, elabora, prepara,
    (?:respuesta|salida|resultado) (?:debe|tiene que|sera), genera, haz(?:me)?, (?:escribe|redacta)(?! (?:el|tu|la) (?:informe|seccion)),
    damel[oa]s?, ponl[oa]s?, me (?:mandas|das|pasas|devuelves|entregas|envias), resumel[oa]s?, arma(?:me)?, crea, monta,
    me l[oa]s? (?:devuelves|mandas|das|pasas)
  generic: >-
    archivos?, expedicion(?:es)?, viaje, armada, flota, magallanes, (?:sub)?temas?, asuntos?, cosas?, algo, todos?, todas?, informacion, datos?,
    hechos?, detalles?, hallazgos?, resultados?, documentos?, fuentes?, registros?, informe, salga, aparezca, encuentres, halles, puedas,
    quieras, veas, creas, haya, sea, parezca, necesites, funcione, haga, falta, relevantes?, importantes?, interesantes?, util(?:es)?, claves?,
    principal(?:es)?, buen[oa]?s?, bien, mejor, posible, asignad[oa], siempre, necesari[oa]s?, trabajo, agente, investigador(?:a)?, investigacion,
    equipo, favor, gracias, ayuda(?:me)?, poco, fondo, profundidad, cuidado, rapido, complet[oa], clar[oa], concret[oa], \w+mente, hacer(?:lo)?, hazlo, ver, saber,
    lee, usa, usar, debes, puedes, numero, uno, dos, tres, tercer[oa]?, primer[oa]?, segund[oa], parte, seccion, luego, despues, pendiente,
    ningun[oa]?, nada, prueba, aqui, ahi, vale, cualquier\w*, igual, anterior, hablamos, paso, ocurrio, texto, herramientas?, llamadas?, vistazo,
    elementos?, cuatro, historia, eso, esto, toca, solo, cada, tal, aplica,
    pueda, precis[oa], riguros[oa], exhaustiv[oa], excelente, calidad, adecuad[oa], correct[oa], pedido, expert[oa], asistente, resolver, problema,
    usuario, depende, aun, todavia, vacio, cumplir, ser, llamativ[oa]s?, curios[oa]s?, aspectos?, contenido, panorama, relacionad[oa]s?,
    hola, buenas, instrucciones, reglas, pasos?, plan, alguien, funciona, list[oa], pongo, pondre, cuentas, dices, digo,
    dije, avisas?, preguntar?, mismo, arriba, abajo, veremos, manana, tarde, acordad[oa], sale, hay, ves

  shape: >-
    listas?, listado, afirmaci(?:on|ones), resumen, tablas?, parrafos?, frases?, oraciones, destilado, sintesis, cronologia, esquema, puntos, lineas,
    (?:hechos|hallazgos|datos|notas|respuesta) (?:breves?|cort[oa]s?|concis[oa]s?), linea (?:de|del) tiempo, cuadro,
    ficha
  plain_shape: >-
    vinetas?, lista numerada, una? (?:linea|frase|afirmacion|hecho|dato) por, un[oa] por (?:linea|fila|renglon),
    (?:pocas|un par de|unas cuantas) (?:lineas|frases|palabras), resumencito, bullets?, media (?:pagina|cuartilla|hoja)
  long_shape: extractos?, fragmentos?, citas (?:textuales|literales), pasajes, (?:texto|documentos?) (?:completos?|enteros?|integros?)
  headed_shape: hechos?, hallazgos?, prosa, texto plano, columnas?, campos?, apartados, (?:una?|la|el) (?:cifra|numero|fecha|nombre)
  shape_lead: >-
    como, en, en (?:forma|formato)(?: de)?, usa, formato
  adjective: un, una, el, la, breve, solo, sola, unica?, pocas?, pocos?, pequen[oa]
  ids: >-
    identificador(?:es)?, cit(?:a|as|ar|ando|es|ad[oa]s?)(?! (?:textual|literal)),
    (?:con|su|sus|indica|indicando|incluye) (?:la |su |sus |las )?(?:fuente|referencia)s?(?! (?:de|primaria|oficial)\w*), (?:de )?que documento, documento de origen,
    de donde (?:sale|viene|sacas|procede) cada

  tool: buscar, leer
  tool_lead: >-
    usa, usar, uses, use, usando, utili[zc]\w+, emplea\w*, con, mediante, herramientas?, solo, unicamente, llama a, dispones de, tienes(?! que), apoyate en, limitate a, primero,
    tira de, recurre a, a traves de, vale(?:te)? de
  named_tools: >-
    (?:herramientas?|tools?) de (?:busqueda|lectura), (?:usa|utiliza) (?:solo )?el buscador,
    (?:primero busca|busca primero) ~ (?:abre|lee)
  archive: archivos?, documentos?, registros?, fuentes, libros de cuentas, diarios?, bitacoras?, cartas, contratos, actas, papeles
  only: >-
    solo, solamente, unicamente, exclusivamente, nada mas que, (?:apoyate|basate|basandote|confia) en, (?:limitate|cinete) al?, usa, usar, usando,
    utiliza\w*, prefiere, prioriza, consulta, (?:salir|salga|venir|venga|proceder) del?, a partir del?,
    respaldad[oa]s? (?:por|en|con), tira del?
  only_after: unicamente, exclusivamente, solamente, nada mas, nomas
  trusted: >-
    (?:fuentes?|documentos?|registros?) (?:primari[ao]s?|oficial(?:es)?|original(?:es)?|fiables?|confiables?|verificad[ao]s?|de primera mano),
    ids reales, (?:verifica|contrasta|comprueba) ~ (?:con|contra|en) (?:el|los|otro) <archive>
  untrusted: >-
    rumor(?:es)?, habladurias?, chismes?, de oidas, de segunda mano, inventes, inventar\w*, inventad[oa]s?, supongas, de memoria,
    (?:fuentes?|conocimientos?) (?:extern[ao]s?|previos?|propios?), otras (?:fuentes|herramientas|tools), (?:fuera|salgas) del (?:corpus|archivo),
    lo que (?:ya )?sabes
  hearsay: rumor(?:es)?, habladurias?, chismes?
  doubted: no (?:cuentan?|valen?|sirven?|son (?:fiables|fuentes?|pruebas?)), ojo con, con (?:cautela|pinzas|reservas)
  headed_source: busqueda, lectura, buscador, base de datos

  cap: >-
    (?:como )?maximo, maxima, como mucho, a lo sumo, hasta, no mas de, menos de, tope, limite, limitate a, presupuesto, solo, o menos, por debajo de,
    (?:para|detente) (?:tras|despues de|a las), tienes, dispones de
  floor: al menos, (?:como )?minimo, por lo menos, mas de, o mas, super(?:es|ar|e), exced(?:as|er|a), pas(?:es|ar|e) de, no menos de
  each: cada un[ao], por (?:afirmacion|punto|linea|hecho|vineta|documento|frase)
  unit_tokens: tokens?
  unit_words: palabras?
  unit_characters: caracteres
  unit_items: vinetas, afirmaciones, lineas, frases, parrafos?, puntos, paginas?
  unit_calls: >-
    llamadas?(?: (?:a|de) (?:las? )?(?:tools?|herramientas?))?, invocaci(?:on|ones), usos de (?:tools?|herramientas?), pasos, turnos, iteraciones, veces
  unit_searches: busquedas?, consultas?
  unit_reads: lecturas?, documentos?
  unit_time: minutos?, segundos
  unit_lead: de, sola, solo, unica
  stay: >-
    (?:limitate|limitarse|cinete|cenirse|atente) (?:\w+mente |solo )?al? (?!(?:este |los |las )?(?:corpus|archivo|documentos|fuentes)|\d|buscar|usar)\w+,
    (?:quedate|mantente|permanece) (?:en|dentro)(?! (?:el|del) (?:corpus|archivo)), (?:centrate|concentrate|enfocate|ocupate) (?:solo|\w+mente) (?:en|de),
    solo (?:tu|este|ese|el) (?:sub)?tema, nada mas(?! que), solo (?:cubre|investiga), y no mas alla
  stray: >-
    (?:salgas|salirte|salirse|salir)(?! del (?:corpus|archivo)), desvies, desviar\w*, divagues, disperses, apartes, por las ramas, referencias cruzadas,
    (?:sigas|seguir) ~ (?:referencias|enlaces|pistas), (?:otros?|demas) (?:sub)?(?:temas?|asuntos?), lo demas, el resto, fuera de(?:l| tu) (?:sub)?tema
  elsewhere: >-
    otr[oa]s? (?:workers?|agentes?|investigador\w*|persona), no (?:te (?:toca|corresponde|incumbe)|es (?:tuy[oa]|(?:cosa|asunto) tuy[oa]|tu \w+)),
    fuera de(?:l| tu)? alcance, queda(?:n)? fuera, se (?:encarga|ocupa)n?, (?:es|son) (?:cosa )?de(?:l worker| otro| [b-j]), (?:la|lo|las|los) (?:cubre|lleva|investiga),
    deja\w* ~ (?:al worker|a otro|para otro|a los demas|fuera),
    (?:la|lo|las|los) (?:ve|mira|hace|tiene|trabaja) \w+(?=\W*$)
  stop: >-
    (?:para|detente|termina|parar) (?:cuando|en cuanto|tras|despues de|al llegar|si),
    (?:dejalo|corta|acaba|frena) (?:cuando|en cuanto|si)
  writing: >-
    (?:escrib(?:e|es|as|ir|a)|redact(?:a|as|es|ar|e)) ~ (?:informe|secci(?:on|ones)|reporte), (?:escribas|redactes)(?: nada)?(?=\W*$),
    (?<=sin )(?:escribir|redactar), (?<=no )(?:escribir|redactar)(?=\W*$)
  writes_elsewhere: >-
    lo (?:escribo|redacto|escribire|redactare), lo (?:escribe|redacta) el supervisor, (?:yo|el supervisor) (?:escrib|redact)\w+, solo lectura,
    (?:informe|seccion) no l[oa] (?:escribas|redactes|escribes|redactas)
  headed_act: >-
    (?:re)?le(?:as|er), abras, sigas, repitas, cubras, investigues, incluyas, especules, delegues, analices, toques, opines, opini(?:on|ones)
  linking: >-
    es, de, a, en, no, puede, pueden, debe, deben, sera, permitid[ao]s, en total, (?:de|para) (?:la|tu) respuesta,
    permitid[ao]
  headed_limit: solo, unicamente, hasta, antes de, entre, desde, maximo
  refused: >-
    se (?:corta|cortara|descarta|descartara|trunca|rechaza)n?, (?:es|son) demasiad[oa]s?
  wonders: >-
    sabe(?:mos|r)?, ver, claro, pregunto, duda es, pregunta es
  half: >-
    media
  subject_noun: >-
    capitan(?:es)?, pilotos?, artiller\w+, escribano, cirujano, capitana, sueldos?, precios?, cost[eo]s?, deudas?, clavo, reparaciones, juicio, muert[eo]s, supervivientes, islas?, puertos?, estrecho, fiebres?,
    por donde \w+
