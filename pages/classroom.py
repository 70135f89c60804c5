import streamlit as st

from labcore.classroom.instructors import instructor
from labcore.classroom.members import member
from labcore.store.database import database
from labcore.ui.features.classroom.entrance import entrance, member_card
from labcore.ui.features.classroom.instructor import instructor_tabs
from labcore.ui.server.access import is_classroom
from labcore.ui.server.learner import device_id
from labcore.ui.session import t
from labcore.ui.widgets.bench import heading

heading("classroom")
if not is_classroom():
    st.markdown(t("classroom.how.start"))
    st.code("superstep-lab serve --classroom", language=None, width="content")
    st.markdown(t("classroom.how.then"))
elif teacher := instructor(database(), device_id()):
    instructor_tabs(teacher.class_id)
elif joined := member(database(), device_id()):
    member_card(joined)
else:
    entrance()
