import contextlib
import json
import random
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from labcore.paths import APP_ROOT
from labcore.store.database import Database, StoreUnavailable
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, import_progress, read_progress
from labcore.store.tables import Base
from labcore.textfiles import UnreadableFile
from tests.store.writing import write_draft, write_reflection

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "progress-format-1.json"


def work(progress):
    progress.add_attempt("fix-conflict", 0, {"code": "print('ñ')"}, False, ["both_survive"], "first")
    progress.take_hint("fix-conflict")
    progress.add_attempt("fix-conflict", 0, {"code": "pass"}, True, [], "second")
    write_draft(progress, "mastery", {"brief": "OBJETIVO: la tripulación"})
    write_reflection(progress, "unclear", "Por qué = importa")
    progress.predict("conflict", "error", True)


def assert_holds_the_work(progress):
    gate = progress.gate("fix-conflict")
    assert (gate.passed, gate.hints, [a.answer["code"] for a in gate.attempts]) == (True, 1, ["print('ñ')", "pass"])
    assert progress.draft("mastery").value == {"brief": "OBJETIVO: la tripulación"}
    assert progress.reflections() == {"unclear": "Por qué = importa"} and progress.predictions()["conflict"].right


def test_progress_outlives_its_connection_and_is_one_learners_own(database, database_url):
    work(Progress(database, "ana"))
    assert_holds_the_work(Progress(Database(database_url), "ana"))
    assert Progress(database, "other").attempts() == [] and Progress(database, "other").draft("mastery").value == {}


def test_the_migrations_give_the_tables(database):
    with database.engine.connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), Base.metadata)
    assert [difference for difference in differences if difference[0] not in ("remove_table", "remove_index")] == []


def test_a_seen_solution_earns_no_pass_on_that_variant(database):
    progress = Progress(database, "ana")
    progress.see_solution("recall")
    assert not progress.add_attempt("recall", 0, {}, True, [], "1").passed
    progress.new_variant("recall")
    seed = progress.gate("recall").seed
    assert seed != 0 and not progress.gate("recall").solution_seen and progress.gate("recall").revealed == [0]
    assert progress.add_attempt("recall", seed, {}, True, [], "2").passed


def test_a_submission_sent_many_times_at_once_is_stored_once(database):
    progress = Progress(database, "ana")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: progress.add_attempt("recall", 0, {}, True, [], f"s{n % 5}"), range(40)))
    assert len(progress.attempts()) == 5


def test_a_kill_in_mid_write_loses_nothing_that_was_confirmed(database_url):
    writer = f"""
from labcore.store.database import Database
from labcore.store.progress import Progress
progress = Progress(Database({database_url!r}), "ana")
for n in range(100_000):
    print(progress.add_attempt("recall", 0, dict(text="x" * 9000), True, [], str(n)).submission, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", writer], stdout=subprocess.PIPE, text=True, cwd=APP_ROOT) as process:
        confirmed = [process.stdout.readline().strip() for _ in range(30)]
        process.kill()
        confirmed += process.stdout.read().split()
    assert set(confirmed) <= {attempt.submission for attempt in Progress(Database(database_url), "ana").attempts()}


def test_export_then_import_twice(database):
    source, target = Progress(database, "ana"), Progress(database, "elsewhere")
    work(source)
    file = read_progress(export_progress(source).encode("utf-16"), "p.json", "en")
    assert [import_progress(target, file), import_progress(target, file)] == [6, 0]
    assert_holds_the_work(target)


def test_an_older_file_does_not_undo_newer_work(database):
    progress = Progress(database, "ana")
    work(progress)
    file = read_progress(export_progress(progress).encode(), "p.json", "en")
    write_reflection(progress, "unclear", "Nothing now")
    progress.see_solution("fix-conflict")
    import_progress(progress, file)
    assert progress.reflections() == {"unclear": "Nothing now"} and progress.gate("fix-conflict").solution_seen


def test_the_stored_samples_still_open(database, tmp_path):
    import_progress(progress := Progress(database, "ana"), read_progress(SAMPLE.read_bytes(), SAMPLE.name, "en"))
    assert_holds_the_work(progress)
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    assert_holds_the_work(Progress(Database(f"sqlite:///{tmp_path / 'old.db'}"), "local"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: '{"format": 1, "steps": []}', "not a Superstep Lab progress file"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text.replace('"passed": true', '"passed": "perhaps"'), "attempts.1.passed"),
        (lambda text: text + " " * 10_000_000, "over the limit"),
    ],
)
def test_a_damaged_file_says_why(spoil, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_progress(spoil(SAMPLE.read_text(encoding="utf-8")).encode(), "p.json", "en")


def test_any_spoilt_value_is_refused_or_imports_and_reads_back(database):
    rng, refused = random.Random(6), 0
    for attempt in range(80):
        stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
        holder = rng.choice([stored, *stored["attempts"], *stored["notes"], *(n["value"] for n in stored["notes"])])
        holder[rng.choice(list(holder))] = rng.choice(
            [None, -1, 1e300, 10**30, "", "\0", "\ud800", "x" * 500, [], [{}], {}]
        )
        progress = Progress(database, f"learner{attempt}")
        try:
            import_progress(progress, read_progress(json.dumps(stored).encode(), "p.json", "es"))
        except UnreadableFile:
            refused += 1
            assert progress.attempts() == []
        progress.gate("fix-conflict"), progress.predictions(), progress.reflections(), export_progress(progress)
    assert 20 < refused < 80


def test_a_newer_or_broken_database_is_explained_and_left_alone(tmp_path):
    url = f"sqlite:///{tmp_path / 'lab.db'}"
    with Database(url).engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreUnavailable, match="store.newer"):
        Database(url)
    (tmp_path / "junk.db").write_text("not a database" * 100)
    with pytest.raises(StoreUnavailable, match="not a database"):
        Database(f"sqlite:///{tmp_path / 'junk.db'}")
