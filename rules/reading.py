"""Many statements at once: an import takes what it can, and reports the rest."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rules.names import key
from rules.refusal import Refusal
from rules.statements import Reading, Statement, Unread

S = TypeVar("S")


def take_what_fits(
    sheet: S,
    statements: Sequence[Statement],
    precedence: Callable[[Statement], int],
    apply: Callable[[S, Statement], S],
) -> Reading[S]:
    """`apply` refuses a statement that makes no sense, or leaves the sheet past its limits."""
    unread: dict[Statement, str] = {}
    understood: dict[tuple[str, bool, int], Statement] = {}
    for statement in sorted(statements, key=precedence):
        subject = (key(statement.label), statement.text is None, precedence(statement))
        try:
            candidate = apply(sheet, statement)
            if subject in understood and candidate != sheet:
                raise Refusal(f"It contradicts “{understood[subject].source}”.")
        except Refusal as refusal:
            says_something = statement.rating is not None or statement.text is not None
            unread[statement] = refusal.reason if says_something else ""
        else:
            sheet = candidate
            understood[subject] = statement
    left_out = tuple(Unread(each.source, unread[each]) for each in statements if each in unread)
    return Reading(sheet, len(understood), left_out)
