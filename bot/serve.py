"""Running the bot on Discord until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import Nightbook, create_bot
from bot.settings import Settings
from bot.storage.database import UnusableDatabase

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
log = logging.getLogger(__name__)


class CannotStart(Exception):
    """Its message is one sentence for whoever runs the bot."""


async def serve(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise CannotStart("Set DISCORD_TOKEN to your bot's token, in the environment or in .env.")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart("DISCORD_TOKEN holds characters that no token has, so copy it again.")

    try:
        await _until_stopped(create_bot(settings.database_url), token)
    except UnusableDatabase as error:
        raise CannotStart(str(error)) from error
    except discord.LoginFailure as error:
        raise CannotStart("Discord rejected DISCORD_TOKEN, so check it or reset it.") from error
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        raise CannotStart(f"Could not start on Discord: {' '.join(str(error).split())}") from error


async def _until_stopped(bot: Nightbook, token: str) -> None:
    """A signal sets an event, because the library can swallow a cancellation as it connects."""
    stop = asyncio.Event()
    # Windows has no SIGTERM to handle. Ctrl+C cancels this task everywhere.
    with suppress(NotImplementedError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with bot:
        running = asyncio.create_task(_run(bot, token))
        running.add_done_callback(lambda _: stop.set())
        with suppress(asyncio.CancelledError):
            await stop.wait()
        if running.done():
            running.result()
        running.cancel()
    log.info("Stopped.")


async def _run(bot: Nightbook, token: str) -> None:
    # Logins are rationed, so none is spent before the database has proved itself.
    await bot.chronicle.database.migrate()
    await bot.login(token)
    log.info("Keeping the chronicle in %s", bot.chronicle.database.path)
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
    log.info("Invite the bot to a server: %s", invite)
    await bot.connect()
