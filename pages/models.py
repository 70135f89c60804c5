import streamlit as st

from labcore.ui.features.models.sections import keys_note, model_section, tracing_section
from labcore.ui.server.access import may_type_keys
from labcore.ui.session import t
from labcore.ui.widgets.bench import heading

heading("models")
left, right = st.columns([3, 2])
with left.container(border=True, height="stretch"):
    model_section()
with right.container(border=True, height="stretch"):
    if may_type_keys():
        tracing_section()
    else:
        st.info(f"**{t('access.no_keys')}**\n\n{t('access.no_keys_fix')}", icon=":material/no_encryption:")
if may_type_keys():
    keys_note()
