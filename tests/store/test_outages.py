"""A database that fails after it has opened."""

import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import event, text

from labcore.classroom import classes, members
from labcore.classroom.guesses import Caller
from labcore.content import languages
from labcore.store import database as opening
from labcore.store import outages as retrying
from labcore.store.buffered import buffered_progress
from labcore.store.database import Database, StoreUnavailable
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, read_progress
from labcore.ui.server.outage import public_words
from tests import outages
from tests.store.writing import write_draft, write_reflection

LONG = "x" * 50_000  # more than a page of the database


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(opening, "LOCK_SECONDS", 0.2)
    monkeypatch.setattr(retrying, "RETRY_SECONDS", 0.05)


@contextmanager
def full(database):
    """SQLite at its limit of pages, and PostgreSQL answering as it does when its disk is full."""

    def limit(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    if database.engine.name == "sqlite":
        event.listen(database.engine, "checkout", limit)
        yield
        event.remove(database.engine, "checkout", limit)
        database.engine.dispose()
        return
    with database.engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
            "CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON notes EXECUTE FUNCTION no_room()"
        )
    yield
    with database.engine.begin() as connection:
        connection.exec_driver_sql("DROP FUNCTION no_room CASCADE")


def until_saved(progress):
    deadline = time.monotonic() + 60
    while progress.unsaved and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not progress.unsaved


CAUSES = [("sqlite", cause) for cause in ("locked", "full", "damaged", "missing")]
CAUSES += [("postgresql", cause) for cause in ("locked", "full", "damaged", "stopped", "read_only")]


@pytest.mark.parametrize(("database_url", "cause"), CAUSES, indirect=["database_url"])
def test_a_failure_is_named_and_what_is_done_meanwhile_is_saved_afterwards(database, database_url, cause):
    own = buffered_progress(database, "ana")
    own.refresh()
    own.take_hint("recall")
    with full(database) if cause == "full" else getattr(outages, cause)(database_url):
        with pytest.raises(StoreUnavailable) as failure:
            write_draft(Progress(database, "eva"), "gate:recall", {"text": LONG})
        write_draft(own, "gate:recall", {"text": LONG})
        own.take_hint("recall")
        own.see_solution("mastery")
        for _ in range(2):
            assert own.add_attempt("recall", 0, {"a": "ñ"}, True, [], "one").passed
        assert not own.add_attempt("mastery", 0, {}, True, [], "two").passed
        assert own.unsaved and own.gate("recall").passed and own.draft("gate:recall").value == {"text": LONG}
        assert buffered_progress(database, "ana") is own and LONG in export_progress(own)
        held = own.work()
    assert failure.value.key == own.failure.key == f"store.cause.{cause}"
    for words in (public_words(failure.value, language) for language in languages()):
        assert "/" not in words and "127." not in words
    until_saved(own)
    stored = Progress(Database(database_url), "ana")
    assert stored.work() == held and (stored.gate("recall").hints, len(stored.attempts())) == (2, 2)


def test_what_was_unsaved_at_resume_reaches_the_member(database, monkeypatch):
    monkeypatch.setattr("labcore.store.buffered.keep_trying", lambda save: None)
    ana = members.join(database, Caller("laptop"), classes.open_class(database, "Agents").code, "Ana")
    phone = buffered_progress(database, "phone")
    phone.refresh()
    with full(database):
        write_reflection(phone, "unclear", LONG)
    assert phone.unsaved
    members.resume(database, Caller("phone"), ana.code)
    phone.save()
    assert Progress(database, ana.id).reflections() == {"unclear": LONG} and not Progress(database, "phone").work()


def test_a_queue_of_writers_does_not_wait_out_a_lock_one_by_one(tmp_path, monkeypatch):
    def write(number):
        with pytest.raises(StoreUnavailable, match="locked") as failure:
            Progress(database, str(number)).take_hint("recall")
        return failure.value.__cause__ is not None

    monkeypatch.setattr(opening, "LOCK_SECONDS", 0.5)
    database = Database(url := f"sqlite:///{tmp_path / 'lab.db'}")
    with outages.locked(url), ThreadPoolExecutor(20) as pool:
        assert 0 < sum(pool.map(write, range(20))) < 10


def test_pages_spoilt_in_place_are_damage_and_a_restored_copy_is_read(tmp_path):
    file = tmp_path / "lab.db"
    database = Database(f"sqlite:///{file}")
    write_reflection((progress := Progress(database, "ana")), "unclear", "Kept")
    database.engine.dispose()
    whole = file.read_bytes()
    file.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))
    with pytest.raises(StoreUnavailable) as failure:
        progress.reflections()
    file.write_bytes(whole)
    assert failure.value.key == "store.cause.damaged" and progress.reflections() == {"unclear": "Kept"}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("value", ['{"text": ', '{"txet": 1}'])
def test_a_spoilt_row_is_damage(database, value):
    write_reflection((progress := Progress(database, "ana")), "unclear", "Kept")
    with database.write("ana") as session:
        session.execute(text("UPDATE notes SET value = :value"), {"value": value})
    with pytest.raises(StoreUnavailable) as failure:
        progress.reflections()
    assert failure.value.key == "store.cause.damaged"


def encoded(server, encoding):
    name = f"lab_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    return f"{server}/{name}"


def assert_holds_any_text(database):
    room = classes.open_class(database, "Año 🎓\x00\ud83d")
    member = members.join(database, Caller("laptop"), room.code, "Núñez 李 🐝\udc00\x00", "ñ1")
    progress = Progress(database, member.id)
    progress.add_attempt("recall", 0, {"code": "ñ🐝\x00\ud83d"}, True, [], "one")
    write_draft(progress, "gate:recall", {"code": "ñ🐝\x00\ud83d"})
    write_reflection(progress, "unclear", "ñ🐝\x00\ud83d")
    [listed] = members.roster(database, room.id)
    assert (classes.find_class(database, room.id).title, listed.name) == ("Año 🎓", "Núñez 李 🐝")
    kept = (
        progress.attempts()[0].answer["code"],
        progress.draft("gate:recall").value["code"],
        *progress.reflections().values(),
    )
    assert kept == ("ñ🐝\x00\ufffd",) * 3
    file = export_progress(progress).encode()
    assert read_progress(file, "p.json", "en").attempts[0].answer == json.loads(file)["attempts"][0]["answer"]


def test_any_typed_text_is_stored_and_comes_back_fit_to_show(database):
    assert_holds_any_text(database)


def test_postgresql_in_sql_ascii_works_whole(postgres_server):
    assert_holds_any_text(Database(encoded(postgres_server, "SQL_ASCII")))


def test_postgresql_in_latin1_is_refused_by_name(postgres_server):
    with pytest.raises(StoreUnavailable) as failure:
        Database(encoded(postgres_server, "LATIN1"))
    assert "LATIN1" in public_words(failure.value, "en") and "UTF8" in public_words(failure.value, "es")
