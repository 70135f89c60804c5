course:
  site:
    about: "Cambia un ajuste y mira el grafo, su código, los cambios del estado en cada superpaso y cómo crece el contexto de cada agente."
    done: "Pasos hechos: {done} de {total}"
    progress: "Tus predicciones y reflexiones se guardan en este navegador. Expórtalas para tener una copia, o para importarlas en Mi progreso, en el laboratorio instalado."
    not_kept: "Este navegador no deja que el sitio las guarde. Expórtalas antes de salir de esta página."
    footer: "Son ejecuciones reales de LangGraph con un modelo simulado, grabadas al crear este sitio."
    needs_lab: "Qué necesita el laboratorio instalado"
    not_recorded: "Esto no se grabó, así que se omite: {settings}. El laboratorio instalado ejecuta cualquier ajuste."
    lost: "Falta el archivo de esta ejecución. Recarga la página, porque puede que el sitio se haya vuelto a crear."
    unserved: "Este sitio necesita JavaScript y un servidor web. En tu propio equipo, ejecuta python -m http.server en su carpeta y abre la dirección que muestre."
    needs: ["Cualquier ajuste que aquí no tenga control, y los briefs con tus propias palabras.", "Los ejercicios, las tareas y las clases en vivo.", "El Playground, la Clínica y el Diseñador de estado.", "Las comparaciones, las bifurcaciones, los barridos, el contrato del estado y las tablas de coste y de hechos.", "Los modelos reales y tus propios documentos."]
    value:
      "@route": "Completo"
      "@crew": "Completo"
      "@financing": "Completo"
      "@route_and_financing": "Solapado"
      "@casual": "Informal"
      "@vague": "Vago"
