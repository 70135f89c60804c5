"""Magallanes's three tools. Their names are the lesson's, in every language."""

from typing import NamedTuple

from langchain_core.tools import BaseTool, ToolException, tool

from labcore.archive.catalogue import listing, search
from labcore.archive.documents import Archive, per_archive
from labcore.content import text


class Tools(NamedTuple):
    buscar: BaseTool
    leer: BaseTool
    escribir_seccion: BaseTool


@per_archive
def make_tools(archive: Archive) -> Tools:
    language = archive.language

    @tool(description=text("tool.buscar", language) + listing(archive))
    def buscar(consulta: str) -> str:
        return "\n".join(map(" | ".join, search(archive, consulta))) or text("tool.no_hits", language)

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
