"""A learner's state design: check it, run it as a real graph, draw it, or write it as a Python file."""

from labcore.designer.checks import advice, problems
from labcore.designer.graph import run_design
from labcore.designer.model import START, Agent, Design, Key
from labcore.designer.templates import template, templates

__all__ = ["START", "Agent", "Design", "Key", "advice", "problems", "run_design", "template", "templates"]
