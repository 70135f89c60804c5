"""What a learner's script can import: the lab's three tools and its simulated model."""

from typing import TYPE_CHECKING, Any

from labcore.content import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from labcore.archive.documents import Archive
    from labcore.archive.tools import Tools
    from labcore.models.simulated import SimulatedModel

    buscar: BaseTool
    leer: BaseTool
    escribir_seccion: BaseTool

__all__ = ["SimulatedModel", "archive_tools", "buscar", "escribir_seccion", "leer"]

# The sandbox sets these before a script starts.
language = DEFAULT_LANGUAGE  # of the archive that the three bare names read
uploaded: "Archive | None" = None  # a visitor's documents, which stand in for any folder


def archive_tools(language: str = DEFAULT_LANGUAGE, folder: str | None = None) -> "Tools":
    """`buscar`, `leer` and `escribir_seccion`, over the expedition's archive or over a folder of your own documents."""
    from labcore.archive.documents import builtin_archive
    from labcore.archive.tools import make_tools

    if folder is None:
        return make_tools(builtin_archive(language))
    from labcore.archive.own.folder import load_folder

    return make_tools(uploaded or load_folder(folder, language))


def __getattr__(name: str) -> Any:
    # Lazy, so that the archive is opened in the script's language, and only when it is wanted.
    if name == "SimulatedModel":
        from labcore.models.simulated import SimulatedModel

        return SimulatedModel
    if name in __all__:
        return getattr(archive_tools(language), name)
    raise AttributeError(f"module 'labcore.script_api' has no attribute {name!r}")
