"""Slash commands. Each reads its options, names one use case, and hands it to the responder."""

from typing import Any

from discord import app_commands

from bot.commands import (
    attack,
    character,
    chase,
    clock,
    combat,
    config,
    extended,
    feats,
    help,
    log,
    moves,
    roll,
    storyteller,
    torpor,
    tracks,
    training,
    weekly,
    xp,
)

ALL: tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...] = (
    roll.roll,
    roll.resist,
    character.group,
    tracks.willpower,
    tracks.blood,
    tracks.damage,
    tracks.heal,
    extended.group,
    chase.group,
    combat.group,
    attack.attack,
    attack.weapon_group,
    feats.physical,
    feats.mental,
    feats.device,
    feats.social,
    *feats.standalone,
    feats.hack,
    *moves.groups,
    clock.group,
    torpor.group,
    training.group,
    weekly.group,
    xp.group,
    storyteller.request,
    storyteller.group,
    log.group,
    config.group,
    help.show_help,
)
