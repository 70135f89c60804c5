"""A design as a link."""

import base64
import random
import zlib
from pathlib import Path

import pytest

from labcore.designer import START, Agent, Design, Key, run_design, template
from labcore.designer.links import MAX_CHARACTERS, BadLink, pack, unpack
from labcore.designer.model import MAX_AGENTS, MAX_KEYS, MAX_NAME, MAX_TOPIC
from tests.designer.random_designs import random_design

SAMPLE = Path(__file__).parents[1] / "samples" / "design-link-1.txt"
A = random_design(0)


def test_a_link_gives_back_its_design():
    for design in [Design(), *map(random_design, range(100))]:
        assert unpack(pack(design), "en") == design


def test_a_link_of_format_1_still_opens():
    run = run_design(unpack(SAMPLE.read_text(), "en"), "en")
    assert run.final_state["findings"] == ["web(tides)", "papers(tides)", "web(tides)"]


def test_the_largest_design_fits_in_a_link():
    rng = random.Random(0)

    def noise(length=MAX_NAME):
        return "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(length))

    names = [noise() for _ in range(MAX_AGENTS)]
    agents = [Agent(name=name, after=[START, *rng.sample(names, MAX_AGENTS)]) for name in names]
    keys = [
        Key(name=noise(), writers=rng.sample(names, MAX_AGENTS), readers=rng.sample(names, MAX_AGENTS))
        for _ in range(MAX_KEYS)
    ]
    design = Design(agents=agents, keys=keys, topic=noise(MAX_TOPIC))
    assert unpack(pack(design), "en") == design


def test_a_link_cut_anywhere_is_refused():
    packed = pack(template("hybrid"))
    for length in range(len(packed)):
        with pytest.raises(BadLink, match="cut short"):
            unpack(packed[:length], "en")


def holding(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("packed", "words"),
    [
        ("2." + pack(A)[2:], "format"),
        ("1." + "A" * MAX_CHARACTERS, "limit of 7,500"),
        ("1.ñ", "damaged"),
        (holding(b'{"rounds": 9999}'), "damaged"),
        (holding(b" " * 3_000_000 + b"{}"), "damaged"),
    ],
    ids=["newer", "long", "not-base64", "out-of-range", "swollen"],
)
def test_a_bad_link_says_why(packed, words):
    with pytest.raises(BadLink, match=words):
        unpack(packed, "en")
