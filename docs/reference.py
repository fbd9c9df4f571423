"""Write docs/commands.md from the command tree. A test checks that it is up to date."""

from collections.abc import Iterator
from pathlib import Path

from discord import app_commands

from bot.commands import ALL

PAGE = Path(__file__).with_name("commands.md")


def page() -> str:
    return "\n".join(_lines()) + "\n"


def _lines() -> Iterator[str]:
    yield "# Commands\n\nWritten by `python docs/reference.py`. Brackets mark what is optional."
    for top in sorted(ALL, key=lambda each: each.name):
        yield f"\n## /{top.name}\n"
        yield "| Command | What it does | Options |\n|---|---|---|"
        for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
            if isinstance(command, app_commands.Command):
                options = "<br>".join(map(_option, command.parameters))
                yield f"| `/{command.qualified_name}` | {command.description} | {options} |"


def _option(option: app_commands.Parameter) -> str:
    name = option.display_name if option.required else f"[{option.display_name}]"
    choices = f" ({', '.join(each.name for each in option.choices)})" if option.choices else ""
    return f"`{name}` {option.description}{choices}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
