"""What is due when: timers, and notices that have yet to be delivered."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import Select, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.storage.models import NoticeRow, Timer
from bot.storage.tenancy import ABSENT, Shards

Due = TypeVar("Due", Timer, NoticeRow)

_AT_ONCE = 100


def mark_changed(session: AsyncSession) -> None:
    session.info["agenda"] = True


def has_changed(session: AsyncSession) -> bool:
    return "agenda" in session.info


async def due(
    session: AsyncSession, table: type[Due], shards: Shards, now: datetime
) -> Sequence[Due]:
    """The longest overdue first."""
    query = _in_order(table, shards).where(table.due_at <= now)
    return (await session.scalars(query.limit(_AT_ONCE))).all()


async def next_due(session: AsyncSession, table: type[Due], shards: Shards) -> datetime | None:
    query = _in_order(table, shards).with_only_columns(table.due_at)
    first: datetime | None = await session.scalar(query.where(table.due_at.is_not(None)).limit(1))
    return first


def _in_order(table: type[Due], shards: Shards) -> Select[Any]:
    """A server that the bot has left keeps its own for the bot's return."""
    query = select(table).where(shards.serve(table.server_id), table.server_id.not_in(ABSENT))
    return query.order_by(table.due_at, table.id)
