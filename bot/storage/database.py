"""Connections to one SQLite file: a single writer, and readers that never wait for it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import (
    AsyncEngine,
    AsyncSession,
    async_sessionmaker,
    create_async_engine,
)

from bot.storage.changes import Watched

_READERS = 4
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")


class UnusableDatabase(Exception):
    """Its message is one sentence for whoever runs the bot."""


class Database:
    def __init__(self, url: str) -> None:
        self.path = _sqlite_file(url)
        # Competing SQLite writers lose updates or spin on the lock, so ours queue here instead.
        self._turn_to_write = asyncio.Lock()
        self._writer = _engine(self.path, "BEGIN IMMEDIATE", connections=1)
        self._reader = _engine(self.path, "BEGIN", connections=_READERS)
        self._sessions = async_sessionmaker(expire_on_commit=False, sync_session_class=Watched)

    async def migrate(self) -> None:
        """Create or upgrade the file, and prove that it can be written."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            async with self._turn_to_write, self._writer.begin() as connection:
                await connection.run_sync(_upgrade)
                await connection.exec_driver_sql(
                    "UPDATE alembic_version SET version_num = version_num"
                )
        except (OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise UnusableDatabase(
                f"The database {self.path} cannot be written: {cause}."
            ) from error
        except CommandError as error:
            raise UnusableDatabase(
                f"The database {self.path} belongs to a newer Nightbook or to another program."
            ) from error

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncSession]:
        """One transaction, committed unless the block raises."""
        async with self._turn_to_write, self._sessions(bind=self._writer) as session:
            yield session
            await session.commit()

    def reading(self) -> AsyncSession:
        return self._sessions(bind=self._reader, autoflush=False)

    async def close(self) -> None:
        """Waits for the writes that are already queued."""
        async with self._turn_to_write:
            await self._reader.dispose()
            await self._writer.dispose()


def _sqlite_file(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    if parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise UnusableDatabase(
            "DATABASE_URL must name an SQLite file, as in sqlite:///nightbook.db."
        )
    return Path(str(parsed.database)).expanduser().absolute()


def _engine(path: Path, begin: str, connections: int) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(url, pool_size=connections, max_overflow=0)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # Left alone, the driver begins a transaction only at the first write: too late.
        connection.isolation_level = None
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
