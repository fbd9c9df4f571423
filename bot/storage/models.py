"""The tables. JSON columns are replaced whole, never changed in place."""

from datetime import date, datetime
from typing import Any, ClassVar, Literal

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, MetaData, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot.storage.columns import Moment, Value
from rules.catalog import RulesetName
from rules.daytime import Daytime
from rules.rolls import Roll
from rules.torpor import Torpor
from rules.units import Units
from rules.weeks import Weekday

Status = Literal["active", "retired", "dead", "deleted"]
# Who may read an entry. `outcome` is an NPC's roll, whose dice only storytellers see.
Audience = Literal["table", "outcome", "author", "storytellers"]

EVERY_CHANNEL = 0
# Ids live on in posted buttons, so SQLite must never hand one out twice.
_FRESH_IDS = {"sqlite_autoincrement": True}


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map: ClassVar = {str: Text, datetime: Moment, Literal: Text}


class Server(Base):
    __tablename__ = "servers"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    game_date: Mapped[date]
    ruleset: Mapped[RulesetName]
    house_rules: Mapped[dict[str, str]] = mapped_column(JSON)
    storyteller_roles: Mapped[list[int]] = mapped_column(JSON)
    storyteller_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    time_zone: Mapped[str]
    week_starts: Mapped[Weekday]
    units: Mapped[Units]
    weapons: Mapped[list[Any]] = mapped_column(JSON, server_default="[]")

    @classmethod
    def unconfigured(cls, server_id: int, today: date) -> "Server":
        return cls(
            id=server_id,
            game_date=today,
            ruleset="v20",
            house_rules={},
            storyteller_roles=[],
            time_zone="UTC",
            week_starts="monday",
            units="imperial",
            weapons=[],
        )


class InServer:
    server_id: Mapped[int] = mapped_column(
        BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), sort_order=-1
    )


class Numbered:
    id: Mapped[int] = mapped_column(primary_key=True, sort_order=-2)


class CharacterRow(Numbered, InServer, Base):
    __tablename__ = "characters"
    __table_args__ = (Index(None, "server_id", "owner_id"), _FRESH_IDS)

    # None for an NPC, who belongs to every storyteller.
    owner_id: Mapped[int | None] = mapped_column(BigInteger)
    name: Mapped[str]
    ruleset: Mapped[RulesetName]
    sheet: Mapped[Any] = mapped_column(JSON)
    status: Mapped[Status] = mapped_column(default="active")
    # The status before deletion, so that deleting and restoring cannot raise the dead.
    deleted_as: Mapped[Status | None]
    torpor: Mapped[Torpor | None] = mapped_column(Value(Torpor))
    fell_in_channel_id: Mapped[int | None] = mapped_column(BigInteger)
    staked: Mapped[bool] = mapped_column(default=False)
    # The game day whose rest has gone into healing.
    mended_on: Mapped[date | None]
    daytime: Mapped[Daytime | None] = mapped_column(Value(Daytime))


class Selection(Base):
    """The character that a member plays in one channel, or in `EVERY_CHANNEL`."""

    __tablename__ = "selections"

    server_id: Mapped[int] = mapped_column(
        BigInteger, ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True
    )
    user_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    channel_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    character_id: Mapped[int] = mapped_column(
        ForeignKey("characters.id", ondelete="CASCADE"), index=True
    )


class TrackerRow(Numbered, InServer, Base):
    """Something that lasts: an extended action, a chase, a course of training."""

    __tablename__ = "trackers"
    __table_args__ = (Index(None, "server_id", "kind", "ended"), _FRESH_IDS)

    kind: Mapped[str]
    name: Mapped[str]
    channel_id: Mapped[int] = mapped_column(BigInteger)
    # Set when it follows a character from channel to channel.
    character_id: Mapped[int | None] = mapped_column(
        ForeignKey("characters.id", ondelete="CASCADE"), index=True
    )
    seats: Mapped[list[Any]] = mapped_column(JSON)
    state: Mapped[Any] = mapped_column(JSON)
    ended: Mapped[bool] = mapped_column(default=False)
    # The one message that is kept up to date, if it has one.
    message_id: Mapped[int | None] = mapped_column(BigInteger)


class Proposal(Numbered, InServer, Base):
    """A use case that waits for someone's leave."""

    __tablename__ = "proposals"
    __table_args__ = _FRESH_IDS

    requester_id: Mapped[int] = mapped_column(BigInteger)
    requester_name: Mapped[str]
    # None when only a storyteller may answer.
    grantor_id: Mapped[int | None] = mapped_column(BigInteger)
    wish: Mapped[str]
    verb: Mapped[str]
    arguments: Mapped[Any] = mapped_column(JSON)
    pins: Mapped[dict[str, int]] = mapped_column(JSON)
    answered: Mapped[bool] = mapped_column(default=False)


class Entry(Numbered, InServer, Base):
    """One line of the journal. An action writes one or more, numbered by `step`."""

    __tablename__ = "journal"
    __table_args__ = (UniqueConstraint("key", "step"), Index(None, "server_id", "id"), _FRESH_IDS)

    key: Mapped[str]
    step: Mapped[int]
    verb: Mapped[str]
    at: Mapped[datetime]
    game_date: Mapped[date]
    user_id: Mapped[int] = mapped_column(BigInteger)
    channel_id: Mapped[int] = mapped_column(BigInteger)
    # Whoever can view this channel can read the entry: for a public thread, its parent.
    gate_id: Mapped[int] = mapped_column(BigInteger)
    audience: Mapped[Audience]
    character_id: Mapped[int | None] = mapped_column(
        ForeignKey("characters.id", ondelete="SET NULL"), index=True
    )
    tracker_id: Mapped[int | None] = mapped_column(
        ForeignKey("trackers.id", ondelete="SET NULL"), index=True
    )
    text: Mapped[str]
    roll: Mapped[Roll | None] = mapped_column(Value(Roll))
    # Where the tracker stood afterwards, such as `7/15`.
    standing: Mapped[str]
    # On an action's first entry: every row that it changed, with the earlier values.
    changes: Mapped[list[Any]] = mapped_column(JSON)
