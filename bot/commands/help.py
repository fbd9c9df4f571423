"""/help."""

from typing import Annotated

from discord import app_commands

from bot.cards import Card
from bot.cards.help import TOPICS, overview, topic_card
from bot.commands.host import Interaction
from bot.commands.options import Suggesting, described
from bot.commands.responder import answer
from bot.services import suggestions
from rules.names import matches, the_one

TopicName = Annotated[str, Suggesting(suggestions.among(*TOPICS))]

_BY_COMMAND = {command: name for name, topic in TOPICS.items() for command in topic.commands}


@app_commands.command(name="help")
@described(topic="A topic, or the name of a command")
async def show_help(interaction: Interaction, topic: TopicName = "") -> None:
    """How to use Nightbook"""

    async def page() -> Card:
        if not topic:
            return overview()
        found = matches(topic.split()[0], TOPICS, _BY_COMMAND)
        name = the_one(topic, found, TOPICS, "help topic", "/help lists them.")
        commands = {
            command.qualified_name: command.description
            for command in interaction.client.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }
        return topic_card(TOPICS[name], commands)

    await answer(interaction, page, private=True)
