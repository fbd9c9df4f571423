"""The game calendar, and the sleepers whom it wakes."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date

from bot.services.character import Character
from bot.services.torpor import Sleeper
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from rules import gametime


@dataclass(frozen=True)
class ClockShown:
    today: date
    earlier: date | None = None
    stirred: int = 0


@dataclass(frozen=True)
class Stirring:
    """Sleepers who may now try to rise, to be told where they fell."""

    channel_id: int
    sleepers: tuple[Sleeper, ...]
    player_ids: tuple[int, ...]


class ShowClock(UseCase, reads_only=True):
    async def run(self, unit: Unit) -> ClockShown:
        return ClockShown(unit.today)


class SetClock(UseCase, verb="clock-set"):
    date: str

    async def run(self, unit: Unit) -> ClockShown:
        unit.need_storyteller("set the clock")
        return await move_clock(unit, gametime.parse_date(self.date))


class AdvanceClock(UseCase, verb="clock-advance"):
    by: str

    async def run(self, unit: Unit) -> ClockShown:
        unit.need_storyteller("advance the clock")
        return await move_clock(unit, gametime.advance(unit.today, gametime.parse_spans(self.by)))


async def move_clock(unit: Unit, today: date) -> ClockShown:
    earlier, unit.server.game_date = unit.today, today
    unit.record(f"The clock moves to {gametime.format_date(today)}")

    by_channel: dict[int, list[Character]] = defaultdict(list)
    for row in await unit.store.sleepers():
        if (
            row.torpor
            and row.fell_in_channel_id
            and not row.torpor.announced
            and row.torpor.is_due(today)
        ):
            row.torpor = replace(row.torpor, announced=True)
            by_channel[row.fell_in_channel_id].append(Character.of(unit, row))
    for channel_id, stirred in by_channel.items():
        player_ids = dict.fromkeys(each.owner_id for each in stirred if each.owner_id)
        unit.afterwords.append(
            Stirring(channel_id, tuple(map(Sleeper.of, stirred)), tuple(player_ids))
        )
    return ClockShown(today, earlier, sum(map(len, by_channel.values())))
