"""Finding what is stored about one member, and taking it out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Text, cast, delete, select, union, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.storage import changes, journal
from bot.storage.models import (
    CharacterRow,
    Entry,
    LedgerLine,
    Member,
    NoticeRow,
    Portrait,
    Preference,
    Proposal,
    Selection,
    TrackerRow,
    Weekly,
)
from bot.storage.queries import Store

FORMER_MEMBER, ERASED = "A former member", "Erased character"
# Their entries name whoever asked for leave, or whose action was taken back.
_QUOTING = ("accept", "decline", journal.UNDO)


async def servers_of(session: AsyncSession, user_id: int) -> list[int]:
    columns = (
        *(Entry.user_id, CharacterRow.owner_id, Member.user_id),
        *(Selection.user_id, Proposal.requester_id),
    )
    found = union(*(select(each.class_.server_id).where(each == user_id) for each in columns))
    return sorted(await session.scalars(found))


async def forget_preferences(session: AsyncSession, user_id: int) -> None:
    await session.execute(delete(Preference).filter_by(user_id=user_id))


async def erase(
    store: Store,
    user_id: int,
    name: str,
    characters: Sequence[CharacterRow],
    amended_tracker_ids: Collection[int],
) -> None:
    """All but the characters' own rows, which fights and chases still point to."""
    character_ids = {row.id for row in characters}
    session, here = store.session, {"server_id": store.server_id}
    earlier_names = union(
        select(Entry.user_name).filter_by(**here, user_id=user_id),
        select(Proposal.requester_name).filter_by(**here, requester_id=user_id),
    )
    names = {name, *filter(None, await session.scalars(earlier_names))}
    unseated = await _unseat(store, user_id, character_ids)
    gone: dict[str, Collection[int]] = {
        CharacterRow.__tablename__: character_ids,
        TrackerRow.__tablename__: {*unseated, *amended_tracker_ids},
    }
    for table in (LedgerLine, Weekly, Portrait):
        removal = delete(table).where(table.character_id.in_(character_ids)).returning(table.id)
        gone[table.__tablename__] = set(await session.scalars(removal))

    is_party = (Proposal.requester_id == user_id) | (Proposal.grantor_id == user_id)
    is_theirs = (Selection.user_id == user_id) | Selection.character_id.in_(character_ids)
    await session.execute(delete(Proposal).filter_by(**here).where(is_party))
    await session.execute(delete(Selection).filter_by(**here).where(is_theirs))
    await session.execute(delete(Member).filter_by(**here, user_id=user_id))
    await _withdraw_notices(store, user_id, {*names, *(row.name for row in characters)})
    await _erase_entries(store, user_id, names, character_ids)
    await _erase_earlier_values(store, gone)


async def _withdraw_notices(store: Store, user_id: int, names: Collection[str]) -> None:
    named = _any_of(names)
    for row in await store.rows(NoticeRow):
        notice = row.notice
        if notice.user_ids == (user_id,) or any(map(named.search, (notice.title, *notice.lines))):
            await store.remove(row)
        else:
            others = tuple(each for each in notice.user_ids if each != user_id)
            row.notice = replace(notice, user_ids=others)


async def _unseat(store: Store, user_id: int, character_ids: Collection[int]) -> set[int]:
    """What they did alone goes. Where others took part, the storytellers take over their seat."""
    touched = set()
    for row in await store.rows(TrackerRow):
        theirs = [seat["owner_id"] == user_id for seat in row.seats]
        if row.character_id in character_ids or (theirs and all(theirs) and not row.message_id):
            await store.remove(row)
        elif any(theirs):
            row.seats = [
                seat | {"owner_id": None, "name": ERASED} if is_theirs else seat
                for seat, is_theirs in zip(row.seats, theirs, strict=True)
            ]
        else:
            continue
        touched.add(row.id)
    return touched


async def _erase_entries(
    store: Store, user_id: int, names: Collection[str], character_ids: Collection[int]
) -> None:
    """What they did to others' characters is those characters' history, and stays unsigned."""
    session, is_here = store.session, Entry.server_id == store.server_id
    is_theirs = Entry.user_id == user_id
    concerns_nobody = Entry.character_id.is_(None) & Entry.tracker_id.is_(None)
    await session.execute(delete(Entry).where(Entry.character_id.in_(character_ids)))
    await session.execute(delete(Entry).where(is_here, is_theirs, concerns_nobody))

    named = _any_of(names)
    query = select(Entry.id, Entry.text).where(is_here, is_theirs | Entry.verb.in_(_QUOTING))
    rewritten = [
        {"id": entry_id, "text": named.sub(FORMER_MEMBER, text)}
        for entry_id, text in await session.execute(query)
        if named.search(text)
    ]
    await _update(session, rewritten)
    unsigned = update(Entry).values(user_id=0, user_name="", again=None)
    await session.execute(unsigned.where(is_here, is_theirs))


async def _erase_earlier_values(store: Store, gone: dict[str, Collection[int]]) -> None:
    """The journal keeps them for undo, which must not bring anything back."""
    query = select(Entry.id, Entry.changes).filter_by(server_id=store.server_id)
    query = query.where(cast(Entry.changes, Text) != "[]").execution_options(yield_per=500)
    tainted = [
        {"id": entry_id, "changes": changes.BEYOND_RECALL}
        async for entry_id, made in await store.session.stream(query)
        if any(each["key"][0] in gone.get(each["table"], ()) for each in made)
    ]
    await _update(store.session, tainted)


async def _update(session: AsyncSession, entries: Sequence[dict[str, Any]]) -> None:
    if entries:
        await session.execute(update(Entry), entries)


def _any_of(names: Collection[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
