"""The bot, assembled."""

import asyncio
import random

import discord
from discord import app_commands

from bot import commands
from bot.commands.host import Host, Interaction
from bot.commands.responder import Press, answer
from bot.services.chronicle import Chronicle
from bot.services.use_case import UseCase
from bot.storage.database import Database
from rules.refusal import Refusal
from rules.rolls import Dice

_GRACE_SECONDS = 5


class Nightbook(Host):
    def __init__(self, database: Database, dice: Dice) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        )
        # Looked up at each call, because a simulated Discord replaces the function.
        self.chronicle = Chronicle(database, dice, clock=lambda: discord.utils.utcnow())
        self.answering = set()
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in commands.ALL:
            self.tree.add_command(command)
        self.add_dynamic_items(Press)

    async def setup_hook(self) -> None:
        await self.chronicle.database.migrate()
        await self.tree.sync()

    async def close(self) -> None:
        if self.answering:
            await asyncio.wait(self.answering, timeout=_GRACE_SECONDS)
        await super().close()
        await self.chronicle.database.close()


class _Tree(app_commands.CommandTree[Host]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """For what goes wrong before a command reaches the responder."""

        async def fail() -> UseCase:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I cannot see that channel or role. Pick another, or give me access.")
            raise error

        await answer(interaction, fail)


def create_bot(database_url: str, *, dice: Dice | None = None) -> Nightbook:
    """A bot that migrates its database and syncs its commands when it logs in."""
    return Nightbook(Database(database_url), random.SystemRandom() if dice is None else dice)
