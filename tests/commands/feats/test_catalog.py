import pytest

from rules.classic.feats.catalog import FEATS

HEADINGS = """
Blood Use, Getting to Your Feet, Movement, Readying a Weapon, Starting a Car, Yielding, Climbing,
Driving, Carrying Capacity, Hunting, Intrusion, Jumping, Lifting, Breaking, Opening, Pursuit,
Shadowing, Sneaking, Swimming, Throwing, Awakening, Creation, Computer Use, Investigation, Repair,
Research, Tracking, Carousing, Credibility, Fast-Talk, Interrogation, Intimidation, Oration,
Performance, Seduction, Academic Knowledge, Building Devices, Cryptography, Destroying Devices,
Detecting the Supernatural, Foraging, Fortune-Telling, Hacking, Improving Devices, Inventing,
Surveillance
"""


async def test_help_finds_every_heading_of_both_sources(ada):
    titles = {(await ada("help", topic=heading.strip())).title for heading in HEADINGS.split(",")}
    assert len(titles) == HEADINGS.count(",")  # Lifting and Breaking share a page


async def test_help_shows_each_feats_roll_and_every_row_of_its_tables(ada):
    for feat in FEATS.values():
        page = await ada("help", topic=feat.command)
        assert f"/{feat.command}" in page
        assert not page.message.attachments
        assert [row for table in feat.tables for row in table.rows if row not in page] == []
    climbing = await ada("help", topic="climb")
    assert "Dexterity + Athletics at difficulty 6" in climbing
    assert "15 feet or 5 metres" in climbing


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("physical carry", {"weight": -1}),
        ("physical jump", {"distance": 0}),
        ("physical lift", {"deed": "juggle"}),
        ("physical sneak", {"observers": ","}),
        ("physical sneak", {"observers": "0"}),
        ("physical stand", {"difficulty": 11}),
        ("mental hack", {"security_software": 4}),
        ("mental research", {"target": 0}),
        ("hunt", {"hours": 0}),
        ("hunt", {"blood": 11}),
        ("social seduce", {"target": "Nobody"}),
    ],
)
async def test_nonsense_is_refused(max_, command, options):
    assert (await max_.refused(command, **options)).text.endswith(".")
