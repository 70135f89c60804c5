playground:
  editor: "Tu script"
  run: "Ejecutar"
  keys: "Ctrl+Intro ejecuta. Tab sangra; Esc y luego Tab sale del editor."
  running: "Ejecutando tu script…"
  open: "Abrir un archivo"
  upload: "Un script de Python o un notebook de Jupyter. Sustituye el código del editor."
  empty: "El editor está vacío. Pega un script o abre un archivo."
  intro: "Ejecuta el ejemplo, o pega encima tu propio script, tal cual venga de un tutorial o de un notebook. Verás cada invocación superpaso a superpaso, y los fallos que no dan ningún error."
  offline: "No hace falta clave de API: `ChatOpenAI(...)` e `init_chat_model(...)` reciben el modelo simulado."
  kit: "Las tools y el modelo del laboratorio se importan así:"
  contained: "Tu script se ejecuta aislado, sin red y sin tus archivos ni tus claves de API. Dispone de {seconds} s, {memory_mb} MB y {supersteps} superpasos por invocación."
  edited: "Has editado el script después de este resultado. Ejecútalo de nuevo para actualizarlo."
  clean: "No se encontró ningún fallo conocido."
  clean_detail: "Las reglas conocen los fallos habituales. Recorre la ejecución de abajo para comprobar que hizo lo que querías."
  more_findings: "Hay más hallazgos bajo los paneles de cada invocación."
  ask_input: "El script construye «{name}» y nunca lo ejecuta. ¿Qué entrada le damos?"
  run_input: "Ejecutar con esta entrada"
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
  invocation: "Invocación {number} de {count}"
  printed: "Salida impresa"
  warned: "Avisos y registros"
  wants_input: "El script construye «{name}» y nunca lo ejecuta. Dale una entrada: --input {example}"
  uncontained: "Aquí no hay bubblewrap, así que el script se ejecuta con tus permisos: puede leer tus archivos y usar la red. Ejecuta solo código en el que confíes."
  error:
    time: "El script se detuvo a los {seconds} s. Busca un bucle sin salida, o algo a lo que esté esperando."
    cpu: "El script se detuvo tras {cpu_seconds} s de cálculo. Busca un bucle sin salida."
    sleep: "Esta espera supera los {seconds} s que puede durar un script. Acórtala o quítala."
    memory: "El script pidió más de {memory_mb} MB de memoria. Usa datos más pequeños."
    output: "El script se detuvo tras imprimir {output_characters} caracteres. Imprime menos, o busca un bucle sin salida."
    input: "Aquí input() no tiene teclado. Escribe la respuesta en el script, por ejemplo: respuesta = \"sí\"."
    exit: "El script terminó por su cuenta con sys.exit({detail}). No se ejecutó nada tras esa llamada."
    crash: "El proceso del script terminó sin resultado ({detail}). Busca un os._exit, o un fallo dentro de una biblioteca."
    refused: "A este laboratorio se llega desde otros equipos, así que solo ejecuta scripts con bubblewrap y sin red. Instala bubblewrap en el servidor, o abre el laboratorio en tu propio equipo."
    busy: "Hay demasiados scripts en marcha a la vez. Vuelve a intentarlo en un momento."
    too_long: "Un script puede tener {characters} caracteres como máximo. Deja solo la parte que construye y ejecuta el grafo."
  note:
    simulated_model: "El script pidió {detail} y recibió el modelo simulado del laboratorio. El grafo es real; las respuestas del modelo, no."
    real_model: "Las llamadas del script al modelo fueron a {detail}."
    chat_only: "De cada proveedor solo se simula el modelo de chat, así que {detail} no está disponible. Quítalo del script."
    dotenv: "load_dotenv() no leyó nada: un script nunca ve tus claves de API."
    secret: "El script pidió una clave de API y recibió un valor de relleno."
    picture: "Se omitió la imagen del grafo: el laboratorio dibuja su propio diagrama."
    magic: "Se omitieron los comandos de notebook, como %pip. Líneas: {detail}."
    supersteps: "El laboratorio permite {supersteps} superpasos por invocación. Python a secas habría seguido más tiempo antes de dar este error."
    cut_short: "Se acababa el tiempo, así que el laboratorio cortó el bucle tras {detail} superpasos. Python a secas habría seguido más tiempo."
    runs: "Solo se grabaron las primeras {runs} invocaciones. Las demás se ejecutaron con normalidad."
    record_size: "Las grabaciones superaron los {record_mb} MB, así que falta una invocación o está incompleta. Guarda menos en el estado."
    unreadable: "La grabación de una invocación estaba dañada o era demasiado grande, y se descartó."
    exit: "El script terminó por su cuenta con sys.exit() en la línea {detail}. No se ejecutó nada tras esa llamada."
    input_used: "El script nunca ejecuta «{detail}», así que el laboratorio lo ejecutó con tu entrada."
    no_graph: "El script no ejecutó ningún grafo. Construye uno con StateGraph y llama a su invoke() o stream()."
    missing_module: "«{detail}» no está instalado en el Python del laboratorio, y un script no puede instalarlo. Quita el import, o instálalo donde se ejecuta el laboratorio."
    no_network: "Con bubblewrap, un script no tiene red. Cambia la llamada por una respuesta fija."
