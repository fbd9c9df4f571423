"""Taking back an action, from what the journal kept of it."""

from dataclasses import dataclass
from typing import Any

from bot.services import cast
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from bot.storage import changes, journal
from bot.storage.models import CharacterRow, Entry, LedgerLine, TrackerRow
from rules import names
from rules.english import quoted
from rules.pending import Pending
from rules.refusal import Refusal


@dataclass(frozen=True)
class Undone:
    lines: tuple[str, ...]
    private: bool


@dataclass(frozen=True)
class CardWithdrawn:
    tracker_id: int
    name: str
    channel_id: int
    message_id: int


class Undo(UseCase, verb=journal.UNDO):
    character: str = ""
    tracker: str = ""

    async def run(self, unit: Unit) -> Undone:
        unit.need_storyteller("undo")
        entries = await journal.last_action(unit.store, **await self._whose(unit))
        if not entries:
            raise Refusal("There is nothing to undo there.")
        if (
            self.character
            and not any(entry.roll for entry in entries)
            and len({entry.character_id for entry in entries} - {None}) > 1
        ):
            raise Refusal(
                "Their last change was made to several characters at once. Undo it for all, in its "
                "channel and with no options, or correct this one by hand."
            )
        await _withdraw_cards(unit, entries[0].changes)
        try:
            await changes.take_back(unit.store.session, entries[0].changes)
        except changes.ChangedSince:
            raise Refusal(
                f"The last action was {quoted(entries[0].text)}, and what it touched has changed "
                "since. Undo the later change first, or correct it by hand. See /log show."
            ) from None
        if changes.ids_in(entries[0].changes, LedgerLine):
            await unit.store.session.flush()
            if min((await unit.store.balances()).values(), default=0) < 0:
                raise Refusal("That XP has been spent. Undo the purchase first.")

        for entry in entries:
            entry.void = True
            row = await unit.store.row(CharacterRow, entry.character_id or 0)
            if row and row.pending:
                row.pending = Pending(issued=row.pending.issued)
        unit.rewinds = True
        seen = [entry for entry in entries if entry.audience in ("table", "outcome")]
        told = seen or entries
        # What happened in another channel may be that channel's secret.
        is_public = bool(seen) and told[0].channel_id == unit.caller.channel_id
        unit.record(
            f"{unit.caller.name} undoes: {told[0].text}",
            "table" if is_public else "storytellers",
            character_id=told[0].character_id,
        )
        return Undone(tuple(map(_told, told)), private=not is_public)

    async def _whose(self, unit: Unit) -> dict[str, int]:
        whose = {}
        if self.character:
            whose["character_id"] = (await cast.named(unit, self.character)).id
        if self.tracker:
            by_name = {
                row.name: row.id for row in await trackers_in_reach(unit, whose.get("character_id"))
            }
            whose["tracker_id"] = by_name[
                names.choose(self.tracker, by_name, "tracker in this channel")
            ]
        return whose or {"channel_id": unit.caller.channel_id}


async def trackers_in_reach(unit: Unit, character_id: int | None) -> list[TrackerRow]:
    """This channel's, and that character's training. Of namesakes, the last is the likeliest."""
    rows = list(await unit.store.rows(TrackerRow, channel_id=unit.caller.channel_id))
    if character_id:
        rows = [row for row in rows if row.character_id is None]
        rows += await unit.store.rows(TrackerRow, character_id=character_id)
    return rows


async def _withdraw_cards(unit: Unit, made: list[Any]) -> None:
    """Of the trackers that the action began."""
    for tracker_id in changes.ids_in([each for each in made if each["before"] is None], TrackerRow):
        if (row := await unit.store.row(TrackerRow, tracker_id)) and row.message_id:
            unit.afterwords.append(CardWithdrawn(row.id, row.name, row.channel_id, row.message_id))


def _told(entry: Entry) -> str:
    return f"{entry.text}: {entry.roll.outcome}" if entry.roll else entry.text
