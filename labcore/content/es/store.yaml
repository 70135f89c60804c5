store:
  unopened: "No se puede guardar tu progreso porque la base de datos no se abrió ({reason}). Revisa LAB_DATABASE_URL y recarga."
  newer: La base de datos es de una versión más nueva de Superstep Lab y no se ha tocado. Actualiza el laboratorio para abrirla.
  file:
    not_json: "{name} está cortado o no es JSON (línea {line}). No se cambió nada. Vuelve a exportar tu progreso."
    foreign: "{name} no es un archivo de progreso de Superstep Lab. No se cambió nada. Elige el archivo que te dio Exportar."
    newer: "{name} viene de una versión más nueva de Superstep Lab. No se cambió nada. Actualiza el laboratorio para importarlo."
    damaged: "{name} está dañado en {place}. No se cambió nada. Vuelve a exportar tu progreso."
