import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from labcore.sandbox import containment
from tests.prerequisites import missing


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        values = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if "postgres_server" in item.fixturenames or "postgresql" in (v for v in values if isinstance(v, str)):
            item.add_marker("postgresql")


@pytest.fixture(autouse=True)
def own_database(tmp_path, monkeypatch):
    """No test touches the developer's own progress."""
    monkeypatch.setenv("LAB_DATABASE_URL", f"sqlite:///{tmp_path / 'own.db'}")


@pytest.fixture(autouse=True)
def no_rule_raises(caplog):
    """A rule's error is only logged, which would hide it from the tests."""
    yield
    assert not [record.message for record in caplog.get_records("call") if record.name == "labcore.findings.checks"]


@pytest.fixture
def bubblewrap():
    if containment() != "bubblewrap":
        missing("Install bubblewrap, and allow user namespaces, to run this test.")


@pytest.fixture(scope="session")
def postgres_server():
    """A PostgreSQL cluster of the tests' own, on loopback."""
    found = shutil.which("pg_ctl") or next(iter(sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))), None)
    if found is None:
        missing("Install PostgreSQL to run this test.")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses to run as root
        if user:
            shutil.chown(folder, user)

        def pg_ctl(*arguments):
            command = [found, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        pg_ctl("init", "-o", "-U lab --auth=trust --encoding=UTF8 --no-sync")
        pg_ctl("start", "-w", "-l", f"{folder}/log", "-o", f"-p {port} -h 127.0.0.1 -k {folder}")
        yield f"postgresql://lab@127.0.0.1:{port}"
        pg_ctl("stop", "-m", "immediate")


@pytest.fixture
def postgres_url(postgres_server):
    import psycopg

    name = f"lab_{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    return f"sqlite:///{tmp_path / 'lab.db'}" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def database(database_url):
    from labcore.store.database import Database

    opened = Database(database_url)
    yield opened
    opened.engine.dispose()
