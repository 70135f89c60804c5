"""Magallanes's three tools. Their names and arguments are the lesson's, in every language."""

from typing import NamedTuple

from langchain_core.tools import BaseTool, ToolException, tool

from labcore.archive.documents import Archive, Document, per_archive
from labcore.content import text

HITS = 12


class Tools(NamedTuple):
    buscar: BaseTool
    leer: BaseTool
    escribir_seccion: BaseTool


@per_archive
def make_tools(archive: Archive) -> Tools:
    language = archive.language

    def hit(document: Document) -> str:
        mark = text("tool.hearsay" if document.hearsay else "tool.record", language)
        cells = (document.id, archive.series(document), mark, document.title, document.summary)
        return " | ".join(cell.replace("|", "/") for cell in cells)

    @tool(description=text("tool.buscar", language))
    def buscar(consulta: str) -> str:
        return "\n".join(map(hit, archive.search(consulta, HITS))) or text("tool.no_hits", language)

    @tool(description=text("tool.leer", language))
    def leer(doc_id: str) -> str:
        document = archive.find(doc_id)
        if document is None:
            raise ToolException(text("tool.no_document", language, doc_id=doc_id))
        return document.text

    @tool(description=text("tool.escribir_seccion", language))
    def escribir_seccion(titulo: str, texto: str) -> str:
        # The report is read from the Run, so that the tool keeps no state between runs.
        return text("tool.written", language, title=titulo)

    leer.handle_tool_error = True
    return Tools(buscar, leer, escribir_seccion)
