"""What a learner's script can import: the lab's three tools and its simulated model."""

from typing import TYPE_CHECKING, Any

from labcore.content import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from labcore.models.simulated import SimulatedModel

    buscar: BaseTool
    leer: BaseTool
    escribir_seccion: BaseTool

__all__ = ["SimulatedModel", "buscar", "escribir_seccion", "leer"]

language = DEFAULT_LANGUAGE  # of the archive that the tools read; the sandbox sets it before a script starts


def __getattr__(name: str) -> Any:
    # Lazy, so that the archive is opened in the script's language, and only when it is wanted.
    if name == "SimulatedModel":
        from labcore.models.simulated import SimulatedModel

        return SimulatedModel
    if name in __all__:
        from labcore.archive.documents import builtin_archive
        from labcore.archive.tools import make_tools

        return getattr(make_tools(builtin_archive(language)), name)
    raise AttributeError(f"module 'labcore.kit' has no attribute {name!r}")
