"""Processes for bots and errands. A thread would hold up every table, through the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

WORKERS = 2
LOW_PRIORITY, USUAL_PRIORITY = 10, 0


class Pool:
    """Starts a worker only when one is needed."""

    def __init__(self, niceness: int = LOW_PRIORITY) -> None:
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    async def run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        return await asyncio.wrap_future(self.submit(work, *arguments))

    def submit(
        self, work: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Future[Answer]:
        with self._lock:
            if self._executor:
                with suppress(BrokenExecutor):  # A worker was killed, and new ones take over.
                    return self._executor.submit(work, *arguments)
            # A fork would copy the server's threads' locks, and its sockets.
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(WORKERS, context, _settle_in, (self._niceness,))
            return self._executor.submit(work, *arguments)

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
