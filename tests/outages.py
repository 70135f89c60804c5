"""Ways for a real database to fail. Each mends it when its block ends."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg


def _file(url):
    return Path(url.removeprefix("sqlite:///"))


@contextmanager
def locked(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(_file(url), isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with psycopg.connect(url) as other:
            other.execute("LOCK attempts, notes")
            yield


@contextmanager
def damaged(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(_file(url))) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        whole, spoilt = _file(url).rename(_file(url).with_suffix(".backup")), _file(url)
        spoilt.write_bytes(b"not a database" * 1000)
        yield
        whole.replace(spoilt)
    else:
        with psycopg.connect(url, autocommit=True) as other:
            other.execute("ALTER TABLE notes RENAME TO lost")
            yield
            other.execute("ALTER TABLE lost RENAME TO notes")


@contextmanager
def missing(url):
    with closing(sqlite3.connect(_file(url))) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    moved = _file(url).rename(_file(url).with_suffix(".moved"))
    yield
    assert not _file(url).exists()
    moved.rename(_file(url))


@contextmanager
def _altered(url, change, undo):
    server, _, name = url.rpartition("/")
    with psycopg.connect(f"{server}/postgres", autocommit=True) as other:

        def alter(clause):
            other.execute(f"ALTER DATABASE {name} {clause}")
            other.execute("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s", [name])

        alter(change)
        yield
        alter(undo)


def stopped(url):
    return _altered(url, "ALLOW_CONNECTIONS false", "ALLOW_CONNECTIONS true")


def read_only(url):
    return _altered(url, "SET default_transaction_read_only = on", "RESET ALL")
