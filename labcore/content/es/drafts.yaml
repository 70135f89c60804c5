# Lo que cada editor dice de su borrador.
drafts:
  undo: Deshacer
  redo: Rehacer
  start_from: Partir de
  saving: Guardando…
  saved: ✓ Guardado
  unsaved: Aún sin guardar
  replaced: Deshacer recupera lo que tenías.
  visiting: Esto es lo que contiene la dirección. Deshacer muestra tu último trabajo.
  room: "{used} de un máximo de {limit} caracteres"
  waiting: El laboratorio o su base de datos no responde. Este navegador conserva lo que escribes y lo guardará cuando vuelvan.
  not_held: El laboratorio o su base de datos no responde, y el almacenamiento de este navegador está bloqueado o lleno. No cierres esta pestaña, o copia tu texto.
  too_long: Supera los 2 MB que puede ocupar un borrador. Acórtalo o cópialo a un archivo.
  refused: El laboratorio se negó a guardarlo. Copia tu texto y recarga la página.
  other_person: Ahora usa este navegador otra persona, así que esto no se guarda. Recarga la página.
  conflict: Esto cambió en otra pestaña o en otro dispositivo mientras escribías. Se conservan las dos versiones. Elige una.
  has_others: Hay otra versión de esto.
  newer: La versión que se guardó mientras tanto
  other: Una versión de otra pestaña, dispositivo o archivo
  use: Usar esa versión
  keep: Conservar la del editor
