"""What clan and generation give a vampire."""

from dataclasses import dataclass

from rules.english import quoted
from rules.names import clean_name, key, matches, misspelling_of, the_one
from rules.refusal import Refusal

CLANS: dict[str, tuple[str, ...]] = {
    "Assamite": ("Celerity", "Obfuscate", "Quietus"),
    "Brujah": ("Celerity", "Potence", "Presence"),
    "Caitiff": (),
    "Followers of Set": ("Obfuscate", "Presence", "Serpentis"),
    "Gangrel": ("Animalism", "Fortitude", "Protean"),
    "Giovanni": ("Dominate", "Necromancy", "Potence"),
    "Lasombra": ("Dominate", "Obtenebration", "Potence"),
    "Malkavian": ("Auspex", "Dementation", "Obfuscate"),
    "Nosferatu": ("Animalism", "Obfuscate", "Potence"),
    "Ravnos": ("Animalism", "Chimerstry", "Fortitude"),
    "Toreador": ("Auspex", "Celerity", "Presence"),
    "Tremere": ("Auspex", "Dominate", "Thaumaturgy"),
    "Tzimisce": ("Animalism", "Auspex", "Vicissitude"),
    "Ventrue": ("Dominate", "Fortitude", "Presence"),
}
CLAN_ALIASES = {
    "banuhaqim": "Assamite",
    "setite": "Followers of Set",
    "settite": "Followers of Set",
    "followerofset": "Followers of Set",
}


@dataclass(frozen=True)
class Vitae:
    pool: int
    per_turn: int
    trait_maximum: int = 5
    # Thin blood: points that cannot be spent on powers or healing.
    reserve: int = 0


DEFAULT_GENERATION = 13
GENERATIONS = {
    4: Vitae(50, 10, 9),
    5: Vitae(40, 8, 8),
    6: Vitae(30, 6, 7),
    7: Vitae(20, 4, 6),
    8: Vitae(15, 3),
    9: Vitae(14, 2),
    10: Vitae(13, 1),
    11: Vitae(12, 1),
    12: Vitae(11, 1),
    13: Vitae(10, 1),
    14: Vitae(10, 1, reserve=2),
    15: Vitae(10, 1, reserve=4),
}
GHOUL = Vitae(10, 1)
MORTAL = Vitae(0, 0)


def clan_named(typed: str) -> str:
    """A known clan by its proper name, or a bloodline as it was typed."""
    name = clean_name(typed, "A clan")
    if found := matches(name, CLANS, CLAN_ALIASES):
        return the_one(name, found, CLANS, "clan")
    if guess := misspelling_of(name, CLANS):
        raise Refusal(f"There is no clan called {quoted(name)}. Did you mean {guess}?")
    return name


def disciplines_of(clan: str) -> tuple[str, ...] | None:
    """None for a bloodline that the table does not list. Antitribu follow their clan."""
    parent = key(clan).removesuffix("antitribu")
    return next((found for name, found in CLANS.items() if key(name) == parent), None)
