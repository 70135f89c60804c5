presenting:
  enter: Presentar
  enter_help: Letra grande para el proyector. Se maneja con las flechas o con un mando de presentaciones.
  leave: Salir
  reveal: Revelar
  hide: Ocultar
  hidden: ¿Qué crees que pasará? Los resultados están ocultos hasta que pulses Revelar o la tecla B.
  keep_hiding: Ocultar los resultados cada vez que cambie un ajuste
  keys:
    title: Teclas
    rows:
      - ["←", "→", "RePág", "AvPág", "Momento anterior y siguiente"]
      - ["Inicio", "Fin", "Primer y último momento"]
      - ["B", ".", "Revelar u ocultar los resultados (el botón de pantalla en negro del mando)"]
      - ["1", "2", "3", "Ampliar el grafo, los cambios o las curvas"]
      - ["4", "El código"]
      - ["0", "Los tres paneles"]
      - ["F", "Pantalla completa"]
links:
  gate: "Un ejercicio"
  which_gate: "Qué ejercicio"
  compared: Se abre en una comparación con una ejecución fijada.
  experiment: Experimento
  viewing: Cómo se abre
  own_language: El de quien lo abra
  present: Modo proyector
  hide: Ocultar resultados
  hide_help: Solo se ve el grafo hasta pulsar Revelar. Los resultados se ocultan de nuevo cada vez que cambia un ajuste.
  some: Solo algunos controles
  some_help: Un solo control plantea una sola pregunta. Los demás ajustes conservan los valores de arriba.
  controls: Controles visibles
  preview: Lleva el deslizador al momento en el que se abrirá el enlace
  step: "Se abre en el momento {step}."
  no_step: Se abre en el momento más revelador. Elige otro abajo, en la vista previa.
  base: Dirección del laboratorio
  base_help: Dónde encuentran tus estudiantes el laboratorio. Todos los enlaces empiezan por ella.
  local: >-
    Esta dirección solo funciona en este equipo: no sirve en el teléfono de un estudiante. Inicia el laboratorio con
    `superstep-lab serve --classroom` y usa la dirección que muestra.
  open: Abrir el enlace
  download: "QR en {kind}"
  iframe: Para insertarlo en la página de un curso
  iframe_help: Una página servida por https solo puede insertar un laboratorio cuya dirección también sea https.
  paste: {title: Partir de un enlace, label: Pega el enlace a un experimento y pulsa Intro}
  problem:
    page: "Ese enlace no lleva a un experimento. Su ruta debe terminar en una de estas: {allowed}."
    base: "«{value}» no es una dirección web. Escribe una como http://192.168.1.20:8501, de {longest} caracteres como máximo."
