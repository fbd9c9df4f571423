"""Rings timers and delivers notices. It sleeps until the next is due, and never polls."""

import asyncio
import logging
from datetime import datetime, timedelta

import aiohttp
import discord

from bot.cards import notices
from bot.commands.messages import as_message
from bot.services.agenda import Postpone, Ring, Settle
from bot.services.caller import Caller
from bot.services.chronicle import Chronicle
from bot.storage.models import NoticeRow

_AFTER_AN_ERROR = timedelta(minutes=1)
# The loop's clock stops while a machine is suspended.
_LONGEST_SLEEP = timedelta(days=1)
_ARCHIVED_OR_LOCKED = (50083, 160005)
log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, client: discord.Client, chronicle: Chronicle) -> None:
        self._client, self._chronicle = client, chronicle
        self._working: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._is_woken = self._is_stopped = False

    def wake(self) -> None:
        """Something is due, or what is due next has changed."""
        self._is_woken = True
        if not self._is_stopped and (self._working is None or self._working.done()):
            self._working = asyncio.create_task(self._work())

    async def stop(self, patience: float) -> None:
        """A notice on its way is seen through, so that it is not sent again."""
        self._is_stopped = True
        if self._working and (await asyncio.wait([self._working], timeout=patience))[1]:
            self._working.cancel()
        self._set_alarm(None)

    async def _work(self) -> None:
        while self._is_woken and not self._is_stopped:
            self._is_woken = False
            try:
                self._set_alarm(await self._pass())
            except Exception:
                log.exception("The scheduler's pass failed")
                self._set_alarm(self._chronicle.clock() + _AFTER_AN_ERROR)

    def _set_alarm(self, due: datetime | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if due:
            sleep = min(due - self._chronicle.clock(), _LONGEST_SLEEP).total_seconds()
            self._alarm = asyncio.get_running_loop().call_later(max(0, sleep), self.wake)

    async def _pass(self) -> datetime | None:
        chronicle = self._chronicle
        for timer in await chronicle.due_timers():
            caller = Caller.unasked(f"timer {timer.id}", timer.server_id, timer.channel_id)
            try:
                await chronicle.perform(caller, Ring(timer.id))
            except Exception:
                log.exception("The timer %s failed on server %s", timer.subject, timer.server_id)
                await chronicle.perform(caller, Postpone(timer.id))
        for row in await chronicle.due_notices():
            if self._is_stopped:
                break
            caller = Caller.unasked(f"notice {row.id}", row.server_id, row.channel_id)
            await chronicle.perform(caller, await self._deliver(row))
        return await chronicle.next_due()

    async def _deliver(self, row: NoticeRow) -> Settle:
        channel = self._client.get_partial_messageable(row.channel_id)
        try:
            # Discord drops a repeat of the nonce, should a crash come between sending and settling.
            await channel.send(**as_message(notices.unasked(row.notice)), nonce=f"nb{row.id}")
        except discord.NotFound:
            return Settle(row.id, "The channel is gone", is_hopeless=True)
        except discord.HTTPException as error:
            if error.code in _ARCHIVED_OR_LOCKED:
                return Settle(row.id, "The thread is archived or locked")
            is_barred = isinstance(error, discord.Forbidden)
            return Settle(
                row.id, "I may not post there" if is_barred else f"Discord answered {error.status}"
            )
        except (OSError, aiohttp.ClientError):
            return Settle(row.id, "Discord could not be reached")
        return Settle(row.id)
