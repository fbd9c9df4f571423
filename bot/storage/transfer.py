"""Copying every row of one database into an empty one, of either kind and at any schema."""

from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Table, event, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import schema
from bot.storage.database import NO_SERVER, Database
from bot.storage.engines import UnusableDatabase

_ROWS_AT_ONCE = 1000


async def check_source(source: Database) -> str:
    """Its schema's revision. Connecting to a file that is missing would create it."""
    if source.path and not source.path.is_file():
        raise UnusableDatabase(f"There is no database at {source}.")
    with source.explaining("read"):
        async with source.engines.reader.connect() as connection:
            revision = await connection.run_sync(schema.revision_of, source)
    if revision is None:
        raise UnusableDatabase(f"The database {source} is empty.")
    return revision


async def copy(source: Database, target: Database) -> dict[str, int]:
    """All of one moment or nothing. The rows copied, by table."""
    revision = await check_source(source)
    with target.explaining(f"filled from {source}"):
        if target.path:
            target.path.parent.mkdir(parents=True, exist_ok=True)
        async with source.engines.reader.connect() as reading, target.writing(NO_SERVER) as session:
            writing = await session.connection()
            await writing.run_sync(_start_afresh, target, revision)
            theirs, ours = await reading.run_sync(_tables), await writing.run_sync(_tables)
            return {
                table.name: await _copy_table(reading, theirs.tables[table.name], writing, table)
                for table in ours.sorted_tables
            }


def _start_afresh(connection: Connection, target: Database, revision: str) -> None:
    if schema.revision_of(connection, target):
        held = _tables(connection)
        if any(connection.execute(select(table).limit(1)).first() for table in held.sorted_tables):
            raise UnusableDatabase(
                f"The database {target} already holds a chronicle, which is never overwritten: "
                "move it aside, or name an empty one."
            )
        held.drop_all(connection)
        connection.execute(text("DELETE FROM alembic_version"))
    schema.upgrade(connection, revision)


def _tables(connection: Connection) -> MetaData:
    """As they are in the database, which may be older than the models."""
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def keep_nulls(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        if isinstance(column["type"], JSON):
            column["type"] = JSON(none_as_null=True)

    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found


async def _copy_table(
    reading: AsyncConnection, source: Table, writing: AsyncConnection, target: Table
) -> int:
    copied = 0
    async with reading.stream(select(source).order_by(*source.primary_key)) as rows:
        async for batch in rows.mappings().partitions(_ROWS_AT_ONCE):
            await writing.execute(insert(target), [dict(row) for row in batch])
            copied += len(batch)
    # Posted buttons hold the ids of rows since removed, so those must not be handed out again.
    if "id" in source.c and (last := await _last_id(reading, source)):
        await _continue_after(writing, target, last)
    return copied


async def _last_id(connection: AsyncConnection, table: Table) -> int | None:
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = :name "
        f"UNION SELECT max(id) FROM {table.name} ORDER BY 1 DESC"
        if connection.dialect.name == "sqlite"
        else "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id'))"
    )
    last: int | None = await connection.scalar(text(query), {"name": table.name})
    return last


async def _continue_after(connection: AsyncConnection, table: Table, last: int) -> None:
    statements = (
        (
            "DELETE FROM sqlite_sequence WHERE name = :name",
            "INSERT INTO sqlite_sequence VALUES (:name, :last)",
        )
        if connection.dialect.name == "sqlite"
        else ("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)",)
    )
    for statement in statements:
        await connection.execute(text(statement), {"name": table.name, "last": last})
