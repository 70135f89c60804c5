"""Builds the corpus and its answer key from the written sources."""
