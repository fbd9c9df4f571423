"""A character's courses of training, as the other services see them."""

from dataclasses import dataclass
from datetime import datetime

from bot.services.character import Character
from bot.services.rolling import RollReport
from bot.services.trackers import Shelf, Tracker
from bot.services.unit import Unit
from rules.classic.training import Study

STUDIES = Shelf("training", "training", Study, "/training start")


@dataclass(frozen=True)
class StudyShown:
    id: int
    student: str
    study: Study
    # None when this week's roll is still to be made.
    next_roll: datetime | None
    held_until: datetime | None
    private: bool
    news: tuple[str, ...] = ()
    roll: RollReport | None = None


def shown(unit: Unit, student: Character, tracker: Tracker[Study], *news: str) -> StudyShown:
    study = tracker.state
    return StudyShown(
        tracker.id,
        student.name,
        study,
        next_roll=study.schedule.next_roll(unit.weeks, unit.now),
        held_until=study.held_until(unit.now),
        private=student.is_npc,
        news=news,
    )


def tell(
    unit: Unit, student: Character, tracker: Tracker[Study], news: str, *notes: str
) -> StudyShown:
    unit.record(news, student.audience, character_id=student.id, tracker_id=tracker.id)
    return shown(unit, student, tracker, f"{news}.", *notes)
