"""What a transaction changed, gathered as it is flushed so that no use case can forget."""

from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import event, inspect
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from bot.storage.models import Base


class Watched(Session):
    """A session that remembers its changes."""


async def so_far(session: AsyncSession) -> list[Any]:
    await session.flush()
    return list(session.info.get("changes", ()))


async def ids_in(session: AsyncSession, table: type[Base]) -> set[int]:
    """Of the rows that have changed so far."""
    return {
        each["key"][0] for each in await so_far(session) if each["table"] == table.__tablename__
    }


@event.listens_for(Watched, "after_flush")
def _remember(session: Session, _: object) -> None:
    changes = session.info.setdefault("changes", [])
    changes += [_change(row, None) for row in session.new]
    changes += [_change(row, before) for row in session.dirty if (before := _overwritten(row))]
    changes += [_change(row, _whole(row)) for row in session.deleted]


def _change(row: Base, before: dict[str, Any] | None) -> Any:
    """`before` is None for a row that did not exist."""
    key = inspect(row).mapper.primary_key_from_instance(row)
    return to_jsonable_python({"table": row.__tablename__, "key": key, "before": before})


def _overwritten(row: Base) -> dict[str, Any]:
    histories = {attribute.key: attribute.history for attribute in inspect(row).attrs}
    return {name: next(iter(past.deleted), None) for name, past in histories.items() if past.added}


def _whole(row: Base) -> dict[str, Any]:
    return {attribute.key: attribute.value for attribute in inspect(row).attrs}
