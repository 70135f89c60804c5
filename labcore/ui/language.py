"""The visitor's language: from the link, else as last chosen, else from the browser."""

from typing import Any

import streamlit as st

from labcore.content import DEFAULT_LANGUAGE, languages, text


def language() -> str:
    return st.session_state.get("language", DEFAULT_LANGUAGE)


def t(key: str, /, **values: Any) -> str:
    return text(key, language(), **values)


def settle_language() -> str | None:
    """Returns a message if the link asked for a language that the lab does not have."""
    linked = st.query_params.get("lang")
    wishes = (linked, st.session_state.get("language"), st.context.locale, DEFAULT_LANGUAGE)
    codes = (wish.lower().replace("_", "-").partition("-")[0] for wish in wishes if wish)
    st.session_state["language"] = next(code for code in codes if code in languages())
    if linked != language():
        st.query_params["lang"] = language()
    if linked and not linked.lower().startswith(language()):
        return t("problem.wrong_value", name="lang", value=linked[:60], allowed=", ".join(languages()))
    return None


def language_switch() -> None:
    def choose() -> None:
        st.query_params["lang"] = st.session_state["language_switch"]

    st.session_state["language_switch"] = language()
    with st.container(key="language-switch", width="content", gap=None):
        st.segmented_control(
            t("language.label"),
            languages(),
            format_func=str.upper,
            required=True,
            key="language_switch",
            on_change=choose,
            label_visibility="collapsed",
        )
        # Screen readers choose their voice by it.
        st.html(f'<script>document.documentElement.lang = "{language()}"</script>', unsafe_allow_javascript=True)
