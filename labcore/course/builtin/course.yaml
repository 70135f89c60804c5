format: 1  # see docs/courses.md. With no lists here, it has every step and gate in the folder
