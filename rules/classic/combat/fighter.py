"""One combatant: their initiative, blood and actions this round, and what lasts beyond it."""

from dataclasses import dataclass, replace

from rules.classic.feats.check import Check
from rules.classic.house_rules import HouseRules
from rules.classic.sheet import Sheet
from rules.names import key
from rules.refusal import Refusal
from rules.rolls import Part


@dataclass(frozen=True)
class Action:
    text: str
    # Its share, where several actions split one pool.
    dice: int | None = None
    taken: bool = False


@dataclass(frozen=True, kw_only=True)
class Fighter:
    # Whom to tell when it is an NPC's turn.
    brought_by: int
    # A quick NPC, who exists only for this fight.
    is_extra: bool = False
    present: bool = True
    prone: bool = False
    disarmed: bool = False
    held_by: int | None = None

    die: int = 0
    # Dexterity + Wits, which breaks ties.
    rating: int = 0
    adjustment: int = 0

    blood_declared: bool = False
    blood_spent: int = 0
    potence: bool = False
    # Dots turned into actions, which no longer add dice.
    celerity_spent: int = 0
    extra_actions: int = 0
    extras_taken: int = 0

    actions: tuple[Action, ...] = ()
    all_out: bool = False
    healing: bool = False
    defences: int = 0
    yielded: bool = False
    done: bool = False

    @property
    def initiative(self) -> int:
        return self.die + self.rating + self.adjustment

    @property
    def has_acted(self) -> bool:
        return bool(self.defences or self.extras_taken) or any(each.taken for each in self.actions)

    @property
    def actions_left(self) -> int:
        return 0 if self.all_out or self.healing else sum(not each.taken for each in self.actions)

    @property
    def extras_left(self) -> int:
        return 0 if self.healing else self.extra_actions - self.extras_taken

    @property
    def can_defend(self) -> bool:
        return self.held_by is None and bool(self.all_out or self.actions_left or self.extras_left)

    def in_a_new_round(self, sheet: Sheet, rules: HouseRules, die: int) -> "Fighter":
        adjustment = sheet.dots("Celerity") - sheet.health.level.penalty
        return Fighter(
            brought_by=self.brought_by,
            is_extra=self.is_extra,
            present=self.present,
            prone=self.prone,
            disarmed=self.disarmed,
            held_by=self.held_by,
            die=die,
            rating=sheet.rating("Dexterity") + sheet.dots("Wits"),
            adjustment=adjustment if rules.initiative == "adjusted" else 0,
            blood_declared=not sheet.blood,
        )

    def spending(self, blood: int, sheet: Sheet) -> "Fighter":
        rate = sheet.vitae.per_turn
        if self.blood_spent + blood > rate:
            raise Refusal(
                f"That needs {blood} blood. The limit is {rate} a turn, and {self.blood_spent} has "
                "been spent in this one."
            )
        return replace(self, blood_spent=self.blood_spent + blood)

    def powered(self, check: Check, rules: HouseRules) -> Check:
        """With what this round's blood has bought, and what it has cost."""
        loses_dice = rules.physical_disciplines == "dice" and "Dexterity" in check.pool
        check = check.plus_dice("Celerity spent", -self.celerity_spent * loses_dice)
        return replace(check, potence_bought=self.potence)

    def acting(self, check: Check, name: str, rules: HouseRules) -> tuple["Fighter", Check]:
        """Use up an action: the one declared by that name, else the next, else Celerity's."""
        check = self.powered(check, rules)
        if not self.actions_left:
            return replace(self, extras_taken=self.extras_taken + 1), check
        waiting = [place for place, each in enumerate(self.actions) if not each.taken]
        named = (place for place in waiting if key(name).startswith(key(self.actions[place].text)))
        place = next(named, waiting[0])
        actions = list(self.actions)
        actions[place] = replace(actions[place], taken=True)

        if (share := actions[place].dice) is not None:
            bonus = sum(max(0, part.value) for part in check.dice)
            check = check.capped(Part("split", share + bonus))
        elif len(actions) > 1:
            check = check.plus_dice("several actions", len(waiting) - 2 * len(actions))
        return replace(self, actions=tuple(actions)), check

    def defending(self, check: Check, name: str, rules: HouseRules) -> tuple["Fighter", Check]:
        if not self.all_out:
            return self.acting(check, name, rules)
        check = self.powered(check, rules).plus_dice("earlier defences", -self.defences)
        return replace(self, defences=self.defences + 1), check
