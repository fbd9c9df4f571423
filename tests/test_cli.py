"""`nightbook run` as a process of its own, pointed at a stand-in."""

import asyncio
import os
import sys
from subprocess import PIPE

import pytest
from aiohttp.test_utils import TestServer

from tests.stand_in import TOKEN, StandIn

LAUNCHER = """
import sys, discord, yarl
discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/")
from bot.cli import main
main(["run"])
"""


@pytest.fixture
def stand_in():
    return StandIn()


@pytest.fixture
async def launch(stand_in, tmp_path):
    started = []
    async with TestServer(stand_in.app) as server:

        async def start(**settings):
            folders = dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(tmp_path))
            inherited = {
                name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ
            }
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", LAUNCHER, str(server.port)),
                cwd=tmp_path,
                env=inherited | folders | settings,
                stderr=PIPE,
            )
            started.append(process)
            return process

        yield start
        for process in started:
            if process.returncode is None:
                process.kill()


async def last_words(process):
    _, errors = await asyncio.wait_for(process.communicate(), timeout=20)
    return errors.decode()


async def test_it_migrates_syncs_invites_and_stops_on_sigterm(launch, stand_in, tmp_path):
    (tmp_path / ".env").write_bytes(f"\ufeffDISCORD_TOKEN={TOKEN}\r\nDATABASE_URL=\r\n".encode())
    process = await launch()
    await asyncio.wait_for(stand_in.connected.wait(), timeout=20)
    process.terminate()
    log = await last_words(process)
    await stand_in.disconnected.wait()

    assert (process.returncode, stand_in.intents) == (0, 0b10_0000_0001)
    assert "roll" in stand_in.commands
    assert "oauth2/authorize?client_id=42" in log
    assert "Traceback" not in log
    assert TOKEN not in log
    # Closing the database cleanly folds its write-ahead log back in.
    assert [path.name for path in tmp_path.rglob("nightbook.db*")] == ["nightbook.db"]


@pytest.mark.parametrize(
    ("settings", "cause", "logins"),
    [
        ({}, "Set DISCORD_TOKEN", 0),
        ({"DISCORD_TOKEN": "wrong"}, "rejected", 1),
        (
            {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "sqlite:////dev/null/x.db"},
            "cannot be written",
            0,
        ),
    ],
)
async def test_a_failure_to_start_is_one_sentence(launch, stand_in, settings, cause, logins):
    process = await launch(**settings)
    [sentence] = (await last_words(process)).splitlines()
    assert cause in sentence
    assert (process.returncode, stand_in.logins) == (1, logins)
