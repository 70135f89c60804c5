"""Advice must work: each fix has a script that runs clean, and following one removes the finding."""

import pytest

from labcore.cli.trace import report
from labcore.clinic import entries
from labcore.content import languages, section
from labcore.findings import explain, placeholder_left
from labcore.findings.examples import EXAMPLES, scripts
from labcore.sandbox import trace_script
from labcore.trace.run import Finding

KINDS = {key.rpartition(".")[0] for key in section("finding", "en")}
CODES = sorted({kind.partition(".")[0] for kind in KINDS} - {"unknown"})
STARTERS = sorted(scripts("en").keys() - entries().keys())


@pytest.mark.parametrize("code", CODES)
def test_every_finding_has_an_example(code):
    assert EXAMPLES.get(code) in scripts("en"), "name a script for it in labcore/findings/examples.py"


def test_a_clinic_example_is_the_cure_of_that_very_finding():
    """tests/clinic runs each: its broken script has the finding, and its fixed one has none."""
    assert EXAMPLES.keys() <= KINDS
    for kind, name in EXAMPLES.items():
        assert name in STARTERS or entries()[name].finding == kind.partition(".")[0], kind


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_runs_clean(name, language):
    result = trace_script(scripts(language)[name].read_text("utf-8"), language=language)
    assert (result.error, result.findings, result.stderr) == (None, [], "")
    assert [run.status for run in result.runs] == ["done"]


@pytest.mark.parametrize(("language", "third"), [("en", "financing"), ("es", "financiación")])
def test_lesson_2s_starter_takes_a_third_worker_and_keeps_the_reading_out(language, third):
    source = scripts(language)["lesson_2"].read_text("utf-8").replace('"}  #', f'", "worker_c": "{third}"}}  #', 1)
    result = trace_script(source, language=language)
    peaks = result.runs[0].peaks()
    assert result.findings == [] and result.stdout.strip().endswith("3.")
    assert all(peaks[f"worker_{letter}"] > 2 * peaks["supervisor"] for letter in "abc"), peaks


def test_a_finding_of_another_version_links_nowhere():
    assert explain(Finding(code="from_the_future", step=None, nodes=[]), "en").link == ""


OWN_HANDOFF = """
from langchain.agents import create_agent
from langchain_core.messages import HumanMessage
from langchain_core.tools import tool
from langgraph.types import Command, Send
from langgraph_supervisor import create_supervisor
from labcore import SimulatedModel, buscar, leer

def to(worker):
    @tool("PREFIX" + worker, description="Delegates.")
    def handoff(brief: str):
        return Command(graph=Command.PARENT, goto=[Send(worker, {"messages": [HumanMessage(brief)]})])
    # ADVICE
    return handoff

names = ("route", "crew")
team = [create_agent(SimulatedModel(), [buscar, leer], name=name) for name in names]
app = create_supervisor(team, model=SimulatedModel(), tools=[to(name) for name in names]).compile()
app.invoke({"messages": [("user", "Study the route and the crew. Make at most 3 tool calls.")]})
"""


@pytest.mark.parametrize("prefix", ["transfer_to_", "delegate_to_"])
def test_a_handoff_that_was_set_aside_is_named_and_the_advice_cures_it(prefix):
    source = OWN_HANDOFF.replace("PREFIX", prefix)
    before = trace_script(source)
    (finding,) = before.findings
    told = explain(finding, "en")
    assert "was not used" in told.cause and not told.note
    assert str(scripts("en")[told.example]) in report(before, "en")
    after = trace_script(source.replace("# ADVICE", told.fix.split("`")[1]))
    assert (after.error, after.findings) == (None, [])
    first = [next(c.context_tokens for c in each.runs[0].calls if c.agent == "route") for each in (before, after)]
    assert first[1] < first[0]


@pytest.mark.parametrize(
    ("source", "lines", "variant"),
    [
        ("def work(state):\n    ...\n    notes = ...\n    return {'notes': notes}", [3], None),
        ("Command(update={...})\ncreate_supervisor([a, ...], prompt='...')", [1, 2], None),
        ("model = ChatOpenAI(...)", [1], None),
        ("def work(state):\n    'Reads.'\n    ...\nbuilder.add_node('w', work)", [3], "body"),
        ("x = 1\napp.invoke({'topic': 'tides', ...})", [2], "syntax"),
        ("create_supervisor(team, model=model, ...)", [1], "syntax"),
    ],
)
def test_a_leftover_placeholder_is_found(source, lines, variant):
    (finding,) = placeholder_left(source)
    assert (finding.details["lines"], finding.details.get("variant")) == (lines, variant)
    assert all("`...`" in explain(finding, language).title for language in languages())


@pytest.mark.parametrize(
    "source",
    [
        "Pair = tuple[int, ...]\ndef f(g: Callable[..., int], x=...) -> tuple[str, ...]: return x is ...",
        "class A(BaseModel):\n    a: int = Field(..., gt=0)\n    b: str = ...",
        "class Route(TypedDict):\n    to: Annotated[str, ..., 'Who is next']",
        "class P(Protocol):\n    def f(self): ...\nclass Oops(Exception): ...",
        "try: go()\nexcept KeyError: ...\nprint('...', text[:9] + '...')  # ...",
        "create_model('M', name=(str, ...))",
        "print('wait...' 1)",
    ],
)
def test_dots_that_are_ordinary_python_are_left_alone(source):
    assert list(placeholder_left(source)) == []


def test_an_excerpt_of_lesson_2_is_told_what_it_lacks():
    result = trace_script("notes = ...\nteam = [worker_a, worker_b]")
    assert [finding.code for finding in result.findings] == ["lesson_excerpt", "placeholder_left"]
    assert trace_script("print(wroker)").findings == []
