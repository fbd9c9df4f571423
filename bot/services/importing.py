"""Importing a sheet: read it outside the write lock, then keep it."""

import asyncio
from dataclasses import dataclass, replace
from typing import Any

from bot.services import cast, lifecycle, roster
from bot.services.character import Character
from bot.services.sheets import SheetShown, is_locked, rewrite, shown
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from bot.sheets import export, text, upload
from rules import sheet_view
from rules.catalog import RulesetName
from rules.names import clean_name, key
from rules.refusal import Refusal
from rules.ruleset import Kind
from rules.statements import Reading


@dataclass(frozen=True)
class Imported:
    sheet: SheetShown
    reading: Reading[Any]
    # None for a new character.
    changes: tuple[str, ...] | None


class ImportSheet(UseCase, reads_only=True):
    source: str | bytes
    name: str = ""
    ruleset: RulesetName | None = None
    # Unsaid, a vampire, or whatever the character who is imported over is.
    kind: Kind | None = None
    npc: bool = False
    # Whom to import over, if not a namesake of the caller's own.
    character: str = ""

    async def run(self, unit: Unit) -> "KeepSheet":
        if self.npc:
            unit.need_storyteller("import an NPC")
        source = self.source if isinstance(self.source, str) else upload.decode(self.source)
        unfenced = source.strip().strip("`").removeprefix("json").lstrip()
        if unfenced.startswith("{"):
            return await self._addressed(
                unit, await asyncio.to_thread(self._export, unit, unfenced)
            )

        over = await cast.acting(unit, self.character) if self.character else None
        usual = over.row.ruleset if over else unit.server.ruleset
        game = self.ruleset or await asyncio.to_thread(text.game_of, source, usual)

        async def read_as(kind: Kind) -> KeepSheet:
            found = await asyncio.to_thread(self._text, unit, source, game, kind)
            return await self._addressed(unit, found)

        keep = await read_as(self.kind or "vampire")
        old = await keep.replaced(unit)
        if old and self.kind is None and (kind := old.ruleset.kind_of(old.sheet)) != "vampire":
            return await read_as(kind)
        return keep

    async def _addressed(self, unit: Unit, keep: "KeepSheet") -> "KeepSheet":
        if self.character:
            return replace(keep, over_id=(await cast.acting(unit, self.character)).id)
        if not (name := self.name or keep.name):
            raise Refusal(
                "The sheet gives no name. Start it with a line like “Name: Ilse Varga”, or use "
                "the name option."
            )
        return replace(keep, name=clean_name(name))

    def _export(self, unit: Unit, source: str) -> "KeepSheet":
        found = export.read(source, by_storyteller=unit.is_storyteller)
        npc = self.npc or (found.npc and unit.is_storyteller)
        return KeepSheet(found.name, found.ruleset, Reading(found.sheet, 0, ()), npc)

    def _text(self, unit: Unit, source: str, game: RulesetName, kind: Kind) -> "KeepSheet":
        ruleset = unit.ruleset(game)
        found = text.read(source, ruleset, kind, by_storyteller=unit.is_storyteller)
        reading = found.reading
        if not self.ruleset and ruleset.sheet_type is not unit.ruleset().sheet_type:
            reading = replace(
                reading, notes=(*reading.notes, f"Read as a sheet of {ruleset.title}.")
            )
        return KeepSheet(found.name, game, reading, self.npc, keeps_edition=not self.ruleset)


class KeepSheet(UseCase, verb="character-import"):
    name: str
    ruleset: RulesetName
    reading: Reading[Any]
    npc: bool
    over_id: int | None = None
    # A character who is imported over keeps their own.
    keeps_edition: bool = False

    async def replaced(self, unit: Unit) -> Character | None:
        stable = await roster.stable_of(unit, None if self.npc else unit.caller.user_id)
        namesakes = (plate.id for plate in stable if key(plate.name) == key(self.name))
        over_id = self.over_id or next(namesakes, None)
        return await cast.by_id(unit, over_id) if over_id else None

    async def run(self, unit: Unit) -> Imported:
        if old := await self.replaced(unit):
            character, changes = await self._overwrite(unit, old)
            news = f"is imported again: {'; '.join(changes) or 'nothing changed'}"
        else:
            character = await roster.enrol(
                unit, self.name, self.ruleset, self.reading.sheet, npc=self.npc
            )
            changes, news = None, "is imported"
        unit.record(f"{character.name} {news}", character.audience, character_id=character.id)
        return Imported(shown(character, private=character.is_npc), self.reading, changes)

    async def _overwrite(self, unit: Unit, old: Character) -> tuple[Character, tuple[str, ...]]:
        await lifecycle.check_may_replace(unit, old, "import over")
        if old.row.status == "dead":
            unit.need_storyteller(f"import over {old.name}, who is dead")
        if unit.ruleset(self.ruleset).sheet_type is not old.ruleset.sheet_type:
            raise Refusal(
                f"{old.name} is a character of {old.ruleset.title}, and that sheet is another "
                "game's. Set the ruleset option, or import it under another name."
            )
        edition = old.row.ruleset if self.keeps_edition else self.ruleset
        if is_locked(unit, old) and edition != old.row.ruleset:
            unit.need_storyteller(f"change the ruleset of {old.name}, who is approved")
        before = old.view
        old.row.ruleset, old.row.status = edition, "active"
        character = Character.of(unit, old.row)
        rewrite(unit, character, old.ruleset.with_state_of(self.reading.sheet, old.sheet))
        if character.owner_id == unit.caller.user_id:
            await roster.make_active(unit, character)
        return character, tuple(sheet_view.changes(before, character.view))
