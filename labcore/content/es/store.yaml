store:
  unopened: "No se puede guardar tu progreso porque la base de datos no se abrió ({reason}). Revisa LAB_DATABASE_URL y recarga."
  newer: La base de datos es de una versión más nueva de Superstep Lab y no se ha tocado. Actualiza el laboratorio para abrirla.
  encoding: "La base de datos PostgreSQL usa la codificación {reason}, que no admite todos los nombres. Crea una con createdb --encoding UTF8 --template template0, copia tus datos con pg_dump e indícala en LAB_DATABASE_URL."
  cause:
    stopped: La base de datos no responde. Hay que iniciar su servidor o restablecer la conexión.
    full: El disco de la base de datos está lleno. Hay que liberar espacio.
    locked: La base de datos está bloqueada o saturada. Hay que cerrar cualquier otro programa que la retenga.
    damaged: La base de datos está dañada. Hay que restaurarla desde una copia de seguridad.
    missing: El archivo de la base de datos se ha movido o borrado. Hay que devolverlo a su sitio; al reiniciar se crea uno vacío.
    read_only: El laboratorio no puede escribir en la base de datos. Hay que corregir sus permisos.
    disk: No se pudo leer ni escribir en el disco de la base de datos. Hay que comprobar si está lleno o desconectado.
    other: La base de datos rechazó la petición. Hay que revisar LAB_DATABASE_URL y el registro de la base de datos.
  tell: Avisa a quien administra este laboratorio.
  outcome:
    waiting: Esto volverá solo cuando vuelva la base de datos.
    go_on: Puedes seguir trabajando, y lo que hagas se guardará cuando vuelva.
    unsaved: Tu trabajo más reciente aún no está guardado. El laboratorio lo conserva y lo guardará cuando vuelva la base de datos, siempre que no se detenga antes el laboratorio.
    not_done: No se guardó nada. Inténtalo de nuevo cuando vuelva.
  unsaved_grade: Esta nota aún no está guardada porque la base de datos ha fallado. Se guardará cuando vuelva.
  file:
    not_json: "{name} está cortado o no es JSON (línea {line}). No se cambió nada. Vuelve a exportar tu progreso."
    foreign: "{name} no es un archivo de progreso de Superstep Lab. No se cambió nada. Elige el archivo que te dio Exportar."
    newer: "{name} viene de una versión más nueva de Superstep Lab. No se cambió nada. Actualiza el laboratorio para importarlo."
    damaged: "{name} está dañado en {place}. No se cambió nada. Vuelve a exportar tu progreso."
