import pytest

from tests.table import ODILE


@pytest.fixture
async def odile(ada):
    await ada.create("Odile", ODILE, ruleset="rolemaster", clan="Toreador")
    return ada


@pytest.fixture
def impose(odile, storyteller):
    async def on_odile(command, **options):
        return await storyteller(command, character="Odile", **options)

    return on_odile


@pytest.fixture
def bonus(odile):
    async def total(pool, **options):
        rolled = await odile("roll", pool=pool, dice=[50], **options)
        return int(rolled.title.rpartition("(")[2].rstrip(")")) - 50

    return total
