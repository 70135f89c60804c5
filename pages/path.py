from labcore.course import steps
from labcore.course.standing import Standing
from labcore.course.steps import REFLECT
from labcore.ui.features.path.reflections import reflections
from labcore.ui.features.path.step import path_step
from labcore.ui.features.path.stops import path_header
from labcore.ui.server.learner import progress

standing = Standing.of(progress())
stop = path_header(standing)
if stop == REFLECT:
    reflections()
else:
    path_step(steps()[stop], standing)
