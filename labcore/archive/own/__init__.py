"""Reads a user's files into an archive."""
