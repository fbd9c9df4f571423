"""What follows from any action, worked out from the rows that it changed."""

from bot.services import activity, city, clock, moves, reminders, requests
from bot.services.combat import board
from bot.services.studies import STUDIES
from bot.services.unit import Unit
from bot.storage import changes
from bot.storage.models import CharacterRow, Server, TrackerRow


async def follow(unit: Unit) -> None:
    moves.follow_rolls(unit)
    made = await changes.so_far(unit.store.session)
    if not made:
        return
    await city.follow(unit, changes.ids_in(made, CharacterRow))
    await board.follow(unit, changes.ids_in(made, CharacterRow), changes.ids_in(made, TrackerRow))

    made = await changes.so_far(unit.store.session)
    tracker_ids = changes.ids_in(made, TrackerRow)
    if changes.ids_in(made, Server, "time_zone", "week_starts"):
        tracker_ids |= {each.id for each in await STUDIES.anywhere(unit)}
    for tracker_id in sorted(tracker_ids):
        if row := await unit.store.row(TrackerRow, tracker_id):
            await reminders.follow(unit, row)
            await requests.follow(unit, row)
    if changes.ids_in(made, Server, "time_zone", "running_clock"):
        await clock.wind(unit)
    has_cast_changed = unit.customs.inactive_weeks and changes.ids_in(made, CharacterRow, "status")
    if has_cast_changed or changes.ids_in(made, Server, "customs"):
        await activity.watch(unit)
