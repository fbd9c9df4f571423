"""Throwing the open-ended d100, with Willpower dice and Hunger dice."""

from dataclasses import replace

from rules.rolemaster import tables
from rules.rolemaster.tables import SUCCESS
from rules.rolls import Dice, Die, Outcome, Pool, Roll

HIGH, LOW = 96, 5
MOST_WILLPOWER_DICE = 3

# The keys of `Pool.terms`. The first three come from the sheet, and the others from the throw.
HUNGER_DICE, WILLPOWER_DICE, SURGE = "hunger dice", "willpower dice", "surge"
VALUE, BOOST, MESSY, BESTIAL = "value", "boost", "messy", "bestial"
CAN_BE_AMENDED = "amendable"


def roll(pool: Pool, dice: Dice) -> Roll:
    faces = [dice.randint(1, 100)]
    if faces[0] >= HIGH or faces[0] <= LOW:
        faces.append(dice.randint(1, 100))
        while faces[-1] >= HIGH:
            faces.append(dice.randint(1, 100))
    first, *chain = faces
    value = first - sum(chain) if first <= LOW else sum(faces)
    thrown = Roll(
        _noting(pool, VALUE, value),
        (Die(first, "hit" if first >= HIGH else "one" if first <= LOW else "miss"),),
        tuple(Die(face, "miss") for face in chain),
        outcome_of(value + pool.dice.total),
        (f"Open-ended, for a roll of {value}",) * bool(chain)
        + ("An unmodified 66: an Unusual Event",) * (first == tables.UNUSUAL_EVENT),
    )
    if pool.willpower and willpower_dice(thrown):
        thrown = boost(thrown, dice)
    elif pool.willpower:
        thrown = _told(thrown, "Willpower had no die to add, and is not spent")
    return with_margin(throw_hunger(thrown, dice))


def outcome_of(total: int) -> Outcome:
    """A success counts once, and once more for each full 10 past it."""
    return Outcome(max(0, (total - SUCCESS) // 10 + 1), total=total, band=tables.band(total))


def willpower_dice(thrown: Roll) -> int:
    terms = thrown.pool.terms
    return 0 if BOOST in terms else dice_within(terms[WILLPOWER_DICE], terms[VALUE])


def dice_within(most: int, value: int) -> int:
    """They can never carry the roll itself past 100."""
    return max(0, min(most, (100 - value) // 10))


def boost(thrown: Roll, dice: Dice) -> Roll:
    faces = [dice.randint(1, 10) for _ in range(willpower_dice(thrown))]
    pool = _noting(thrown.pool, BOOST, sum(faces))
    pool = replace(pool, willpower=True, willpower_cost=pool.willpower_cost + 1)
    boosted = replace(thrown, pool=pool, outcome=outcome_of(thrown.outcome.score + sum(faces)))
    return _told(boosted, f"Willpower dice {_spaced(faces)}: +{sum(faces)}")


def throw_hunger(thrown: Roll, dice: Dice) -> Roll:
    first, succeeds = thrown.dice[0].face, thrown.outcome.successes > 0
    if not (first >= HIGH if succeeds else first <= LOW):
        return thrown
    if not (faces := [dice.randint(1, 10) for _ in range(thrown.pool.terms[HUNGER_DICE])]):
        return thrown
    mark, fatal, name = (
        (MESSY, 10, "messy critical") if succeeds else (BESTIAL, 1, "bestial failure")
    )
    marked = replace(thrown, pool=_noting(thrown.pool, mark, int(fatal in faces)))
    return _told(marked, f"Hunger dice {_spaced(faces)}" + f": a {name}" * (fatal in faces))


def beast_in(thrown: Roll) -> str:
    """`MESSY`, `BESTIAL` or nothing. A failure that Willpower has mended is not bestial."""
    mark = MESSY if thrown.outcome.successes else BESTIAL
    return mark if thrown.pool.terms.get(mark) else ""


def with_margin(thrown: Roll) -> Roll:
    others = tuple(line for line in thrown.workings if not line.startswith("Margin"))
    margin = thrown.outcome.successes - 1
    return replace(thrown, workings=others + (f"Margin {margin}",) * (margin >= 0))


def _noting(pool: Pool, term: str, value: int) -> Pool:
    return replace(pool, terms=pool.terms | {term: value})


def _told(thrown: Roll, line: str) -> Roll:
    return replace(thrown, workings=(*thrown.workings, line))


def _spaced(faces: list[int]) -> str:
    return " ".join(map(str, faces))
