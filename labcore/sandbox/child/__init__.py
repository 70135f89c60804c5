"""The code that runs in a script's process. The server never imports it."""
