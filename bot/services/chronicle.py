"""The door to the services: runs a use case in its transaction."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.services import sequels
from bot.services.caller import Caller
from bot.services.consent import Propose, Warn
from bot.services.unit import LeaveNeeded, Unit
from bot.services.use_case import Offload, UseCase
from bot.storage import agenda, journal
from bot.storage.database import Database
from bot.storage.models import NoticeRow, Server, Timer
from bot.storage.queries import Store
from rules.refusal import Doubt
from rules.rolls import Dice


@dataclass(frozen=True)
class Chronicle:
    database: Database
    dice: Dice
    clock: Callable[[], datetime]
    # Called once a new timer or notice is on disk.
    on_agenda: Callable[[], None] = lambda: None

    async def perform(self, caller: Caller, use_case: UseCase) -> list[object]:
        """The results, once they are on disk. A repeated delivery has none.

        Raises `Refusal`, having changed nothing.
        """
        pins: dict[str, int] = {}
        try:
            results = await self._transact(caller, use_case, pins)
        except Doubt as doubt:
            kept = Propose.of(use_case, LeaveNeeded("", caller.user_id, pins))
            results = [Warn(doubt.reason, doubt.label, doubt.details, kept)]
        except LeaveNeeded as needed:
            results = [Propose.of(use_case, needed)]
        except journal.AlreadyDone:
            return []
        if isinstance(results[0], Offload):
            results[0] = await asyncio.to_thread(results[0].work)
        if isinstance(results[0], UseCase):
            return await self.perform(caller, results[0])
        return results

    async def due_timers(self) -> Sequence[Timer]:
        async with self.database.reading() as session:
            return await agenda.due(session, Timer, self.clock())

    async def due_notices(self) -> Sequence[NoticeRow]:
        async with self.database.reading() as session:
            return await agenda.due(session, NoticeRow, self.clock())

    async def next_due(self) -> datetime | None:
        async with self.database.reading() as session:
            return await agenda.next_due(session)

    async def _transact(
        self, caller: Caller, use_case: UseCase, pins: dict[str, int]
    ) -> list[object]:
        writes = not (use_case.reads_only or caller.is_outside)
        transaction = self.database.writing if writes else self.database.reading
        async with transaction() as session:
            unit = await self._begin(session, caller, use_case, writes=writes)
            unit.pins = pins
            result = await use_case.run(unit)
            if unit.leave_needed:
                raise unit.leave_needed
            if unit.entries and writes:
                await sequels.follow(unit)
                await journal.append(unit.store, unit.entries)
            is_on_agenda, is_storyteller = agenda.has_changed(session), unit.is_storyteller
        if is_on_agenda:
            self.on_agenda()
        return [result, *unit.afterwords, *(unit.secrets if is_storyteller else ())]

    async def _begin(
        self, session: AsyncSession, caller: Caller, use_case: UseCase, *, writes: bool
    ) -> Unit:
        now = self.clock()
        server = await session.get(Server, caller.server_id)
        if server is None:
            server = Server.unconfigured(caller.server_id, now.date())
            if writes:
                session.add(server)
                await session.flush()
        return Unit(
            store=Store(session, caller.server_id),
            server=server,
            caller=caller,
            now=now,
            dice=self.dice,
            verb=use_case.verb,
        )
