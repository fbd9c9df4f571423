"""Transactions on SQLite or PostgreSQL. A server's writes happen one at a time."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import URL, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncSession, async_sessionmaker

from bot.storage import engines
from bot.storage.changes import Watched
from bot.storage.engines import UnusableDatabase
from bot.turns import Turns

# In place of a server's id, for a write that belongs to none.
NO_SERVER = 0
_LOCK = text("SELECT pg_advisory_xact_lock(:server)")


class Database:
    def __init__(self, url: str | Path) -> None:
        self.url = engines.url_of(url) if isinstance(url, Path) else engines.parsed(url)
        is_sqlite = self.url.get_backend_name() == "sqlite"
        # None for PostgreSQL.
        self.path = Path(str(self.url.database)) if is_sqlite else None
        self.engines = (engines.for_sqlite if is_sqlite else engines.for_postgresql)(self.url)
        self._turns = Turns()
        self._sessions = async_sessionmaker(expire_on_commit=False, sync_session_class=Watched)

    def __str__(self) -> str:
        """Without any password."""
        url = self.url
        return str(
            self.path or URL.create("postgresql", None, None, url.host, url.port, url.database)
        )

    async def __aenter__(self) -> "Database":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @asynccontextmanager
    async def writing(
        self, server_id: int, *, patiently: bool = False
    ) -> AsyncIterator[AsyncSession]:
        """One transaction, committed unless the block raises.

        On PostgreSQL, a patient one waits for its locks however long that takes.
        """
        # SQLite has one lock for the whole file, and competing writers would spin on it.
        turn = self._turns.of(NO_SERVER if self.path else server_id)
        async with turn, self._sessions(bind=self.engines.writer) as session:
            if not self.path:
                if patiently:
                    await session.execute(text("SET LOCAL lock_timeout = 0"))
                # Unlike a lock on the server's row, this also holds before there is one.
                await session.execute(_LOCK, {"server": server_id})
            yield session
            await session.commit()

    def reading(self) -> AsyncSession:
        return self._sessions(bind=self.engines.reader, autoflush=False)

    def glancing(self) -> AsyncSession:
        """Quicker than `reading`, but two queries may see different moments."""
        return self._sessions(bind=self.engines.glancer, autoflush=False)

    @contextmanager
    def explaining(self, attempt: str) -> Iterator[None]:
        """Turns a failure into a sentence: the database cannot be `attempt`, and why."""
        try:
            yield
        except UnusableDatabase:
            raise
        except Exception as error:
            # The drivers share no base class for a failure to connect.
            cause = error.orig if isinstance(error, DBAPIError) else error
            words = str(getattr(cause, "strerror", None) or cause) or type(cause).__name__
            raise UnusableDatabase(
                f"The database {self} cannot be {attempt}: {words.splitlines()[0].rstrip('.')}."
            ) from error

    async def close(self) -> None:
        async with self._turns.of(NO_SERVER):
            for engine in (self.engines.glancer, self.engines.reader, self.engines.writer):
                await engine.dispose()
