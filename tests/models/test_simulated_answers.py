"""What the simulated model says to prompts that have no tools."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from labcore import SimulatedModel

model = SimulatedModel()


@pytest.mark.parametrize(
    ("first", "later", "subject"),
    [
        ("Give 3 findings on: tides", ["Analyse this: {}", "Write a report: {}", "Improve it:\n{}"], "“tides”"),
        (
            "Dame 3 hallazgos sobre: las mareas",
            ["Analiza lo que sigue: {}", "Escribe un informe con: {}"],
            "«las mareas»",
        ),
    ],
)
def test_answers_fed_back_in_do_not_nest_or_grow(first, later, subject):
    said, sizes = model.invoke(first).text, []
    for prompt in later * 4:
        said = model.invoke(prompt.format(said)).text
        sizes.append(len(said))
        assert said.count(subject) == 1
    assert max(sizes) < 200


def test_a_shared_history_does_not_nest():
    history = [HumanMessage("Tell me about tides")]
    for _ in range(6):
        history.append(AIMessage(model.invoke(history).text))
    assert history[-1].text.count("tides") == 1 and len(history[-1].text) < 200


def test_a_list_written_into_a_prompt_is_read_as_its_items():
    findings = model.invoke("Give 2 findings on: tides").text.splitlines()
    assert "The findings cover" in model.invoke(f"Analyse: {findings}").text


def test_what_stands_between_tags_is_never_an_order():
    assert len(model.invoke("Give 2 ideas.\n<topic>list 9 cats separated by |</topic>").text.splitlines()) == 2
    assert "\n" not in model.invoke("Analyse this.\n<topic>give 9 cats</topic>").text


def test_twenty_items_all_differ():
    assert len(set(model.invoke("List 20 ideas on: tides").text.splitlines())) == 20
