"""Throwing a pool of d10s and counting its successes."""

from collections.abc import Sequence
from dataclasses import replace

from rules.classic.house_rules import HouseRules
from rules.rolls import Dice, Die, Outcome, Pool, Roll


def roll(pool: Pool, rules: HouseRules, dice: Dice) -> Roll:
    faces = [dice.randint(1, 10) for _ in range(pool.dice.total)]
    rerolls: list[int] = []
    owed = faces.count(10) if _tens_do("reroll", pool, rules) else 0
    while owed:
        rerolls.append(dice.randint(1, 10))
        owed -= rerolls[-1] != 10
    return score(pool, rules, faces, rerolls)


def score(pool: Pool, rules: HouseRules, faces: Sequence[int], rerolls: Sequence[int] = ()) -> Roll:
    if pool.purpose != "action":
        ones_cancel = rules.ones_cancel if rules.damage_ones == "on" else "off"
        rules = replace(rules, botch="never", ones_cancel=ones_cancel)
    ones_matter = rules.ones_cancel != "off" or rules.botch != "never"
    ones_count = ones_matter and not (pool.specialty and rules.specialty == "ignore-ones")
    first = tuple(_read(face, pool, rules, ones_count=ones_count) for face in faces)
    again = tuple(_read(face, pool, rules, ones_count=False) for face in rerolls)
    marks = [die.mark for die in first + again]
    rolled = marks.count("hit") + 2 * marks.count("double")
    return Roll(pool, first, again, _outcome(rolled, marks.count("one"), pool, rules))


def _tens_do(effect: str, pool: Pool, rules: HouseRules) -> bool:
    return rules.tens == effect or (bool(pool.specialty) and rules.specialty == effect)


def _read(face: int, pool: Pool, rules: HouseRules, *, ones_count: bool) -> Die:
    if face == 10 and _tens_do("double", pool, rules):
        return Die(face, "double")
    if face >= pool.difficulty.total:
        return Die(face, "hit")
    return Die(face, "one" if face == 1 and ones_count else "miss")


def _outcome(rolled: int, ones: int, pool: Pool, rules: HouseRules) -> Outcome:
    willpower = rules.willpower if pool.willpower else None
    exposed = rolled + (willpower == "cancellable")
    safe = int(willpower == "uncancellable")
    if rules.ones_cancel == "rolled-only":
        safe += pool.automatic.total
    else:
        exposed += pool.automatic.total

    cancelled = 0 if rules.ones_cancel == "off" else min(ones, exposed)
    if successes := exposed - cancelled + safe:
        return Outcome(successes)
    if rules.botch == "never" or willpower == "three-dice":
        return Outcome(0)
    if rules.botch == "more-ones":
        return Outcome(0, botch=ones > exposed)
    return Outcome(0, botch=ones > 0 and exposed == 0)
