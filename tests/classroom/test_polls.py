import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from labcore.classroom import classes, members, polls
from labcore.classroom.feed import Feed
from labcore.classroom.inputs import Refused
from labcore.classroom.places import Place, read_link
from labcore.course import steps
from labcore.store.database import Database
from labcore.store.progress import Progress
from tests.classroom.lectern import at_the_lectern


def seat(member):
    return members.Seat(member.id, member.class_id)


def test_a_hundred_answers_at_once_through_two_servers_are_stored_once_each(database, database_url, room, enrol):
    seats, servers = [seat(enrol(f"Learner {n}")) for n in range(100)], (database, Database(database_url))
    poll = polls.ask_own(database, room.id, "Which?", ["a", "b", "c"], None)
    with ThreadPoolExecutor(100) as pool:
        list(pool.map(lambda n: polls.vote(servers[n % 2], seats[n // 2], poll.id, n // 2 % 3), range(200)))
    assert polls.history(database, room.id)[0][1] == [34, 33, 33]


def test_the_run_settles_a_prediction_and_no_one_sees_the_count_before(database, room, enrol):
    def told(member, language):
        return asyncio.run(Feed(database).for_learner(seat(member), language, -1, 0))

    at_the_lectern(database, room)
    ana, eva = enrol("Ana"), enrol("Eva")
    poll = polls.ask_step(database, room.id, "conflict")
    error = poll.options.index("error")
    for member, option in ((ana, 0), (ana, error), (eva, 0)):
        polls.vote(database, seat(member), poll.id, option)
    before = told(ana, "en")["poll"]
    assert (before["mine"], before["outcome"], "counts" in before) == (error, None, False)
    assert told(eva, "es")["poll"]["question"] != before["question"]
    polls.settle(database, room.id, poll.id, "en")
    after = told(eva, "es")
    assert (after["poll"]["outcome"], sum(after["poll"]["counts"]), after["place"]["page"]) == (error, 2, "reducers")
    assert [Progress(database, member.id).predictions()["conflict"].right for member in (ana, eva)] == [True, False]
    with pytest.raises(Refused, match="poll_closed"):
        polls.vote(database, seat(eva), poll.id, error)


def test_every_step_of_the_path_can_be_asked(database, room):
    for step in steps():
        for language in ("en", "es"):
            words = polls.wording(polls.ask_step(database, room.id, step), language)
            assert not any(text.startswith("path.") for text in (words.intro, words.question, *words.options))


def test_a_vote_belongs_to_one_class_and_one_of_its_options(database, room, enrol):
    ana = seat(enrol("Ana"))
    foreign = polls.ask_own(database, classes.open_class(database, "Other").id, "Which?", ["a", "b"], None)
    own = polls.ask_own(database, room.id, "Which?", ["a", "", "b", "a"], None)
    for poll, option in ((foreign, 0), (own, 2), (own, -1)):
        with pytest.raises(Refused):
            polls.vote(database, ana, poll.id, option)
    with pytest.raises(Refused, match="options"):
        polls.ask_own(database, room.id, "Which?", ["same", " same "], None)


def test_a_waiting_learner_hears_of_a_move_made_on_another_server(database, database_url, room, enrol):
    async def listen():
        feed = Feed(database)
        seen = (await feed.for_learner(ana, "en", -1, 0))["revision"]
        waiting = asyncio.create_task(feed.for_learner(ana, "en", seen, 60))
        await asyncio.sleep(0.3)
        assert not waiting.done()
        classes.lead(Database(database_url), room.id, Place(page="reducers", query="rounds=3&lang=es", step=2))
        return await waiting

    at_the_lectern(database, room)
    ana = seat(enrol("Ana"))
    assert asyncio.run(listen())["place"] == {"page": "reducers", "query": "rounds=3", "step": 2}


def test_a_link_leads_only_to_a_shared_page_of_the_lab():
    place = read_link(" https://lab.example/supervisor/?workers=7&step=3&lang=es ")
    assert place == Place(page="supervisor", query="workers=7", step=3)
    for link in ("javascript:alert(1)", "/classroom", "/models", "/nowhere", "/reducers?step=-1", "http://["):
        with pytest.raises(Refused, match="link"):
            read_link(link)


def test_beside_another_corpus_a_step_is_shown_on_the_path(database, room):
    place = polls.ask_step(database, room.id, "parent-command", on_path=True).place
    assert place == {"page": "path", "query": "at=parent-command", "step": None}


def test_an_order_that_is_sent_twice_is_carried_out_once(database, room, enrol):
    assert classes.open_class(database, "Again", room.id).code == room.code
    first = polls.ask_own(database, room.id, "Which?", ["a", "b"], Place(page="reducers"))
    polls.vote(database, seat(enrol("Ana")), first.id, 1)
    assert polls.ask_own(database, room.id, "Which?", ["a", "b"], Place(page="reducers")).id == first.id
    for _ in range(2):
        polls.settle(database, room.id, first.id, "en")
    polls.ask_own(database, room.id, "And now?", ["a", "b"], None)
    polls.put_away(database, room.id, first.id)
    assert [(poll.open, counts) for poll, counts in polls.history(database, room.id)] == [
        (True, [0, 0]),
        (False, [0, 1]),
    ]
    assert classes.find_class(database, room.id).summons == 1


def test_a_poll_that_gave_way_to_another_can_be_reopened_and_settled(database, room, enrol):
    ana = members.Seat(enrol("Ana").id, room.id)
    first = polls.ask_step(database, room.id, "conflict")
    polls.vote(database, ana, first.id, 0)
    second = polls.ask_own(database, room.id, "And now?", ["a", "b"], None)
    polls.reopen(database, room.id, first.id)
    polls.vote(database, ana, first.id, right := first.options.index("error"))
    polls.put_away(database, room.id, first.id)
    for _ in range(2):
        polls.settle(database, room.id, first.id, "en")
    history = {poll.id: (poll.shown, poll.open, poll.outcome) for poll, _ in polls.history(database, room.id)}
    assert history == {first.id: (True, False, right), second.id: (False, False, None)}
    assert Progress(database, ana.member_id).predictions()["conflict"].right


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("/supervisor?ouput_mode=full_history", "ouput_mode"),
        ("/reducers?reducer=append", "append"),
        ("/supervisor?vs=1&vs.workers=99", "99"),
        ("/gates?gate=fix-conflicts", "fix-conflict,"),
        ("/path?at=conflicts", "conflicts"),
    ],
)
def test_a_polls_link_is_refused_for_a_misspelt_setting(link, named):
    with pytest.raises(Refused) as refusal:
        read_link(link)
    assert named in refusal.value.words("en")
