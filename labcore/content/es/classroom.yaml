classroom:
  how:
    start: "**Para unirte a una clase,** abre la dirección que te dio tu docente. **Para dar una,** inicia el laboratorio así:"
    then: >-
      Muestra una frase de acceso para docentes y la dirección que debes compartir. Cada estudiante entra con un código y
      su nombre. Después puedes llevarlos contigo de página en página, pedir predicciones, seguir un tablero de ejercicios y
      exportar los resultados.
  no_cookie: La clase necesita una cookie para recordarte. Permite las cookies de este sitio, ábrelo en su propia pestaña y recarga.
  class_code: Código de la clase
  code_closed: Código de la clase (entrada cerrada)
  personal_code: Código personal
  address: Entra en
  qr: Código QR para unirse a la clase. Haz clic para ampliarlo.
  tab_cleared: La persona que usaba esta pestaña ha salido, así que se han retirado sus respuestas.
  student_id: {label: ID de estudiante, save: Guardar el ID, saved: Guardado}
  found:
    here: Este navegador guarda trabajo hecho sin entrar en una clase.
    figures: "Ejercicios superados: {passed} · intentos: {attempts} · predicciones: {predictions} · último guardado: {when}"
    mine: Es mi trabajo. Añádelo al mío cuando me una, continúe o inicie sesión.
    mine_help: En un equipo compartido puede ser de otra persona. Desmarca la casilla y quedará apartado para que lo reclame aquí.
    set_aside: Trabajo apartado en este navegador
    claim: Es mi trabajo. Añadirlo al mío
  join:
    title: Únete a una clase
    name: Tu nombre
    student_id: ID de estudiante (opcional)
    student_id_help: Tu docente te dirá si lo necesita. Sirve para llevar tus resultados al libro de calificaciones.
    privacy: Tu docente ve tu nombre y tus respuestas a ejercicios y encuestas. El resto de la clase, no.
    button: Unirme
  resume: {title: "¿Entraste desde otro dispositivo?", button: Continuar}
  teach:
    title: "¿Das tú la clase?"
    passphrase: Frase de acceso para docentes
    help: Apareció en la terminal la primera vez que el laboratorio se inició con `--classroom`.
    button: Iniciar sesión
    sign_out: Cerrar sesión
  member:
    class: Clase
    name: Has entrado como
    keep_code: "**Apunta tu código personal.** Con él recuperas tu trabajo en otro dispositivo. No lo compartas."
    what_now: >-
      Cuando tu docente guía, esta pestaña sigue su página, sus ajustes y su momento. Puedes explorar por tu cuenta y volver
      con los botones de la barra de la clase. Las encuestas aparecen en cualquier página.
    tokens: "Puedes gastar {tokens} tokens en el modelo del anfitrión. Elígelo en Modelos y trazas."
    leave: Salir en este dispositivo
    leave_help: Tu trabajo se queda en la clase. Necesitarás tu código personal para volver.
    leave_now: Salir
  open:
    title: Abre una clase
    name: Nombre de la clase
    example: Agentes, grupo del martes
    button: Abrir la clase
    switch: "Pasar a {title} ({code})"
  tab: {homework: Tareas, roster: Lista, board: Tablero, polls: Encuestas, export: Exportar, settings: Ajustes, classes: Clases}
  board:
    doubted: "Aprobó, pero el script podría haber falsificado su resultado. Léelo."
    unearned: "Correcto, pero enviado tras ver la solución"
    hide_names: Ocultar nombres
    show_names: Mostrar nombres
    legend: "Estudiantes: {count} · ✓ superado o ✗ todavía no, con el número de intentos · ⚑ hay que leerlo antes · (✓) de un archivo importado, sin corregir aquí"
    empty: Aún no ha entrado nadie. Comparte la dirección y el código de la clase, e irán apareciendo aquí.
    learner: Estudiante
    choose: Elige a alguien
    anonymous: "Estudiante {number}"
    passed: Superado
    last: Última respuesta
    no_answers: Nadie ha respondido aún a un ejercicio.
    stumbles: Comprobaciones más falladas
    no_stumbles: Aún no ha fallado ninguna comprobación.
    column: {gate: Ejercicio, check: Comprobación, learners: La fallaron, stuck: Siguen ahí}
  poll:
    earlier: "Una encuesta anterior"
    from_path: Una predicción de la ruta
    ask: Preguntar a la clase
    own: O escribe la tuya
    question: Pregunta
    options: Respuestas, una por línea (de 2 a 6)
    link: Enlace a la ejecución que la resuelve (opcional)
    ask_own: Lanzar mi pregunta
    none: Cada estudiante ve la encuesta en la página que tenga abierta. Tú ves llegar las respuestas y luego ejecutas el grafo para resolverla.
    column: {question: Preguntas hechas, answers: Respuestas, right: Aciertos}
  export:
    learners: CSV por estudiante
    learners_help: "**Por estudiante.** Una fila por persona, con el resultado y los intentos de cada ejercicio, y las encuestas respondidas."
    attempts: CSV por intento
    attempts_help: "**Por intento.** Una fila por cada respuesta a un ejercicio, con su texto y las comprobaciones falladas."
    canvas: CSV para Canvas
    canvas_help: "**Para Canvas.** Un punto por ejercicio, para importar en Calificaciones. Canvas encuentra a cada estudiante por su ID y cada tarea por su título, que va siempre en inglés."
    canvas_gate: "CSV para Canvas: {title} (aprobados: {count})"
    mode:
      label: A quien no ha superado el ejercicio
      passes: Dejarle la nota que tenga en Canvas (un archivo por ejercicio)
      zeros: Ponerle un 0 (un archivo con los ejercicios que elijas)
    no_passes: Nadie con un ID válido ha superado aún un ejercicio.
    gates: Elige entre los ejercicios que se han intentado
    zeros: "Ceros en este archivo: {count}. Cada uno sustituye la nota que haya en Canvas, aunque la hayas puesto a mano."
    left_out: "Estudiantes que quedan fuera del archivo hasta corregir su ID: {count}."
    show_who: Mostrar quiénes
    mend: Añadir o corregir un ID
    why:
      not_on_roster: "La lista no tiene un único estudiante con este ID"
      label: Motivo
      no_id: Sin ID
      clash: Otra persona tiene este ID
      unreadable: Canvas lo leería mal como ID de este tipo
    id: En Canvas, el ID de estudiante es el
  settings:
    members: Estudiantes
    close: Cerrar la entrada
    reopen: Reabrir la entrada
    look_up: Buscar un código personal, corregir un ID o quitar a alguien
    spent: Tokens gastados
    remove: Quitar de la clase
    remove_help: "Se borra a {name} con todo su trabajo. No se puede deshacer."
    remove_now: Quitar y borrar
    delete: Borrar esta clase
    delete_help: Se borran sus estudiantes, intentos, borradores, reflexiones y encuestas, y no se pueden recuperar. Exporta antes.
    delete_sure: Entiendo que se borra todo
    delete_button: Borrar la clase
    delete_unsure: No se ha borrado nada. Marca antes la casilla.
  budget:
    title: Tu clave del modelo
    no_key: La clase usa el modelo simulado o su propia clave de OpenAI. Para prestarles la tuya, inicia el laboratorio con `OPENAI_API_KEY`.
    help: "Solo reciben el presupuesto quienes ya han entrado. La clase ha gastado {spent} tokens y le quedan {left}."
    tokens: Tokens por estudiante
    grant: Conceder
    withdraw: Retirar
  bar:
    ask: "Preguntar"
    ask_help: "Pregunta a la clase sin salir de esta página"
    question: "Tu pregunta sobre esta ejecución"
    options: "Sus respuestas, una por línea (de 2 a 6)"
    ask_own: "Preguntarla"
    from_path: "O una predicción de la ruta"
    ask_step: "Pedir esta predicción"
    unsettled: "Sin resolver"
    reopen: "Reabrirla"
    settle_now: "Resolverla"
    cancel: "Cancelar"
    cancel_help: "La retira sin resolver. Puedes reabrirla después"
    dismiss: "Cerrar"
    removed: "Quien da la clase te ha quitado de ella, y tu trabajo en la clase se ha borrado. Si es un error, díselo y vuelve a unirte."
    deleted: "Tu clase se ha borrado, y tu trabajo en ella también. Puedes seguir usando el laboratorio por tu cuenta."
    join: Unirme a la clase
    join_help: Entra con el código de la clase y tu nombre
    members: "Estudiantes: {count}"
    lead: Sígueme
    lead_help: La clase va a tu página, tus ajustes y tu momento
    leading: Guiando
    summon: Reunir
    summon_help: Trae de vuelta a quienes exploran por su cuenta
    stop: Parar
    stop_help: Deja que cada cual trabaje por su cuenta
    following: Siguiendo
    wander: Explorar
    wander_help: Explora por tu cuenta y vuelve cuando quieras
    come_back: Volver con la clase
    come_back_help: Ve a la página, los ajustes y el momento de tu docente, y vuelve a seguirle
    offline: Reconectando…
    no_database: La base de datos ha fallado. Esperando…
    not_sent: No llegó al servidor, así que no se guardó. Inténtalo de nuevo en un momento.
    poll: Encuesta
    hide: Ocultar la encuesta
    choose: Elige tu predicción.
    saved: Guardada. Puedes cambiarla hasta que se cierre la encuesta.
    closed: La encuesta se ha cerrado.
    settled: La respuesta lleva un ✓.
    right: Lo predijiste.
    wrong: Esta vez no. La respuesta lleva un ✓.
    answered: "Respuestas: {count} de {total}"
    mark: Haz clic en la correcta.
    settle: Ejecutar el grafo
    close: Cerrar la encuesta
    put_away: Terminar la encuesta
  refused:
    link_setting: "No se hizo la pregunta, por su enlace. {problem}"
    assignment_title: "Ponle a la tarea un título de hasta {limit} caracteres."
    assignment_taken: "Otra tarea tiene ese título, y un libro de calificaciones las confundiría. Elige otro."
    points: "Da puntos al menos a un ejercicio, hasta {limit} a cada uno."
    number: "«{typed}» no es un número de puntos. Escríbelo como 7 o 7,5, con dos decimales como máximo."
    below_mark: "Le pusiste a alguien un {mark} a mano, y la tarea solo valdría {possible}. Cambia antes esa nota."
    deadline: "No se puede leer ese plazo. Elige un día, una hora y una zona horaria."
    past_deadline: "Ese plazo ya ha vencido. Elige uno posterior."
    mark: "La nota va de 0 a {limit}."
    note: "Explica por qué, en hasta {limit} caracteres. El estudiante lo leerá."
    roster_large: "Una lista puede tener {megabytes} MB y {limit} estudiantes. Exporta un grupo cada vez."
    roster_unreadable: "No se pudo leer ese archivo, así que la lista sigue igual. Guárdalo como CSV o como libro de Excel (.xlsx)."
    roster_columns: "No se encontró ningún estudiante, así que la lista sigue igual. El archivo necesita una fila de encabezados, con uno como Nombre y otro como Matrícula o Correo."
    name: "Escribe tu nombre, con {limit} caracteres como máximo."
    student_id: "Un ID de estudiante tiene {limit} caracteres como máximo. Acórtalo o déjalo vacío."
    title: "Ponle a la clase un nombre de {limit} caracteres como máximo."
    question: "Escribe una pregunta de {limit} caracteres como máximo."
    option: "Una respuesta tiene {limit} caracteres como máximo. Acorta las más largas."
    options: "Una encuesta necesita de 2 a {limit} respuestas distintas, una por línea."
    link: Ese enlace no lleva a una página que la clase pueda seguir. Abre la ejecución y copia la dirección del navegador.
    class_code: Ninguna clase tiene ese código. Comprueba los seis caracteres con tu docente.
    personal_code: Nadie tiene ese código personal. Son 12 caracteres, y tu docente puede consultarlo.
    passphrase: Esa no es la frase de acceso. Si la has perdido, reinicia el laboratorio con --new-passphrase.
    short_passphrase: "LAB_PASSPHRASE necesita al menos {limit} letras o cifras. Alárgala, o quítala para que se genere una."
    wait: "Demasiados intentos fallidos. Espera {seconds} s y vuelve a probar."
    closed: Esta clase no admite a nadie más. Pide a tu docente que reabra la entrada.
    name_taken: Alguien de esta clase ya usa ese nombre. Si eres tú, continúa con tu código personal. Si no, añade una inicial.
    full: "Esta clase está llena, con {limit} estudiantes. Pide a tu docente que abra otra."
    gone: Esta clase se ha borrado.
    poll_closed: Esa encuesta ya se cerró, así que esta respuesta no se guardó.
    no_such_option: Esa no es una de las respuestas de la encuesta. Recarga la página.
    not_allowed: No puedes hacer eso desde aquí. Únete o inicia sesión en la página Aula.
    bad_request: El servidor no pudo leer la petición. Recarga la página.
    id_taken: Alguien de esta clase ya tiene ese ID de estudiante. Compruébalo. Si es correcto, continúa con tu código personal si ya habías entrado, o déjalo vacío hasta que tu docente corrija el otro.
    no_member: Esa persona ya no está en esta clase.
    no_marks: No hay notas que exportar. Nadie con un ID válido ha superado los ejercicios elegidos.
    one_gate: Estos ejercicios los superaron personas distintas, así que un solo archivo borraría notas en Canvas. Descarga un archivo por ejercicio en la pestaña Exportar.
