finding:
  context_truncated:
    title: "The server cut the window of {agent}"
    cause: "{agent} sent about {sent} tokens and the server counted {counted}: it dropped the rest without saying so, and the model never saw it. Calls that were cut: {cut} of {calls}."
    fix: "Give the server a context larger than what is sent. Ollama: Context length in its app's Settings, or `OLLAMA_CONTEXT_LENGTH`. llama.cpp: `-c`. LM Studio: Context Length, when you load the model."
workbench:
  cut:
    counted: counted by the server, which cut the rest
    peak: "sent ≈{sent} · counted {counted}"
    size: "≈{sent} tokens sent, {counted} counted"
    title: The server cut this window
    about: This is all that was sent. The model saw only a part, and the server does not say which.
models:
  truncated:
    what: "The model's server cut prompts without saying so: {agent} sent ≈{sent} tokens and the server counted {counted}. The sizes shown for cut windows are what was sent, and the model saw only a part."
    fix: Give the server a larger context and run again. The connection test finds the one that it has.
