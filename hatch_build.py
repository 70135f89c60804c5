"""Refuses an unsupported Python as the project is built.

pip reads `requires-python` only after it has prepared every line of requirements.txt, and there it would start a
compiler, or fail on some library's name. Old Pythons must be able to parse this file.
"""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SupportedPython(BuildHookInterface):
    def initialize(self, version: str, build_data: Any) -> None:
        supported = self.metadata.core.python_constraint
        names = [f"3.{minor}" for minor in range(100) if f"3.{minor}" in supported]
        own = "{}.{}".format(*sys.version_info)
        if own not in names:
            sys.exit(
                f"Superstep Lab needs Python {names[0]} to {names[-1]}, and this is Python {own}. "
                f"Install Python {names[-1]}, and make a new virtual environment with it."
            )
        # A built wheel has only `requires-python`, and the pip of an old Python reads that after the libraries. With
        # none to look for there, it goes straight to the refusal.
        libraries = self.metadata.core.dependencies
        libraries[:] = [need if ";" in need else f"{need}; python_version >= '{names[0]}'" for need in libraries]
