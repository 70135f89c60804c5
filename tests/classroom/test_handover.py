"""Work done in a browser goes to whoever claims it there, once, and to no one after them."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from labcore.classroom import classes, instructors, members
from labcore.classroom.board import board
from labcore.classroom.guesses import Caller
from labcore.store.class_tables import SeatRow
from labcore.store.database import Database
from labcore.store.owners import owner_at, set_aside_at
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, import_progress, read_progress
from tests.store.writing import write_draft, write_reflection

PHONE = Caller("phone")


def passes(database, room):
    return {line.member.name: line.passes for line in board(database, room.id)}


def pass_gate(database, learner, gate="recall", submission="one"):
    return Progress(database, learner).add_attempt(gate, 0, {"a": submission}, True, [], submission)


@pytest.mark.parametrize("ending", ["leaves", "is removed", "loses the class"])
def test_a_pass_before_resume_is_the_learners_and_never_the_next_persons(database, room, enrol, ending):
    ana, other = enrol("Ana"), classes.open_class(database, "Other")
    pass_gate(database, "phone")
    members.resume(database, PHONE, ana.code)
    assert passes(database, room) == {"Ana": 1}
    if ending == "leaves":
        members.leave(database, "phone")
    elif ending == "is removed":
        members.remove(database, room.id, ana.id)
    else:
        classes.delete_class(database, room.id)
    pass_gate(database, ana.id, "mastery", "from a tab left open")
    ben = members.join(database, PHONE, other.code, "Ben")
    assert not Progress(database, ben.id).work()
    assert bool(Progress(database, ana.id).work()) == (ending == "leaves")


def test_every_kind_of_work_is_merged(database, enrol):
    ana = enrol("Ana")
    own, phone = Progress(database, ana.id), Progress(database, "phone")
    for progress, name, hints in ((own, "laptop", 2), (phone, "phone", 1)):
        progress.add_attempt("fix-conflict", 0, {"code": name}, name == "phone", [], name)
        write_draft(progress, "gate:fix-conflict", {"seed": 0, "answer": {"code": name}})
        write_reflection(progress, "unclear", f"On the {name}")
        write_reflection(progress, "brief", "The same")
        progress.predict(name, "error", True)
        progress.predict("both", name, False)
        for _ in range(hints):
            progress.take_hint("fix-conflict")
    own.see_solution("recall")
    phone.new_variant("recall")
    phone.see_solution("recall")
    seed = phone.gate("recall").seed
    members.resume(database, PHONE, ana.code)
    gate = own.gate("fix-conflict")
    assert (gate.passed, gate.hints, [a.submission for a in gate.attempts]) == (True, 2, ["laptop", "phone"])
    drafts = [own.draft("gate:fix-conflict/0"), *own.draft("gate:fix-conflict/0").others]
    assert [draft.value["answer"]["code"] for draft in drafts] == ["phone", "laptop"]
    assert own.reflections() == {"unclear": "On the laptop\n\nOn the phone", "brief": "The same"}
    assert {step: p.option for step, p in own.predictions().items()} == {
        "laptop": "error",
        "phone": "error",
        "both": "phone",
    }
    assert (own.gate("recall").seed, own.gate("recall").revealed) == (seed, [0, seed]) and not phone.work()
    assert read_progress(export_progress(own).encode(), "p.json", "en").notes == [*own.work().notes.values()]


def test_the_newer_draft_keeps_its_variant_and_the_other_is_one_step_back(database, enrol):
    ana = enrol("Ana")
    own = Progress(database, ana.id)
    own.new_variant("mastery")
    write_draft(own, f"gate:mastery/{own.gate('mastery').seed}", {"answer": "old"})
    write_draft(Progress(database, "phone"), "gate:mastery/0", {"answer": "new"})
    members.resume(database, PHONE, ana.code)
    for answer in ("new", "old"):
        assert own.draft(f"gate:mastery/{own.gate('mastery').seed}").value == {"answer": answer}
        own.earlier_variant("mastery")


def test_a_solution_seen_first_earns_no_pass_and_one_seen_elsewhere_takes_none_away(database, enrol):
    ana = enrol("Ana")
    own, phone = Progress(database, ana.id), Progress(database, "phone")
    own.see_solution("recall")
    pass_gate(database, "phone", "recall", "copied")
    pass_gate(database, "phone", "third-worker", "earned on the phone")
    own.see_solution("third-worker")
    phone.see_solution("mastery")
    pass_gate(database, ana.id, "mastery", "earned on the laptop")
    members.resume(database, PHONE, ana.code)
    assert [own.gate(gate).passed for gate in ("recall", "third-worker", "mastery")] == [False, True, True]


@pytest.mark.parametrize("graded_on", ["phone", "laptop"])
def test_an_attempt_carried_over_in_a_file_is_kept_once_as_graded_here(database, room, enrol, graded_on):
    ana = enrol("Ana")
    source, target = ("phone", ana.id) if graded_on == "phone" else (ana.id, "phone")
    pass_gate(database, source)
    file = read_progress(export_progress(Progress(database, source)).encode(), "p.json", "en")
    import_progress(Progress(database, target), file)
    members.resume(database, PHONE, ana.code)
    assert len(Progress(database, ana.id).attempts()) == 1 and passes(database, room) == {"Ana": 1}


def test_a_double_click_and_a_second_tab_lose_and_double_nothing(database, enrol):
    ana = enrol("Ana")

    def act(number):
        if number in (8, 9, 10):
            return members.resume(database, PHONE, ana.code)
        return pass_gate(database, "phone", submission=str(number))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(act, range(24)))
    assert len(Progress(database, ana.id).attempts()) == 21 and not Progress(database, "phone").work()


def test_work_that_is_someone_elses_waits_for_them(database, room, enrol):
    ana = enrol("Ana")
    pass_gate(database, "phone")
    members.claim_set_aside(database, "phone")
    for name, own_work in (("Ben", False), ("Eva", True)):
        members.join(database, PHONE, room.code, name, own_work=own_work)
        members.leave(database, "phone")
    members.resume(database, PHONE, ana.code)
    assert passes(database, room) == {"Ana": 0, "Ben": 0, "Eva": 0}
    members.claim_set_aside(database, "phone")
    assert passes(database, room) == {"Ana": 1, "Ben": 0, "Eva": 0}
    assert not Progress(database, set_aside_at("phone")).work()


def test_an_instructors_passes_stay_theirs(database, room):
    passphrase = instructors.prepare_passphrase(database)
    pass_gate(database, "phone")
    instructors.sign_in(database, PHONE, passphrase)
    with database.read() as session:
        teacher = owner_at(session, "phone")
    pass_gate(database, "phone", "mastery", "shown to the class")
    instructors.sign_out(database, "phone")
    members.join(database, PHONE, room.code, "Ben")
    assert passes(database, room) == {"Ben": 0} and len(Progress(database, teacher).attempts()) == 2


def test_work_that_a_stored_database_left_in_a_members_browser_reaches_them(database, database_url, room, enrol):
    ana = enrol("Ana")
    pass_gate(database, "phone")
    with database.write("phone") as session:
        session.add(SeatRow(device="phone", member_id=ana.id))
    assert passes(Database(database_url), room) == {"Ana": 1} and not Progress(database, "phone").work()


def test_however_people_come_and_go_each_ends_with_their_own_work(database, room, enrol):
    rng, people = random.Random(16), [enrol(name) for name in ("Ana", "Ben", "Eva")]
    done = {person.id: Counter() for person in people}
    for visit in range(25):
        person, browser = rng.choice(people), rng.choice(["lab 1", "lab 2"])
        steps = ["work"] * rng.randrange(4) + ["resume"] * rng.randint(1, 2)
        rng.shuffle(steps)
        for number, step in enumerate(steps):
            if step == "resume":
                members.resume(database, Caller(browser), person.code)
                continue
            mark = f"<{visit}.{number}>"
            pass_gate(database, browser, rng.choice(["recall", "mastery"]), mark)
            write_reflection(Progress(database, browser), mark, mark)
            done[person.id][mark] += 1
        members.leave(database, browser)
    for person in people:
        own = Progress(database, person.id)
        assert Counter(a.submission for a in own.attempts()) == Counter(own.reflections().values()) == done[person.id]
