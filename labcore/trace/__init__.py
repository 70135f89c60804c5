"""A Run, and the recorder that makes one from any LangGraph graph. Knows no lesson."""
