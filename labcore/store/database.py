"""Opens the database and brings it up to date."""

import os
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import Connection, create_engine, event, func, make_url, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import Session

_opening = threading.Lock()  # Alembic keeps its context in a global


class StoreUnavailable(Exception):
    """`key` names the content that explains it."""

    def __init__(self, key: str, reason: str = "") -> None:
        super().__init__(reason or key)
        self.key, self.reason = key, reason


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url.replace("postgres://", "postgresql://", 1))
            self._sqlite = address.get_backend_name() == "sqlite"
            if self._sqlite and address.database:
                Path(address.database).parent.mkdir(parents=True, exist_ok=True)
            if address.drivername == "postgresql":
                address = address.set(drivername="postgresql+psycopg")
            patience = {"timeout": 30} if self._sqlite else {"connect_timeout": 5}
            self.engine = create_engine(
                address, connect_args=patience, pool_pre_ping=not self._sqlite, hide_parameters=True
            )
            # SQLite polls for its lock, so threads of one process do better to queue.
            self._one_writer: Any = threading.RLock() if self._sqlite else nullcontext()
            if self._sqlite:
                event.listen(self.engine, "connect", _prepare_sqlite)
                event.listen(self.engine, "begin", _begin_sqlite)
            self._migrate()
        except CommandError as error:
            raise StoreUnavailable("store.newer") from error
        except (SQLAlchemyError, OSError, ImportError) as error:
            raise StoreUnavailable("store.unopened", str(getattr(error, "orig", error)).partition("\n")[0]) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
        with self.write("migrations") as session:
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")

    def read(self) -> Session:
        return Session(self.engine)

    @contextmanager
    def write(self, subject: str) -> Iterator[Session]:
        """One transaction, on disk when the block ends. Writers with one subject take turns, across servers too."""
        engine = self.engine.execution_options(writing=True)
        with self._one_writer, Session(engine, expire_on_commit=False) as session, session.begin():
            if not self._sqlite:
                session.execute(select(func.pg_advisory_xact_lock(zlib.crc32(subject.encode()))))
            yield session


def _prepare_sqlite(connection: Any, record: Any) -> None:
    connection.isolation_level = None  # the driver's own BEGIN leaves schema changes outside the transaction
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")


def database() -> Database:
    url = (
        os.environ.get("LAB_DATABASE_URL") or f"sqlite:///{user_data_path('superstep-lab', appauthor=False) / 'lab.db'}"
    )
    with _opening:
        return _opened(url)


_opened = lru_cache(maxsize=4)(Database)
