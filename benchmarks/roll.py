"""How long a roll from a sheet takes, from the use case to its commit and its finished card."""

import asyncio
import random
import statistics
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from bot.cards import render
from bot.cards.embeds import fit
from bot.demo.coterie import MARGIT
from bot.services.caller import Caller
from bot.services.chronicle import Chronicle
from bot.services.importing import ImportSheet
from bot.services.rolls import MakeRoll
from bot.services.use_case import UseCase
from bot.storage.database import Database
from rules.rolls import RollRequest

WARM_UP, ROLLS = 100, 2000


async def milliseconds(chronicle: Chronicle, use_case: UseCase) -> float:
    caller = Caller(key=uuid4().hex, server_id=1, channel_id=1, gate_id=1, user_id=1, name="Player")
    started = time.perf_counter()
    for result in await chronicle.perform(caller, use_case):
        for card in render(result):
            fit(card)
    return (time.perf_counter() - started) * 1000


async def measure(path: Path) -> None:
    database = Database(f"sqlite:///{path}")
    chronicle = Chronicle(database, random.SystemRandom(), lambda: datetime.now(UTC))
    await database.migrate()
    await milliseconds(chronicle, ImportSheet(MARGIT))
    roll = MakeRoll(RollRequest(pool="dex + brawl"))
    times = [await milliseconds(chronicle, roll) for _ in range(WARM_UP + ROLLS)][WARM_UP:]
    await database.close()
    cuts = statistics.quantiles(times, n=100)
    print(f"{ROLLS} rolls: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")


if __name__ == "__main__":
    # Here, and not in the system's temporary folder, which may be in memory.
    with TemporaryDirectory(dir=".") as folder:
        asyncio.run(measure(Path(folder) / "benchmark.db"))
