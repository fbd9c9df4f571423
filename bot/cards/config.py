"""Cards for a server's settings."""

from collections.abc import Iterator

from bot.cards.card import Card, Field, render
from bot.cards.text import plain
from bot.services.config import Configured, RuleInForce, RuleSet, Settings
from rules.english import listing
from rules.gametime import format_date
from rules.units import SPEED, STRIDE


@render.register
def settings(result: Settings) -> Iterator[Card]:
    yield Card(
        title="Settings",
        lines=_lines(result),
        fields=[Field("House rules", list(map(_rule, result.rules)))],
        footer="Change them with /config setup and /config rule",
        private=True,
    )


@render.register
def configured(result: Configured) -> Iterator[Card]:
    warning = "⚠️ Everyone can view that channel, and so would see blind rolls."
    yield Card(
        title=f"Set {listing(result.changes)}",
        lines=[*_lines(result.settings), warning if result.channel_is_open else ""],
    )


@render.register
def rule_set(result: RuleSet) -> Iterator[Card]:
    yield Card(
        title="House rule set", lines=[_rule(result.rule)], footer=f"It was {result.earlier}"
    )


def _lines(server: Settings) -> list[str]:
    roles = " ".join(f"<@&{role_id}>" for role_id in server.storyteller_role_ids)
    channel = f"<#{server.storyteller_channel_id}>" if server.storyteller_channel_id else ""
    return [
        f"**Ruleset** {server.ruleset}, for new characters",
        f"**Storytellers** {roles or 'whoever has Manage Server, until a role is set'}",
        f"**Storytellers' channel** {channel or 'none, so no blind rolls'}",
        f"**Week** from {server.weeks.first_day.title()} 00:00, {plain(server.weeks.zone)}",
        f"**Units** {server.units}: {STRIDE[server.units]}s and {SPEED[server.units]}",
        f"**Game date** {format_date(server.today)}",
    ]


def _rule(rule: RuleInForce) -> str:
    changed = " **(this server's)**" if rule.is_changed else ""
    return f"`{rule.name}: {rule.value}` {rule.meaning}{changed}"
