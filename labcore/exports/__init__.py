"""A Run in other formats."""
