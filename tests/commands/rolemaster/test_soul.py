import pytest


async def test_stains_degeneration_and_remorse(odile, storyteller, bonus):
    assert "excuses" in await odile("rolemaster stain", conviction=1)
    await odile("rolemaster stain", amount=2, conviction=1)
    assert "Bonus 50" in await storyteller("rolemaster session", dice=[51])
    assert "Humanity 7" in await odile.sheet()

    assert "takes 2 aggravated Willpower" in await odile("rolemaster stain", amount=5)
    assert await bonus("stalking") == 20
    cold = await storyteller.click(await odile("rolemaster remorse"), "Accept", dice=[60])
    assert "base 30 + unmarked boxes 10" in cold
    assert "Humanity 6" in cold
    assert await bonus("stalking") == 40


@pytest.fixture
async def elder(storyteller):
    await storyteller("clock set", date="1 March 1999")
    traits = "Blood Potency 2, Memory 72, Auspex 3"
    await storyteller.create("Elder", traits, ruleset="rolemaster", generation=9, npc=True)


async def test_diablerie_from_the_first_test_to_the_aftermath(odile, storyteller, impose, elder):
    await storyteller.refused("rolemaster diablerie", victim="Elder", character="Odile")
    await storyteller("torpor stake", character="Elder")
    # Each test is 40 + 2 x (8 + 2) + 5 - 10. The spirit has 20 + 8 + 20, and Odile 60 + 10.
    asked = await odile("rolemaster diablerie", victim="Elder")
    drunk = await storyteller.click(asked, "Accept", dice=[46, 46, 90, 39])
    for fact in (
        "Success (101)",
        "Success (138)",
        "Success (109)",
        "Humanity 4",
        "12th generation",
    ):
        assert fact in drunk.public_text
    assert "4 years, until 1 March 2003" in drunk
    assert "Elder meets Final Death" in drunk

    await storyteller.refused("rolemaster spoils", dp=30, potency=2, character="Odile")
    await storyteller.refused("rolemaster spoils", dp=30, disciplines="Potence", character="Odile")
    spent = await impose("rolemaster spoils", dp=30, potency=1, disciplines="Auspex")
    assert "Blood Potency 2 and learns Auspex 1" in spent
    await storyteller("clock advance", by="4 years")
    assert "veins" not in await odile.sheet()


async def test_one_failure_kills_the_spark(odile, impose, elder):
    failed = await impose("rolemaster diablerie", victim="Elder", restrained=True, dice=[46, 45])
    assert "dies unconsumed" in failed.title
    assert "Elder meets Final Death" in failed
    assert "Humanity 7" in await odile.sheet()


async def test_beheading_takes_a_storyteller(odile, impose):
    await odile.refused("rolemaster destroy")
    assert "Final Death" in await impose("rolemaster destroy")


async def test_the_sessions_end_brings_no_npc_to_light(odile, storyteller, elder):
    await storyteller("rolemaster stain", character="Elder")
    ended = await storyteller("rolemaster session", dice=[10])
    assert "Elder" in ended
    assert "Elder" not in ended.public_text + (await odile("log show")).text
