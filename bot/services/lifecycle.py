"""Leaving the chronicle and coming back. No sheet is ever erased."""

from dataclasses import dataclass

from bot.services import cast, roster
from bot.services.character import Character
from bot.services.studies import STUDIES
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from bot.storage.models import Status
from rules.refusal import Refusal

OUT_OF_PLAY: tuple[Status, ...] = ("retired", "dead", "deleted")


@dataclass(frozen=True)
class StatusChanged:
    name: str
    status: Status
    private: bool


@dataclass(frozen=True)
class ConfirmDeletion:
    character_id: int
    name: str


@dataclass(frozen=True)
class Kept:
    pass


class RetireCharacter(UseCase, verb="character-retire"):
    character: str = ""

    async def run(self, unit: Unit) -> StatusChanged:
        character = await cast.acting(unit, self.character)
        character.check_in_play()
        await unit.store.deselect(character.id)
        return _change(unit, character, "retired", "retires")


class AskToDelete(UseCase, reads_only=True):
    character: str = ""

    async def run(self, unit: Unit) -> ConfirmDeletion:
        character = await cast.acting(unit, self.character)
        await check_may_replace(unit, character, "delete")
        return ConfirmDeletion(character.id, character.name)


class DeleteCharacter(UseCase, verb="character-delete"):
    character_id: int

    async def run(self, unit: Unit) -> StatusChanged:
        character = cast.own(unit, await cast.by_id(unit, self.character_id))
        if character.row.status == "deleted":
            raise Refusal(f"{character.name} has already been deleted.")
        await check_may_replace(unit, character, "delete")
        await unit.store.deselect(character.id)
        character.row.deleted_as = character.row.status
        return _change(unit, character, "deleted", "is deleted")


class KeepCharacter(UseCase, verb="character-keep", reads_only=True):
    async def run(self, unit: Unit) -> Kept:
        return Kept()


class RestoreCharacter(UseCase, verb="character-restore"):
    character: str

    async def run(self, unit: Unit) -> StatusChanged:
        character = cast.own(unit, await cast.named(unit, self.character, among=OUT_OF_PLAY))
        if "dead" in (character.row.status, character.row.deleted_as):
            unit.need_storyteller("bring back the dead")
        if character.row.status == "deleted":
            await roster.check_room_for(unit, character.row)
        character.row.deleted_as = None
        return _change(unit, character, "active", "returns to play")


async def check_may_replace(unit: Unit, character: Character, doing: str) -> None:
    """Otherwise a fresh copy of the sheet would be a way out of a long sleep or a long wait."""
    if character.row.torpor:
        unit.need_storyteller(f"{doing} {character.name}, who is in torpor")
    studies = await STUDIES.every(unit, character)
    if any(study.state.schedule.waiting_until(unit.now) for study in studies):
        unit.need_storyteller(f"{doing} {character.name}, who is waiting out a training botch")


def _change(unit: Unit, character: Character, status: Status, news: str) -> StatusChanged:
    character.row.status = status
    unit.record(f"{character.name} {news}", character.audience, character_id=character.id)
    return StatusChanged(character.name, status, private=character.is_npc)
