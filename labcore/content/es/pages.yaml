group: {experiments: Experimentos, more: Más}
page:
  home: {title: Inicio, blurb: "Cambia un ajuste, ejecuta el grafo real y mira qué cambió."}
  path: {title: Ruta guiada, blurb: "Tres lecciones en pasos cortos: lee, predice, ejecuta."}
  gates: {title: Ejercicios, blurb: Se corrigen ejecutando tu respuesta.}
  reducers: {title: Reducers, blurb: "Varios nodos escriben en una clave. ¿Qué sobrevive?"}
  state: {title: Patrones de estado, blurb: Mira qué puede leer y cambiar cada agente.}
  designer: {title: Diseñador de estado, blurb: "Diseña un estado sin código, ejecútalo y expórtalo."}
  chooser: {title: Elegir patrón, blurb: Cuatro preguntas llevan a un patrón.}
  faults: {title: Cinco fallos, blurb: "Cada uno roto y después corregido."}
  supervisor: {title: Supervisor, blurb: "Cada worker lee en su ventana. ¿Qué llega a la del supervisor?"}
  briefs: {title: Briefs, blurb: Escribe el brief de cada worker y mira qué consigue.}
  architectures: {title: Arquitecturas, blurb: "Un encargo, seis formas de organizarlo."}
  playground: {title: Playground, blurb: Pega un script de LangGraph y entiende su error.}
  clinic: {title: Clínica, blurb: "Trampas reales: predice, rompe, corrige."}
  open: {title: Abrir una ejecución, blurb: Abre una ejecución guardada en los paneles.}
  progress: {title: Mi progreso, blurb: "Lo que sabes, lo que conviene repasar y tus datos."}
  classroom: {title: Aula, blurb: Imparte una clase en vivo o únete a una.}
  links: {title: Crear enlaces, blurb: "Crea un enlace, un código QR o un iframe para tu clase."}
  models: {title: Modelos y trazas, blurb: Usa un modelo real y envía trazas a Langfuse.}
  corpus: {title: Corpus, blurb: Explora y busca en los documentos o trae los tuyos.}
home:
  headline: "Superstep Lab: aprende LangGraph experimentando"
  toggle: "Los workers devuelven todo lo leído"
  before: "← Actívalo. Dos workers leen ocho documentos cada uno para un supervisor. Mira la curva azul."
  after: "Eso fue `output_mode=\"full_history\"`. Ahora arrastra el deslizador o elige un punto de una curva."
  all_settings: Todos los ajustes →
  honesty: >-
    Cada diagrama, cambio y curva se mide en una ejecución real de LangGraph. Salvo que elijas un modelo real, el modelo
    es simulado, así que no necesitas clave ni red. El archivo que leen los agentes es ficción.
