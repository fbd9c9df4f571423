"""The process killed at random during play. `KILLS=100` makes a long run of it."""

import asyncio
import os
import random
import resource
from collections import Counter

import pytest

from tests import databases
from tests.wire.payloads import STORYTELLER

KILLS = int(os.environ.get("KILLS", 3))
PLAYERS = range(2, 8)
# Each changes a sheet or a tracker and writes to the journal, and the first does all three.
PLAY = (
    ("extended roll", {"willpower": True}),
    ("extended roll", {}),
    ("roll", {"pool": "wits + 3 + wp"}),
    ("roll", {"pool": "wits + 3"}),
    ("willpower gain", {"amount": 1}),
)


async def play(discord, player, chance, sent):
    while True:
        command, options = chance.choice(PLAY)
        if command.startswith("extended"):
            options = options | {"name": f"Task {player}"}
        sent.append(exchange := await discord.slash(command, by=player, **options))
        await exchange.answered()


def check_books(stored, sent):
    entries = {entry["key"]: entry for entry in stored["journal"] if not entry["step"]}
    for each in sent:
        if each.answers and not each.is_private:
            roll = entries[each.id]["roll"]
            successes = roll and roll["outcome"]["successes"]
            assert not successes or f"{successes} success" in each

    rolls = [entry for entry in stored["journal"] if entry["roll"]]
    steps = Counter(entry["tracker_id"] for entry in rolls)
    assert [row["state"]["rolls"] for row in stored["trackers"]] == [
        steps[row["id"]] for row in stored["trackers"]
    ]
    for row in stored["characters"]:
        willpower = 10
        for entry in stored["journal"]:
            if entry["character_id"] == row["id"]:
                spent = entry["roll"]["pool"]["willpower_cost"] if entry["roll"] else 0
                willpower = min(10, willpower - spent + (entry["verb"] == "gain"))
        assert row["sheet"]["current_willpower"] == willpower


async def test_no_answered_roll_is_lost_and_none_is_half_applied(rig, discord, say, database_url):
    chance, sent, bot = random.Random(9), [], await rig.run()
    await say("config rule", name="botch", value="never", by=STORYTELLER)
    for player in PLAYERS:
        await say("character new", name=f"Player {player}", by=player)
        await say("character set", traits="Willpower 10/10", by=player)
        await say(
            "extended start",
            name=f"Task {player}",
            pool="wits",
            target=1000,
            difficulty=10,
            by=player,
        )

    for _ in range(KILLS):
        players = [asyncio.create_task(play(discord, each, chance, sent)) for each in PLAYERS]
        await asyncio.sleep(chance.uniform(0.05, 0.5))
        bot.process.kill()
        await bot.ended()
        for each in players:
            each.cancel()
        # The next process must be the one to find what the crash left.
        bot = await rig.run()
        check_books(databases.contents(database_url), sent)
        if database_url.startswith("sqlite"):
            assert databases.query(database_url, "PRAGMA integrity_check") == [("ok",)]

    answered = sum(bool(each.answers) and not each.is_private for each in sent)
    cut_off = sum(not each.answers for each in sent)
    print(f"{KILLS} kills, {answered} actions answered, {cut_off} cut off")
    assert answered


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux")
async def test_a_disk_that_takes_no_more(rig, say, sqlite_url):
    bot = await rig.run(DATABASE_URL=sqlite_url)
    await say("character new", name="Max")
    before, unlimited = databases.contents(sqlite_url), resource.RLIM_INFINITY
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
    sorry = await say("roll", pool="1+wp")
    assert ("Sorry" in sorry, sorry.is_private) == (True, True)
    assert databases.contents(sqlite_url) == before
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert "Willpower" in await say("roll", pool="1+wp")
