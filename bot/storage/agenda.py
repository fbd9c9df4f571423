"""What is due when: timers, and notices that have yet to be delivered."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.storage.models import NoticeRow, Timer

Due = TypeVar("Due", Timer, NoticeRow)

_AT_ONCE = 100


def mark_changed(session: AsyncSession) -> None:
    session.info["agenda"] = True


def has_changed(session: AsyncSession) -> bool:
    return "agenda" in session.info


async def due(session: AsyncSession, table: type[Due], now: datetime) -> Sequence[Due]:
    """On every server, the longest overdue first."""
    query = select(table).where(table.due_at <= now).order_by(table.due_at, table.id)
    return (await session.scalars(query.limit(_AT_ONCE))).all()


async def next_due(session: AsyncSession) -> datetime | None:
    firsts = [await session.scalar(select(func.min(table.due_at))) for table in (Timer, NoticeRow)]
    return min(filter(None, firsts), default=None)
