"""/clock."""

from discord import app_commands

from bot.commands.host import Interaction
from bot.commands.options import described
from bot.commands.responder import answer
from bot.services.clock import AdvanceClock, SetClock, ShowClock

group = app_commands.Group(name="clock", description="The date in the game")


@group.command()
async def show(interaction: Interaction) -> None:
    """Show the date in the game"""
    await answer(interaction, ShowClock())


@group.command(name="set")
@described(date="Such as 14 March 1999, in any year from 1 to 9999")
async def set_date(interaction: Interaction, date: str) -> None:
    """Storytellers: set the date in the game"""
    await answer(interaction, SetClock(date))


@group.command()
@described(by="Such as 3 nights, 2 weeks or 50 years")
async def advance(interaction: Interaction, by: str) -> None:
    """Storytellers: let time pass in the game"""
    await answer(interaction, AdvanceClock(by))
