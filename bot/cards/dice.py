"""How a roll reads, wherever it appears."""

from collections.abc import Sequence

from bot.cards.buttons import Button
from bot.cards.card import Colour, Field
from bot.cards.text import joined, plain
from bot.services.moves import PressOffer
from bot.services.rolling import RollReport
from bot.services.staging import Offered
from rules.rolls import Die, Mark, Outcome, Roll, Sum

_STYLES: dict[Mark, str] = {"miss": "{}", "hit": "**{}**", "double": "__**{}**__", "one": "~~{}~~"}


def colour(outcome: Outcome) -> Colour:
    if outcome.botch:
        return Colour.BOTCH
    return Colour.SUCCESS if outcome.successes else Colour.FAILURE


def lines(report: RollReport) -> list[str]:
    comment = f"*{plain(report.comment)}*" if report.comment else ""
    if (roll := report.roll) is None:
        return [comment, str(report.willpower or "")]
    pool = roll.pool
    spent = f"Spent {pool.willpower_cost} Willpower"
    return [
        comment,
        joined(f"🎲 {faces(roll)}", "entered" * bool(pool.entered))
        if roll.dice
        else "No dice to roll",
        _explained(pool.called, pool.dice),
        _explained("Difficulty", pool.difficulty) if pool.difficulty.parts else "",
        *map(plain, roll.workings),
        f"Specialty: {plain(pool.specialty)}" if pool.specialty else "",
        _explained("Automatic successes", pool.automatic) if pool.automatic.total else "",
        joined(spent, str(report.willpower or "")) if pool.willpower_cost else "",
        *(f"*{plain(note)}*" for note in pool.notes),
    ]


def field(report: RollReport, doing: str = "") -> Field:
    """For a card that holds several rolls."""
    name = f"{report.who}{doing}: {report.outcome}"
    return Field(name, [*lines(report), "" if report.roll else "*Rolled behind the screen*"])


def follow_ups(offers: Sequence[Offered]) -> list[Button]:
    return [Button(each.label, PressOffer(each.character_id, each.number)) for each in offers]


def faces(roll: Roll) -> str:
    first, again = _styled(roll.dice), _styled(roll.rerolls)
    return f"{first}, then {again}" if again else first


def in_words(roll: Roll) -> str:
    """The whole roll on one line of plain text."""
    pool = roll.pool
    thrown = (" ".join(str(die.face) for die in throw) for throw in (roll.dice, roll.rerolls))
    extras = (
        f"specialty {pool.specialty}" if pool.specialty else "",
        f"{pool.automatic.total} automatic" if pool.automatic.total else "",
        "Willpower" if pool.willpower else "",
        "entered" if pool.entered else "",
    )
    made_of = f"{pool.called} {pool.dice}" if pool.dice.is_bare else str(pool.dice)
    made_of += f" at difficulty {pool.difficulty.total}" if pool.difficulty.parts else ""
    terms = ", ".join((made_of, *filter(None, extras)))
    return ". ".join((f"{terms} [{', then '.join(filter(None, thrown))}]", *roll.workings))


def _styled(dice: tuple[Die, ...]) -> str:
    return "\N{EN SPACE}".join(_STYLES[die.mark].format(die.face) for die in dice)


def _explained(label: str, figure: Sum) -> str:
    parts = "" if figure.is_bare else f": {plain(str(figure))}"
    return f"{label} {figure.total}{parts}"
