"""Composes a brief, and reads the four elements out of free text."""
