"""What nights without a meal do. Any number of them takes the same few steps."""

from dataclasses import replace

from rules.classic.sheet import Sheet


def go_hungry(sheet: Sheet, nights: int) -> tuple[Sheet, int | None]:
    """The sheet, and the night on which they starve into torpor, if it comes."""
    if sheet.kind != "vampire":
        return sheet, None
    unfed = max(0, nights - sheet.blood)
    health = sheet.health.marked("lethal", min(unfed, sheet.health.room))
    drained = replace(sheet, blood=max(0, sheet.blood - nights), health=health)
    last_night = max(1, sheet.blood + sheet.health.room)
    return drained, last_night if last_night <= nights else None
