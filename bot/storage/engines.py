"""How each kind of database is connected to, so that an update is never lost."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

# How long a write waits for another process before it gives up.
LOCK_SECONDS = 5.0
# The writer's alone, so that reading leaves a file as it was, and works on a read-only one.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# Members' text stays out of the log, and a burst queues for as long as it takes.
_POOL: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0, "pool_timeout": 600}
_NO_TRANSACTION: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
}
_KEYWORDS = ("host", "port", "ssl")
# As SQLite and PostgreSQL say it.
_READ_ONLY = ("SQLITE_READONLY", "25006")


class UnusableDatabase(Exception):
    """Its message is one sentence for whoever runs the bot."""


@dataclass(frozen=True)
class Engines:
    writer: AsyncEngine
    # Sees one moment throughout, and never waits for a writer.
    reader: AsyncEngine
    # Reads with no transaction, which halves the round trips of a single query.
    glancer: AsyncEngine


def parsed(url: str) -> URL:
    """With the async driver, whichever was named, and for SQLite an absolute path."""
    try:
        given = make_url(url)
    except (ArgumentError, ValueError):
        given = URL.create("unknown")
    backend = given.get_backend_name()
    if backend in ("postgresql", "postgres"):
        if find_spec("asyncpg") is None:
            raise UnusableDatabase("PostgreSQL needs its driver: install nightbook[postgresql].")
        if "@" in (given.host or "") + (given.database or ""):
            raise UnusableDatabase("In a database's URL, write the @ of a password as %40.")
        # The driver reads libpq's parameters, such as sslmode, only out of a URL of its own.
        libpq = given.difference_update_query(_KEYWORDS).query
        dsn = {"dsn": f"postgresql://?{urlencode(libpq, doseq=True)}"} if libpq else {}
        plain = given.set(drivername="postgresql+asyncpg").difference_update_query(libpq)
        return plain.update_query_dict(dsn)
    if backend != "sqlite" or given.database in (None, "", ":memory:"):
        raise UnusableDatabase(
            "A database's URL must name an SQLite file, as in sqlite:///nightbook.db, or a "
            "PostgreSQL database, as in postgresql://user@host/nightbook."
        )
    return url_of(Path(str(given.database)))


def url_of(path: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(path.expanduser().absolute()))


def for_sqlite(url: URL) -> Engines:
    return Engines(
        _sqlite(url, "BEGIN IMMEDIATE", _PRAGMAS, pool_size=1),
        _sqlite(url, "BEGIN", pool_size=4),
        _sqlite(url, "", pool_size=2, **_NO_TRANSACTION),
    )


def for_postgresql(url: URL) -> Engines:
    settings = {"application_name": "nightbook", "lock_timeout": f"{LOCK_SECONDS * 1000:.0f}"}
    driver = {"server_settings": settings, "timeout": 2 * LOCK_SECONDS}
    shared = {**_POOL, "pool_pre_ping": True, "connect_args": driver}
    writer = create_async_engine(url, pool_size=6, **shared)
    event.listen(writer.sync_engine, "handle_error", _reconnect_if_read_only)
    return Engines(
        writer,
        create_async_engine(url, pool_size=3, isolation_level="REPEATABLE READ", **shared),
        create_async_engine(url, pool_size=2, **_NO_TRANSACTION, **shared),
    )


def _sqlite(url: URL, begin: str, pragmas: tuple[str, ...] = (), **options: Any) -> AsyncEngine:
    engine = create_async_engine(url, connect_args={"timeout": LOCK_SECONDS}, **_POOL, **options)
    event.listen(engine.sync_engine, "handle_error", _reconnect_if_read_only)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        # Left alone, the driver begins a transaction only at the first write: too late.
        connection.isolation_level = None
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    if begin:
        event.listen(engine.sync_engine, "begin", start)
    return engine


def _reconnect_if_read_only(context: ExceptionContext) -> None:
    """A connection that was opened while the database was read-only would stay so for good.

    After other faults it must roll back instead: closed in mid-write, SQLite keeps its lock.
    """
    error = context.original_exception
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    if code.startswith(_READ_ONLY):
        context.is_disconnect = True
