"""/physical, /mental, /device, /social, /hunt and /hack, built from the catalog of feats."""

import inspect
from typing import Annotated, Any, Literal

from discord import app_commands

from bot.commands.host import Interaction
from bot.commands.options import (
    AnyCharacter,
    Crowd,
    OwnCharacter,
    Pool,
    Specialty,
    Suggesting,
    described,
    wishes,
)
from bot.commands.responder import answer
from bot.services import hacks, suggestions
from bot.services.feats import PerformFeat, Sundown
from rules.classic.feats import options
from rules.classic.feats.catalog import FEATS
from rules.classic.feats.feat import Feat, Group, Parameter

# A longer table autocompletes, because choices count towards a command's 8,000 characters.
_MOST_CHOICES = 8
# Worded briefly for the same reason: each is repeated in every subcommand.
_SHARED: dict[str, tuple[Any, str]] = {
    "pool": (Pool, "Another pool, or +2"),
    "difficulty": (int, "Another base"),
    "specialty": (Specialty, "One that applies"),
    "willpower": (bool, "Spend a point"),
    "ignore_wounds": (bool, "For a Willpower point"),
    "comment": (str, "What it is for"),
    "character": (OwnCharacter, "Who does it"),
}


def _command(feat: Feat) -> app_commands.Command[Any, ..., None]:
    async def perform(interaction: Interaction, **given: Any) -> None:
        values = {
            name: value
            for name, value in given.items()
            if value not in (None, "") or name in required
        }
        character = values.pop("character", "")
        wished = wishes(**{name: values.pop(name) for name in _SHARED if name in values})
        use_case = hacks.MakeHackMove if feat.group == "hack" else PerformFeat
        await answer(interaction, use_case(feat.command, values, wished, character))

    declared = {
        name: (_type(each), each.option.description) for name, each in feat.parameters.items()
    } | _SHARED
    required = {name for name, each in feat.parameters.items() if each.required}
    by_name = inspect.Parameter.KEYWORD_ONLY
    perform.__dict__["__signature__"] = inspect.Signature(
        [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
        + [
            inspect.Parameter(
                name,
                by_name,
                annotation=kind,
                default=inspect.Parameter.empty if name in required else None,
            )
            for name, (kind, _) in declared.items()
        ]
    )
    app_commands.describe(**{name: text for name, (_, text) in declared.items()})(perform)
    return app_commands.Command(name=feat.name, description=feat.summary, callback=perform)


def _type(parameter: Parameter) -> Any:
    match parameter.option:
        case options.Flag():
            return bool
        case options.Number():
            return float if parameter.takes_fractions else int
        case options.Pick(table=table) if len(table.rows) <= _MOST_CHOICES:
            return Literal[tuple(table.rows)]
        case options.Pick(table=table):
            return Annotated[str, Suggesting(suggestions.among(*table.rows))]
        case options.Who():
            return AnyCharacter
        case options.Crowd():
            return Crowd
        case _:
            return Pool


def _group(name: Group, description: str) -> app_commands.Group:
    group = app_commands.Group(name=name, description=description)
    for feat in FEATS.values():
        if feat.group == name:
            group.add_command(_command(feat))
    return group


physical = _group("physical", "Feats of the body")
mental = _group("mental", "Feats of the mind")
device = _group("device", "Build, mend and break machines")
social = _group("social", "Charm, deceive and frighten")
hack = _group("hack", "Go on with a hack begun by /mental hack")
standalone = [_command(feat) for feat in FEATS.values() if feat.group == "own"]


@mental.command()
@described()
async def sundown(interaction: Interaction, character: OwnCharacter = "") -> None:
    """End the daytime cap, or the deep sleep after a botch"""
    await answer(interaction, Sundown(character))


@hack.command()
@described(
    character="The hacker",
    pool="The operator's pool or @difficulty, if another",
    only_watch="If the hacker is found, the operator only watches",
)
async def sweep(
    interaction: Interaction, character: OwnCharacter = "", pool: str = "", only_watch: bool = False
) -> None:
    """Storytellers: the operator looks for intruders"""
    await answer(interaction, hacks.Sweep(character, pool.strip(), only_watch), private=True)


@hack.command()
@described(character="The hacker")
async def show(interaction: Interaction, character: OwnCharacter = "") -> None:
    """Show where the hack stands"""
    await answer(interaction, hacks.ShowHack(character))


@hack.command()
@described(character="The hacker")
async def end(interaction: Interaction, character: OwnCharacter = "") -> None:
    """Log off"""
    await answer(interaction, hacks.EndHack(character))
