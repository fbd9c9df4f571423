"""How a member likes to be shown things. It follows them to every server, and into messages."""

from bot.services.news import News
from bot.services.unit import Unit
from bot.services.use_case import UseCase
from bot.storage.models import Preference


class ChooseDice(UseCase, verb="preferences"):
    as_text: bool

    async def run(self, unit: Unit) -> News:
        await unit.store.session.merge(
            Preference(user_id=unit.caller.user_id, dice_as_text=self.as_text)
        )
        return News(
            f"Your dice will be shown as {'text' if self.as_text else 'pictures'}", private=True
        )


class WantsText(UseCase, reads_only=True):
    async def run(self, unit: Unit) -> bool:
        preference = await unit.store.session.get(Preference, unit.caller.user_id)
        return preference is not None and preference.dice_as_text
