"""Answers the imports of LangChain's integrations, and of the services that tutorials call, with stand-ins."""

import importlib
import re
import sys
from collections.abc import Callable
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.stand_ins.models import Providers

_INTEGRATION = re.compile(
    r"langchain_(?!core$|text_splitters$|protocol$)\w+|tavily|wikipedia|ddgs|duckduckgo_search|tiktoken"
)
_SLOW = ("langchain_openai", "tiktoken")  # installed, but of no use offline
_COMMUNITY = "langchain_community"
# Where LangChain 1 keeps what tutorials import from its older modules.
_MOVED = {
    "langchain.prompts": ["langchain_core.prompts"],
    "langchain.schema": [
        f"langchain_core.{name}" for name in ("messages", "documents", "output_parsers", "runnables", "agents")
    ],
    "langchain.docstore": ["langchain_core.documents"],
    "langchain.output_parsers": ["langchain_core.output_parsers"],
    "langchain.text_splitter": ["langchain_text_splitters"],
    "langchain.tools.retriever": ["langchain_core.tools"],
    "langchain_classic.tools.retriever": ["langchain_core.tools"],
    "langchain.document_loaders": [_COMMUNITY],
    "langchain.vectorstores": [_COMMUNITY],
    "langchain.hub": ["langchain_classic.hub"],
    "langchain.pydantic_v1": ["pydantic"],
    "langchain_core.pydantic_v1": ["pydantic"],
}


def install(providers: Providers, others: dict[str, Any], channel: Channel, scratch: Path, code: str) -> None:
    finder = _Finder(providers, others, channel, scratch, code)
    for name in ("langchain_openai", "langchain_openai.chat_models"):
        if name in sys.modules:  # the real model's client has loaded it
            finder.patch(sys.modules[name])
    sys.meta_path.insert(0, finder)


class _Finder(MetaPathFinder):
    def __init__(
        self, providers: Providers, others: dict[str, Any], channel: Channel, scratch: Path, code: str
    ) -> None:
        self._providers, self._others, self._channel = providers, others, channel
        self._scratch, self._code = scratch, code
        self._made: set[str] = set()

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        top, parent = name.partition(".")[0], name.rpartition(".")[0]
        moved = next((places for old, places in _MOVED.items() if f"{name}.".startswith(f"{old}.")), None)
        if not moved and not _INTEGRATION.fullmatch(top):
            return None
        real = PathFinder.find_spec(name, path)
        if real and (not real.origin or Path(real.origin).is_relative_to(self._scratch)):
            return None  # the project's own
        if real and real.loader and name not in _SLOW:
            if top not in _SLOW:
                real.loader = _Patching(real.loader, self.patch)
            return real
        if parent and parent not in self._made and not moved:
            return None
        self._made.add(name)
        member = self._moved_member if moved else self._member
        return ModuleSpec(name, _Making(lambda wanted: member(name, wanted)), is_package=True)

    def patch(self, real: ModuleType) -> None:
        """An installed integration keeps all but what would call a service."""
        for name in {*vars(real), *getattr(real, "__all__", ())}:
            stand_in = self._providers.named(name) or self._others.get(name)
            if name[0].isupper() and stand_in and not getattr(stand_in, "is_local", False):
                setattr(real, name, self._noted(name, stand_in) if name in self._code else stand_in)

    def _member(self, place: str, name: str) -> Any:
        top = place.partition(".")[0]
        if found := self._providers.named(name) or self._others.get(f"{top}.{name}") or self._others.get(name):
            return self._noted(name if name[0].isupper() else top, found)
        raise ModuleNotFoundError(f"No module named {top!r}, and the lab has no stand-in for its {name}", name=top)

    def _moved_member(self, place: str, name: str) -> Any:
        places = next(places for old, places in _MOVED.items() if f"{place}.".startswith(f"{old}."))
        for new in map(importlib.import_module, places):
            if hasattr(new, name):
                self._channel.note("moved", f"{place}.{name} → {new.__name__}")
                return getattr(new, name)
        raise AttributeError(name)

    def _noted(self, name: str, stand_in: Any) -> Any:
        if code := getattr(stand_in, "note", None):
            self._channel.note(code, name)
        return stand_in


class _Making(Loader):
    def __init__(self, member: Callable[[str], Any]) -> None:
        self._member = member

    def exec_module(self, module: ModuleType) -> None:
        def member(name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            return self._member(name)

        vars(module)["__getattr__"] = member


class _Patching(Loader):
    def __init__(self, loader: Loader, patch: Callable[[ModuleType], None]) -> None:
        self._loader, self._patch = loader, patch

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return self._loader.create_module(spec)

    def exec_module(self, module: ModuleType) -> None:
        module.__loader__ = self._loader
        if module.__spec__:
            module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        self._patch(module)
