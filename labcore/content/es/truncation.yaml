finding:
  context_truncated:
    title: "El servidor recortó la ventana de {agent}"
    cause: "{agent} envió unos {sent} tokens y el servidor contó {counted}: descartó el resto sin avisar, y el modelo no llegó a verlo. Llamadas recortadas: {cut} de {calls}."
    fix: "Dale al servidor un contexto mayor que lo que se envía. Ollama: Context length en los ajustes de su aplicación, u `OLLAMA_CONTEXT_LENGTH`. llama.cpp: `-c`. LM Studio: Context Length, al cargar el modelo."
workbench:
  cut:
    counted: contado por el servidor, que recortó el resto
    peak: "enviados ≈{sent} · contados {counted}"
    size: "≈{sent} tokens enviados, {counted} contados"
    title: El servidor recortó esta ventana
    about: Esto es todo lo que se envió. El modelo solo vio una parte, y el servidor no dice cuál.
models:
  truncated:
    what: "El servidor del modelo recortó prompts sin avisar: {agent} envió ≈{sent} tokens y el servidor contó {counted}. De las ventanas recortadas se muestra el tamaño enviado, y el modelo solo vio una parte."
    fix: Dale más contexto al servidor y repite la ejecución. La prueba de conexión averigua cuánto tiene.
