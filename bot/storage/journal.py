"""Appending to the journal and searching it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import defer

from bot.storage import changes
from bot.storage.models import Entry
from bot.storage.queries import Store


class AlreadyDone(Exception):
    """The action's key is in the journal: this is a repeated delivery."""


@dataclass(frozen=True)
class Player:
    """A reader who sees their own entries, and the open ones of the channels they can view."""

    user_id: int
    channel_ids: Collection[int]


@dataclass(frozen=True)
class Search:
    character_id: int | None = None
    channel_id: int | None = None
    since: datetime | None = None
    before: datetime | None = None
    older_than: int | None = None


async def append(store: Store, entries: Sequence[Entry]) -> None:
    made = await changes.so_far(store.session)
    for step, entry in enumerate(entries):
        entry.server_id, entry.step, entry.changes = store.server_id, step, [] if step else made
    store.session.add_all(entries)
    try:
        await store.session.flush()
    except IntegrityError as error:
        if "journal.key" in str(error.orig):
            raise AlreadyDone from error
        raise


async def find(
    store: Store, search: Search, player: Player | None, at_most: int
) -> Sequence[Entry]:
    """Newest first. Without a `player`, nothing is held back."""
    query = select(Entry).options(defer(Entry.changes)).filter_by(server_id=store.server_id)
    if player:
        in_view = Entry.audience.in_(("table", "outcome")) & Entry.gate_id.in_(player.channel_ids)
        own = (Entry.audience != "storytellers") & (Entry.user_id == player.user_id)
        query = query.where(in_view | own)
    if search.character_id:
        query = query.filter_by(character_id=search.character_id)
    if search.channel_id:
        query = query.filter_by(channel_id=search.channel_id)
    if search.since:
        query = query.where(Entry.at >= search.since)
    if search.before:
        query = query.where(Entry.at < search.before)
    if search.older_than:
        query = query.where(Entry.id < search.older_than)
    return (await store.session.scalars(query.order_by(Entry.id.desc()).limit(at_most))).all()
