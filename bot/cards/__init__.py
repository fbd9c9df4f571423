"""From a result to what is shown. Cards print what they are given, and never recompute."""

from bot.cards import (  # noqa: F401 - each module registers its results with `render`
    characters,
    chases,
    combat,
    config,
    consent,
    extended,
    feats,
    log,
    rolls,
    sheets,
    torpor,
    tracks,
    training,
)
from bot.cards.card import Card, render

__all__ = ["Card", "render"]
