chooser:
  question:
    agents: 1. ¿Cuántos agentes hay?
    flow: 2. ¿Cómo se ejecutan?
    dependent: 3. ¿Necesitan lo que producen los demás?
    private: 4. ¿Guardan datos de trabajo privados?
  answer: {sequence: En secuencia, parallel: En paralelo, "true": "Sí", "false": "No"}
  recommended: "Te conviene: {name}"
  run: "Ejecutar el patrón {pattern} →"
  table: {title: La tabla de decisión, caption: Léela desde arriba. Decide la primera fila que encaja., when: Cuándo, pattern: Patrón}
  rule:
    private_and_coordinated:
      when: Guardan datos privados y además deben coordinarse
      why: Tus agentes necesitan lo que producen los demás y también guardan datos de trabajo. Lo primero va en claves comunes, y lo segundo en claves propias.
    independent_parallel:
      when: Trabajan en paralelo y no necesitan nada unos de otros
      why: Tus {agents} agentes trabajan a la vez y no necesitan nada unos de otros, así que un estado común solo les daría ocasiones de chocar.
    large_team:
      when: Son cinco o más
      why: Con {agents} agentes, un estado común se hace grande y difícil de depurar. Con un subgrafo para cada uno, es pequeño y se prueba por separado.
    small_chain:
      when: De dos a cuatro van en orden, y cada uno necesita al anterior
      why: Tus {agents} agentes van en orden, se apoyan unos en otros y no ocultan nada. Un estado común es lo que menos código pide.
    otherwise:
      when: Cualquier otro caso
      why: Ni compartirlo todo ni aislarlo todo encaja con claridad. El híbrido es la opción por defecto, y es fácil moverlo en cualquiera de los dos sentidos.
  caution:
    parallel_writes: Trabajan en paralelo, así que toda clave que escriban dos de ellos necesita un reducer.
    mapping: Necesitan lo que producen los demás, así que el padre debe mapear a mano cada uno de esos valores.
    private_enforced: Sus datos privados quedan fuera del alcance de los demás, porque nunca salen de su subgrafo.
    private_agreed: Una clave `_propia` es un acuerdo, y cualquier nodo puede leerla. Si debe quedar fuera de su alcance, usa un subgrafo.
    large_hybrid: Con {agents} agentes el estado tendrá muchas claves. Plantéate llevar a subgrafos los que más trabajen.
    interference: Cualquier agente puede sobrescribir cualquier clave. Anota quién lee y quién escribe cada una antes de programar los nodos.
  analogy:
    title: Si los agentes fueran microservicios
    name: Estado
    backend: En un backend
    gain: Ganas
    price: Pagas
    caption: Cuanto más ve un agente, más fácil es coordinarse, y más conflictos, más estado y más depuración hay.
  pattern:
    shared: {name: estado compartido, backend: Una base de datos para todos los servicios, gain: Coordinación sin más código, price: Cualquiera puede estropear los datos de otro}
    isolated: {name: estado aislado, backend: Una base de datos por servicio, gain: Privacidad y pruebas por separado, price: Cada valor se mapea a mano}
    hybrid: {name: estado híbrido, backend: "Una base de datos, con tablas propias de cada servicio", gain: Dueños claros y coordinación fácil, price: Nada impone la propiedad}
    pipeline: {name: resultados pasados por claves, backend: La API entre servicios, gain: Ningún agente llama a otro, price: Renombrar una clave rompe a sus lectores}
