"""A night of live-action Requiem, on a server where a V20 character plays too."""


async def test_a_night_at_court(table, ilse, ben, storyteller):
    cleo = table.member("Cleo")
    await ben.create(
        "Lucian",
        "Wits 3, Resolve 2, Composure 3, Investigation 2, Auspex 1, Presence 3, Persuasion 2, "
        "Status 2; Covenant: Invictus; Vice: Pride",
        ruleset="requiem",
    )
    await cleo.create(
        "Mira",
        "Strength 4, Brawl 3, Vigor 2, Stealth 2, Obfuscate 1, Celerity 1",
        ruleset="requiem",
    )
    await storyteller("clock set", date="1 May 2005")

    await storyteller("requiem clash", power="obfuscate", character="Mira", card="7")
    await storyteller("requiem clash", power="auspex", character="Lucian", card="8")
    assert "Lucian does not see Mira" in await ben("requiem compare", other="Mira")

    # Presence 3 + Persuasion 2, Ascendancy 2 and Heroic Effort 3, and a five.
    assert (await ben("roll", pool="pre+pers+wp", card="5")).title == "2 successes"
    assert "Willpower 5/5" in await ben("requiem vice")
    assert (await ilse("roll", pool="wits", dice=[7, 7, 1])).title == "1 success"

    # Seven, two for Vitae and a draw of 16 make four successes, and Vigor two more damage.
    await cleo("requiem appear")
    ambush = await cleo(
        "requiem attack", target="Lucian", surprise=True, pool="+vitae", damage="lethal"
    )
    await table.restart()
    assert "6 lethal damage and falls into torpor" in await ben.click(
        ambush, "Accept", dice=[10, 6]
    )
    assert (await cleo("requiem escape", combat=True, door="0")).title == "Escapes"

    assert "until 8 May 2005" in await ilse("torpor list")
    await ben.refused("torpor rise")
    await storyteller("clock advance", by="1 week")
    assert "Lucian has slept long enough" in table.notices()[0]
    risen = await ben("torpor rise")
    assert "Vitae 9/10" in risen
    assert "5 lethal" in risen
    await storyteller("requiem story")
    assert "Willpower 4/5" in await ilse.sheet()
