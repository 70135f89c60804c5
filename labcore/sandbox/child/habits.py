"""Lets a tutorial run unchanged with no key, network or notebook. A stand-in leaves a note when it is used."""

import builtins
import getpass
import importlib
import os
import site
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

import langchain.chat_models.base
import langsmith
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables.graph import Graph

from labcore import kit
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.request import Grant, Request

PLACEHOLDER = "placeholder"
MODEL_SECONDS = 60
_PROVIDERS = {
    "langchain_openai": ("ChatOpenAI", "AzureChatOpenAI"),
    "langchain_anthropic": ("ChatAnthropic",),
    "langchain_aws": ("ChatBedrock", "ChatBedrockConverse"),
    "langchain_deepseek": ("ChatDeepSeek",),
    "langchain_google_genai": ("ChatGoogleGenerativeAI",),
    "langchain_groq": ("ChatGroq",),
    "langchain_mistralai": ("ChatMistralAI",),
    "langchain_ollama": ("ChatOllama",),
}
_KEYS = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "GROQ_API_KEY", "LANGSMITH_API_KEY")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def preload() -> None:
    importlib.import_module("labcore.models.simulated")
    importlib.import_module("labcore.archive.tools")
    langsmith.configure(enabled=False)  # tutorials switch it on, and it would wait for the network
    site.setquit()  # `exit()` and `quit()`, which Python leaves out when it starts with -S
    site.sethelper()


def install(request: Request, channel: Channel) -> None:
    kit.language = request.language
    _replace_models(_model_maker(request.grant, channel), channel)
    _replace_secrets(channel)
    _replace_notebook(channel)


def _model_maker(grant: Grant | None, channel: Channel) -> Callable[[str], BaseChatModel]:
    real = importlib.import_module("langchain_openai").ChatOpenAI if grant else None

    def make(asked: str) -> BaseChatModel:
        if grant is None or real is None:
            channel.note("simulated_model", asked)
            return kit.SimulatedModel()
        channel.note("real_model", grant.model)
        return real(
            model=grant.model,
            api_key=grant.key or PLACEHOLDER,
            base_url=grant.base_url,
            timeout=MODEL_SECONDS,
            use_responses_api=False,
            stream_usage=True,
        )

    return make


def _replace_models(make: Callable[[str], BaseChatModel], channel: Channel) -> None:
    class Provider(type):
        # A class and not a function, because scripts use the name in annotations.
        def __call__(cls, *arguments: Any, **options: Any) -> BaseChatModel:
            return make(cls.__name__)

        def __instancecheck__(cls, instance: Any) -> bool:
            return isinstance(instance, BaseChatModel)

    def anything_else(name: str) -> NoReturn:
        if name[0].isupper():
            channel.note("chat_only", name)
        raise AttributeError(name)

    for module, names in _PROVIDERS.items():
        classes = {name: Provider(name, (), {}) for name in names}
        if module in sys.modules:
            vars(sys.modules[module]).update(classes)
        else:
            _module(module, **classes, __getattr__=anything_else)
    _module("langchain_openai.chat_models", **{name: Provider(name, (), {}) for name in _PROVIDERS["langchain_openai"]})
    # Behind init_chat_model, and so behind create_agent("openai:...") too.
    vars(langchain.chat_models.base)["_init_chat_model_helper"] = lambda model, **options: make(str(model))


def _replace_secrets(channel: Channel) -> None:
    def load_dotenv(*arguments: Any, **options: Any) -> bool:
        channel.note("dotenv")
        return True

    def secret(*arguments: Any, **options: Any) -> str:
        channel.note("secret")
        return PLACEHOLDER

    os.environ.update(dict.fromkeys(_KEYS, PLACEHOLDER))
    getpass.getpass = secret
    _module(
        "dotenv",
        load_dotenv=load_dotenv,
        find_dotenv=lambda *arguments, **options: "",
        dotenv_values=lambda *arguments, **options: dict.fromkeys(_KEYS, PLACEHOLDER),
    )
    _module("google.colab", userdata=SimpleNamespace(get=secret))


def _replace_notebook(channel: Channel) -> None:
    class Picture:
        def __init__(self, *arguments: Any, **options: Any) -> None: ...

    def text(data: Any = "", **options: Any) -> Any:
        return data

    def display(*shown: Any, **options: Any) -> None:
        for value in shown:
            if isinstance(value, Picture) or hasattr(value, "get_graph"):
                channel.note("picture")
            else:
                print(value)

    def draw(graph: Graph, *arguments: Any, **options: Any) -> bytes:
        channel.note("picture")
        return _PNG_SIGNATURE

    def draw_text(graph: Graph) -> str:
        channel.note("picture")
        return ""

    for name, drawing in (("draw_mermaid_png", draw), ("draw_png", draw), ("draw_ascii", draw_text)):
        setattr(Graph, name, drawing)
    vars(builtins)["display"] = display
    shown = _module(
        "IPython.display",
        display=display,
        clear_output=lambda *arguments, **options: None,
        **dict.fromkeys(("Image", "SVG"), Picture),
        **dict.fromkeys(("Markdown", "HTML", "JSON", "Latex"), text),
    )
    _module("IPython", display=shown, get_ipython=lambda: None)
    _module("nest_asyncio", apply=lambda *arguments: None)


def _module(name: str, **members: Any) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members, __spec__=ModuleSpec(name, None), __path__=[])
    return module
