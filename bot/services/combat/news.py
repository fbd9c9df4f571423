"""A small step in a fight."""

from dataclasses import dataclass


@dataclass(frozen=True)
class News:
    text: str
    detail: str = ""
    # It takes the place of the cue that asked for it, if a button on that was pressed.
    answers_cue: bool = False
