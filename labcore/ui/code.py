"""Show code: the source that built the graph on the page."""

import inspect
from pathlib import Path
from types import ModuleType

import streamlit as st

from labcore import experiments
from labcore.runner.request import Request
from labcore.ui.language import t


def code_button(request: Request) -> None:
    if st.button(t("controls.show_code"), key="show_code", icon=":material/code:"):
        st.dialog(t("controls.code_title"), width="large")(_show)(request)


def _show(request: Request) -> None:
    changed = request.settings.model_dump(exclude_defaults=True)
    st.caption(t("controls.code_intro"))
    st.code(
        f"build(Settings({', '.join(f'{name}={value!r}' for name, value in changed.items())}), lab)", wrap_lines=True
    )
    modules = _with_helpers(experiments.experiment(request.experiment))
    for tab, module in zip(st.tabs([f"`{Path(inspect.getfile(m)).name}`" for m in modules]), modules, strict=True):
        tab.code(inspect.getsource(module), line_numbers=True)


def _with_helpers(first: ModuleType) -> list[ModuleType]:
    """The module, and those of the same package that it draws on."""
    modules = [first]
    for module in modules:
        for used in map(inspect.getmodule, vars(module).values()):
            inside = used is not None and used.__name__.startswith(f"{experiments.__name__}.")
            if used is not None and inside and used not in modules and not used.__name__.endswith(".setup"):
                modules.append(used)
    return modules
