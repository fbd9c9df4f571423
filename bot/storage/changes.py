"""What a transaction changed, gathered as it is flushed so that no use case can forget.

A change holds the values before and after. Of a JSON object, such as a sheet, it holds only the
keys that differ, so that it can be taken back when others have changed since.
"""

from collections.abc import Sequence
from typing import Any, get_args, get_type_hints

from pydantic_core import to_jsonable_python
from sqlalchemy import event, inspect
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from bot import codec
from bot.storage.models import Base, CharacterRow, LedgerLine, Server, TrackerRow, Weekly

_STORY = {
    model.__tablename__: model for model in (Server, CharacterRow, TrackerRow, LedgerLine, Weekly)
}
_BOOKKEEPING = ("message_id", "active_at", "warned_at", "pending", "city", "left_at")
_PATCHED = ("sheet", "state")
# In place of an action's changes, once they have been erased: `take_back` refuses it.
BEYOND_RECALL = [{"table": "", "key": [0], "before": None, "after": None}]


class Watched(Session):
    """A session that remembers its changes."""


class ChangedSince(Exception):
    """What an action left behind is no longer as it left it."""


async def so_far(session: AsyncSession) -> list[Any]:
    await session.flush()
    return list(session.info.get("changes", ()))


def is_untouched(session: AsyncSession) -> bool:
    return not ("changes" in session.info or session.new or session.dirty or session.deleted)


def ids_in(changes: Sequence[Any], table: type[Base], *columns: str) -> set[int]:
    """Of the rows that changed: in any way, or else in one of these columns."""
    return {
        each["key"][0]
        for each in changes
        if each["table"] == table.__tablename__
        and (not columns or each["after"] is None or each["after"].keys() & columns)
    }


async def take_back(session: AsyncSession, changes: Sequence[Any]) -> None:
    for change in reversed(changes):
        model, before, after = _STORY.get(change["table"]), change["before"], change.get("after")
        row = await session.get(model, change["key"][0]) if model else None
        if row is None or after is None:
            raise ChangedSince
        if isinstance(row, TrackerRow) and row.ended and "ended" not in after:
            raise ChangedSince
        for name, value in after.items():
            if _cut(name, _plain(getattr(row, name)), value) != value:
                raise ChangedSince
        if before is not None:
            _restore(row, before)
        elif isinstance(row, CharacterRow):
            row.status = "deleted"
        else:
            await session.delete(row)


def _restore(row: Base, before: dict[str, Any]) -> None:
    kinds = get_type_hints(type(row))
    for name, value in before.items():
        whole = getattr(row, name) | value if name in _PATCHED else value
        setattr(row, name, codec.load(get_args(kinds[name])[0], whole))


@event.listens_for(Watched, "after_flush")
def _remember(session: Session, _: object) -> None:
    changes = session.info.setdefault("changes", [])
    for row in (*session.new, *session.dirty, *session.deleted):
        if row.__tablename__ not in _STORY or (isinstance(row, Server) and row in session.new):
            continue
        before, after = None, None
        if row in session.new:
            after = {name: _plain(value) for name, value in _columns(row).items()}
        elif row not in session.deleted:
            before, after = _difference(row)
        if after != {}:
            changes.append(
                {"table": row.__tablename__, "key": [row.id], "before": before, "after": after}
            )


def _columns(row: Base) -> dict[str, Any]:
    held, names = inspect(row).dict, inspect(row).attrs.keys()
    return {name: held[name] for name in names if name in held and name not in _BOOKKEEPING}


def _difference(row: Base) -> tuple[dict[str, Any], dict[str, Any]]:
    before, after = {}, {}
    for attribute in inspect(row).attrs:
        name, past = attribute.key, attribute.history
        if past.added and name not in _BOOKKEEPING:
            old, new = _plain(next(iter(past.deleted), None)), _plain(past.added[0])
            if name in _PATCHED and old.keys() == new.keys():
                new = {each: value for each, value in new.items() if old[each] != value}
                old = _cut(name, old, new)
            before[name], after[name] = old, new
    return before, after


def _cut(name: str, value: Any, like: Any) -> Any:
    return {each: value.get(each) for each in like} if name in _PATCHED else value


def _plain(value: Any) -> Any:
    return to_jsonable_python(value)
