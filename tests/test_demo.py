import asyncio

from bot.demo.page import stage
from tests.table import Reply, ScriptedDice


async def test_the_demo_seats_its_coterie_and_asks_to_skip_a_week():
    skips = asyncio.Queue()
    async with stage(skips, ScriptedDice(6, 6, 2)) as (_, coterie):
        player, channel = coterie.player, coterie.channel
        assert "The Sheriff" in Reply(await coterie.storyteller.slash(channel, "character list"))
        assert "2/5" in Reply(await player.slash(channel, "training roll"))
        await player.slash(channel, "skip-week")
    assert skips.qsize() == 1
