"""A bad design gets a message that says what to change, and a name is never code."""

import ast
import keyword
import re

import pytest

from labcore.content import languages
from labcore.designer import START, Design, problems, run_design, template
from labcore.designer.export import python_file
from labcore.designer.flow import data_flow
from tests.designer.random_designs import TOPICS
from tests.designer.variations import changed, renamed, with_row

STARTER = template("starter")
ODD_NAMES = ['a"b', "a b", "1st", "a:b", "a|b", "ﬁn", "a\nb", "a\\", "<b>x</b>", "{x}", "x=print(1)#", "🌊", "-"]
RESERVED_NAMES = [*keyword.kwlist, "END", "__end__", "__start__", "__private", "configurable", "checkpoint_ns"]


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (with_row(STARTER, "agents", 0, after=[START, "writer"]), "researcher → writer → researcher"),
        (with_row(STARTER, "agents", 1, after=["writer"]), "writer → writer"),
        (with_row(STARTER, "agents", 1, after=[]), "writer"),
        (changed(STARTER, agents=[*STARTER.agents, STARTER.agents[1]]), "writer"),
        (with_row(STARTER, "keys", 2, name="topic"), "topic"),
        (with_row(STARTER, "keys", 2, readers=["ghost"]), "ghost"),
        (changed(with_row(STARTER, "keys", 2, name="round"), rounds=2), "round"),
    ],
)
@pytest.mark.parametrize("language", languages())
def test_one_fault_gets_one_message_that_names_it(design, words, language):
    [message] = problems(design, language)
    assert words in message
    for use in (run_design, python_file):
        with pytest.raises(ValueError, match=re.escape(message)):
            use(design, language)


def test_an_empty_design_asks_for_an_agent_and_a_key():
    assert len(problems(Design(), "en")) == 2
    [message] = problems(Design(agents=[{"name": "agent_1", "after": [START]}], keys=[{"name": "key_1"}]), "en")
    assert "Written by" in message


def test_the_cycle_message_names_the_edge_to_remove():
    design = with_row(STARTER, "agents", 0, after=[START, "writer"])
    assert "Take “writer” out of the “Runs after” of “researcher”" in problems(design, "en")[0]


@pytest.mark.parametrize("part", ["agents", "keys"])
def test_an_unusable_name_is_refused_and_the_suggested_one_works(part):
    for name in ODD_NAMES + RESERVED_NAMES:
        design = renamed(STARTER, part, 0, name)
        [message] = problems(design, "en")
        with pytest.raises(ValueError):
            python_file(design, "en")
        suggestion = re.findall("“(.*?)”", message)[-1]
        assert name in message and not problems(renamed(design, part, 0, suggestion), "en")


@pytest.mark.parametrize("part", ["agents", "keys"])
@pytest.mark.parametrize("name", ["end", "print", "análisis", "round", "next_round"])
def test_other_names_simply_work(part, name):
    assert run_design(renamed(STARTER, part, 0, name), "en").status == "done"


def test_a_topic_changes_one_string_of_the_file_and_nothing_else():
    def parts(topic):
        tree = ast.parse(python_file(changed(STARTER, topic=topic), "en"))
        return [node.value if isinstance(node, ast.Constant) else type(node) for node in ast.walk(tree)]

    for topic in filter(None, TOPICS):
        assert parts(topic) == [topic if part == "plain" else part for part in parts("plain")]


def test_a_name_is_only_a_label_in_the_data_flow():
    def without_strings(design):
        return re.sub(r'"(\\.|[^"\\])*"', "", data_flow(design))

    for name in ODD_NAMES:
        design = renamed(renamed(STARTER, "agents", 0, name), "keys", 0, name)
        assert without_strings(design) == without_strings(STARTER)


def test_the_data_flow_goes_from_writer_to_key_to_reader():
    arrows = re.findall(r"(\w+) -> (\w+)", data_flow(STARTER))
    chain = ["input", "key0", "agent0", "key1", "agent1", "key2"]
    assert arrows == list(zip(chain, chain[1:], strict=False))
