"""Opens the database and brings it up to date. Whatever goes wrong in a transaction leaves it as StoreUnavailable."""

import atexit
import json
import logging
import os
import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import Connection, create_engine, event, make_url, text
from sqlalchemy.exc import DisconnectionError, SQLAlchemyError
from sqlalchemy.orm import Session

from labcore.store.causes import FAILURES, cause_of, reason_of
from labcore.store.handover import gather_strays
from labcore.store.outages import StoreUnavailable
from labcore.store.owners import wait_turn

__all__ = ["Database", "StoreUnavailable", "database"]

LOCK_SECONDS = 10  # a page waits this long before it goes on without the database
_REPORT_EVERY = 60
_opening = threading.Lock()  # Alembic keeps its context in a global
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        self._failure: tuple[float, StoreUnavailable] | None = None
        self._reported: dict[str, float] = {}
        try:
            self._connect(url)
            self._migrate()
        except CommandError as error:
            raise StoreUnavailable("store.newer") from error
        except (SQLAlchemyError, OSError, ImportError) as error:
            raise StoreUnavailable("store.unopened", reason_of(error), cause_of(error)) from error

    def _connect(self, url: str) -> None:
        address = make_url(url.replace("postgres://", "postgresql://", 1))
        self._sqlite = address.get_backend_name() == "sqlite"
        self._file = Path(address.database) if self._sqlite and address.database not in (None, "", ":memory:") else None
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
        if address.drivername == "postgresql":
            address = address.set(drivername="postgresql+psycopg")
        # Stating the encoding lets a database in SQL_ASCII hold any text.
        remote = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "client_encoding": "utf8"}
        self.engine = create_engine(
            address,
            connect_args={"timeout": LOCK_SECONDS} if self._sqlite else remote,
            pool_pre_ping=not self._sqlite,
            hide_parameters=True,
            json_serializer=_as_json,
        )
        # SQLite polls for its lock, so threads of one process do better to queue.
        self._one_writer: Any = threading.RLock() if self._sqlite else nullcontext()
        event.listen(self.engine, "connect", _prepare_sqlite if self._sqlite else _prepare_postgresql)
        if self._sqlite:
            event.listen(self.engine, "begin", _begin_sqlite)

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self._transaction("migrations") as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")
            gather_strays(session)
        if self._file:
            _watch_file(self.engine, self._file)
            atexit.register(self._fold_journal)

    def check(self) -> None:
        """Raises StoreUnavailable unless it can be read."""
        with self.read() as session:
            session.execute(text("SELECT count(*) FROM alembic_version"))

    def _fold_journal(self) -> None:
        """So that the file alone is a whole copy once the lab has stopped."""
        with suppress(*FAILURES, sqlite3.Error), closing(self.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._explained(), Session(self.engine) as session:
            yield session

    @contextmanager
    def write(self, subject: str) -> Iterator[Session]:
        """One transaction, on disk when the block ends. Writers with one subject take turns, across servers too."""
        asked = time.monotonic()
        with self._one_writer:
            if self._failure and self._failure[0] > asked:  # or a queue of thirty would wait out a lock thirty times
                raise StoreUnavailable(self._failure[1].key, self._failure[1].reason)
            with self._explained(), self._transaction(subject) as session:
                yield session

    @contextmanager
    def _transaction(self, subject: str) -> Iterator[Session]:
        with Session(self.engine.execution_options(writing=True), expire_on_commit=False) as session, session.begin():
            wait_turn(session, subject)
            yield session

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            now, failure = time.monotonic(), StoreUnavailable(cause_of(error), reason_of(error))
            self._failure = now, failure
            if self._sqlite:
                self.engine.dispose()  # its connections remember pages of a file that may be about to be restored
            if now - self._reported.get(failure.key, -_REPORT_EVERY) >= _REPORT_EVERY:
                self._reported[failure.key] = now
                _log.error("The database failed: %s", failure.reason)
            raise failure from error


def _as_json(value: Any) -> str:
    """Half of a surrogate pair could be stored, but then neither shown nor exported."""
    return json.dumps(json.loads(re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(value, ensure_ascii=False))))


def _prepare_postgresql(connection: Any, record: Any) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        connection.close()
        raise StoreUnavailable("store.encoding", encoding)
    connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    connection.commit()


def _prepare_sqlite(connection: Any, record: Any) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes outside the transaction
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")


def _watch_file(engine: Any, file: Path) -> None:
    """SQLite would go on writing to a file that was deleted or replaced, and would put an empty one in its place."""

    def same_file(connection: Any, record: Any, proxy: Any) -> None:
        if record.info.setdefault("inode", inode := file.stat().st_ino) != inode:
            raise DisconnectionError  # the pool opens the new file

    def still_there(*arguments: Any) -> None:
        file.stat()

    engine.dispose()
    event.listen(engine, "do_connect", still_there)
    event.listen(engine, "checkout", same_file)


def database() -> Database:
    url = (
        os.environ.get("LAB_DATABASE_URL") or f"sqlite:///{user_data_path('superstep-lab', appauthor=False) / 'lab.db'}"
    )
    with _opening:
        return _opened(url)


_opened = lru_cache(maxsize=4)(Database)
