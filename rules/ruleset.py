"""What the shared commands ask of a game. A new game implements this and joins `catalog`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from rules.gametime import Span
from rules.policy import Finding, Policy
from rules.rolls import Dice, Pool, Roll, RollRequest
from rules.sheet_view import DamageType, SheetView
from rules.statements import Reading, SheetWords, Statement
from rules.torpor import Cause

S = TypeVar("S")

Kind = Literal["vampire", "ghoul", "mortal"]
Resource = Literal["willpower", "blood"]
Fate = Literal["torpor", "death"]


@dataclass(frozen=True)
class Change(Generic[S]):
    """A sheet after something befell it, and what the table should know."""

    sheet: S
    summary: str
    notes: tuple[str, ...] = ()
    fate: Fate | None = None
    # Some healing costs more the second time in a day.
    used_days_rest: bool = False


@dataclass(frozen=True)
class Purchase(Generic[S]):
    trait: str
    dots: int
    cost: int
    sheet: S
    needs_training: bool = False


class Ruleset(Protocol[S]):
    """One game under one server's house rules. `S` is its kind of sheet.

    Every method is pure, and raises `Refusal` for what the game forbids.
    """

    @property
    def title(self) -> str: ...
    @property
    def sheet_type(self) -> type[S]: ...
    @property
    def sheet_words(self) -> SheetWords: ...
    @property
    def house_rules(self) -> Mapping[str, str]: ...
    @property
    def botch_ends_extended(self) -> bool: ...

    def new_sheet(self, kind: Kind, clan: str, generation: int | None) -> S: ...
    def edit(self, sheet: S, statements: Sequence[Statement], *, by_storyteller: bool) -> S:
        """Apply all of the statements, or refuse."""

    def read(
        self, statements: Sequence[Statement], kind: Kind, *, by_storyteller: bool
    ) -> Reading[S]:
        """Build a new sheet from the statements that make sense, and report the others."""

    def check(self, sheet: S, *, by_storyteller: bool) -> None:
        """Refuse a sheet from outside that edits could not have made."""

    def build_of(self, sheet: S) -> S:
        """The sheet without what changes in play. This is what a storyteller approves."""

    def review(
        self, sheet: S, policy: Policy, player_names: Sequence[str]
    ) -> tuple[Finding, ...]: ...
    def next_dot(self, sheet: S, trait: str, *, by_storyteller: bool) -> Purchase[S]: ...
    def view(self, sheet: S) -> SheetView: ...

    def complete_pool(self, sheet: S | None, typed: str) -> list[str]: ...
    def specialties(self, sheet: S) -> list[str]: ...
    def build_pool(self, sheet: S | None, request: RollRequest) -> Pool: ...
    def pay_for(self, sheet: S, pool: Pool) -> S: ...
    def roll(self, pool: Pool, dice: Dice) -> Roll: ...

    def spend(self, sheet: S, resource: Resource, amount: int) -> Change[S]: ...
    def gain(self, sheet: S, resource: Resource, amount: int) -> Change[S]: ...
    def damage(self, sheet: S, amount: int, kind: DamageType, *, torpid: bool) -> Change[S]: ...
    def heal(
        self, sheet: S, amount: int, kind: DamageType | None, *, free: bool, rested_today: bool
    ) -> Change[S]: ...

    def go_hungry(self, sheet: S, nights: int) -> tuple[S, int | None]:
        """After so many nights unfed, and the one on which they starve into torpor, if any."""

    def kind_of(self, sheet: S) -> Kind: ...
    def is_undead(self, sheet: S) -> bool: ...
    def is_incapacitated(self, sheet: S) -> bool: ...
    def torpor_term(self, sheet: S) -> Span: ...
    def enter_torpor(self, sheet: S, cause: Cause) -> S: ...
    def try_to_rise(self, sheet: S) -> tuple[S, RollRequest]:
        """Pay for an attempt, and say what to roll."""

    def risen(self, sheet: S, cause: Cause) -> S: ...
