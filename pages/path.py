from labcore.course import steps
from labcore.course.standing import REFLECT, Standing
from labcore.ui.learner import progress
from labcore.ui.path import path_header, path_step, reflections

standing = Standing.of(progress())
stop = path_header(standing)
if stop == REFLECT:
    reflections(standing)
else:
    path_step(steps()[stop], standing)
