"""Routes, cookies, and who may do what."""
