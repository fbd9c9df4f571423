"""The real process over loopback sockets: its memory at rest, and a burst of interactions."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from benchmarks.timing import report
from benchmarks.world import ROLL, players
from tests.wire import payloads
from tests.wire.rig import rigged
from tests.wire.stand_in import DEADLINE, StandIn

# Long enough for the first start's work to end: the dice are drawn and uploaded.
_SETTLING_SECONDS = 15


async def over_the_wire(file: Path, servers: int) -> None:
    async with rigged(file.parent, f"sqlite:///{file}") as rig:
        rig.discord.gateway.guild_ids = [payloads.server_id(each) for each in range(servers)]
        bot = await rig.run()
        await asyncio.sleep(_SETTLING_SECONDS)
        idle = _megabytes(bot.process.pid)
        report(f"Idle memory, in {servers} servers", f"{idle:.0f} MB", "120 MB", is_met=idle < 120)
        await _burst(rig.discord, file, servers)
        await bot.stop()


def _megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6


async def _burst(discord: StandIn, file: Path, servers: int) -> None:
    # The late are to be counted, and not turned away.
    discord.deadline, started = 60, time.monotonic()
    rolls = [
        await discord.slash("roll", by=player, on=on, **ROLL)
        for on in range(servers)
        for player in players(on)
    ]
    await asyncio.gather(*(each.answered(within=120) for each in rolls))
    last_card = time.monotonic() - started
    last_ack = max(each.sent_at + (each.acknowledged_after or 0) for each in rolls) - started
    with closing(sqlite3.connect(file)) as connection:
        stored = {key for (key,) in connection.execute("SELECT key FROM journal")}
    lost = sum(each.id not in stored or "Margit" not in each for each in rolls)
    report(
        f"{len(rolls):,} rolls at once from {servers} servers",
        f"all acknowledged in {last_ack:.1f} s and answered in {last_card:.1f} s, {lost} lost",
        f"{DEADLINE:.0f} s, none lost",
        is_met=last_ack <= DEADLINE and not lost,
    )
