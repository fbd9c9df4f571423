"""The `nightbook` command."""

import argparse
import asyncio
import json
import logging
import sys
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import discord

from bot import codec
from bot.serve import CannotStart, serve
from bot.settings import Settings
from bot.sheets import reader, upload
from rules.catalog import RULESETS, RulesetName
from rules.refusal import Refusal


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # The bot never joins voice, so the library need not warn that it cannot.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        if options.command == "demo":
            _demo(options.port, open_browser=not options.no_browser)
        elif options.command == "sheet":
            _sheet(options.file, options.ruleset)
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
    sheet = commands.add_parser("sheet", help="print what would be imported from a file, as JSON")
    sheet.add_argument("file", type=Path)
    sheet.add_argument("--ruleset", choices=list(RULESETS))
    return parser


def _sheet(path: Path, ruleset: RulesetName | None) -> None:
    try:
        with path.open("rb") as file:
            data = file.read(upload.LARGEST_FILE + 1)
        found = reader.read(data, path.name, reader.Wishes(ruleset, by_storyteller=True))
    except OSError as error:
        sys.exit(f"{path} cannot be read: {error.strerror}.")
    except Refusal as refusal:
        sys.exit(refusal.reason)
    described = [
        {
            "name": each.name,
            "ruleset": each.ruleset,
            "sheet": codec.dump(each.reading.sheet),
            "left_out": [codec.dump(unread) for unread in each.reading.unread],
            "notes": each.reading.notes,
        }
        for each in found
    ]
    print(json.dumps(described if len(described) > 1 else described[0], indent=2))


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
