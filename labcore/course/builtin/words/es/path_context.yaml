path:
  cached:
    title: El historial se envía una y otra vez
    explain: >-
      Un modelo no recuerda nada entre llamadas, así que un agente envía cada vez todo su historial. Cuarenta llamadas sobre
      un historial que acaba en 80.000 tokens suman cerca de millón y medio.

      Los proveedores lo alivian con una caché de prompts. Si una llamada empieza exactamente igual que otra anterior, ese
      comienzo se sirve desde la caché, normalmente a la décima parte del precio. La coincidencia va del primer token a la
      primera diferencia, y ahí termina. Esta lección parte del monolito, llamado N0, y añade las palancas de una en una.
      Vigila siempre dos cifras: la ventana y la factura.
    intro: Un agente lee 32 documentos, uno por turno, y no quita nada de su historial.
    question: ¿Cuánto de todo lo que envía podría servir una caché?
    options: {little: Muy poco, half: Cerca de la mitad, most: Casi todo}
    reason: "El {value}%. Reenviar un historial que solo crece sale barato: cada llamada paga enteros solo sus mensajes más recientes."
    look: Elige un punto de la curva. Su ventana dice cuántos de sus tokens ya se habían enviado.
  clearing:
    title: Borrar resultados antiguos
    explain: >-
      La forma más barata de achicar una ventana es dejar de mostrar los resultados antiguos de las tools.
      `ContextEditingMiddleware` lo hace justo antes de cada llamada. Cuando el historial supera un umbral, todos los
      resultados salvo los últimos se cambian por la palabra «[cleared]». No se llama a ningún modelo para ello.

      Edita la ventana y deja el estado. Un checkpoint y el nodo siguiente conservan todos los documentos, así que desde
      fuera todo parece entero. Pero el modelo solo sabe lo que hay en su ventana. Las llamadas que hizo también se quedan,
      de modo que la ventana sigue creciendo, aunque despacio.
    intro: El mismo agente conserva sus tres últimos resultados. Escribe el informe cuando ha leído los 32 documentos.
    question: ¿Cuántos hechos clave llegan al informe?
    options: {little: Muy pocos, half: Cerca de la mitad, most: "Casi todos, porque están en el estado"}
    reason: "El {value}%. A la hora de escribir tenía tres documentos. Los otros 29 estaban en el estado, que él nunca ve."
    look: La ventana, a la izquierda, se queda baja; el estado, a la derecha, sube como antes.
  notes:
    title: Notas fuera de la ventana
    explain: >-
      Un agente que va a olvidar puede apuntar antes las cosas. Para eso LangGraph tiene el Store: queda fuera del estado y,
      por tanto, de toda ventana. Bastan dos tools pequeñas, una que escribe una nota y otra que las relee todas. Las dos
      reciben el Store en su `runtime`.

      Aquí el agente anota las tres mejores frases de cada documento según lee, y mira sus notas antes de escribir si algo
      ha salido de su ventana. Una nota es salida del modelo, así que se paga a precio de salida. También es una llamada a
      una tool, y esas llamadas forman parte del historial.
    intro: Están activadas las notas y ninguna otra palanca. Sin ellas, la ventana llegó a unos 80.000 tokens.
    question: ¿Hasta dónde llega ahora la ventana?
    options: {small: A la cuarta parte, same: "Igual de alto, o algo más", half: A la mitad}
    reason: "A ≈{value} tokens. Escribir una nota no quita nada. Elige ahora `clear`: la ventana baja y las notas conservan los hechos."
    look: Cada turno tiene ahora dos llamadas, una nota y la lectura siguiente.
  summary:
    title: Un resumen olvida poco a poco
    explain: >-
      `SummarizationMiddleware` va más lejos que el borrado. Cuando el historial supera un umbral, otra llamada al modelo
      resume todos los mensajes salvo los últimos, y el resumen ocupa su lugar en el estado. Así la ventana queda acotada de
      verdad, dure lo que dure el trabajo.

      El precio es que los mensajes antiguos desaparecen para siempre. El resumen siguiente se hace con este y con lo que
      vino después, y así sucesivamente. Cada resumen tiene más o menos el mismo espacio, y cada vez hay más que contar.
      Nadie se entera de lo que dejó fuera, y menos que nadie el agente.
    intro: El agente lee 48 documentos, y su historial se resume cada vez que supera los 20.000 tokens.
    question: ¿Cuántos hechos clave llegan al informe?
    options: {little: Muy pocos, half: "Una buena parte, pero faltan muchos", most: Casi todos}
    reason: "El {value}%. Prueba con cuatro subtemas, donde al resumen aún le queda sitio, y luego con diez. Después activa las notas."
    look: Cada Σ de la curva es un resumen. El punto siguiente muestra qué se quitó y qué se puso.
  default-summary:
    title: El valor por defecto de la librería
    explain: >-
      Quien resume también es un modelo, con su propia ventana. Para protegerla, el middleware recorta antes el historial
      que le enseña. Por defecto conserva los últimos 4.000 tokens, y ese tramo debe empezar por un mensaje humano. En un
      chat no hace daño, porque uno de cada dos mensajes es humano.

      Un bucle de tools es distinto. Tiene un solo mensaje humano, el primero, y después solo llamadas y resultados. El
      script del paso anterior desactivaba el recorte con `trim_tokens_to_summarize=None`. Este omite esa línea, como casi
      todo el código que se ve por ahí.
    intro: El encargo, de cuatro subtemas, va en el mensaje del usuario. El historial alcanza el umbral tras unos diez documentos.
    question: ¿Cuántas de las cuatro secciones se escriben?
    options: {none: Ninguna, some: Solo las últimas, all: Las cuatro}
    reason: "{value}. Tras el recorte no quedó nada, así que todo el historial, con el encargo, se volvió un aviso de una línea. No hubo ningún error."
    look: No se llegó a pedir ningún resumen. Abre la ventana para leer qué ocupó el lugar del encargo.
  toolsets:
    title: A cada rol, sus tools
    explain: >-
      En cada llamada se le describe al modelo cada tool: su nombre, su descripción y sus parámetros. Con decenas de tools,
      esos esquemas pueden pesar más que la conversación, y hay más donde equivocarse. Por eso conviene dar a cada rol solo
      las que necesita.

      Hay un motivo mejor que los tokens. Un rol que no tiene una tool no puede usarla mal. Pero eso solo vale si el agente
      se crea sin ella. Un middleware que la oculta en la petición no impide que se ejecute si el modelo la pide igualmente.
      Aquí, quien investiga y quien escribe son dos agentes sobre un mismo historial.
    intro: Con las tres tools, los esquemas ocupaban unos 350 tokens por llamada. Quien investiga ya no tiene la de escribir.
    question: ¿Cuánto ocupan ahora sus esquemas?
    options: {none: "Nada, tras la primera llamada", half: Menos de la mitad, most: La mayor parte}
    reason: "≈{value} tokens por llamada. Con tres tools se ahorra poco. Y como quien escribe tiene otras tools, ninguna caché sirve su llamada."
    look: Elige cualquier punto de la curva y mira las tools al principio de su ventana.
  dearer:
    title: Menos tokens, más factura
    explain: >-
      Sin caché, la factura sigue a los tokens y todas estas palancas ahorran dinero. Una caché cambia el veredicto. Un token
      en caché cuesta la décima parte del precio normal; uno nuevo, un cuarto más; y la salida, cuatro veces más.

      Piensa ahora en lo que hace un resumen. Quien resume lee todo el historial bajo un prompt propio, así que nada de eso
      está en caché. Su respuesta es larga, y es salida. Y la siguiente llamada del agente empieza por texto nuevo, con la
      caché otra vez vacía. Borrar tiene un efecto parecido, desde el punto de cada edición.
    intro: N0 envía cerca de millón y medio de tokens y, con caché, cuesta algo más de 50 centavos. Con resumen envía un tercio.
    question: ¿Cuánto cuesta esa ejecución con caché?
    options: {third: Cerca de un tercio, less: Algo menos, more: Más que N0}
    reason: "{value} centavos. Cada palanca compensa a partir de cierto tamaño, que encuentra el barrido de la página Contexto. Por debajo, úsala solo para caber."
    look: Cada Σ es una llamada más y una caché que vuelve a empezar.
  clock:
    title: Un reloj en el prompt
    explain: >-
      Es habitual decirle a un agente la hora, el nombre del usuario o cuántos turnos le quedan, y el sitio natural es el
      prompt de sistema. Con `dynamic_prompt` son tres líneas. El agente se comporta igual que antes, la ventana crece unos
      pocos tokens y no falla ningún test.

      Pero recuerda cómo compara una caché: del primer token a la primera diferencia. Primero van las tools, luego el prompt
      de sistema y después el historial. Lo que cambia al principio arrastra todo lo que le sigue, por idéntico que sea. Así
      que el orden de un prompt es una cuestión de coste.
    intro: Es otra vez N0, donde una caché servía cerca del 95 % de la entrada. Ahora el prompt de sistema empieza por la hora.
    question: ¿Cuánto puede servir una caché?
    options: {none: Nada, half: Cerca de la mitad, most: Todo salvo el prompt de sistema}
    reason: "El {value}%. El mismo trabajo cuesta ahora más de siete veces más. Pon al final lo que cambia, o redondéalo al día."
    look: La curva es la de N0. Solo la factura los distingue.
  all-levers:
    title: Las cuatro palancas
    explain: >-
      La última palanca es la de la segunda lección: el aislamiento. Hoy su forma habitual es `create_agent` con cada worker
      envuelto en una tool. Lo que devuelve esa tool hace el papel de `output_mode`, y su argumento es el brief.

      El aislamiento se distingue de las otras palancas en que no edita nada. El historial de cada worker solo crece, así que
      su caché aguanta, y termina antes de hacerse grande. El worker elige qué conservar cuando aún tiene enteros sus
      documentos y sabe qué se le pidió. Quien resume no tiene esas ventajas. Con las cuatro palancas, el diseño se llama N4.
    intro: Con diez subtemas, N0 desborda sus 128.000 tokens, y un resumen por sí solo pierde más de la mitad de los hechos.
    question: ¿Cuántos hechos clave recoge N4?
    options: {little: Muy pocos, half: Cerca de la mitad, most: Casi todos}
    reason: "El {value}%. Quita ahora cada palanca por separado. Aquí el aislamiento hace casi todo el trabajo, y las demás son una reserva."
    look: Ninguna ventana se acerca al límite, aunque se leyeron 80 documentos.
  second-turn:
    title: ¿Quién responde la segunda vez?
    explain: >-
      Hasta ahora cada ejecución tenía una petición. Una conversación tiene muchas, y entonces el usuario espera tanto como
      llamadas al modelo haya en un turno. Con un supervisor, cada petición baja a un worker y vuelve a subir: dos llamadas
      además de las del worker, todas las veces.

      Un swarm guarda en su estado una clave llamada `active_agent`. Quien respondió último recibe directamente el mensaje
      siguiente, sin intermediarios. Es rápido mientras no cambie el tema. El coste ya lo conoces: cada agente carga con todo
      el historial y nadie supervisa el trabajo.
    intro: Un usuario hace una pregunta en recepción, que cuesta cuatro llamadas entre el handoff, la búsqueda, la lectura y la respuesta. Luego la repite.
    question: ¿Cuántas llamadas al modelo suman los dos turnos?
    options: {five: Cinco, seven: Siete, eight: Ocho}
    reason: "{value}. El especialista seguía activo, así que el segundo turno no tuvo handoff. Prueba el supervisor con tools, que necesita cinco cada vez."
    look: La recepción tiene un solo punto en las curvas, en el primer turno.
  router:
    title: El router
    explain: >-
      Un supervisor es un agente: delega, lee lo que vuelve y puede delegar otra vez. Cuando los tipos de petición se conocen
      de antemano, sobra tanta libertad. Un router es un nodo corriente que pregunta a un modelo para qué especialistas es
      una petición y los lanza a la vez con `Send`.

      Las aristas del grafo hacen el resto. Cada especialista trabaja en su propia ventana, y todos desembocan en un nodo que
      reúne sus hallazgos. Así es fácil prever el número de llamadas. Lo que se pierde es la segunda ronda, en la que un
      hallazgo podría orientar el brief siguiente.
    intro: La petición abarca dos subtemas, y hay un especialista para cada uno. Un redactor reúne lo que encuentran.
    question: ¿Cuántas veces llama el router a su modelo?
    options: {one: Una, two: "Dos: para repartir y para revisar", three: "Tres: una por especialista y otra al final"}
    reason: "{value}. Nunca ve los hallazgos. Elige la tarea encadenada para ver lo que eso cuesta, y luego construye tu propio router."
    look: La curva de la izquierda es un único punto.
