"""Making a database ready for this version, with a backup before any migration."""

import logging
from pathlib import Path

from bot.storage import backups, schema
from bot.storage.database import NO_SERVER, Database

log = logging.getLogger(__name__)


async def migrate(database: Database, backup_folder: Path | None = None) -> None:
    """Create or upgrade it, and prove that it can be written. Other processes wait their turn."""
    with database.explaining("written"):
        if database.path:
            database.path.parent.mkdir(parents=True, exist_ok=True)
        async with database.writing(NO_SERVER, patiently=True) as session:
            connection, newest = await session.connection(), schema.revisions()[-1]
            revision = await connection.run_sync(schema.revision_of, database)
            if revision not in (None, newest):
                file = backups.new_file(database, backup_folder, f"before-{newest}")
                await backups.back_up(database, file)
                log.info("Backed up to %s before migrating", file)
            if revision != newest:
                await connection.run_sync(schema.upgrade, newest)
                log.info("Migrated the database to schema %s", newest)
            await connection.run_sync(schema.touch)
