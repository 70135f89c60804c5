language: {label: Idioma, name: Español, thousands: ".", decimal: ",", and: "y", stemmer: spanish}
problem:
  unknown_setting: "No hay ningún ajuste llamado «{name}». Los ajustes son: {allowed}."
  wrong_value: "«{value}» no es un valor de {name}. Se admite: {allowed}."
  whole_range: "números enteros de {low} a {high}"
  range: "números de {low} a {high}"
  text: "texto de {low} a {high} caracteres"
  file_too_large: "{name} supera el límite de {kilobytes} kB. Usa un archivo más pequeño."
  file_not_text: "{name} no es un archivo de texto, o mezcla codificaciones. Ábrelo en un editor, corrige los caracteres extraños y guárdalo como texto sin formato (UTF-8)."
  file_unopened: "No se pudo abrir {name} ({reason}). Revisa la ruta."
  not_key_value: "--set espera CLAVE=VALOR y recibió «{value}». Los ajustes son: {allowed}."
