import pytest


@pytest.fixture
async def backstage(table, storyteller):
    channel = table.hidden_channel("backstage")
    await storyteller("config channel", channel=channel)
    return channel
