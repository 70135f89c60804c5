language: {name: Español, thousands: ".", decimal: ",", and: "y", stemmer: spanish}
problem:
  unknown_setting: "No hay ningún ajuste llamado «{name}». Los ajustes son: {allowed}."
  wrong_value: "«{value}» no es un valor de {name}. Se admite: {allowed}."
  whole_range: "números enteros de {low} a {high}"
  range: "números de {low} a {high}"
  text: "texto de {low} a {high} caracteres"
