"""Any provider's chat model, text model and embeddings."""

import re
import zlib
from collections.abc import Callable
from typing import Any

import langchain.chat_models.base
import langchain.embeddings
import langchain.embeddings.base
import numpy as np
from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel
from langchain_core.output_parsers import StrOutputParser

from labcore import script_api
from labcore.briefs import lexicon
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.stand_ins.keys import PLACEHOLDER
from labcore.sandbox.request import Grant
from labcore.words import guess_language, terms, words

MODEL_SECONDS = 60
DIMENSIONS = 768
_CHAT = re.compile(r"(Azure)?Chat(?!Prompt|Message|Generation|Result|Completion|Session)[A-Z]\w+|[A-Z]\w+Chat(Model)?")
_NOT_CHAT = re.compile(r"(Base|Simple|Fake|GenericFake)\w*|\w*(Loader|Agent|Chain|Parser|Error)")
_TEXT = ("OpenAI", "AzureOpenAI", "Ollama", "OllamaLLM", "GoogleGenerativeAI", "VertexAI", "HuggingFaceEndpoint")
_EMBEDDINGS = re.compile(r"(?!CacheBacked|\w*Fake)[A-Z]\w+Embeddings")


class WordEmbeddings(Embeddings):
    """Texts are near when they share words, or have words of like meaning."""

    def __init__(self, dimensions: int | None = None) -> None:
        self.dimensions = dimensions or DIMENSIONS

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        language, vector = guess_language(text), np.full(self.dimensions, 1e-6)
        for term in set(terms(text, language)):
            vector[zlib.crc32(term.encode()) % self.dimensions] += 1
        if content := [word for word in dict.fromkeys(words(text)) if terms(word, language)]:
            meaning = lexicon.vectors(content).sum(0)[: self.dimensions]
            vector[: len(meaning)] += meaning
        return (vector / np.linalg.norm(vector)).tolist()


class Providers:
    def __init__(self, grant: Grant | None, channel: Channel) -> None:
        self._grant, self._channel = grant, channel
        # Copies of one client, since one agent's history may hold the signed tool calls of another.
        self._real: Any = grant and _client(grant)
        # Behind init_chat_model, and so behind create_agent("openai:...") too.
        vars(langchain.chat_models.base)["_init_chat_model_helper"] = lambda model, **options: self._chat(
            model, options
        )
        for module in (langchain.embeddings, langchain.embeddings.base):
            vars(module)["init_embeddings"] = lambda model, **options: self._embeddings(model, options)

    def named(self, name: str) -> type | None:
        if _CHAT.fullmatch(name) and not _NOT_CHAT.fullmatch(name):
            return _class(name, BaseChatModel, self._chat)
        if name in _TEXT:
            return _class(name, BaseChatModel, lambda asked, options: self._chat(asked, options) | StrOutputParser())
        return _class(name, Embeddings, self._embeddings) if _EMBEDDINGS.fullmatch(name) else None

    def _chat(self, asked: str, options: dict[str, Any]) -> BaseChatModel:
        if self._grant:
            self._channel.note("real_model", self._grant.model)
            return self._real.model_copy()
        self._channel.note("simulated_model", asked)
        thinking = options.get("thinking")
        return script_api.SimulatedModel(
            thinks=isinstance(thinking, dict) and thinking.get("type") != "disabled",
            reports_usage=True,
            **{
                name: options[name]
                for name in ("callbacks", "tags", "metadata", "disable_streaming")
                if name in options
            },
        )

    def _embeddings(self, asked: str, options: dict[str, Any]) -> Embeddings:
        self._channel.note("embeddings", asked)
        return WordEmbeddings(options.get("dimensions"))


def _class(name: str, kind: type, make: Callable[[str, dict[str, Any]], Any]) -> type:
    class Provider(type):
        # A class and not a function, because scripts use the name in annotations.
        def __call__(cls, *arguments: Any, **options: Any) -> Any:
            return make(name, options)

        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, kind)

    return Provider(name, (), {})


def _client(grant: Grant) -> Any:
    from labcore.models.client import ChatClient  # late, since it takes most of a second to import

    options: dict[str, Any] = {
        "api_key": grant.key or PLACEHOLDER,
        "base_url": grant.base_url,
        "timeout": MODEL_SECONDS,
    }
    return ChatClient(model=grant.model, **options)
