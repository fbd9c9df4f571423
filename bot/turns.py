"""Queues by key, in which each waits only for those with the same one."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class Turns:
    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self._lengths: Counter[Hashable] = Counter()

    def waiting(self, key: Hashable) -> int:
        """With the one whose turn it is."""
        return self._lengths[key]

    @asynccontextmanager
    async def of(self, key: Hashable) -> AsyncIterator[None]:
        self._lengths[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._lengths[key] -= 1
            if not self._lengths[key]:
                del self._lengths[key], self._locks[key]
