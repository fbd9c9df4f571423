"""What is asked of the dice and what comes back, in terms that every ruleset shares."""

from dataclasses import dataclass
from typing import Literal, Protocol

from rules.english import count

MOST_DICE = 100
LONGEST_COMMENT = 500

# Why wounds stay off a pool: a Willpower point buys that, or the roll is one they never touch.
WoundWaiver = Literal["willpower", "free"]
Purpose = Literal["action", "damage", "soak"]
Mark = Literal["miss", "hit", "double", "one"]


class Dice(Protocol):
    def randint(self, a: int, b: int, /) -> int: ...


@dataclass(frozen=True)
class Part:
    label: str
    value: int


@dataclass(frozen=True)
class Sum:
    """A figure that remembers where it came from."""

    parts: tuple[Part, ...] = ()

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)

    def plus(self, *parts: Part) -> "Sum":
        return Sum(self.parts + tuple(part for part in parts if part.value))

    def at_most(self, limit: Part) -> "Sum":
        return self.plus(Part(limit.label, min(0, limit.value - self.total)))

    def at_least(self, limit: Part) -> "Sum":
        return self.plus(Part(limit.label, max(0, limit.value - self.total)))

    @property
    def is_bare(self) -> bool:
        """Whether the parts would only repeat the total."""
        return len(self.parts) == 1 and not self.parts[0].label

    def __str__(self) -> str:
        words = (
            word
            for part in self.parts
            for word in ("-" if part.value < 0 else "+", part.label, str(abs(part.value)))
        )
        return " ".join(filter(None, words)).removeprefix("+ ")


@dataclass(frozen=True, kw_only=True)
class RollRequest:
    pool: str
    difficulty: int | None = None
    specialty: str = ""
    willpower: bool = False
    automatic: int = 0
    comment: str = ""
    ignore_wounds: WoundWaiver | None = None
    # What the situation adds: a chase's fatigue, a teacher's skill, a car's Maneuver.
    dice_modifiers: tuple[Part, ...] = ()
    difficulty_modifiers: tuple[Part, ...] = ()
    dice_limits: tuple[Part, ...] = ()
    may_be_empty: bool = False
    least_difficulty: int = 0
    purpose: Purpose = "action"
    # Blood turns Potence into automatic successes: for this roll, or already for the turn.
    potence: Literal["buy", "bought"] | None = None


# No wishes of the player's own.
AS_USUAL = RollRequest(pool="")


@dataclass(frozen=True, kw_only=True)
class Pool:
    """A request resolved against a sheet, ready to throw."""

    dice: Sum
    difficulty: Sum
    automatic: Sum = Sum()
    specialty: str = ""
    willpower: bool = False
    willpower_cost: int = 0
    comment: str = ""
    notes: tuple[str, ...] = ()
    purpose: Purpose = "action"
    blood_cost: int = 0

    @property
    def base_difficulty(self) -> int:
        return self.difficulty.parts[0].value


@dataclass(frozen=True)
class Outcome:
    successes: int
    botch: bool = False

    def __str__(self) -> str:
        if self.botch:
            return "Botch"
        return count(self.successes, "success") if self.successes else "Failure"


@dataclass(frozen=True)
class Die:
    face: int
    mark: Mark


@dataclass(frozen=True)
class Roll:
    pool: Pool
    dice: tuple[Die, ...]
    rerolls: tuple[Die, ...]
    outcome: Outcome
