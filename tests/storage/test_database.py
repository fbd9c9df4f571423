import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from bot.storage.database import Database, UnusableDatabase
from bot.storage.models import Base


async def migrate(path):
    database = Database(f"sqlite:///{path}")
    try:
        await database.migrate()
    finally:
        await database.close()


async def test_the_models_and_the_migrations_agree(tmp_path):
    path = tmp_path / "a new folder" / "100%.db"
    await migrate(path)
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(path))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    engine.dispose()


async def test_a_newer_database_is_left_alone(tmp_path):
    await migrate(tmp_path / "x.db")
    with closing(sqlite3.connect(tmp_path / "x.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer Nightbook"):
        await migrate(tmp_path / "x.db")


@pytest.mark.parametrize(
    "url", ["nonsense", "sqlite://", "sqlite:///:memory:", "mysql://me:pw@db/x"]
)
def test_only_an_sqlite_file_will_do(url):
    with pytest.raises(UnusableDatabase, match="SQLite file"):
        Database(url)


async def test_the_journal_keeps_the_roll_and_the_earlier_values(table, ilse):
    await ilse("roll", pool="2+wp", dice=[9, 3])
    [(user_id, channel_id, roll, changes)] = table.query(
        "SELECT user_id, channel_id, roll, changes FROM journal WHERE verb = 'roll'"
    )
    assert (user_id, channel_id) == (ilse.actor.id, table.channel.id)
    assert [die["face"] for die in json.loads(roll)["dice"]] == [9, 3]
    [change] = json.loads(changes)
    assert change["before"]["sheet"]["current_willpower"] == 4


async def test_no_row_of_the_first_schema_is_lost_on_the_way_up(tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path / 'x.db'}")
    with engine.begin() as connection:
        command.upgrade(
            Config(toml_file="pyproject.toml", attributes={"connection": connection}), "0001"
        )
        for row in (
            "servers VALUES (1, '1999-03-14', 'v20', '{}', '[]', NULL, 'UTC', 'monday', 'metric')",
            "characters (id, server_id, name, ruleset, sheet, status, staked) "
            "VALUES (1, 1, 'Ilse', 'v20', '{}', 'active', 0)",
            "selections VALUES (1, 2, 0, 1)",
        ):
            connection.exec_driver_sql(f"INSERT INTO {row}")
    await migrate(tmp_path / "x.db")
    with engine.connect() as connection:
        kept = "SELECT name, approved FROM selections JOIN characters ON id = character_id"
        assert connection.exec_driver_sql(kept).all() == [("Ilse", False)]
    engine.dispose()
