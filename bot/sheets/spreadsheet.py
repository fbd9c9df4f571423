"""Finding characters in a grid: under column headings, a row or a column each, or as on paper."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bot.sheets.draft import Draft
from bot.sheets.grids import Grid
from bot.sheets.scanner import scan
from rules.names import key
from rules.statements import NAME_FIELDS, SheetWords

_ROLES = {
    **dict.fromkeys(
        ("trait", "traits", "traitname", "stat", "field", "label", "attribute", "name"), "label"
    ),
    **dict.fromkeys(
        ("rating", "ratings", "value", "dots", "score", "level", "rank", "bonus"), "value"
    ),
    **dict.fromkeys(("specialty", "specialties", "speciality", "specialities", "spec"), "note"),
    **dict.fromkeys(("category", "group", "section", "type"), "heading"),
    **dict.fromkeys(("character", "npc"), "whose"),
}
_NUMBER = re.compile(
    r"[+-]?[0-9]{1,3}(?:th)?(?: ?(?:/|of) ?[0-9]{1,3})?(?: ?\(.*\))?", re.IGNORECASE
)
_FILLED, _EMPTY = "●•⬤⚫■◼★xX*", "○◦◯⚪□◻☐☆oO"
_DOTS = re.compile(rf"[{re.escape(_FILLED + _EMPTY)} ]+")
_TICKS = {"true": "●", "false": "○"}
_TRAITS_IN_A_HEADER = 3


def read(grid: Grid, words: SheetWords) -> list[Draft]:
    for place, row in enumerate(grid):
        roles = {
            _ROLES[key(cell)]: n
            for n, cell in reversed(list(enumerate(row)))
            if key(cell) in _ROLES
        }
        if (
            {"label", "value"} <= roles.keys()
            and sum(map(bool, row)) < 2 * len(roles) + 1
            and not _repeats(row)
        ):
            return _by_headings(grid[:place], grid[place + 1 :], roles, words)
        if _heads_characters(row, words):
            return [_paired(row, each, words) for each in grid[place + 1 :] if each != row]
    columns = [list(column) for column in zip_longest(*grid, fillvalue="") if any(column)]
    if _has_a_column_each(columns, words):
        return [_paired(columns[0], each, words) for each in columns[1:]]
    return [_as_on_paper(grid, words)]


def _repeats(row: list[str]) -> bool:
    """Several tables side by side are read as on paper."""
    return [_ROLES.get(key(cell)) for cell in row].count("value") > 1


def _is_label(cell: str, words: SheetWords) -> bool:
    return any(
        key(cell) in each
        for each in (words.traits, words.text_fields, words.rated_fields, words.headings)
    )


def _is_rating(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell) or _DOTS.fullmatch(cell)) or cell.lower() in _TICKS


def _heads_characters(row: list[str], words: SheetWords) -> bool:
    traits = sum(key(cell) in words.traits for cell in row)
    return (
        traits >= _TRAITS_IN_A_HEADER
        and any(key(cell) in NAME_FIELDS for cell in row)
        and not any(map(_is_rating, row))
    )


def _has_a_column_each(columns: Grid, words: SheetWords) -> bool:
    place = next((n for n, cell in enumerate(columns[0]) if key(cell) in NAME_FIELDS), None)
    if place is None or len(columns) < 3:
        return False
    names = [column[place] for column in columns[1:]]
    are_named = all(name and not _is_label(name, words) for name in names)
    return are_named and all(any(map(_is_rating, column)) for column in columns[1:])


def _by_headings(above: Grid, rows: Grid, roles: dict[str, int], words: SheetWords) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    whose = heading = ""
    for row in rows:
        cell = defaultdict(
            str, {role: row[place] for role, place in roles.items() if place < len(row)}
        )
        if _ROLES.get(key(cell["value"])) == "value":
            continue
        starts_another = (
            key(cell["label"]) in NAME_FIELDS and whose in drafts and drafts[whose].name
        )
        whose = cell["whose"] or (
            cell["value"] if starts_another and "whose" not in roles else whose
        )
        draft = drafts.setdefault(whose, Draft(cell["whose"]))
        if key(cell["label"]) in words.headings and not cell["value"]:
            heading = cell["label"]
        elif cell["label"] and (cell["value"] or heading or cell["heading"]):
            _say(
                draft, cell["label"], cell["value"], words, cell["heading"] or heading, cell["note"]
            )
        elif not _is_label(cell["label"], words):
            draft.leave_out(", ".join(filter(None, row)))
    found = list(drafts.values()) or [Draft()]
    preamble = _as_on_paper(above, words)
    found[0].name, found[0].statements[:0] = found[0].name or preamble.name, preamble.statements
    return found


def _paired(labels: list[str], values: list[str], words: SheetWords) -> Draft:
    draft = Draft()
    for label, value in zip_longest(labels, values, fillvalue=""):
        if key(label) in words.headings and value and not _is_rating(value):
            draft.statements += scan(f"{label}: {value}", words)
        elif value:
            _say(draft, label, value, words)
    return draft


def _as_on_paper(grid: Grid, words: SheetWords) -> Draft:
    draft = Draft()
    headings: dict[int, str] = {}
    for row in grid:
        for column, label, value, note in _entries(row, words):
            if key(label) in words.headings and not value:
                headings[column] = label
                continue
            heading = (
                headings[max(over)] if (over := [n for n in headings if n <= column + 1]) else ""
            )
            if value:
                _say(draft, label, value, words, heading, note)
            elif not (_is_label(label, words) or key(label) in _ROLES):
                _take(draft, f"{heading}\n{label}", words)
    return draft


def _entries(row: list[str], words: SheetWords) -> Iterator[tuple[int, str, str, str]]:
    """Each label with its column, and the value and the specialty beside it."""
    cells = [(column, cell) for column, cell in enumerate(row) if cell][::-1]

    def next_is(test: str, depth: int = 1) -> bool:
        cell = cells[-depth][1] if len(cells) >= depth else ""
        is_text = bool(cell) and not _is_rating(cell) and not _is_label(cell, words)
        return is_text if test == "text" else _is_rating(cell)

    while cells:
        column, label = cells.pop()
        value = note = ""
        if key(label) in words.text_fields and next_is("text"):
            value = cells.pop()[1]
        elif key(label) not in words.headings or key(label) in words.rated_fields:
            if (
                key(label) in words.traits
                and next_is("text")
                and next_is("rating", 2)
                and cells[-1][0] == column + 1
            ):
                note = cells.pop()[1]
            while next_is("rating") and not _NUMBER.fullmatch(value):
                last, cell = cells.pop()
                value += _TICKS.get(cell.lower(), cell)
            if value and next_is("text") and not next_is("rating", 2) and cells[-1][0] == last + 1:
                note = cells.pop()[1]
        yield column, label, value, note


def _say(
    draft: Draft, label: str, value: str, words: SheetWords, heading: str = "", note: str = ""
) -> None:
    label = label.rstrip(":= ")
    if key(label) in NAME_FIELDS:
        draft.name = draft.name or value
    elif key(label) in words.text_fields and not (
        key(label) in words.rated_fields and value[-1:].isdigit()
    ):
        draft.detail(label, value)
    else:
        if _DOTS.fullmatch(value) and key(label) != "generation":
            value = str(sum(mark in _FILLED for mark in value))
        first = len(draft.statements)
        known = heading if key(heading) in words.headings else ""
        _take(draft, f"{known}\n{label}{f': {value}' if value else ''}", words)
        if note and len(draft.statements) == first + 1:
            draft.statements[first] = replace(draft.statements[first], note=note.strip("()"))


def _take(draft: Draft, text: str, words: SheetWords) -> None:
    for statement in scan(text, words):
        if key(statement.label) in NAME_FIELDS and statement.text is not None:
            draft.name = draft.name or statement.text
        else:
            draft.statements.append(statement)
