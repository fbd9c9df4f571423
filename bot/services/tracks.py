"""Willpower, blood and health."""

from dataclasses import dataclass, replace
from typing import Any

from bot.services import cast, sleep
from bot.services.character import Character
from bot.services.combat import exertion
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from rules.ruleset import Change, Resource
from rules.sheet_view import DamageType, SheetView
from rules.torpor import Torpor


@dataclass(frozen=True)
class TrackChanged:
    headline: str
    notes: tuple[str, ...]
    view: SheetView
    # What has just become of them, if anything: `falls into torpor`.
    fate: str
    torpor: Torpor | None
    private: bool


@dataclass(frozen=True)
class Befell:
    """What the table sees of an NPC's fate."""

    news: str


class Spend(UseCase, verb="spend"):
    resource: Resource
    amount: int
    character: str = ""

    async def run(self, unit: Unit) -> TrackChanged:
        character = await cast.acting(unit, self.character)
        character.check_can_act()
        change = character.ruleset.spend(character.sheet, self.resource, self.amount)
        if self.resource == "blood":
            await exertion.charge_blood(unit, character, self.amount)
        return apply(unit, character, change)


class Gain(UseCase, verb="gain"):
    resource: Resource
    amount: int
    character: str = ""

    async def run(self, unit: Unit) -> TrackChanged:
        character = await cast.acting(unit, self.character)
        character.check_in_play()
        change = character.ruleset.gain(character.sheet, self.resource, self.amount)
        return apply(unit, character, change, fed=self.resource == "blood")


class TakeDamage(UseCase, verb="damage"):
    amount: int
    kind: DamageType
    character: str = ""

    async def run(self, unit: Unit) -> TrackChanged:
        character = await cast.subject(unit, self.character)
        wish = f"to deal {self.amount} {self.kind} damage to {character.name}"
        unit.ask_leave(wish, character.owner_id)
        character.check_in_play()
        change = character.ruleset.damage(
            character.sheet, self.amount, self.kind, torpid=bool(character.row.torpor)
        )
        return apply(unit, character, change)


class Heal(UseCase, verb="heal"):
    amount: int = 1
    kind: DamageType | None = None
    free: bool = False
    character: str = ""

    async def run(self, unit: Unit) -> TrackChanged:
        character = await cast.acting(unit, self.character)
        if self.free:
            unit.need_storyteller("waive the cost of healing")
            character.check_in_play()
        else:
            character.check_can_act()
        rested = character.row.mended_on == unit.today
        change = character.ruleset.heal(
            character.sheet, self.amount, self.kind, free=self.free, rested_today=rested
        )
        if not self.free:
            blood = character.sheet.blood - change.sheet.blood
            if await exertion.charge_healing(
                unit, character, blood, needs_rest=change.used_days_rest
            ):
                change = replace(change, notes=("It takes the whole round.",))
        if change.used_days_rest:
            character.row.mended_on = unit.today
        return apply(unit, character, change)


def apply(
    unit: Unit, character: Character, change: Change[Any], *, fed: bool = False
) -> TrackChanged:
    character.write(change.sheet)
    fate = ""
    if change.fate == "death":
        fate = "meets Final Death" if character.ruleset.is_undead(change.sheet) else "dies"
        character.row.status, character.row.torpor, character.row.staked = "dead", None, False
    elif change.fate == "torpor" and not sleep.is_down_with_wounds(character):
        fate = "falls into torpor"
        sleep.fall(unit, character, "wounds", unit.today)
    elif fed and sleep.wake_if_fed(character):
        fate = "wakes from torpor"

    headline = f"{character.name} {change.summary}"
    text = f"{headline} and {fate}" if fate else headline
    unit.record(text, character.audience, character_id=character.id)
    if fate and character.is_npc:
        unit.record(f"{character.name} {fate}", character_id=character.id)
        unit.afterwords.append(Befell(f"{character.name} {fate}"))
    return TrackChanged(
        headline, change.notes, character.view, fate, character.row.torpor, character.is_npc
    )
