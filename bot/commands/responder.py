"""The one way that an interaction is answered: commit first, then send the cards."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

import discord

from bot.cards import Card, faces, notices, render
from bot.cards.card import Living
from bot.commands.host import Interaction, caller_of
from bot.commands.messages import as_edit, as_message
from bot.services.preferences import WantsText
from bot.services.use_case import UseCase
from rules.refusal import Refusal

# Discord allows three seconds, counted from before the interaction reached us.
PATIENCE = 2.0

Work = UseCase | Callable[[], Awaitable[UseCase | Card]]
log = logging.getLogger(__name__)


async def answer(interaction: Interaction, work: Work, *, private: bool = False) -> None:
    """`work` is a use case, or what must be awaited to get one.

    The cards decide who sees them. `private` only keeps a slow answer's placeholder out of sight.
    """
    task = asyncio.create_task(_Responder(interaction, private).answer(work))
    interaction.client.answering.add(task)
    task.add_done_callback(interaction.client.answering.discard)
    await task


class _Responder:
    def __init__(self, interaction: Interaction, private: bool) -> None:
        self.interaction = interaction
        self.private = private
        self.has_placeholder = False

    async def answer(self, work: Work) -> None:
        working = asyncio.create_task(self._cards(work))
        finished, _ = await asyncio.wait([working], timeout=PATIENCE)
        if not finished:
            await self._try(self._defer())
        for card in await working:
            sending = self._keep(card, card.living) if card.living else self._send(card)
            if not await self._try(sending) and card.undelivered:
                await self._try(self._reply(Card(content=card.undelivered, private=True)))

    async def _cards(self, work: Work) -> list[Card]:
        try:
            request = work if isinstance(work, UseCase) else await work()
            if isinstance(request, Card):
                return [request]
            results = await self._perform(request)
            # Charts and long exports take a while to make.
            cards = await asyncio.to_thread(
                lambda: [card for each in results for card in render(each)]
            )
            return await self._pictured(self._deliverable(cards))
        except Refusal as refused:
            return [notices.refusal(refused)]
        except Exception:
            reference = f"{self.interaction.id:x}"
            log.exception("Unexpected error, reference %s", reference)
            return [notices.apology(reference)]

    async def _perform(self, use_case: UseCase) -> list[object]:
        return await self.interaction.client.chronicle.perform(
            caller_of(self.interaction), use_case
        )

    async def _pictured(self, cards: list[Card]) -> list[Card]:
        emoji = self.interaction.client.dice_emoji
        if not (emoji and any(map(faces.has_dice, cards))) or await self._perform(WantsText()) == [
            True
        ]:
            return cards
        return [faces.pictured(card, emoji) for card in cards]

    def _deliverable(self, cards: Iterable[Card]) -> list[Card]:
        cards, limit = list(cards), self.interaction.filesize_limit
        if any(card.attachment and len(card.attachment.data) > limit for card in cards):
            raise Refusal("The file would be larger than this server allows. Ask for less at once.")
        return cards

    async def _try(self, sending: Awaitable[object]) -> bool:
        """What was done is already on disk, so one lost message must not hold back the others."""
        try:
            await sending
        except (discord.HTTPException, OSError):
            log.exception("Could not send an answer to interaction %x", self.interaction.id)
            return False
        return True

    async def _defer(self) -> None:
        is_press = self.interaction.type is discord.InteractionType.component
        await self.interaction.response.defer(ephemeral=self.private, thinking=not is_press)
        self.has_placeholder = not is_press

    async def _keep(self, card: Card, living: Living) -> None:
        client = self.interaction.client
        channel = client.get_partial_messageable(living.channel_id)
        old = channel.get_partial_message(living.message_id) if living.message_id else None
        if old and not living.moves:
            # Someone may have deleted it.
            with suppress(discord.NotFound, discord.Forbidden):
                await old.edit(**as_edit(as_message(card)))
                return
        if message_id := await self._send(card):
            await self._perform(living.remember(message_id))
        if old and living.moves:
            with suppress(discord.NotFound, discord.Forbidden):
                await old.delete()

    async def _send(self, card: Card) -> int | None:
        """The id of the message, if it is a new one."""
        if card.channel_id is None:
            return await self._reply(card)
        channel = self.interaction.client.get_partial_messageable(card.channel_id)
        return (await channel.send(**as_message(card))).id

    async def _reply(self, card: Card) -> int | None:
        interaction, message = self.interaction, as_message(card)
        has_placeholder, self.has_placeholder = self.has_placeholder, False
        if card.replaces and interaction.message:
            await self._replace(interaction.message, message)
            return None
        if not interaction.response.is_done():
            return (
                await interaction.response.send_message(**message, ephemeral=card.private)
            ).message_id
        if has_placeholder and card.private == self.private:
            return (await interaction.edit_original_response(**as_edit(message))).id
        if has_placeholder:
            # Until it is filled, a follow-up only edits it, and keeps its visibility.
            await interaction.edit_original_response(content="…")
            await interaction.delete_original_response()
        sent: discord.WebhookMessage = await interaction.followup.send(
            **message, ephemeral=card.private, wait=True
        )
        return sent.id

    async def _replace(self, pressed: discord.Message, message: dict[str, Any]) -> None:
        response, edit = self.interaction.response, as_edit(message)
        if not response.is_done():
            await response.edit_message(**edit)
        elif response.type is discord.InteractionResponseType.deferred_message_update:
            await self.interaction.edit_original_response(**edit)
        else:
            await pressed.edit(**edit)
