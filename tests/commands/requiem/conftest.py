import pytest

LUCIAN = (
    "Intelligence 2, Wits 3, Resolve 2, Strength 2, Dexterity 2, Stamina 2, Presence 2, "
    "Composure 3, Investigation 2 (Forgeries), Occult 1, Brawl 2, Weaponry 1, Firearms 1, "
    "Persuasion 1, Auspex 1, Virtue: Prudence; Vice: Pride"
)
MIRA = "Wits 2, Dexterity 3, Resolve 2, Stealth 2, Obfuscate 1, Armor 1"


@pytest.fixture
async def lucian(ada):
    await ada.create("Lucian", LUCIAN, ruleset="requiem", clan="Mekhet")
    return ada


@pytest.fixture
async def mira(ben):
    await ben.create("Mira", MIRA, ruleset="requiem")
    return ben
