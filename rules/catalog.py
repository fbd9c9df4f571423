"""The rulesets that a character can have."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal

from rules.classic import house_rules
from rules.classic.editions import REVISED, V20
from rules.classic.ruleset import Classic
from rules.house_rules import HouseRule
from rules.requiem import house_rules as requiem
from rules.requiem.ruleset import Requiem
from rules.rolemaster import house_rules as rolemaster
from rules.rolemaster.ruleset import Rolemaster
from rules.ruleset import Ruleset

RulesetName = Literal["v20", "revised", "requiem", "rolemaster"]

RULESETS: dict[RulesetName, Callable[[Mapping[str, str]], Ruleset[Any]]] = {
    "v20": partial(Classic.under, V20),
    "revised": partial(Classic.under, REVISED),
    "requiem": Requiem.under,
    "rolemaster": Rolemaster.under,
}
HOUSE_RULES: dict[str, HouseRule] = {
    rule.name: rule
    for rule in (*house_rules.CHANGEABLE, *requiem.CHANGEABLE, *rolemaster.CHANGEABLE)
}


def ruleset_named(name: RulesetName, overrides: Mapping[str, str] | None = None) -> Ruleset[Any]:
    """`overrides` are a server's house rules, by name."""
    return RULESETS[name](overrides or {})
