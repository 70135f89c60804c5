import random

import pytest

from labcore.store.drafts import Edit, edited, read_draft
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, import_progress, read_progress
from labcore.store.work import Note, Work
from tests.store.writing import write_draft, write_reflection


def edit(writer, number, base=0, **more):
    seen = more.pop("seen", {}) | {writer: number}
    return Edit(value={"text": f"{writer}{number}"}, writer=writer, seen=seen, base=base, **more)


def texts(stored):
    return [version.value["text"] for version in (stored, *stored.others)]


@pytest.mark.parametrize("name", ["playground", "reflection:unclear"])
def test_a_stale_tab_overwrites_nothing_and_loses_nothing(database, name):
    own = Progress(database, "ana")
    first = own.save_draft(name, edit("a", 1))
    newer = own.save_draft(name, edit("b", 1, first.revision))
    for number in (2, 3):
        assert texts(own.save_draft(name, edit("a", number, first.revision))) == ["b1", f"a{number}"]
    assert own.draft(name).revision == newer.revision > first.revision
    assert texts(own.save_draft(name, edit("a", 4, newer.revision, past=[newer.value]))) == ["a4"]
    assert own.draft(name).past == [{"text": "b1"}]


def test_another_version_goes_once_it_is_dealt_with(database):
    own = Progress(database, "ana")
    own.save_draft("briefs", edit("a", 1))
    stored = own.save_draft("briefs", edit("b", 1))
    assert texts(own.save_draft("briefs", edit("c", 1, stored.revision))) == ["c1", "b1"]
    assert texts(own.save_draft("briefs", edit("c", 2, drop=[stored.others[0].key]))) == ["c2"]


def test_in_any_order_and_however_often_they_arrive_the_last_edit_stays():
    """A page is reloaded before any answer comes, and the next goes on from what it held."""
    edits = [edit("a", 1), edit("a", 2), edit("b", 1, seen={"a": 2}), edit("b", 2, seen={"a": 2})]
    for seed in range(200):
        work = Work()
        for each in random.Random(seed).sample(edits * 2, 8):
            work |= edited(work, "designer", each)
        assert texts(read_draft(work, "designer")) == ["b2"]


def test_a_gates_draft_from_version_0_1_opens_on_its_own_variant():
    old = {"seed": 7, "answer": {"code": "mine"}}
    notes = {"gate:recall": old, "gate:recall@1.5": {"seed": 0, "answer": {"code": "the phone's"}}}
    work = Work.of(notes=[Note(kind="draft", key=key, value=value, at=2) for key, value in notes.items()])
    stored = read_draft(work, "gate:recall/7")
    assert stored.value == old and [other.key for other in stored.others] == ["gate:recall@1.5"]
    assert read_draft(work, "gate:recall/0").value == {}
    work |= edited(work, "gate:recall/7", edit("a", 1, stored.revision))
    assert read_draft(work, "gate:recall/7").value == {"text": "a1"}


def test_what_an_imported_file_replaces_is_kept(database):
    here, there = Progress(database, "here"), Progress(database, "there")
    for progress in (here, there):
        write_draft(progress, "playground", {"text": progress.learner})
        write_reflection(progress, "unclear", progress.learner)
    for _ in range(2):
        import_progress(here, read_progress(export_progress(there).encode(), "p.json", "en"))
    assert texts(here.draft("playground")) == texts(here.draft("reflection:unclear")) == ["there", "here"]


def test_a_press_that_is_sent_twice_counts_once(database):
    own = Progress(database, "ana")
    shown = own.gate("recall")
    for press in (own.take_hint, own.new_variant):
        press("recall", shown)
        once = own.gate("recall")
        press("recall", shown)
        assert own.gate("recall") == once != shown
    own.see_solution("recall", shown)  # in a tab that still shows the first variant
    assert not own.gate("recall").solution_seen
    own.earlier_variant("recall")
    assert (own.gate("recall").seed, own.gate("recall").hints, own.gate("recall").solution_seen) == (0, 1, True)
