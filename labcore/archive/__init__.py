"""The corpus: loading, search, and the tools buscar, leer and escribir_seccion."""
