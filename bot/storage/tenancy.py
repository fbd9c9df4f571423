"""Which servers a process looks after, and what becomes of those that the bot has left."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, true, update
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import QueryableAttribute

from bot.storage.models import Server

KEPT_AFTER_LEAVING = timedelta(days=90)
# For `IS NOT NULL`, SQLite would read every server instead of the index.
ABSENT = select(Server.id).where(Server.left_at > datetime.fromtimestamp(0, UTC))


@dataclass(frozen=True)
class Shards:
    ids: tuple[int, ...] = (0,)
    count: int = 1

    def serve(self, server_id: QueryableAttribute[int]) -> ColumnElement[bool]:
        """By Discord's own formula."""
        if len(self.ids) == self.count:
            return true()
        return (server_id // 2**22 % self.count).in_(self.ids)


async def misfiled(session: AsyncSession, shards: Shards, present: Collection[int]) -> list[int]:
    """Those on file as left that the bot is in, and the other way about."""
    query = select(Server.id, Server.left_at).where(shards.serve(Server.id))
    rows = await session.execute(query)
    return [server_id for server_id, left_at in rows if (server_id in present) == bool(left_at)]


async def file(session: AsyncSession, server_id: int, left_at: datetime | None) -> None:
    await session.execute(update(Server).filter_by(id=server_id).values(left_at=left_at))


async def next_to_purge(session: AsyncSession, shards: Shards) -> tuple[int, datetime] | None:
    query = ABSENT.add_columns(Server.left_at).where(shards.serve(Server.id))
    first = (await session.execute(query.order_by(Server.left_at).limit(1))).first()
    return (first[0], first[1] + KEPT_AFTER_LEAVING) if first else None


async def purge(session: AsyncSession, server_id: int, now: datetime) -> None:
    """Every other table cascades from this one."""
    is_overdue = Server.left_at <= now - KEPT_AFTER_LEAVING
    await session.execute(delete(Server).filter_by(id=server_id).where(is_overdue))
