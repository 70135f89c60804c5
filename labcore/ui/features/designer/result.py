"""What a design gives: its run in the workbench, its final state, and its Python file."""

import json

import streamlit as st

from labcore.designer import Design, problems, run_design
from labcore.designer.export import FILE_NAME, python_file
from labcore.designer.links import pack
from labcore.ui.session import language, t
from labcore.ui.widgets.contract import contract_table
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.workbench import workbench

JSON_NAME = "state_design.json"


def export_button(design: Design) -> None:
    unsound = bool(problems(design, language()))
    if st.button(t("designer.export.button"), key="designer-export", icon=":material/code:", disabled=unsound):
        st.dialog(t("designer.export.title"), width="large")(_show_file)(design)


def design_result(design: Design) -> None:
    st.header(t("designer.run.title"), anchor=False)
    if problems(design, language()):
        st.info(t("designer.run.waiting"))
        return
    run = run_design(design, language())
    st.caption(t("designer.run.note"))
    workbench(run, subject=pack(design), contract=False)
    contract_table(run)
    if run.final_state:
        st.header(t("designer.run.final"), anchor=False)
        rows = ((key, json.dumps(value, ensure_ascii=False)) for key, value in run.final_state.items())
        with st.container(key="designer-final"):
            table([t("designer.keys.name"), t("designer.run.value")], rows)


def _show_file(design: Design) -> None:
    source = python_file(design, language())
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            t("designer.export.download"), source, FILE_NAME, "text/x-python", type="primary", on_click="ignore"
        )
        as_json, why = design.model_dump_json(indent=2), t("designer.export.json_help")
        st.download_button(
            t("designer.export.json"), as_json, JSON_NAME, "application/json", on_click="ignore", help=why
        )
        st.caption(t("designer.export.failing" if run_design(design, language()).error else "designer.export.intro"))
    st.code(source, line_numbers=True)
