"""From a result to what is shown. Cards print what they are given, and never recompute."""

from bot.cards import (  # noqa: F401 - each module registers its results with `render`
    approvals,
    characters,
    chases,
    clock,
    combat,
    config,
    consent,
    extended,
    feats,
    log,
    macros,
    notices,
    odds,
    privacy,
    requests,
    rolls,
    sheets,
    storyteller,
    torpor,
    tracks,
    training,
    weeklies,
    xp,
)
from bot.cards.card import Card, render

__all__ = ["Card", "render"]
