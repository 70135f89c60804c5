course:
  title: My course
  about: >-
    Write here what your learners should read first.
  lesson:
    4: Lesson 4 · Our own
