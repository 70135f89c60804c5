corpus:
  loose: otros documentos
  everything: los documentos
  brief:
    opening: Investiga el archivo e informa.
    objective: "OBJETIVO: Establece los hechos sobre el subtema «{name}»: {scope}."
    survey: "Establece los hechos sobre el subtema «{name}»: {scope}."
    casual: "Averigua qué dicen los documentos sobre «{second}». Mándame una lista de afirmaciones con su doc_id, en menos de 2k tokens."
    route_and_financing: >-
      Investiga «{first}» y «{third}». Devuelve afirmaciones con su doc_id en 2.000 tokens como máximo.
      Usa buscar y leer, y descarta los rumores. Haz como máximo diez llamadas, no salgas del tema y no escribas el informe.
  fiction:
    badge: Ficción
    text: >-
      El archivo de una expedición inventada del siglo XVI. Nada de esto ocurrió, así que un modelo real no puede
      responder de memoria.
  own:
    lost: >-
      Tus documentos ya no están en el servidor: se ha reiniciado, o has estado fuera más de una hora. Hasta que los
      cargues de nuevo, las ejecuciones leen los documentos del laboratorio.
    load_again: Cargarlos de nuevo
    go_on: Seguir sin ellos
    badge: Tus documentos
    text: Los experimentos con informe ya los leen. Solo este navegador los ve, hasta una hora después de que te vayas.
    try: Ejecutar el supervisor con ellos
    back: Volver al archivo incluido
    notice: "Usas tu propio corpus. Documentos: {documents} · subtemas: {count} ({names})."
    fewer: Un equipo tiene como mucho un worker por subtema.
    no_key: Sin clave de respuestas no hay cobertura.
    no_chain: La tarea encadenada necesita el archivo incluido, así que aquí se ejecuta la amplia.
    browse: Explorar
  facts: "Documentos: {documents} · subtemas: {subtopics} · ≈{tokens} tokens · {language} · {key}"
  key:
    builtin: con clave de respuestas
    own: "hechos en la clave de respuestas: {count}"
    none: sin clave de respuestas no hay cobertura
  languages: {en: búsqueda en inglés, es: búsqueda en español}
  bring:
    title: Trae tus propios documentos
    change: Cambiar los documentos o los subtemas
    files: Archivos o un zip
    folder: O una carpeta. Sus subcarpetas, como las de un zip, son los subtemas
    limits: >-
      .md, .txt y PDF con texto. Como máximo {documents} archivos, {file} MB cada uno, {total} MB en total y {text} MB de
      texto; un zip puede ocupar {upload} MB.
      Se quedan en la memoria del servidor y nunca se guardan. Un modelo real, y Langfuse si está activado,
      reciben lo que leen los workers.
    subtopics: Subtemas, uno por línea (opcional)
    subtopics_example: "abejas: colmenas, miel, reinas\nhuerto: manzanas, poda"
    subtopics_help: >-
      Cada documento va al subtema con cuyas palabras mejor encaja, así que escríbelos en el idioma de los documentos.
      El nombre de una subcarpeta toma esa subcarpeta. Déjalo vacío para usar las subcarpetas tal cual.
    use: Usar estos documentos
    no_files: Elige primero unos archivos, un zip o una carpeta.
    kept: El corpus en uso no ha cambiado.
    key: Para medir la cobertura, añade un archivo clave_de_respuestas.md con los hechos que daría un buen informe, o pégalos después.
    key_example: |-
      # abejas
      Pregunta: ¿Cuánta miel dieron las colmenas?
      - Las colmenas dieron 212 kilos de miel en 2023.
      - Falso: Las colmenas dieron 500 kilos de miel en 2023.

      # huerto
      - El huerto tiene 86 manzanos.
  answers:
    add: Añadir una clave de respuestas
    change: Cambiar o quitar la clave de respuestas
    text: Los hechos que daría un buen informe, uno por línea
    file: O un archivo, que sustituye a ese texto
    help: >-
      Pégala desde donde quieras: las viñetas y la numeración se ignoran. Un hecho cuenta para el subtema cuyo nombre
      tiene encima o, si no, para el del documento que lo dice. «Falso:» marca una afirmación falsa. Ningún agente ve la clave.
    use: Usar esta clave
    remove: Quitar la clave
    empty: La clave de respuestas no tiene hechos. Escribe o pega uno por línea, o elige un archivo.
  progress: {reading: "Leyendo el archivo {done} de {total}", indexing: "Indexando el documento {done} de {total}"}
  notes:
    skipped: "Archivos omitidos: {count}"
    others: "Notas sobre la lectura: {count}"
    file: Archivo
    reason: Motivo
    more: "Y {count} más."
  browse:
    search: Buscar
    placeholder: La misma búsqueda que un worker hace con buscar
    subtopic: Subtema
    all: Todos los subtemas
    range: "{first}–{last} de {total}"
    ranked: "{first}–{last} de {total}, por relevancia"
    previous: Anteriores
    next: Siguientes
    none: Ningún documento coincide. Prueba con otras palabras o con todos los subtemas.
    unknown: En este corpus no hay ningún documento «{doc_id}». Sus ids van de {first} a {last}.
    hearsay: rumor
    tokens: ≈{tokens} tokens
    cites: "Cita:"
  note:
    skipped:
      kind: Omitido. Solo se leen archivos .md, .txt y .pdf; expórtalo a uno de esos formatos.
      empty: Omitido. Está vacío o solo tiene un título.
      binary: Omitido. No es texto plano, o mezcla codificaciones; ábrelo en un editor y guárdalo como texto (UTF-8).
      scanned: Omitido. No tiene texto, como ocurre con un escaneo; pásale antes un OCR.
      encrypted: Omitido. Pide contraseña; guarda una copia sin ella.
      damaged: Omitido. Está dañado; vuelve a exportarlo o a descargarlo.
      pages: Omitido. Tiene más de {pages} páginas; divídelo.
      copy: Omitido. Tiene el mismo texto que {original}.
      link: Omitido. Es un enlace; pon ahí el archivo o la carpeta en sí.
      unopened: Omitido. No se pudo abrir; revisa sus permisos.
      compression: Omitido. El zip lo comprime de una forma poco común; vuelve a comprimirlo con el método estándar (Deflate).
    split: Con ≈{tokens} tokens ocuparía demasiado en la ventana de un worker, así que se dividió en {parts} documentos.
    blank_pages: "Páginas sin texto, quizá escaneadas, que quedaron fuera: {count}."
    no_match: Ningún documento encaja mejor en este subtema, así que quedó fuera. Añade, tras dos puntos, palabras que usen los documentos.
    unfiled: "Documentos sin subtema: {count}. La búsqueda los encuentra igualmente."
    many_subtopics: Los experimentos usan los {limit} primeros subtemas. Para elegir otros, escribe sus nombres como subtemas.
    short: >-
      Los documentos son cortos (lo típico, ≈{tokens} tokens). Un destilado apenas puede ser menor, así que aislar
      a los workers ahorra menos que con documentos largos.
    key_heading: "Este título de la clave de respuestas no es un subtema, y algunos de sus hechos ({count}) no están en los documentos de ningún subtema, así que la cobertura los deja fuera. Los subtemas: {names}."
    key_headless: "Algunos hechos anteriores al primer título de la clave de respuestas ({count}) no están en los documentos de ningún subtema, así que la cobertura los deja fuera. Ponlos bajo «# nombre», uno de estos: {names}."
    key_unfound: Ninguna frase de los documentos dice «{line}», de la clave de respuestas. Revisa sus cifras y su redacción.
  refused:
    no_folder: No hay ninguna carpeta ni archivo en {name}. Revisa la ruta.
    unopened: "No se pudo abrir {name} ({reason}). Revisa la ruta y sus permisos."
    nothing: "No hay ningún documento que leer. Añade archivos .md o .txt, o PDF con texto.{reasons}"
    count: Hay más de {limit} documentos, que es el límite. Trae menos.
    entries: Hay más de {limit} archivos y carpetas que revisar. Pon los documentos en una carpeta aparte.
    file_size: "{name} supera el límite de {megabytes} MB por archivo. Divídelo o déjalo fuera."
    text_size: Los documentos suman más de {megabytes} MB de texto, que es el límite. Trae menos.
    total_size: Los archivos superan el límite de {megabytes} MB en total. Trae menos.
    zip_damaged: "{name} está dañado o no es un zip. Vuelve a comprimir la carpeta."
    zip_encrypted: "{name} pide contraseña. Vuelve a comprimir la carpeta sin ella."
    zip_expands: >-
      {name} ocuparía {size} MB al descomprimirse. El límite es de {megabytes} MB y de {times} veces el tamaño del zip.
      Comprime solo los documentos.
    zip_escapes: "{name} apunta fuera de su propia carpeta ({entry}). Vuelve a comprimir la carpeta desde la que la contiene."
    no_match: Ningún documento coincide con {names}. Usa palabras que aparezcan en los documentos, en su idioma.
    subtopics: Hay {count} subtemas y un experimento usa como máximo {limit}. Quita alguno.
    key_size: La clave de respuestas tiene más de {limit} líneas, que es el límite. Deja los hechos más importantes.
    key_format: La clave de respuestas está en el formato {found} y esta versión lee el formato {known}. Corrige esa línea o actualiza el laboratorio.
