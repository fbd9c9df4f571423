"""Something that the bot says unasked. It is stored until it has been delivered."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

# As many mentions as one message has room for.
MOST_PINGED = 80


@dataclass(frozen=True)
class Offer:
    """A button."""

    label: str
    verb: str
    arguments: Any


@dataclass(frozen=True)
class Notice:
    title: str
    # Plain text.
    lines: tuple[str, ...]
    user_ids: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    deadline: datetime | None = None
