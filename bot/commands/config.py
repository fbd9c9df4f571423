"""/config."""

from dataclasses import replace
from typing import Annotated

import discord
from discord import app_commands

from bot.commands.host import Interaction
from bot.commands.options import Suggesting, described
from bot.commands.responder import answer
from bot.services import suggestions
from bot.services.config import Configure, SetHouseRule, ShowSettings
from rules.catalog import HOUSE_RULES, RulesetName
from rules.units import Units
from rules.weeks import Weekday

RuleName = Annotated[str, Suggesting(suggestions.among(*HOUSE_RULES))]
RuleValue = Annotated[str, Suggesting(suggestions.rule_values)]
TimeZone = Annotated[str, Suggesting(suggestions.time_zones)]

_RULESET = "The edition for new characters and for rolls without one"
_CHANNEL = "A channel that only storytellers can view, for blind rolls"
_ZONE = "Such as Europe/Berlin"
_DAY = "The day on which a training week begins"
_UNITS = "Yards and mph, or metres and km/h"
group = app_commands.Group(name="config", description="This server's settings and house rules")


@group.command()
async def show(interaction: Interaction) -> None:
    """Show the settings and the house rules"""
    await answer(interaction, ShowSettings(), private=True)


@group.command()
@described(
    ruleset=_RULESET,
    storytellers="A role whose members are storytellers",
    channel=_CHANNEL,
    timezone=_ZONE,
    day=_DAY,
    units=_UNITS,
)
async def setup(
    interaction: Interaction,
    ruleset: RulesetName | None = None,
    storytellers: discord.Role | None = None,
    channel: discord.TextChannel | None = None,
    timezone: TimeZone = "",
    day: Weekday | None = None,
    units: Units | None = None,
) -> None:
    """Set up the server in one go"""
    wanted = Configure(
        ruleset=ruleset,
        add_role_id=storytellers.id if storytellers else None,
        time_zone=timezone,
        week_starts=day,
        units=units,
    )
    await answer(interaction, _with_channel(wanted, channel) if channel else wanted)


@group.command()
@described(ruleset=_RULESET)
async def ruleset(interaction: Interaction, ruleset: RulesetName) -> None:
    """Choose this server's edition"""
    await answer(interaction, Configure(ruleset=ruleset))


@group.command()
@described(name="The house rule", value="Its new value, or default")
async def rule(interaction: Interaction, name: RuleName, value: RuleValue) -> None:
    """Change a house rule"""
    await answer(interaction, SetHouseRule(name, value))


@group.command()
@described(
    role="A role whose members are storytellers", remove="Take the role off the list instead"
)
async def storytellers(interaction: Interaction, role: discord.Role, remove: bool = False) -> None:
    """Add or remove a storyteller role"""
    await answer(
        interaction, Configure(remove_role_id=role.id) if remove else Configure(add_role_id=role.id)
    )


@group.command()
@described(channel=_CHANNEL)
async def channel(interaction: Interaction, channel: discord.TextChannel) -> None:
    """Choose the storytellers' channel"""
    await answer(interaction, _with_channel(Configure(), channel))


@group.command()
@described(timezone=_ZONE, day=_DAY)
async def week(
    interaction: Interaction, timezone: TimeZone = "", day: Weekday | None = None
) -> None:
    """Set when the real week begins"""
    await answer(interaction, Configure(time_zone=timezone, week_starts=day))


@group.command()
@described(units=_UNITS)
async def units(interaction: Interaction, units: Units) -> None:
    """Choose imperial or metric"""
    await answer(interaction, Configure(units=units))


def _with_channel(wanted: Configure, channel: discord.TextChannel) -> Configure:
    is_open = channel.permissions_for(channel.guild.default_role).view_channel
    return replace(wanted, channel_id=channel.id, channel_is_open=is_open)
