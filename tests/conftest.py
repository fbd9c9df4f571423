import pytest
from hypothesis import settings

from bot.cards import notices
from tests.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def dice_emoji(monkeypatch):
    """Drawing and uploading them would slow every test. Those that want them override this."""

    async def none(client):
        return {}

    monkeypatch.setattr("bot.emoji.provide", none)


@pytest.fixture
async def empty_table(tmp_path, monkeypatch, dice_emoji):
    table, refusal_card = Table(tmp_path / "nightbook.db"), notices.refusal

    def counted(refused):
        table.refusals += 1
        return refusal_card(refused)

    monkeypatch.setattr(notices, "refusal", counted)
    yield table
    await table.bot.chronicle.database.close()


@pytest.fixture
def simcord_bot(empty_table):
    return empty_table.bot


@pytest.fixture
async def table(empty_table, simcord_env):
    empty_table.seat_everyone(simcord_env)
    await simcord_env.settle()
    return empty_table


@pytest.fixture
def ada(table):
    return table.ada


@pytest.fixture
def ben(table):
    return table.ben


@pytest.fixture
def storyteller(table):
    return table.storyteller


@pytest.fixture
async def ilse(ada):
    """Ada, playing Ilse Varga."""
    await ada.import_ilse()
    return ada
