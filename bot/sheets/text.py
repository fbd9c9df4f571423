"""A sheet as people post it: a stat block, a chat message, a text file."""

from dataclasses import dataclass
from typing import Any

from bot.sheets import markup
from bot.sheets.ratings import is_name
from bot.sheets.scanner import scan
from rules.catalog import RULESETS, RulesetName, ruleset_named
from rules.names import key
from rules.refusal import Refusal
from rules.ruleset import Kind, Ruleset
from rules.statements import NAME_FIELDS, Reading, Statement


@dataclass(frozen=True)
class TextSheet:
    # Empty if the text gives none.
    name: str
    reading: Reading[Any]


def read(text: str, ruleset: Ruleset[Any], kind: Kind, *, by_storyteller: bool) -> TextSheet:
    name, statements = _take_name(text, scan(text, ruleset.sheet_words))
    reading = ruleset.read(statements, kind, by_storyteller=by_storyteller)
    if not reading.understood:
        raise Refusal(
            "Nothing in that text reads as a character sheet. Write traits like Dexterity 4 or "
            "Brawl ●●, and details like Clan: Toreador."
        )
    return TextSheet(name, reading)


def game_of(text: str, usual: RulesetName) -> RulesetName:
    """The usual one, unless the text has all of another's telltale words."""
    letters = "".join(filter(str.isalpha, text.lower()))
    for name in (usual, *RULESETS):
        telltales = ruleset_named(name).sheet_words.telltales
        if any(all(word in letters for word in words) for words in telltales):
            return name
    return usual


def _take_name(text: str, statements: list[Statement]) -> tuple[str, list[Statement]]:
    """A `Name:` field, or else the title on the first line."""
    fields = [
        each for each in statements if key(each.label) in NAME_FIELDS and each.text is not None
    ]
    names = {each.text for each in fields if each.text}
    if len(names) > 1:
        raise Refusal("That text has more than one Name. Import one character at a time.")
    statements = [each for each in statements if each not in fields]
    if names or not statements:
        return "".join(names), statements

    first_line = next(line for line in text.splitlines() if key(markup.strip(line)[0]))
    title, first = markup.strip(first_line)[0], statements[0]
    is_title = first_line.lstrip().startswith("#") or (first.rating is None and first.text is None)
    if is_title and key(first.source) == key(title) and is_name(title) and ":" not in title:
        return title, statements[1:]
    return "", statements
