"""The yardstick: a bare ORM transaction that reads a row, updates it and inserts another."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import event
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from benchmarks.timing import Step


class Base(DeclarativeBase):
    pass


class Tally(Base):
    __tablename__ = "tallies"

    id: Mapped[int] = mapped_column(primary_key=True)
    count: Mapped[int]


@asynccontextmanager
async def bare_transaction(file: Path) -> AsyncIterator[Step]:
    engine = create_async_engine(f"sqlite+aiosqlite:///{file}")
    sessions = async_sessionmaker(engine, expire_on_commit=False)

    @event.listens_for(engine.sync_engine, "connect")
    def be_as_durable_as_the_bot(connection: Any, _: object) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")

    async def step(number: int) -> float:
        started = time.perf_counter()
        async with sessions.begin() as session:
            (await session.get_one(Tally, 1)).count += 1
            session.add(Tally(count=number))
        return time.perf_counter() - started

    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    async with sessions.begin() as session:
        session.add(Tally(count=0))
    yield step
    await engine.dispose()
