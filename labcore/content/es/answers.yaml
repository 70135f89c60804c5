answers:
  items:
    findings:
      - [los orígenes, "Los relatos sobre el origen de «{subject}» no coinciden"]
      - [los costes, "El coste de «{subject}» depende sobre todo de la escala"]
      - [los riesgos, "Los riesgos de «{subject}» se conocen, pero rara vez se miden"]
      - [la adopción, "El interés por «{subject}» varía mucho según la región"]
      - [los efectos, "Los efectos de «{subject}» tardan años en notarse"]
      - [las pruebas, "Casi todas las pruebas sobre «{subject}» vienen de muestras pequeñas"]
      - [las normas, "Las normas sobre «{subject}» van por detrás de la práctica"]
      - [la formación, "Hay poca gente formada para trabajar en «{subject}»"]
      - [las alternativas, "Ninguna alternativa a «{subject}» gana en todo"]
      - [las dudas abiertas, "El futuro a largo plazo de «{subject}» sigue sin estar claro"]
    sources:
      - [una encuesta de campo, "Una encuesta de campo sobre «{subject}»"]
      - [una entrevista, "Una entrevista con una especialista en «{subject}»"]
      - [un informe público, "Un informe público sobre «{subject}»"]
      - [un manual, "Un manual de «{subject}»"]
      - [un conjunto de datos, "Un conjunto de datos sobre «{subject}»"]
    studies:
      - [una revisión, "Una revisión de los trabajos sobre «{subject}» da resultados dispares"]
      - [un ensayo, "Un ensayo de «{subject}» registra una mejora modesta"]
      - [un estudio de caso, "Un estudio de caso de «{subject}» subraya las condiciones locales"]
      - [una previsión, "Una previsión sobre «{subject}» espera un crecimiento lento"]
      - [una réplica, "Una réplica sobre «{subject}» confirma el efecto principal"]
    recommendations:
      - [una prueba piloto, "Prueba «{subject}» primero a pequeña escala"]
      - [más datos, "Reúne más datos sobre «{subject}» antes de decidir"]
      - [una segunda opinión, "Consulta a un experto externo sobre «{subject}»"]
      - [una revisión posterior, "Vuelve a examinar «{subject}» dentro de seis meses"]
    approaches:
      - [un sondeo rápido, "Cubrir «{subject}» con un sondeo rápido"]
      - [un solo caso, "Estudiar a fondo un solo caso de «{subject}»"]
      - [un panel, "Someter «{subject}» a un panel de expertos"]
    steps:
      - [reunir, "Reunir las fuentes sobre «{subject}»"]
      - [comparar, "Comparar las afirmaciones sobre «{subject}»"]
      - [resumir, "Escribir un resumen breve de «{subject}»"]
      - [comprobar, "Comprobar cada cifra citada sobre «{subject}»"]
      - [compartir, "Compartir las conclusiones sobre «{subject}» con el equipo"]
  nouns:
    sources: [fuentes, referencias, enlaces, documentos]
    studies: [estudios, papers, articulos]
    recommendations: [recomendaciones, sugerencias, consejos, acciones]
    approaches: [enfoques, alternativas, opciones]
    steps: [pasos, tareas, subtareas, etapas]
  covers:
    findings: "Los hallazgos abarcan {gists}."
    sources: "Se apoya en {gists}."
    studies: "La bibliografía añade {gists}."
    recommendations: "Recomienda {gists}."
    approaches: "Sopesa {gists}."
    steps: "El trabajo consiste en {gists}."
  lead:
    analysis: "Análisis de «{subject}»."
    report: "Informe sobre «{subject}»."
    notes: "Notas sobre «{subject}»."
  based_on: "{item} (se basa en: {gist})"
  strongest: "El punto más sólido: {gist}."
  mentions: "Tiene en cuenta {gists}."
  done: "Hecho: {step}"
