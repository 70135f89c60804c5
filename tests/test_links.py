"""Links, their QR codes and iframes, and every link in the lesson plans."""

import io
import re
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as some
from PIL import Image

from labcore.address import Address
from labcore.content import languages
from labcore.experiments import experiment
from labcore.gates.exercises import catalog
from labcore.links import LONGEST_BASE, BadLink, iframe, is_local, linkable, qr_code, read_base, read_link
from labcore.paths import APP_ROOT
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.views.frames import frames_of

BASE = "http://192.168.1.20:8501"
PLANS = {"en": "instructors.md", "es": "instructores.md"}
State = experiment("state").Settings


def values_of(control):
    if control.choices or control.kind is bool:
        return some.sampled_from(control.choices or (True, False))
    if control.kind is str:
        return some.text(max_size=control.high)
    return some.integers(control.low, control.high)


@some.composite
def links(draw):
    name = draw(some.sampled_from(linkable()))
    declared = experiment(name).Settings
    controls = declared.controls()
    chosen = some.fixed_dictionaries({}, optional={key: values_of(c) for key, c in controls.items()})
    written = chosen.map(lambda values: declared(**values).changed())
    shown = draw(some.none() | some.sets(some.sampled_from(list(controls))))
    return Address(
        name,
        draw(written),
        pinned=draw(some.none() | written),
        step=draw(some.none() | some.integers(0, 1000)),
        language=draw(some.sampled_from([None, *languages()])),
        controls=None if shown is None else tuple(key for key in controls if key in shown),
        **{switch: draw(some.booleans()) for switch in ("lesson", "present", "hide")},
    )


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(links())
def test_a_link_reads_back_as_it_was_made(link):
    assert read_link(link.url(BASE), "en") == (link, [])


def test_a_link_keeps_what_can_be_read_and_names_the_rest():
    query = "reducer=add&writers=99&step=x&lang=xx&controls=cap,colour&present=perhaps&present.hide=1"
    link, problems = read_link(f"{BASE}/lab/reducers/?{query}", "en")
    assert link.url(BASE) == f"{BASE}/reducers?reducer=add&controls=cap&present.hide=true"
    assert [re.search("“(.*)”", problem)[1] for problem in problems] == ["99", "x", "xx", "perhaps", "colour"]


@pytest.mark.parametrize("url", ["", "hello", f"{BASE}/gates", "http://[/supervisor"])
def test_what_is_no_experiment_is_refused(url):
    with pytest.raises(BadLink, match="/supervisor, .*/reducers"):
        read_link(url, "en")


@pytest.mark.parametrize(
    ("written", "base", "local"),
    [
        (" 192.168.1.20:8501/ ", BASE, False),
        (f"{BASE}/supervisor?workers=3", BASE, False),
        ("https://example.edu/lab/", "https://example.edu/lab", False),
        ("links", "http://links", False),
        ("localhost:8501", "http://localhost:8501", True),
        ("http://127.0.0.1:8501", "http://127.0.0.1:8501", True),
        ("http://[::1]:8501", "http://[::1]:8501", True),
        ("0.0.0.0:8501", "http://0.0.0.0:8501", True),
    ],
)
def test_an_address_is_read_as_people_write_it(written, base, local):
    assert (read_base(written, "en"), is_local(base)) == (base, local)


@pytest.mark.parametrize(
    "written", ["", "javascript:alert(1)", "ftp://lab", "my lab", 'lab/"><b>', "lab:99999", "me:secret@lab", "x" * 300]
)
def test_what_is_no_address_is_refused_with_an_example(written):
    with pytest.raises(BadLink, match="like http://"):
        read_base(written, "en")


@pytest.mark.parametrize("topic", ["ñandú & co", "🧭" * 200])
def test_a_qr_code_scans_as_its_link_even_at_the_longest(topic):
    chosen = State(pattern="plan_review", topic=topic, peek=True, execution="incomplete")
    viewing = {"step": 999, "language": "es", "controls": tuple(State.controls()), "present": True, "hide": True}
    url = Address("state", chosen.changed(), **viewing).url(BASE.ljust(LONGEST_BASE, "/"))
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(qr_code(url, "png"))).convert("L")).text == url


def test_an_iframe_is_one_element_whatever_its_words():
    nasty, tags = '"></iframe><b>&amp;', []
    link, parser = Address("state", {"topic": nasty}, step=2), HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(iframe(link, BASE, nasty))
    [(tag, attributes)] = tags
    assert (tag, attributes["title"]) == ("iframe", nasty)
    assert attributes["src"].endswith("&embed=true") and read_link(attributes["src"], "en") == (link, [])


def plan_rows(language):
    page = (APP_ROOT / "docs" / PLANS[language]).read_text("utf-8")
    rows = re.findall(r"^\| (\d+)–(\d+) \| \[.+?\]\((\S+)\) \|", page, re.MULTILINE)
    assert len(rows) == page.count("](http") > 20
    return [(int(start), int(end), url) for start, end, url in rows]


@pytest.mark.parametrize("language", PLANS)
def test_each_plan_fills_sixty_minutes(language):
    minutes = [minute for start, end, _ in plan_rows(language) for minute in range(start, end)]
    assert minutes == [*range(60)] * 3


def test_the_plans_are_the_same_in_both_languages():
    assert [(*times, url.replace("lang=en", "lang=es")) for *times, url in plan_rows("en")] == plan_rows("es")


@pytest.mark.parametrize("language", PLANS)
def test_every_link_in_the_plans_opens_on_a_step_that_exists(language):
    for *_, url in plan_rows(language):
        page, query = urlsplit(url).path.strip("/"), parse_qs(urlsplit(url).query)
        assert (APP_ROOT / "pages" / f"{page}.py").exists() and query["lang"] == [language], url
        if page == "gates":
            assert query["gate"][0] in catalog(), url
        elif page != "chooser":
            link, problems = read_link(url, language)
            assert not problems and link.present, url
            request = Request.on_builtin(page, experiment(page).Settings(**link.settings), language)
            assert link.step is None or link.step in (0, *frames_of(cached_run(request))), url
