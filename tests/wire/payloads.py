"""Discord's objects, with no more fields than the library reads."""

from collections.abc import Mapping
from itertools import count
from typing import Any

import discord

Json = dict[str, Any]

BOT_ID = 42
STORYTELLER = 1
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_WHEN = "2026-01-01T00:00:00+00:00"
_sequence = count()


def snowflake() -> int:
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_sequence) % 2**22


def server_id(number: int) -> int:
    """Its shard is the remainder of `number`. Its one channel has the same id."""
    return (2**36 + number) << 22


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


APPLICATION = {
    **{"id": str(BOT_ID), "name": "Nightbook", "description": "", "icon": None, "flags": 0},
    **{"bot_public": True, "bot_require_code_grant": False, "owner": user(1), "verify_key": ""},
}


def channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "elysium", "position": 0}


def guild(guild_id: int) -> Json:
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": "117760"}
    return {
        "id": str(guild_id),
        "name": "City",
        "roles": [everyone],
        "channels": [channel(guild_id)],
    }


def message(channel_id: int, body: Json, message_id: int | None = None) -> Json:
    return {
        **{"id": str(message_id or snowflake()), "channel_id": str(channel_id), "type": 0},
        **{"author": user(BOT_ID), "timestamp": _WHEN, "edited_timestamp": None, "pinned": False},
        **{"tts": False, "mention_everyone": False, "mentions": [], "mention_roles": []},
        **{"content": body.get("content") or "", "flags": body.get("flags", 0), "attachments": []},
        **{"embeds": body.get("embeds") or [], "components": body.get("components") or []},
    }


def command(name: str, options: Mapping[str, str | int | bool], focused: str = "") -> Json:
    top, _, sub = name.partition(" ")
    given: list[Json] = [
        {
            "name": option,
            "type": _OPTION_TYPES[type(value)],
            "value": value,
            "focused": option == focused,
        }
        for option, value in options.items()
    ]
    inner = [{"name": sub, "type": 1, "options": given}] if sub else given
    return {"id": "7", "name": top, "type": 1, "options": inner}


def interaction(kind: int, data: Json, guild_id: int, user_id: int) -> Json:
    interaction_id = snowflake()
    may = discord.Permissions(manage_guild=user_id == STORYTELLER).value
    member = {"user": user(user_id), "roles": [], "flags": 0, "permissions": str(may)}
    return {
        **{"id": str(interaction_id), "token": f"secret{interaction_id}", "version": 1},
        **{"type": kind, "data": data, "application_id": str(BOT_ID), "member": member},
        **{"guild_id": str(guild_id), "channel": channel(guild_id)},
        "attachment_size_limit": 10 * 2**20,
    }
