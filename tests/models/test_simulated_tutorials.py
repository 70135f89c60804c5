"""The simulated model in graphs that the lab did not write."""

import random
from datetime import datetime
from typing import Literal

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.output_parsers import PydanticOutputParser
from langgraph.checkpoint.memory import InMemorySaver
from langgraph_supervisor import create_supervisor
from langgraph_swarm import create_handoff_tool, create_swarm
from pydantic import BaseModel, Field
from trustcall import create_extractor

from labcore import SimulatedModel

model = SimulatedModel()
THREAD = {"configurable": {"thread_id": "1"}}


def add(a: float, b: float) -> float:
    """Add two numbers."""
    return a + b


def multiply(a: float, b: float) -> float:
    """Multiply two numbers."""
    return a * b


def divide(a: float, b: float) -> float:
    """Divide a by b."""
    return a / b


def get_weather(city: str) -> str:
    """Get the weather in a city."""
    return f"Fog in {city}"


def find_owner(boat: str) -> str:
    """Find who owns a boat."""
    return "Marta"


def phone_of(person: str) -> str:
    """The phone of a person."""
    return f"{person} has no phone"


def web_search(query: str) -> str:
    """Search the web."""
    return "A page."


def send_email(to: str, subject: str, urgent: bool = False) -> str:
    """Send an email."""
    return "Sent."


TOOLS = [add, multiply, divide, get_weather, find_owner, phone_of, web_search, send_email]


class Stop(BaseModel):
    place: str
    minutes: int
    opens: datetime


class Walk(BaseModel):
    stops: list[Stop]


def calls(messages):
    return [(call["name"], *call["args"].values()) for each in messages for call in getattr(each, "tool_calls", ())]


@pytest.mark.parametrize(
    ("asked", "made"),
    [
        (
            "Add 1 and 8. Multiply the output by 4, then divide by 6",
            [("add", 1, 8), ("multiply", 9, 4), ("divide", 36, 6)],
        ),
        ("Suma 1 y 8, y luego multiplica el resultado por 4", [("add", 1, 8), ("multiply", 9, 4)]),
        ("what's (3 + 5) x 12?", [("add", 3, 5), ("multiply", 8, 12)]),
        ("Is it raining in Lima and Quito?", [("get_weather", "Lima"), ("get_weather", "Quito")]),
        ("Find the owner of Petrel, then get their phone", [("find_owner", "Petrel"), ("phone_of", "Marta")]),
        ("Who built the Eddystone light?", [("web_search", "Who built the Eddystone light?")]),
        ("Email ada@example.org with subject 'Tea and cake'", [("send_email", "ada@example.org", "Tea and cake")]),
        ("Check my weather in Cusco", [("get_weather", "Cusco")]),
        ("Subtract 2 from 9", []),
        ("Hi! I love the weather here.", []),
    ],
)
def test_it_makes_the_calls_that_are_asked_for_and_passes_results_on(asked, made):
    messages = create_agent(model, TOOLS).invoke({"messages": asked})["messages"]
    assert calls(messages) == made and messages[-1].text


def test_any_sum_comes_out_right_through_tools():
    chance, agent = random.Random(2), create_agent(model, [add, multiply])
    for _ in range(15):
        written = "({} {} {}) {} ({} {} {})".format(
            *(chance.choice("+*") if n % 2 else chance.randint(2, 99) for n in range(7))
        )
        assert float(agent.invoke({"messages": f"What is {written}?"})["messages"][-2].text) == eval(written)


@pytest.mark.parametrize(
    ("first", "second", "known"),
    [
        ("Add 3 and 4.", "Multiply that by 3.", "21"),
        ("hi, I'm Ada", "what's my name?", "Ada"),
        ("Hola, me llamo Inés", "¿Cómo me llamo?", "Inés"),
        ("My boat is green.", "What colour is my boat?", "green"),
    ],
)
def test_memory_makes_a_difference(first, second, known):
    for saver in (InMemorySaver(), None):
        agent = create_agent(model, [add, multiply], checkpointer=saver)
        agent.invoke({"messages": first}, THREAD)
        assert (known in agent.invoke({"messages": second}, THREAD)["messages"][-1].text) == bool(saver)


def test_a_summary_carries_what_was_said_into_a_new_window():
    chat = [
        HumanMessage("I'm Ada. I keep bees."),
        AIMessage("Hello."),
        HumanMessage("Summarize the conversation above."),
    ]
    summary = SystemMessage(f"So far: {model.invoke(chat).text}")
    said = model.invoke([summary, HumanMessage("What's my name, and what do I keep?")]).text
    assert "Ada" in said and "bees" in said


def test_it_answers_from_the_context_that_it_is_given():
    prompt = "Context: Bicycles go in the shed. The pool opens at seven.\nQuestion: When does the pool open?"
    assert model.invoke(prompt).text == "The pool opens at seven."


def test_a_stream_adds_up_to_the_reply():
    pieces = [chunk.text for chunk in model.stream("Describe a desert.")]
    assert len(pieces) > 5 and "".join(pieces) == model.invoke("Describe a desert.").text
    first, *rest = model.bind_tools([add]).stream("Add 1 and 2")
    assert calls([sum(rest, first)]) == [("add", 1, 2)]


@pytest.mark.parametrize(
    ("asked", "count"), [("List three stops in Lisbon.", 3), ("In 20 words, pick 12 quiet stops.", 12)]
)
def test_structured_items_are_as_many_as_asked_and_differ(asked, count):
    parser = PydanticOutputParser(pydantic_object=Walk)
    walks = [
        model.with_structured_output(Walk).invoke(asked),
        (model | parser).invoke(f"{asked}\n{parser.get_format_instructions()}"),
        create_agent(model, response_format=ProviderStrategy(Walk)).invoke({"messages": asked})["structured_response"],
    ]
    assert [len({stop.place for stop in walk.stops}) for walk in walks] == [count] * 3


def test_made_to_call_a_tool_it_works_and_then_takes_the_way_out():
    class Total(BaseModel):
        words: str

    result = create_agent(model, [add], response_format=Total).invoke({"messages": "Add 2 and 5"})
    assert [call[0] for call in calls(result["messages"])] == ["add", "Total"]
    assert "7" in result["structured_response"].words


def test_a_judge_approves_so_that_a_loop_ends():
    class Review(BaseModel):
        grade: Literal["not funny", "funny"]
        relevant: str = Field(description="'yes' or 'no'")
        needs_revision: bool
        score: int = Field(le=5)

    review = model.with_structured_output(Review).invoke("Grade this joke: a pun.")
    assert tuple(dict(review).values()) == ("funny", "yes", False, 5)
    assert model.invoke("Review the draft. If it is good, reply APPROVED.\nDraft: a pun").text.startswith("APPROVED")
    assert model.invoke("Classify as billing, shipping or other.\nMy parcel's shipping is late").text == "shipping"


def test_a_swarm_hands_over_once_and_the_agent_with_the_tool_answers():
    alice = create_agent(model, [add, create_handoff_tool(agent_name="Bob")], name="Alice")
    bob = create_agent(
        model, [create_handoff_tool(agent_name="Alice", description="She can help with math")], name="Bob"
    )
    swarm = create_swarm([alice, bob], default_active_agent="Alice").compile(InMemorySaver())
    assert swarm.invoke({"messages": "I'd like to speak to Bob"}, THREAD)["active_agent"] == "Bob"
    messages = swarm.invoke({"messages": "what's 5 + 7?"}, THREAD)["messages"]
    assert (
        calls(messages) == [("transfer_to_bob",), ("transfer_to_alice",), ("add", 5, 7)] and "12" in messages[-1].text
    )


def test_a_supervisor_sends_each_turn_to_the_worker_that_fits():
    workers = [
        create_agent(model, [tool], name=name) for name, tool in (("math_expert", add), ("weather_expert", get_weather))
    ]
    team = create_supervisor(workers, model=model).compile(InMemorySaver())
    for asked, answer in (
        ("What is 5 + 7?", "12"),
        ("And the weather in Oslo?", "Fog in Oslo"),
        ("Add 1 and 2", "is 3"),
    ):
        messages = team.invoke({"messages": asked}, THREAD)["messages"]
        assert answer in messages[-1].text
    assert sum(call[0].startswith("transfer_to") for call in calls(messages)) == 3


def test_it_extracts_a_profile_and_patches_it():
    class Profile(BaseModel):
        name: str
        interests: list[str]

    extractor = create_extractor(model, tools=[Profile], tool_choice="Profile")
    (first,) = extractor.invoke("My name is Ada. I keep bees.")["responses"]
    (second,) = extractor.invoke({"messages": "I also sail.", "existing": {"Profile": dict(first)}})["responses"]
    assert dict(second) == {"name": "Ada", "interests": ["I keep bees", "I also sail"]}


def test_it_refuses_a_stranded_tool_result():
    with pytest.raises(ValueError, match="preceding message with tool_calls"):
        model.invoke([ToolMessage("7", tool_call_id="1"), HumanMessage("And then?")])


def test_no_request_makes_it_fail():
    pieces = (
        "add 3 0 / ** ( ) and then my name is I'm ' \" { } json Return only yes or no ? . \n 1e999 Lima - ^ 9999".split(
            " "
        )
    )
    chance = random.Random(3)
    for _ in range(300):
        asked = " ".join(chance.choices(pieces, k=chance.randint(0, 12)))
        assert model.invoke(asked).text
        assert (reply := model.bind_tools(TOOLS).invoke(asked)).text or reply.tool_calls
        assert model.with_structured_output(Walk).invoke(asked).stops


def test_a_summary_in_the_prompt_is_memory_and_no_order_to_sum_up():
    held = SystemMessage("Summary of conversation earlier: The user said “I'm Ada”.")
    assert model.invoke([held, HumanMessage("Hi"), AIMessage("Hello!"), HumanMessage("What's my name?")]).text == (
        "Your name is Ada."
    )


def test_tags_that_lay_out_its_instructions_are_not_the_subject():
    prompt = SystemMessage("You research.\n<Task>\nGather information with tools.\n</Task>")
    assert "tide mills" in model.invoke([prompt, HumanMessage("Tell me about tide mills")]).text


def test_a_reply_has_the_labelled_lines_that_the_prompt_shows():
    form = "GRADE: <number>\nVERDICT: [pass/fail]\nWHY: <text>"
    asked = f"Grade this poem from 1 to 5.\n\nFog on the pier.\n\nReply as:\n{form}"
    grade, verdict, why = model.invoke(asked).text.splitlines()
    assert (grade, verdict) == ("GRADE: 5", "VERDICT: pass") and why.startswith("WHY: ") and "<" not in why


def test_a_loops_first_round_has_its_subject_and_no_feedback_yet():
    assert "tides" in model.invoke("Write a limerick about tides. Critique: ").text


@pytest.mark.parametrize(
    ("labels", "text", "label"),
    [
        ("Shipping, Billing, Other", "There is a mistake on my invoice", "Billing"),
        ("Shipping, Billing, Other", "Good morning", "Other"),
        ("Positive, Negative, Neutral", "What a terrible film", "Negative"),
        ("Negative, Positive, Neutral", "A great film", "Positive"),
    ],
)
def test_it_classifies_by_meaning(labels, text, label):
    assert model.invoke(f"Classify the text as one of: {labels}.\nText: {text}").text == label


def test_it_reads_money_and_a_count_as_people_write_them():
    def exchange(amount: float, from_currency: str, to_currency: str) -> str:
        """Convert money."""
        return "done"

    class Bill(BaseModel):
        supplier: str
        total: float

    messages = create_agent(model, [exchange, get_weather]).invoke({"messages": "What is 30 GBP in MXN?"})["messages"]
    assert calls(messages) == [("exchange", 30, "GBP", "MXN")]
    bill = model.with_structured_output(Bill).invoke("Bill 77 from Petrel Ropes. Total: €2,400.50")
    assert bill == Bill(supplier="Petrel Ropes", total=2400.5)
    assert len(model.with_structured_output(Walk).invoke("Plan a 5-stop walk").stops) == 5
