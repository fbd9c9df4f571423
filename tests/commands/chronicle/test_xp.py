import pytest


@pytest.fixture
async def rich(ilse, storyteller):
    await storyteller("xp award", amount=50, characters="Ilse")
    return ilse


@pytest.mark.parametrize(
    ("trait", "dot", "cost"),
    [
        ("str", "Strength 3", 8),
        ("Athletics", "Athletics 4", 6),
        ("Melee", "Melee 1", 3),
        ("Auspex", "Auspex 3", 10),
        ("Courage", "Courage 4", 6),
        ("Humanity", "Humanity 8", 14),
        ("Willpower", "Willpower 6", 5),
    ],
)
async def test_costs(rich, trait, dot, cost):
    bought = await rich("xp buy", trait=trait)
    assert bought.title == dot
    assert f"for {cost} XP, leaving {50 - cost}" in bought


@pytest.mark.parametrize(("clan", "cost"), [("Toreador", 7), ("Caitiff", 6)])
async def test_an_out_of_clan_dot_is_learned_first(table, ada, storyteller, clan, cost):
    await ada.create("Vera", "Auspex 2, Celerity 2, Presence 2, Potence 1", clan=clan)
    await storyteller("xp award", amount=50, characters="everyone")
    assert "/training start" in await ada.refused("xp buy", trait="Potence")
    await ada("training start", discipline="Potence")
    await ada.refused("xp buy", trait="Potence")
    await table.wait(weeks=1)
    assert f"for {cost} XP" in await ada("xp buy", trait="Potence")


async def test_what_cannot_be_bought(rich, ben, storyteller):
    assert "Background" in await rich.refused("xp buy", trait="Herd")
    await rich("character set", traits="Potence 1, Dexterity 5")
    assert "lowest" in await rich.refused("xp buy", trait="Potence")
    await rich.refused("xp buy", trait="Dexterity")
    await ben.refused("xp buy", trait="Wits", character="Ilse")
    await ben.refused("xp award", amount=1, characters="Ilse")
    await storyteller("xp award", amount=-45, characters="Ilse")
    assert "has 5" in await rich.refused("xp buy", trait="Wits")


async def test_a_bulk_award_is_all_or_nothing(rich, ben, storyteller):
    await ben.create("Oskar")
    await storyteller.refused("xp award", amount=2, characters="Ilse, Nobody")
    await storyteller.refused("xp award", amount=-2, characters="everyone")
    await storyteller.refused("xp award", amount=2, characters=",")
    await storyteller("xp award", amount=2, characters="Ilse, Oskar, Ilse")
    assert "Ilse Varga has 52 XP\nOskar has 2 XP" in await storyteller("xp show", everyone=True)


async def test_a_server_can_have_purchases_approved(rich, storyteller):
    await storyteller("config chronicle", xp_approval=True)
    asked, again = await rich("xp buy", trait="Wits"), await rich("xp buy", trait="Wits")
    assert "Wits 4 for 12 XP" in asked
    assert (await rich("xp show")).title == "50 XP"
    await rich.click_refused(asked, "Accept")
    assert "leaving 38" in await storyteller.click(asked, "Accept")
    assert "changed since" in await storyteller.click_refused(again, "Accept")
