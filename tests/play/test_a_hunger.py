"""Rolemaster: from a failed Rouse through frenzy to torpor, and back."""

from tests.table import ODILE


async def test_down_and_up_again(table, ada, storyteller):
    await storyteller("clock set", date="1 March 1999")
    await ada.create("Odile", f"{ODILE}; Hunger 4", ruleset="rolemaster")
    assert "Hunger 5/5" in await ada("rolemaster rouse", dice=[5])

    # Willpower 40 + Humanity 20 - 30, and 40 more for the Hunger.
    held = await ada("rolemaster rouse", dice=[2, 90])
    assert held.title == "Partial Success (80) · Holds for a round"
    await table.restart()
    assert "Hunger frenzy" in (await ada.click(held, "Resist again", dice=[75])).title
    assert "▸ Hunger frenzy" in await ada("rolemaster feed", slake=3)
    assert "comes out of frenzy" in await ada("rolemaster feed")

    await storyteller("damage", amount=200, type="superficial", character="Odile")
    fall = await storyteller("rolemaster sun", rounds=2, character="Odile", dice=[5, 5, 5, 4])
    assert "falls into torpor" in fall
    assert "until 15 March 1999" in fall

    # Two weeks at 18 hits a night leave 7 of the 259.
    await storyteller("clock advance", by="2 weeks", dice=[8] * 14)
    assert "only once whole" in await ada.refused("torpor rise")
    await storyteller("clock advance", by="1 night", dice=[1])
    assert "Sleeps on" in await ada("torpor rise", dice=[46])
    await ada.refused("torpor rise")
    await storyteller("clock advance", by="1 night")
    risen = await ada("torpor rise", dice=[47])
    assert "wakes from torpor" in risen
    assert "Hunger 5/5" in risen
