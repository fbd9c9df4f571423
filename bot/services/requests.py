"""One roll that a storyteller asks of several characters."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.services import agenda, cast, party
from bot.services.character import Character
from bot.services.news import News
from bot.services.rolling import Attempt, RollReport, build_pool, check_can_roll
from bot.services.rolls import Rolled
from bot.services.trackers import Seat, Shelf, Tracker
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from bot.storage.models import Audience, TrackerRow
from rules import pools
from rules.names import LONGEST_NAME
from rules.notice import MOST_PINGED, Notice
from rules.refusal import Refusal, within
from rules.requests import Request
from rules.rolls import Outcome, Pool, RollRequest

REQUESTS = Shelf("request", "request", Request, "/request", most_seats=cast.MOST_NAMED)


@dataclass(frozen=True)
class Asked:
    name: str
    owner_id: int | None
    has_answered: bool
    # None while it is unknown, or hidden.
    outcome: Outcome | None


@dataclass(frozen=True)
class RequestShown:
    id: int
    request: Request
    asked: tuple[Asked, ...]
    channel_id: int
    message_id: int | None


@dataclass(frozen=True)
class Results:
    request: Request
    reports: tuple[RollReport, ...]
    missing: tuple[str, ...]


class AskForRoll(UseCase, verb="request"):
    characters: str
    wishes: RollRequest
    hides_difficulty: bool = False
    hides_results: bool = False
    hours: int | None = None

    async def run(self, unit: Unit) -> News:
        unit.need_storyteller("ask for a roll")
        characters = await cast.several(unit, self.characters)
        hours = (
            unit.customs.overdue_hours
            if self.hours is None
            else within(self.hours, 0, 24 * 60, "Hours")
        )
        pool = self._rehearse(unit, characters)
        request = Request(
            pool=pools.standing(self.wishes.pool),
            difficulty=pool.base_difficulty,
            comment=pool.comment,
            takes_cards=pool.takes_cards,
            traits=" + ".join(pool.traits),
            hides_difficulty=self.hides_difficulty,
            hides_results=self.hides_results,
            answers=(None,) * len(characters),
            due=unit.now + timedelta(hours=hours) if hours else None,
        )
        name = await REQUESTS.free_name(
            unit, (request.comment or request.shown_pool)[:LONGEST_NAME]
        )
        tracker = await REQUESTS.start(unit, name, request, list(map(Seat.of, characters)))
        unit.record(f"{unit.caller.name} asks for a roll: {tracker.name}", tracker_id=tracker.id)
        if unpinged := cast.players_of(characters)[MOST_PINGED:]:
            notice = Notice("A storyteller asks for a roll", (tracker.name,), unpinged)
            await agenda.notify(unit, unit.caller.channel_id, notice)
        # Apart from the card, because anyone can read the options of a command answered in public.
        return News("The roll is asked for", private=True)

    def _rehearse(self, unit: Unit, characters: list[Character]) -> Pool:
        """A pool that nobody can roll is a mistake. One that somebody cannot is bad luck."""
        for character in characters:
            character.check_plays(characters[0].ruleset)
        refusals = []
        for character in characters:
            try:
                pool = build_pool(
                    unit, character, replace(self.wishes, may_be_empty=True, takes_chance=True)
                )
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if pool.willpower:
                raise Refusal("Leave wp out. Each player chooses whether to spend Willpower.")
            return pool
        raise refusals[0]


class PickCard(UseCase, verb="request-card", reads_only=True):
    """Entering a real draw, one card at a time."""

    tracker_id: int
    willpower: bool = False
    tens: int = 0
    is_under_way: bool = False

    async def run(self, unit: Unit) -> "CardAsked":
        (await REQUESTS.by_id(unit, self.tracker_id)).check_open()
        return CardAsked(self)


@dataclass(frozen=True)
class CardAsked:
    so_far: PickCard


class AnswerRequest(UseCase, verb="request-roll"):
    tracker_id: int
    willpower: bool = False
    # A real draw: so many tens, and then this card.
    tens: int = 0
    card: int = 0

    async def run(self, unit: Unit) -> object:
        tracker = await REQUESTS.by_id(unit, self.tracker_id)
        tracker.check_open()
        everyone = await party.of(unit, tracker)
        awaited = [everyone[seat] for seat in tracker.state.yet_to_roll]
        own = [each for each in awaited if each.owner_id == unit.caller.user_id]
        own += [each for each in awaited if each.is_npc and unit.is_storyteller]
        if not own:
            raise Refusal("None of your characters has this roll still to make.")
        able = next(
            (each for each in own if each.character and not each.character.conditions), own[0]
        )
        if able.character:
            check_can_roll(unit, able.character, tracker.state.asked(willpower=False))
        return await self._roll(unit, tracker, able)

    async def _roll(self, unit: Unit, tracker: Tracker[Request], who: party.Participant) -> object:
        request = tracker.state
        entered = f"{'10 ' * self.tens}{self.card}" if self.card else ""
        attempt = Attempt.by(
            unit, who.character, request.asked(willpower=self.willpower, entered=entered)
        )
        roll = attempt.throw()
        audience: Audience = "table"
        if request.hides_results or request.hides_difficulty:
            audience = "storytellers" if request.hides_results else "outcome"
        report = attempt.report(roll, f"answers {tracker.name}", audience, tracker_id=tracker.id)
        tracker.write(request := request.answered(who.seat, roll.outcome))
        if request.ending and request.hides_results:
            results = agenda.offer("Results", ShowResults(tracker.id))
            notice = Notice("A hidden roll is complete", (tracker.name,), offers=(results,))
            await agenda.notify_storytellers(unit, notice)
        if request.hides_results:
            return News(
                f"{who.name} has rolled", "Only the storytellers see how it went.", private=True
            )
        return Rolled(report, private=False)


class ShowResults(UseCase, verb="request-results", reads_only=True):
    tracker_id: int

    async def run(self, unit: Unit) -> Results:
        unit.need_storyteller("see the results")
        tracker = await REQUESTS.by_id(unit, self.tracker_id)
        everyone = await party.of(unit, tracker)
        names = {each.character.id: each.name for each in everyone if each.character}
        reports = (
            RollReport(names[each.character_id or 0], each.roll.outcome, "", each.roll, None)
            for each in await unit.store.rolls_of(tracker.id)
            if each.roll
        )
        missing = tuple(everyone[seat].name for seat in tracker.state.yet_to_roll)
        return Results(tracker.state, tuple(reports), missing)


class CloseRequest(UseCase, verb="request-close"):
    tracker_id: int

    async def run(self, unit: Unit) -> Results:
        unit.need_storyteller("close a request")
        tracker = await REQUESTS.by_id(unit, self.tracker_id)
        tracker.check_open()
        tracker.write(replace(tracker.state, ending="closed"))
        unit.record(f"{unit.caller.name} closes {tracker.name}", tracker_id=tracker.id)
        return await ShowResults(tracker.id).run(unit)


async def follow(unit: Unit, row: TrackerRow) -> None:
    """Bring its card up to date."""
    if row.kind != REQUESTS.kind:
        return
    tracker = await REQUESTS.by_id(unit, row.id)
    request = tracker.state
    asked = (
        Asked(
            each.name, each.owner_id, answer is not None, None if request.hides_results else answer
        )
        for each, answer in zip(await party.of(unit, tracker), request.answers, strict=True)
    )
    unit.afterwords.append(
        RequestShown(row.id, request, tuple(asked), row.channel_id, row.message_id)
    )
