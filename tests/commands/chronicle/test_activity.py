import pytest


@pytest.fixture
async def watched(table, ilse, storyteller):
    await storyteller("config chronicle", inactivity=True)
    await storyteller("config in-character", channel=table.channel)
    await table.wait(weeks=4)


@pytest.mark.parametrize("sign", ["roll", "weekly", "event", "post"])
async def test_each_sign_of_life_starts_the_count_again(table, ilse, storyteller, watched, sign):
    await {
        "roll": lambda: ilse("roll", pool="wits", dice=[2, 2, 2]),
        "weekly": lambda: ilse("weekly submit", report="Danced"),
        "event": lambda: storyteller("storyteller attendance", event="Ball", characters="Ilse"),
        "post": lambda: ilse.actor.send(table.channel, "She curtsies."),
    }[sign]()
    await table.wait(weeks=4, days=6)
    assert table.notices() == []
    await table.wait(days=1, hours=1)
    assert "not been played for 5 weeks" in table.notices()[0]


async def test_chatter_and_a_storytellers_roll_do_not_count(table, ilse, storyteller, watched):
    await ilse.actor.send(table.guild.create_text_channel("chatter"), "Hello")
    await storyteller("roll", pool="wits", character="Ilse", dice=[2, 2, 2])
    await table.wait(weeks=2, hours=1)
    assert "inactive" in await ilse.refused("roll", pool="wits")
    await ilse("character retire")
    await ilse("character restore", character="Ilse")
    await ilse.refused("weekly submit", report="Back", character="Ilse")
    assert "active again" in await ilse("character submit", character="Ilse")
    await ilse("roll", pool="wits", dice=[2, 2, 2])


async def test_it_is_off_unless_turned_on(table, ilse):
    await table.wait(weeks=8)
    assert table.notices() == []
    assert (await ilse("roll", pool="wits", dice=[7, 2, 2])).title == "1 success"


async def test_retiring_for_a_moment_does_not_start_the_count_again(table, ilse, watched):
    await table.wait(weeks=1, days=1)
    await ilse("character retire")
    await ilse("character restore", character="Ilse")
    await table.wait(weeks=1)
    assert "inactive after 6 weeks" in table.notices()[-1]
