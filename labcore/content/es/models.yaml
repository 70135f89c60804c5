models:
  empty_reply: (sin respuesta)
  kept: Se conserva lo ejecutado hasta ahí.
  problem:
    url: "La dirección debe empezar por http:// o https://, como en http://127.0.0.1:11434/v1."
    url_extras: "La dirección no puede llevar contraseña, ? ni #. La clave tiene su propio sitio."
    key: La clave lleva un espacio o un carácter que ninguna clave tiene. Cópiala de nuevo.
    key_misplaced: Parece que el nombre del modelo o la dirección contienen una clave. Quítala de ahí.
    model: Escribe el nombre del modelo tal como lo llama su servidor, por ejemplo gpt-6-luna.
    no_key: OpenAI necesita una clave. Escríbela en la página Modelos o define OPENAI_API_KEY.
    key_variable: La variable que indica --api-key-env no está definida. Da el nombre de la variable, no la clave, y defínela en el entorno o en .env.
    needs_model: Esa opción es para un modelo real. Añade --model NOMBRE.
    both_keys: Para las trazas hacen falta la clave pública y la secreta.
    keys_swapped: "Parece que las claves están intercambiadas: la pública empieza por pk- y la secreta por sk-."
    no_grant: Ahora no tienes acceso al modelo de este servidor. Pídeselo a quien lo administra o usa tu propia clave de OpenAI.
  failure:
    KeyRefused: {what: El servidor del modelo rechazó la clave., fix: "Comprueba que la clave está completa, sigue activa y puede usar este modelo."}
    NoCredit: {what: La cuenta de esta clave se ha quedado sin saldo., fix: Añade saldo o usa un modelo local.}
    RateLimited: {what: El servidor limita el ritmo de llamadas de esta clave., fix: "Prueba dentro de un rato, con menos workers o sin llamadas en paralelo."}
    DailyLimit: {what: Esta clave ha agotado su cupo del día., fix: "Prueba mañana, sube el límite de la cuenta o usa otro modelo."}
    RequestTooLarge: {what: "Una petición supera el tamaño que el servidor permite a esta clave, y esperar no lo arregla.", fix: "Deja la lectura en bruto fuera de esa ventana, sube el límite de tokens de la cuenta o usa otro modelo."}
    NoResponsesApi: {what: "Este modelo necesita la API Responses de OpenAI, y el servidor de esa dirección no la ofrece.", fix: "Comprueba que la dirección termina en /v1 o elige un modelo que no la necesite, como gpt-6-luna."}
    ContentFiltered: {what: El filtro de contenido del proveedor bloqueó el prompt o la respuesta., fix: Busca en la última ventana qué lo activó. Redáctalo de otra forma o usa otro modelo.}
    ModelDeclined: {what: El modelo se negó a hacer lo que se le pedía., fix: Busca el motivo en su última ventana. Redacta la petición de otra forma o usa otro modelo.}
    ReplyCutShort: {what: El servidor cortó una respuesta por su límite de longitud antes de que el modelo actuara., fix: "Sube el límite de las respuestas o el contexto del servidor, o usa un modelo que piense menos antes de responder."}
    ServerTimedOut: {what: "El servidor, o una pasarela que tiene delante, dejó de esperar al modelo.", fix: "Prueba más tarde. Si el servidor es tuyo, sube su propio tiempo de espera o usa un modelo más pequeño."}
    ModelNotFound: {what: El servidor no tiene ese modelo en esa dirección., fix: Comprueba el nombre del modelo y que la dirección termina en /v1.}
    RequestRefused: {what: El servidor del modelo rechazó la petición., fix: Su respuesta dice por qué., fix_tools: "Su respuesta habla de las tools: elige un modelo que sepa llamarlas o actívalas en el servidor."}
    ServerFailed: {what: El servidor del modelo falló., fix: "Prueba más tarde. Si el servidor es tuyo, mira su registro."}
    Unreachable: {what: No se pudo conectar con el servidor del modelo., fix: Comprueba que está en marcha y que la dirección es correcta.}
    NoAnswer: {what: "El servidor del modelo se quedó callado, o solo mantenía abierta la conexión, y el laboratorio dejó de esperar.", fix: "Un modelo puede tardar en arrancar o en pensar: sube el tiempo de espera o usa un modelo más pequeño."}
    CutStream: {what: "Una respuesta se interrumpió antes de terminar, así que no se usó.", fix: "Ejecútalo otra vez. Si el servidor es tuyo, mira su registro: quizá se quedó sin memoria."}
    NotAModelServer: {what: "Algo respondió en esa dirección, pero no como un servidor compatible con OpenAI.", fix: "Comprueba la dirección, que suele terminar en /v1, y si hay un proxy o un cortafuegos por medio."}
    ModelLooped: {what: El modelo daba vueltas en círculo y el laboratorio terminó la ejecución., fix: "Mira dentro de su última ventana para ver qué repetía. Suelen ayudar unos límites claros en el brief o un modelo más capaz."}
    ServerContextOverflowError: {what: Una ventana superó lo que admite el servidor de este modelo y la llamada fue rechazada., fix: "Arranca el servidor con más contexto (el supervisor por defecto necesita 65.536 tokens con full_history) o deja la lectura en bruto fuera de esa ventana."}
    BudgetSpent: {what: La ejecución llegó a su presupuesto de tokens., fix: Sube el presupuesto o usa menos workers.}
    no_tool_calls: {what: "El modelo respondió sin llamar a ninguna tool, así que no se delegó ni se leyó nada.", fix: Estos grafos necesitan un modelo que sepa llamar a tools. La prueba de conexión lo comprueba.}
    no_reply: {what: "El modelo dio una respuesta vacía, sin llamar a ninguna tool, así que no se delegó ni se leyó nada.", fix: "Ejecútalo otra vez. Si el servidor es tuyo, su registro puede decir por qué."}
  mended:
    retries: "Llamadas repetidas porque el servidor estaba ocupado o fallaba: {count}."
    extra_calls: "Llamadas a tools descartadas porque el modelo hizo varias en un turno con el paralelo desactivado: {count}."
    broken_arguments: "Llamadas a tools cuyos argumentos no eran JSON válido y recibieron un error: {count}."
    empty_replies: "Respuestas vacías, mostradas como «(sin respuesta)»: {count}."
    cut_short: "Respuestas que el servidor cortó al llegar a su límite de longitud: {count}."
    briefs_restored: "Briefs que el supervisor reformuló y el laboratorio devolvió a su texto original: {count}."
  trace:
    sending: Enviando la traza a Langfuse…
    open: Abrir la traza en Langfuse
    wrong_keys: "Langfuse rechazó las claves, así que no hay traza. Revisa las dos y la región."
    unreachable: "No se pudo conectar con Langfuse, así que no hay traza. Revisa su dirección."
    not_langfuse: "Esa dirección no respondió como Langfuse, así que no hay traza. Revísala."
    not_accepted: "Langfuse no aceptó la traza entera. Prueba otra vez; si el servidor es tuyo, quizá haya que actualizarlo."
  briefs:
    title: "Los briefs que el supervisor envió de verdad (reformulados: {count} de {total})"
    reworded: "El supervisor reformuló el brief de {workers}. --verbatim-briefs lo envía sin cambios."
    given: "Recibido para {worker}"
    sent: Enviado
    same: Enviado palabra por palabra.
    never: No se llegó a enviar.
    advice: "Un brief reformulado puede reponer lo que desactivaste o perder lo que escribiste. Para probar tus propias palabras, repite con «Enviar los briefs sin cambios»."
  live:
    help: "Ejecútalo con el modelo real que elegiste. Antes verás una estimación."
    title: Ejecutar con un modelo real
    calls: Llamadas al modelo
    tokens: Tokens
    split: "{tokens_in} de entrada, {tokens_out} de salida"
    cost: Coste
    dollars: "{amount} US$"
    priced: "a {price_in} US$ (entrada) y {price_out} US$ (salida) el millón"
    with_cache: "Eso es sin caché. Si el proveedor guarda los prompts en caché, podría servir desde ella cerca del {share}% de la entrada, y el coste bajaría a ≈{amount} (modelado)."
    cached: "desde la caché: {tokens}"
    free: ninguno
    local: el modelo está en esta máquina
    no_price: sin datos
    set_price: indica sus precios en la página Modelos
    basis: "Estimado a partir de la misma ejecución con el modelo simulado. {model} puede leer más o menos."
    over: La estimación supera el presupuesto, así que es probable que la ejecución termine antes de tiempo. Lo hecho hasta entonces se conserva.
    grant: "Este servidor te deja gastar {tokens} tokens más."
    start: Empezar
    simulated: Usar el modelo simulado
    used: "{model} · llamadas al modelo: {calls} · tokens: {tokens}"
    by_provider: contados por el proveedor
    by_lab: estimados por el laboratorio
    said: "Detalles:"
    back: Volver a la ejecución simulada
  page:
    model: Modelo
    intro: Cada página muestra al instante una ejecución simulada. Un modelo real solo se ejecuta cuando pulsas **Ejecutar en vivo**.
    provider: Ejecutar en vivo usa
    providers: {simulated: Simulado, host: El del servidor, openai: OpenAI, ollama: Ollama, llama_cpp: llama.cpp, lm_studio: LM Studio, other: Otro}
    about:
      simulated: "Gratis, instantáneo y sin red. Decide solo a partir de sus mensajes y sus tools, como un modelo real, y a la misma ventana siempre da la misma respuesta. Aun así, una ejecución puede variar: de varios handoffs de serie hechos a la vez, LangGraph sigue uno al azar."
      host: "Se configuró al arrancar la aplicación. Su clave solo va a la dirección que venía con ella."
      openai: "Las ejecuciones se cobran a tu cuenta de OpenAI. Antes de cada una verás una estimación."
      ollama: "Descarga un modelo que sepa llamar a tools y dale a Ollama un contexto de 65.536: en los ajustes de su aplicación o con `OLLAMA_CONTEXT_LENGTH=65536`. Con menos, recorta las ventanas largas sin avisar."
      llama_cpp: "Arráncalo con `llama-server -m modelo.gguf --jinja -c 65536`, con un modelo que sepa llamar a tools."
      lm_studio: "Carga un modelo que sepa llamar a tools, con un contexto de 65.536 o más, y arranca el servidor en la pestaña Developer."
      other: Cualquier servidor compatible con los chat completions de OpenAI, con streaming y tools.
    shared: "Otras personas pueden entrar en este servidor, así que no llama a direcciones que escriba un visitante. Para usar un modelo local, ejecuta el laboratorio en tu máquina."
    name: Nombre del modelo
    url: Dirección
    key: Clave de API
    key_optional: Clave de API, si el servidor la pide
    key_note: "La clave que escribas se guarda en la memoria del servidor, solo para este navegador. Se olvida 30 s después de cerrar la última pestaña."
    forget: Olvidar mis claves
    budget: Presupuesto de tokens por ejecución
    budget_help: Tokens de entrada y salida de todas las llamadas. La ejecución termina ahí y conserva lo hecho.
    timeout: Tiempo de espera, en segundos
    timeout_help: Cuánto puede estar el modelo sin escribir nada.
    price_in: US$ por millón de tokens de entrada
    price_out: US$ por millón de tokens de salida
    price_cached: US$ por millón en caché
    price_help: Solo para la estimación. Los precios cambian; consulta los de tu proveedor. Mientras no indiques su precio, un token en caché cuenta como la décima parte de uno de entrada.
    verbatim: Enviar los briefs sin cambios
    verbatim_help: Un supervisor real suele reformular el brief. Con esto activado, cada worker recibe el texto tal cual, y los interruptores ponen a prueba el brief y no al supervisor.
    try: Pruébalo en la página Supervisor
    tracing: Langfuse
    tracing_intro: "Cada **Ejecutar en vivo** se convierte en una traza, con los prompts, los documentos leídos y las respuestas. Mientras esté desactivado no se envía nada."
    destination: Enviar las trazas a
    destinations: {"off": Desactivado, host: El del servidor, eu: Nube UE, us: Nube EE. UU., other: Propio}
    host_project: "Las claves y la dirección vienen del entorno: {url}"
    public_key: Clave pública
    secret_key: Clave secreta
    check_keys: Comprobar las claves
    keys_work: Las claves funcionan.
    open_project: Abrir el proyecto
  check:
    button: Probar la conexión
    running: Haciendo unas preguntas al modelo y midiendo su ventana…
    greeting: Responde solo con la palabra "listo".
    role: Lees documentos con la tool leer y respondes en una frase.
    errand: "Llama a la tool leer con el doc_id {doc_id}."
    result: La flota zarpó al amanecer.
    deprecated: "OpenAI está retirando este modelo. El laboratorio usa {model} por defecto."
    window:
      stated: "Su ventana es de {tokens} tokens."
      cuts: "Su ventana es de unos {tokens} tokens: recortó un prompt más largo sin avisar."
      under: "Su ventana no llega a {tokens} tokens: rechazó un prompt de ese tamaño aproximado."
      at_least: "Su ventana es de al menos {tokens} tokens. La prueba no fue más allá, para ahorrarte tiempo y dinero."
      unknown: No se pudo averiguar el tamaño de su ventana.
      needed: "El supervisor por defecto necesita {needed} con `full_history`."
      look_up: Comprueba que tu servidor admite tantos.
    raise:
      ollama: "Sube Context length en los ajustes de la aplicación de Ollama, o reinícialo con `OLLAMA_CONTEXT_LENGTH={bare} ollama serve`."
      llama_cpp: "Reinicia `llama-server` con `-c {bare}`."
      lm_studio: "Carga otra vez el modelo con un Context Length de {needed}."
      other: "Súbela donde se arranca el servidor. Ollama: los ajustes de su aplicación, u `OLLAMA_CONTEXT_LENGTH={bare}`. llama.cpp: `-c {bare}`. vLLM: `--max-model-len {bare}`."
    answers: {"yes": El modelo responde.}
    counts_tokens: {"yes": El servidor cuenta los tokens y las curvas usarán sus cifras., "no": "El servidor no cuenta los tokens, así que las curvas serán estimaciones."}
    calls_tools: {"yes": Llama a tools., "no": "No llamó a la tool que se le pidió. El supervisor y sus workers necesitan un modelo que lo haga."}
    takes_results: {"yes": Continúa tras el resultado de una tool.}
  playground:
    use: "Usar {model}"
    warning: "Tu script tendrá acceso a la red y a la clave de este modelo, y podrá leerla. Dura hasta {seconds} segundos y no se le aplica el presupuesto de tokens. Ejecuta solo código en el que confíes."
