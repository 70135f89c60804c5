import streamlit as st

from labcore.classroom.instructors import instructor
from labcore.classroom.members import member
from labcore.ui.access import is_classroom
from labcore.ui.bench import heading
from labcore.ui.classroom import entrance, member_card
from labcore.ui.classroom_desk import desk
from labcore.ui.language import t
from labcore.ui.learner import device_id, store

heading("classroom")
if not is_classroom():
    st.markdown(t("classroom.how.start"))
    st.code("superstep-lab serve --classroom", language=None, width="content")
    st.markdown(t("classroom.how.then"))
elif teacher := instructor(store(), device_id()):
    desk(teacher.class_id)
elif joined := member(store(), device_id()):
    member_card(joined)
else:
    entrance()
