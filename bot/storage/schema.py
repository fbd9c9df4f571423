"""Which migration a database has reached, and taking it further."""

from functools import cache
from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from bot.storage.database import Database
from bot.storage.engines import UnusableDatabase


@cache
def revisions() -> list[str]:
    """Oldest first."""
    return [each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()][::-1]


def revision_of(connection: Connection, database: Database) -> str | None:
    """None for an empty database. Refuses one that this version could only harm."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and set(inspect(connection).get_table_names()) - {"alembic_version"}:
        raise UnusableDatabase(f"The database {database} holds another program's tables.")
    if revision not in (None, *revisions()):
        raise UnusableDatabase(
            f"The database {database} belongs to a newer Nightbook, so upgrade this one."
        )
    return revision


def upgrade(connection: Connection, revision: str) -> None:
    command.upgrade(_config(connection), revision)


def touch(connection: Connection) -> None:
    """Changes nothing, and fails if the database cannot be written."""
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config
