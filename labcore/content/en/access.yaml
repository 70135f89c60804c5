access:
  no_keys: "This page reached you over plain HTTP, which others on the network can read, so it takes no key for OpenAI or Langfuse."
  no_keys_fix: "To use a key of your own, run the lab on your machine, or ask whoever runs this server for an HTTPS address. In a class, the instructor can grant you tokens instead. If this server is your machine, open it at `localhost`."
  unexpected: "The lab could not show this page. Reload it, and if it fails again, tell whoever runs this server: the details are in its log."
  key_withheld: "Not using {names} from your environment: .env names another address. To send a key there, put it in .env too."
  tracing:
    no_keys: "--langfuse needs LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY. Set both in the environment or in .env."
    switched_off: "{setting} in the lab's environment switches tracing off, so nothing is traced. Remove it and start the lab again."
    shared: "Others can reach this server, so --langfuse sends nothing to your project. Visitors may type keys of their own."
