"""Statements whose meaning depends on the others beside them."""

from collections.abc import Sequence
from dataclasses import replace

from rules.classic.editing import PATH_NAME, sets_generation
from rules.classic.sheet import Sheet
from rules.names import key
from rules.statements import Statement

# Printed sheets have a slot for each of a pair, and the unused one is left at zero.
_ALTERNATIVES = (
    {"conscience", "conviction"},
    {"selfcontrol", "instinct", "instincts"},
    {"humanity", "path"},
)
_PATHS_OF_MAGIC = {
    key(f"Path of {name}") for name in ("Blood", "Conjuring", "Corruption", "Mars", "Technomancy")
}


def settle(statements: Sequence[Statement], sheet: Sheet) -> list[Statement]:
    rated = {_slot(each) for each in statements if each.rating}
    is_magician = "thaumaturgy" in rated or bool(sheet.dots("Thaumaturgy"))
    generations = [each.rating or 0 for each in statements if sets_generation(each)]

    settled = []
    for each in statements:
        slot, name = _slot(each), each.text or each.label
        if each.rating == 0 and any(slot in pair and pair & rated for pair in _ALTERNATIVES):
            continue
        is_magic = "humanity" in rated or (is_magician and key(name) in _PATHS_OF_MAGIC)
        if (
            slot == "path"
            and each.rating
            and key(name) != "path"
            and is_magic
            and each.heading != "morality"
        ):
            each = replace(each, label=name, text=None, heading="custom")
        elif sets_generation(each) and (each.rating or 0) <= 5 < max(generations):
            each = replace(each, note="background")
        settled.append(each)
    return settled


def _slot(statement: Statement) -> str:
    return "path" if PATH_NAME.match(statement.label) else key(statement.label)
