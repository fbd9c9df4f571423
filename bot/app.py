"""The bot, assembled."""

import asyncio
import random

import discord
from discord import app_commands

from bot import commands, emoji
from bot.cards import buttons, notices
from bot.commands.config import chosen_on_panel
from bot.commands.host import Host, Interaction
from bot.commands.messages import Component, as_message
from bot.commands.responder import answer
from bot.scheduler import Scheduler
from bot.services.activity import NoticePost
from bot.services.caller import Caller
from bot.services.chronicle import Chronicle
from bot.services.use_case import UseCase
from bot.storage.database import Database
from rules.refusal import Refusal
from rules.rolls import Dice

_GRACE_SECONDS = 5


class Nightbook(Host):
    def __init__(self, database: Database, dice: Dice) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        # Looked up at each call, because a simulated Discord replaces the function.
        self.chronicle = Chronicle(
            database,
            dice,
            clock=lambda: discord.utils.utcnow(),
            on_agenda=lambda: self.scheduler.wake(),
        )
        self.scheduler: Scheduler = Scheduler(self, self.chronicle)
        self.answering, self.dice_emoji = set(), {}
        self._uploading: asyncio.Task[None] | None = None
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in commands.ALL:
            self.tree.add_command(command)
        self.add_dynamic_items(Component)

    async def setup_hook(self) -> None:
        await self.chronicle.database.migrate()
        await self.tree.sync()
        self.scheduler.wake()
        self._uploading = asyncio.create_task(self._upload_dice())

    async def _upload_dice(self) -> None:
        self.dice_emoji = await emoji.provide(self)

    async def answer_component(self, interaction: Interaction, custom_id: str) -> None:
        async def used() -> UseCase:
            if setting := buttons.setting_in(custom_id):
                return chosen_on_panel(interaction, setting)
            return buttons.use_case_in(custom_id)

        await answer(interaction, used)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            allowed = channel.permissions_for(guild.me)
            if allowed.send_messages and allowed.embed_links:
                await channel.send(**as_message(notices.welcome()))
                return

    async def on_message(self, message: discord.Message) -> None:
        """Only who posted, and where. Without a privileged intent there is no text to read."""
        if message.guild is None or message.author.bot or message.is_system():
            return
        channel = message.channel
        within = (
            channel.id,
            getattr(channel, "parent_id", None),
            getattr(channel, "category_id", None),
        )
        caller = Caller(
            key=str(message.id),
            server_id=message.guild.id,
            channel_id=channel.id,
            gate_id=channel.id,
            user_id=message.author.id,
            name=message.author.display_name,
        )
        await self.chronicle.perform(caller, NoticePost(tuple(filter(None, within))))

    async def close(self) -> None:
        if self._uploading:
            self._uploading.cancel()
        if self.answering:
            await asyncio.wait(self.answering, timeout=_GRACE_SECONDS)
        await self.scheduler.stop(_GRACE_SECONDS)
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
