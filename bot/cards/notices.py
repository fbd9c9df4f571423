"""The two ways a command can fail."""

from bot.cards.card import Card
from bot.cards.text import moment, plain
from rules.refusal import Refusal


def refusal(refused: Refusal) -> Card:
    opens = f" You can try again on {moment(refused.until)}." if refused.until else ""
    return Card(content=plain(refused.reason) + opens, private=True)


def apology(reference: str) -> Card:
    return Card(
        content="Sorry, something went wrong on my side. Check `/log show` before you try again. "
        f"Whoever runs the bot can find the cause under `{reference}`.",
        private=True,
    )
