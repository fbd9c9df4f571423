"""The `nightbook` command."""

import argparse
import asyncio
import logging
import sys
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec

import discord

from bot.serve import CannotStart, serve
from bot.settings import Settings


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # The bot never joins voice, so the library need not warn that it cannot.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        if options.command == "demo":
            _demo(options.port, open_browser=not options.no_browser)
        else:
            logging.getLogger("bot").setLevel(logging.INFO)
            asyncio.run(serve(_settings()))
    except CannotStart as reason:
        sys.exit(str(reason))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nightbook", description="A Discord bot for Vampire games."
    )
    parser.add_argument("--version", action="version", version=version("nightbook"))
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="connect to Discord with DISCORD_TOKEN")
    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, default=0, help="a port on this computer (default: any)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    return parser


def _settings() -> Settings:
    try:
        return Settings()
    except (UnicodeDecodeError, OSError) as error:
        raise CannotStart("The .env file cannot be read as UTF-8 text.") from error


def _demo(port: int, *, open_browser: bool) -> None:
    if find_spec("simcord") is None:
        raise CannotStart("The demo needs its extra packages: install nightbook[demo].")
    # The simulator probes the library with a client that has no intents, which would warn.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    from bot.demo.page import show

    with suppress(KeyboardInterrupt):
        asyncio.run(show(port, open_browser=open_browser))
