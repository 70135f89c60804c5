import re

from hypothesis import given, settings
from hypothesis import strategies as some

from labcore.address import FOR_THE_BROWSER, PARAMETERS, Address
from labcore.classroom.places import Place

NAMES = [*PARAMETERS, "vs", "vs.workers", "workers", "topic", "price.in", "utm_source", "fbclid"]
VALUES = some.sampled_from(["", "1", "TRUE", "0", "es-MX", "12", "none", "a,b"]) | some.text(max_size=8)
QUERIES = some.dictionaries(some.sampled_from(NAMES), VALUES)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(QUERIES)
def test_any_address_reads_back_and_the_browser_agrees_on_what_a_setting_is(query):
    address = Address.parse("supervisor", query)
    again = Address.of_url(address.url("http://lab.example/course"))
    assert again == address and not again.unreadable
    assert set(address.settings) == {name for name in query if not re.match(FOR_THE_BROWSER["notSettings"], name)}


def test_a_class_is_sent_everything_but_what_is_each_viewers_own():
    link = "/supervisor?workers=3&vs=1&vs.workers=1&step=7&lang=es&present=1&present.hide=1&embed=true&utm_source=x"
    place = Place.of(Address.of_url(link))
    assert (place.query, place.step) == ("workers=3&vs=1&vs.workers=1&present.hide=true", 7)
