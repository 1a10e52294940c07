import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import Error, connections

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


class DatabaseThread:
    """A thread that keeps its connection, where Channels would open one for every call."""

    def __init__(self, name: str) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)

    async def run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        def in_thread() -> Answer:
            try:
                return work(*arguments)
            except Error:
                # The connection may be what failed. The next call opens a new one.
                connections.close_all()
                raise

        return await asyncio.get_running_loop().run_in_executor(self._executor, in_thread)

    async def close(self) -> None:
        await self.run(connections.close_all)
        self._executor.shutdown()
