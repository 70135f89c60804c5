"""Classes, polls, the board, and who may do what. Everything is in the database, so any server can answer."""
