"""A sheet against a server's policy."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from rules.classic import lineage
from rules.classic.health import Health
from rules.classic.sheet import Sheet
from rules.english import listing, ordinal
from rules.names import key, loosely, matches
from rules.policy import Finding, Policy, lists

# A title, and then a page.
_CITATION = re.compile(r"[^\W\d_].*[^0-9A-Z][0-9]+", re.DOTALL)


def build_of(sheet: Sheet) -> Sheet:
    """Without all that changes in play: tracks, belongings and details."""
    return replace(
        sheet,
        current_willpower=0,
        blood=0,
        health=Health(extra_bruised=sheet.health.extra_bruised),
        raised={},
        weapons=(),
        armor=0,
        details={},
    )


def findings(sheet: Sheet, policy: Policy, player_names: Collection[str]) -> Iterator[Finding]:
    if sheet.willpower > policy.highest_willpower:
        limit = f"the starting limit of {policy.highest_willpower}"
        yield Finding("breach", f"Willpower {sheet.willpower} is past {limit}")
    if sheet.generation and sheet.generation < policy.lowest_generation:
        usual = ordinal(policy.lowest_generation)
        yield Finding(
            "needs approval", f"The {ordinal(sheet.generation)} generation is below the {usual}"
        )
    for entry in _naming(policy.closed, sheet):
        yield Finding("breach", f"{entry} is closed")
    for entry in _naming(policy.needs_approval, sheet):
        yield Finding("needs approval", f"{entry} is allowed only by leave")
    powers = [trait.name for trait in sheet.traits if trait.group == "custom"]
    if policy.numina and sheet.kind != "vampire" and powers:
        yield Finding("needs approval", f"Numina must be in the background: {listing(powers)}")
    yield from _quirks(sheet, policy, player_names)


def _naming(entries: tuple[str, ...], sheet: Sheet) -> list[str]:
    clan = key(sheet.clan).removesuffix("antitribu")
    goes_by = {clan, key(sheet.clan), sheet.kind, clan + sheet.kind}

    def fits(entry: str) -> bool:
        proper = matches(entry, lineage.CLANS, lineage.CLAN_ALIASES)
        return (
            key(entry) in goes_by
            or key(entry).removesuffix("s") in goes_by
            or [clan] == list(map(key, proper))
        )

    return list(filter(fits, entries))


def _quirks(sheet: Sheet, policy: Policy, player_names: Collection[str]) -> Iterator[Finding]:
    sire = sheet.details.get("Sire", "")
    for quirk in (*sheet.merits, *sheet.flaws):
        name = quirk.name
        if lists(policy.banned, name, sheet.clan):
            yield Finding("breach", f"{name} is not allowed")
        if lists(policy.limited, name, sheet.clan):
            yield Finding("needs approval", f"{name} is limited, and needs a good reason")
        if lists(policy.needs_player_sire, name, sheet.clan):
            if played := loosely(sire, player_names):
                yield Finding("needs approval", f"{name} must fit the sire, {played[0]}")
            else:
                yield Finding("breach", f"{name} needs a Sire who is a player's character")
        if policy.cite_books and not _CITATION.search(quirk.note):
            yield Finding("breach", f"{name} needs its book and page, as in (V20 p. 484)")
