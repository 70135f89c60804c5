playground:
  editor: "Tu script"
  run: "Ejecutar"
  keys: "Ctrl+Intro ejecuta. Tab sangra; Esc y luego Tab sale del editor."
  watch_reads: "Observar lecturas"
  watch_reads_help: "Completa el contrato del estado con las claves que lee cada nodo. Los nodos reciben entonces una subclase de `dict`, así que `type(state) is dict` es falso."
  running: "Ejecutando tu script…"
  open: "Abrir un archivo"
  upload: "Un script o un notebook; o un proyecto, en un zip o con varios archivos a la vez. Ocupa el lugar de lo que hay en el editor."
  project:
    folder: "Elegir una carpeta entera"
    shown: "Archivo en el editor"
    entry: "La ejecución empieza en"
    lost: "El servidor ya no tiene tu proyecto. Abre de nuevo los mismos archivos y recuperarás tus cambios."
  question:
    input: "El script espera en `input()`:"
    interrupt: "El grafo está en pausa en `interrupt()`:"
    label: "Tu respuesta"
    help: 'Texto, o datos como `true`, `3` o `{{"aprobado": true}}`. Pon un número entre comillas para enviarlo como texto.'
    send: "Responder y seguir"
  empty: "El editor está vacío. Pega un script o abre un archivo."
  intro: "Ejecuta el ejemplo, o pega encima tu propio script, tal cual venga de un tutorial o de un notebook. Verás cada invocación superpaso a superpaso, y los fallos que no dan ningún error."
  offline: "No hace falta clave de API: `ChatOpenAI(...)` e `init_chat_model(...)` reciben el modelo simulado."
  imports: "Las tools y el modelo del laboratorio se importan así:"
  contained: "Tu script se ejecuta aislado, sin red y sin tus archivos ni tus claves de API. Dispone de {seconds} s, {memory_mb} MB y {supersteps} superpasos por invocación."
  edited: "Has editado el script después de este resultado. Ejecútalo de nuevo para actualizarlo."
  more_findings: "Hay más hallazgos bajo los paneles de cada invocación."
  ask_input: "El script construye «{name}» y nunca lo ejecuta. ¿Qué entrada le damos?"
  run_input: "Ejecutar con esta entrada"
  example_input: "Una entrada de este grafo tiene esta forma: {example}"
  starter: {example: "El ejemplo", lesson_2: "El supervisor de la lección 2"}
  unknown_start: "El enlace nombra un script que el laboratorio no tiene, «{name}», así que el editor sigue como lo dejaste."
  invocations: "Invocaciones"
  save: "Guardar esta ejecución"
  status: {done: terminada, failed: fallida, stopped: detenida, interrupted: en pausa}
  example: |
    # Se esperaba un informe y salen dos. Ejecútalo para ver por qué.
    import operator
    from typing import Annotated, TypedDict

    from langgraph.graph import START, StateGraph


    class State(TypedDict):
        notes: Annotated[list[str], operator.add]
        reports: Annotated[list[str], operator.add]


    def writer(state):
        return {"reports": [" + ".join(state["notes"])]}


    builder = StateGraph(State)
    builder.add_node("charts", lambda state: {"notes": ["un mapa"]})
    builder.add_node("letters", lambda state: {"notes": ["una carta"]})
    builder.add_node("decipher", lambda state: {"notes": ["su significado"]})
    builder.add_node("writer", writer)

    builder.add_edge(START, "charts")
    builder.add_edge(START, "letters")
    builder.add_edge("letters", "decipher")
    builder.add_edge("charts", "writer")
    builder.add_edge("decipher", "writer")

    print(builder.compile().invoke({"notes": []})["reports"])
sandbox:
  greeting: "Hola"
  not_notebook: "{name} no es un notebook de Jupyter que se pueda leer. Guárdalo de nuevo desde Jupyter, o expórtalo como archivo .py."
  no_code: "{name} no contiene código. Elige un script de Python, o un notebook con celdas de código."
  bad_input: "No se pudo leer la entrada. Escribe JSON o un literal de Python de hasta {characters} caracteres, como {{\"tema\": \"mareas\"}}."
  at_line: "{type}, línea {line}"
  at_cell: "{type}, celda {cell}"
  at_file: "{type} → {file}, línea {line}"
  made_up_page: "{subject} (página inventada {number})"
  project:
    too_large: "{name} es demasiado grande: un proyecto puede tener {files} archivos y {megabytes} MB. Quita sus datos, o abre uno solo de sus archivos."
    bad_zip: "{name} no es un zip que se pueda leer. Créalo de nuevo, sin contraseña y con la compresión habitual."
    outside: "{name} contiene una ruta que sale de su carpeta: {path}. Crea el zip de nuevo desde dentro del proyecto."
    link: "{name} es un enlace a {path}, fuera de su carpeta. Si buscas ese archivo, indica su propia ruta."
    no_file: "{name} no contiene el archivo {path}. Revisa la ruta: no se leen enlaces, archivos ocultos ni nada de fuera de la carpeta."
    no_code: "{name} no contiene archivos .py ni notebooks. Elige la carpeta donde está el código."
    no_entry: "En {name} no hay nada llamado «{part}». Tiene {names}."
    bad_config: "{name} no nombra ningún grafo que se pueda leer. Debería contener: {{\"graphs\": {{\"agente\": \"./agente.py:graph\"}}}}."
  invocation: "Invocación {number} de {count}"
  printed: "Salida impresa"
  warned: "Avisos y registros"
  wants_input: "El script construye «{name}» y nunca lo ejecuta. Dale una entrada: --input {example}"
  error:
    time: "El script se detuvo a los {seconds} s. Busca un bucle sin salida, o algo a lo que esté esperando."
    cpu: "El script se detuvo tras {cpu_seconds} s de cálculo. Busca un bucle sin salida."
    sleep: "Esta espera supera los {seconds} s que puede durar un script. Acórtala o quítala."
    loop: "El laboratorio cortó un bucle tras {detail} superpasos, antes de su propio límite. Para ver cómo termina, dale menos rondas o más rápidas."
    memory: "El script pidió más de {memory_mb} MB de memoria. Usa datos más pequeños."
    output: "El script se detuvo tras imprimir {output_characters} caracteres. Imprime menos, o busca un bucle sin salida."
    input: "input() espera una respuesta. Escríbela en la página, o pásala con --answers."
    no_such_graph: "El archivo no tiene ningún grafo llamado «{detail}». Tras los dos puntos, nombra un grafo, su constructor o una función que lo devuelva."
    exit: "El script terminó por su cuenta con sys.exit({detail}). No se ejecutó nada tras esa llamada."
    crash: "El proceso del script terminó sin resultado ({detail}). Busca un os._exit, o un fallo dentro de una biblioteca."
    busy: "Hay demasiados scripts en marcha a la vez. Vuelve a intentarlo en un momento."
    too_long: "Un script puede tener {characters} caracteres como máximo. Deja solo la parte que construye y ejecuta el grafo."
  note:
    simulated_model: "El script pidió {detail} y recibió el modelo simulado del laboratorio. El grafo es real; las respuestas del modelo, no."
    real_model: "Las llamadas del script al modelo fueron a {detail}."
    embeddings: "En lugar de {detail} se usaron los embeddings del laboratorio, que comparan palabras. Un modelo real ordenaría mejor los textos."
    web: "Las páginas de {detail} son inventadas, porque un script no tiene red. Nada de lo que dicen es un dato real."
    tokens: "{detail} contó un token por cada cuatro caracteres, porque sus tablas hay que descargarlas."
    stand_in: "En lugar de {detail} se usó una versión más sencilla del laboratorio, porque su biblioteca no está instalada."
    hub: "hub.pull() dio un prompt sencillo que enumera sus entradas, porque un script no tiene red."
    moved: "LangChain 1 ya no tiene estos imports, así que el laboratorio los redirigió. Cámbialos en tu código: {detail}."
    variables: "Estas variables de entorno tenían un valor de relleno: {detail}."
    command: "Se omitieron los comandos de shell que instalan, descargan o arrancan un servidor: {detail}."
    pasted: "El código traía números de línea, marcas de bloque, prompts de consola o sangría, y se ejecutó sin ellos."
    passed_over: "Celdas omitidas porque necesitan la web o un servidor de LangGraph: {detail}."
    passed_over_too: "Celdas omitidas porque necesitan lo que aquellas habrían creado: {detail}."
    resumed: "El script terminó con su grafo en pausa, así que el laboratorio lo reanudó con Command(resume=...) y tu respuesta."
    entry: "El proyecto arrancó desde {detail}."
    other_entries: "Para arrancar desde otro, añade a la ruta dos puntos y su nombre: {detail}."
    left_out: "La copia del script no incluye enlaces, claves ni archivos que superen el límite de tamaño: {detail}."
    newer_python: "Esta línea usa sintaxis de Python 3.12, y el laboratorio funciona con Python {detail}. Instálalo con 3.12 o posterior, o reescribe la línea. En una f-string, saca la expresión a una variable."
    dotenv: "load_dotenv() no leyó nada: un script nunca ve tus claves de API."
    secret: "El script pidió una clave de API y recibió un valor de relleno."
    picture: "Se omitió la imagen del grafo: el laboratorio dibuja su propio diagrama."
    magic: "Se omitieron los comandos de notebook, como %pip. Líneas: {detail}."
    supersteps: "El laboratorio permite {supersteps} superpasos por invocación. Python a secas habría seguido más tiempo."
    cut_short: "Se acababa el tiempo, así que el laboratorio cortó el bucle tras {detail} superpasos. Python a secas habría seguido más tiempo."
    runs: "Solo se grabaron las primeras {runs} invocaciones. Las demás se ejecutaron con normalidad."
    record_size: "Las grabaciones superaron los {record_mb} MB, así que falta una invocación o está incompleta. Guarda menos en el estado."
    unreadable: "La grabación de una invocación estaba dañada o era demasiado grande, y se descartó."
    unchecked: "Algunas comprobaciones no pudieron leer esta ejecución, así que puede faltar algún fallo: {detail}."
    exit: "El script terminó por su cuenta con sys.exit() en la línea {detail}. No se ejecutó nada tras esa llamada."
    input_used: "El script nunca ejecuta «{detail}», así que el laboratorio lo ejecutó con tu entrada."
    no_graph: "El script no ejecutó ningún grafo. Construye uno con StateGraph y llama a su invoke() o stream()."
    missing_module: "«{detail}» no está entre los archivos del script ni está instalado. Si es un archivo tuyo, abre el proyecto entero: su carpeta, un zip o todos los archivos a la vez. Si es una biblioteca, instálala donde se ejecuta el laboratorio."
    no_network: "Con bubblewrap, un script no tiene red. Cambia la llamada por una respuesta fija."
