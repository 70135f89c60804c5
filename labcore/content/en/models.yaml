models:
  empty_reply: (no reply)
  kept: The run so far is kept.
  problem:
    url: "The address must start with http:// or https://, as in http://127.0.0.1:11434/v1."
    url_extras: "The address must not hold a password, a ? or a #. A key has a place of its own."
    key: The key has a space or a character that no key has. Copy it again.
    key_misplaced: The model's name or the address seems to hold a key. Take it out of there.
    model: Give the model's name as its server spells it, such as gpt-6-luna.
    no_key: OpenAI needs a key. Type one on the Models page, or set OPENAI_API_KEY.
    key_variable: The variable that --api-key-env names is not set. Give the variable's name, not the key, and set it in the environment or in .env.
    needs_model: That option is for a real model. Add --model NAME.
    both_keys: Tracing needs both the public key and the secret key.
    keys_swapped: "The keys seem to be swapped: the public one starts with pk-, and the secret one with sk-."
    no_grant: This server's model is not open to you now. Ask whoever runs the server, or use your own OpenAI key.
  failure:
    KeyRefused: {what: The model's server refused the key., fix: "Check that the key is whole, still active, and allowed to use this model."}
    NoCredit: {what: The account behind the key has no credit left., fix: "Add credit, or use a local model."}
    RateLimited: {what: The server is limiting how fast this key may call., fix: "Try again in a while, with fewer workers or with parallel calls off."}
    DailyLimit: {what: This key has used up its allowance for the day., fix: "Try again tomorrow, raise the account's limit, or use another model."}
    RequestTooLarge: {what: "One request is larger than the server allows this key, and waiting will not change that.", fix: "Keep raw reading out of that window, raise the account's limit of tokens, or use another model."}
    NoResponsesApi: {what: "This model needs OpenAI's Responses API, which the server at that address does not offer.", fix: "Check that the address ends in /v1, or choose a model that does not need it, such as gpt-6-luna."}
    ContentFiltered: {what: The provider's content filter blocked the prompt or the reply., fix: "Look inside the last window for what set it off. Reword it, or use another model."}
    ModelDeclined: {what: The model declined to do what it was asked., fix: "Look inside its last window for the reason. Reword the request, or use another model."}
    ReplyCutShort: {what: The server cut a reply at its length limit before the model had acted., fix: "Raise the server's limit on replies or its context, or use a model that thinks less before it answers."}
    ServerTimedOut: {what: "The server, or a gateway in front of it, gave up waiting for the model.", fix: "Try later. If the server is yours, raise its own timeout or use a smaller model."}
    ModelNotFound: {what: The server has no such model at that address., fix: "Check the model's name, and that the address ends in /v1."}
    RequestRefused: {what: The model's server refused the request., fix: Its own words say why., fix_tools: "Its own words are about tools: choose a model that can call them, or switch them on in the server."}
    ServerFailed: {what: The model's server failed., fix: "Try later. If the server is yours, read its log."}
    Unreachable: {what: The model's server could not be reached., fix: Check that it is running and that the address is right.}
    NoAnswer: {what: "The model's server went silent, or only kept the line open, and the lab stopped waiting.", fix: "A model can be slow to start or to think: raise the timeout, or use a smaller model."}
    CutStream: {what: "A reply broke off before its end, so it was not used.", fix: "Run it again. If the server is yours, read its log: it may have run out of memory."}
    NotAModelServer: {what: "Something answered at that address, but not as an OpenAI-compatible server does.", fix: "Check the address, which usually ends in /v1, and any proxy or firewall on the way."}
    ModelLooped: {what: "The model was going round in circles, so the lab ended the run.", fix: "Look inside its last window to see what it kept repeating. Clear limits in the brief, or a stronger model, usually help."}
    ServerContextOverflowError: {what: "A window grew past what this model's server accepts, and the call was refused.", fix: "Start the server with a larger context (the default supervisor needs 65,536 tokens on full_history), or keep raw reading out of that window."}
    BudgetSpent: {what: The run reached its token budget., fix: "Raise the budget, or use fewer workers."}
    no_tool_calls: {what: "The model answered without calling any tool, so nothing was delegated or read.", fix: These graphs need a model that can call tools. The connection test checks that.}
    no_reply: {what: "The model replied with nothing, without calling any tool, so nothing was delegated or read.", fix: "Run it again. If the server is yours, its log may say why."}
  mended:
    retries: "Calls repeated because the server was busy or failing: {count}."
    extra_calls: "Tool calls dropped because the model made several in a turn with parallel calls off: {count}."
    broken_arguments: "Tool calls whose arguments were not valid JSON, and got an error in reply: {count}."
    empty_replies: "Empty replies, shown as “(no reply)”: {count}."
    cut_short: "Replies that the server cut at its length limit: {count}."
    briefs_restored: "Briefs that the supervisor reworded and the lab put back as written: {count}."
  trace:
    sending: Sending the trace to Langfuse…
    open: Open the trace in Langfuse
    wrong_keys: "Langfuse refused the keys, so nothing was traced. Check both, and the region."
    unreachable: "Langfuse could not be reached, so nothing was traced. Check its address."
    not_langfuse: "That address did not answer as Langfuse does, so nothing was traced. Check it."
    not_accepted: "Langfuse did not take the whole trace. Try again; a server of your own may need updating."
  briefs:
    title: "The briefs that the supervisor really sent (reworded: {count} of {total})"
    reworded: "The supervisor reworded the brief of {workers}. --verbatim-briefs sends it unchanged."
    given: "Given for {worker}"
    sent: Sent
    same: Sent word for word.
    never: Never sent.
    advice: "A reworded brief may add back what you switched off, or lose what you wrote. To test your own words, run again with “Send briefs unchanged”."
  live:
    help: "Run it on the real model that you chose. You see an estimate first."
    title: Run on a real model
    calls: Model calls
    tokens: Tokens
    split: "{tokens_in} in, {tokens_out} out"
    cost: Cost
    dollars: "${amount}"
    priced: "at ${price_in} in and ${price_out} out a million"
    with_cache: "That is with no cache. If the provider caches prompts, about {share}% of the input may be served from it, and the cost falls to ≈{amount} (modelled)."
    cached: "from the cache: {tokens}"
    free: none
    local: the model is on this machine
    no_price: unknown
    set_price: give its prices on the Models page
    basis: "Estimated from the same run on the simulated model. {model} may read more, or less."
    over: The estimate is over the budget, so the run will probably end early. What it has done by then is kept.
    grant: "This server lets you spend {tokens} more tokens."
    start: Start
    simulated: Use the simulated model
    used: "{model} · model calls: {calls} · tokens: {tokens}"
    by_provider: counted by the provider
    by_lab: estimated by the lab
    said: "Details:"
    back: Back to the simulated run
  page:
    model: Model
    intro: Every page shows a simulated run at once. A real model runs only when you press **Run live**.
    provider: Run live uses
    providers: {simulated: Simulated, host: This server's, openai: OpenAI, ollama: Ollama, llama_cpp: llama.cpp, lm_studio: LM Studio, other: Other}
    about:
      simulated: "Free, instant and offline. It decides from its messages and tools alone, as a real model would, and the same window always gets the same reply. A run can still vary: of several stock handoffs made at once, LangGraph follows one by chance."
      host: "Set up when the app was started. Its key goes only to the address that came with it."
      openai: "Runs are charged to your OpenAI account. Before each one you see an estimate."
      ollama: "Pull a model that can call tools, and give Ollama a context of 65,536: in its app's Settings, or with `OLLAMA_CONTEXT_LENGTH=65536`. With less, it cuts long windows and does not say so."
      llama_cpp: "Start it with `llama-server -m model.gguf --jinja -c 65536`, on a model that can call tools."
      lm_studio: "Load a model that can call tools, with a context of 65,536 or more, and start the server in the Developer tab."
      other: Any server that speaks OpenAI's chat completions, with streaming and tools.
    shared: "Other people can reach this server, so it calls no address that a visitor types. For a local model, run the lab on your own machine."
    name: Model name
    url: Address
    key: API key
    key_optional: API key, if the server needs one
    key_note: "A key that you type is held in the server's memory, for this browser only. It is forgotten 30 s after you close the last tab."
    forget: Forget my keys
    budget: Token budget for a run
    budget_help: Tokens in and out, over all calls. The run ends there, and keeps what it has done.
    timeout: Timeout, in seconds
    timeout_help: How long the model may go without writing anything.
    price_in: Price of a million tokens in ($)
    price_out: Price of a million tokens out ($)
    price_cached: Of a million cached ($)
    price_help: Only for the estimate. Prices change, so check your provider's. A cached token is taken to cost a tenth of the input until you give its price.
    verbatim: Send briefs unchanged
    verbatim_help: A real supervisor often rewords a brief. With this on, each worker gets the text as written, so that the toggles test the brief and not the supervisor.
    try: Try it on the Supervisor page
    tracing: Langfuse
    tracing_intro: "Each **Run live** becomes a trace, with the prompts, the documents that were read and the replies. Nothing is sent while this is off."
    destination: Send traces to
    destinations: {"off": "Off", host: This server's, eu: Cloud EU, us: Cloud US, other: Self-hosted}
    host_project: "The keys and the address come from the environment: {url}"
    public_key: Public key
    secret_key: Secret key
    check_keys: Check the keys
    keys_work: The keys work.
    open_project: Open the project
  check:
    button: Test the connection
    running: Asking the model a few questions, and finding its window…
    greeting: Reply with the one word "ready".
    role: You read documents with the tool leer, and answer in one sentence.
    errand: "Call the tool leer with the doc_id {doc_id}."
    result: The fleet sailed at dawn.
    deprecated: "OpenAI is retiring this model. The lab's default is {model}."
    window:
      stated: "Its window is {tokens} tokens."
      cuts: "Its window is about {tokens} tokens: it cut a longer prompt and did not say so."
      under: "Its window is under {tokens} tokens: it refused a prompt of about that size."
      at_least: "Its window is at least {tokens} tokens. The test went no further, to spare your time and money."
      unknown: The size of its window could not be found.
      needed: "The default supervisor needs {needed} on `full_history`."
      look_up: Check that your server allows that much.
    raise:
      ollama: "Raise Context length in the Settings of Ollama's app, or restart it with `OLLAMA_CONTEXT_LENGTH={bare} ollama serve`."
      llama_cpp: "Restart `llama-server` with `-c {bare}`."
      lm_studio: "Load the model again with a Context Length of {needed}."
      other: "Raise it where the server is started. Ollama: its app's Settings, or `OLLAMA_CONTEXT_LENGTH={bare}`. llama.cpp: `-c {bare}`. vLLM: `--max-model-len {bare}`."
    answers: {"yes": The model answers.}
    counts_tokens: {"yes": "The server counts tokens, and the curves will use its counts.", "no": "The server gives no token counts, so the curves will be estimates."}
    calls_tools: {"yes": It calls tools., "no": "It did not call the tool that it was asked to. The supervisor and its workers need a model that does."}
    takes_results: {"yes": It goes on after a tool's result.}
  playground:
    use: "Use {model}"
    warning: "Your script will get the network and this model's key, and can read the key. It runs for up to {seconds} seconds, and the token budget does not apply. Run only code that you trust."
