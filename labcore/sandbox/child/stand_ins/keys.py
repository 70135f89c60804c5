"""A placeholder wherever a script looks for a key."""

import getpass
import os
import re
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any

from labcore.sandbox.child.channel import Channel
from labcore.sandbox.request import Request

PLACEHOLDER = "placeholder"
_USUAL = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "GROQ_API_KEY", "LANGSMITH_API_KEY")
_NAME = r"[A-Z][A-Z\d_]{1,60}_(?:KEY|KEY_ID|TOKEN|SECRET|ENDPOINT|API_VERSION|API_BASE|DEPLOYMENT|DEPLOYMENT_NAME)"
_NAMED = re.compile(rf"""["']({_NAME})["']""")
_WITH_DEFAULT = re.compile(rf"""(?:getenv|\.get|setdefault)\(\s*["']({_NAME})["']\s*,\s*["'][^"']""")


def install(request: Request, channel: Channel) -> None:
    def load_dotenv(*arguments: Any, **options: Any) -> bool:
        channel.note("dotenv")
        return True

    def secret(*arguments: Any, **options: Any) -> str:
        channel.note("secret")
        return PLACEHOLDER

    code = request.all_code()
    named = set(_NAMED.findall(code)) - set(_WITH_DEFAULT.findall(code))
    keys = dict.fromkeys([*_USUAL, *sorted(named)], PLACEHOLDER)
    os.environ.update(keys)
    for name in keys:
        if name in named and name in request.source:
            channel.note("variables", name)
    getpass.getpass = secret
    module(
        "dotenv",
        load_dotenv=load_dotenv,
        find_dotenv=lambda *arguments, **options: "",
        dotenv_values=lambda *arguments, **options: dict(keys),
    )
    module("google.colab", userdata=SimpleNamespace(get=secret))


def module(name: str, **members: Any) -> None:
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(members, __spec__=ModuleSpec(name, None), __path__=[])
