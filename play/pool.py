"""The processes in which bots think. A thread would hold up every table, through the GIL."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

WORKERS = 2
NICENESS = 5


class Pool:
    """Starts a worker only when one is needed. A worker has no Django, and the work needs none."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self._executor is None:
            # A fork would copy the server's threads' locks, and its sockets.
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(WORKERS, context, _settle_in)
        executor = self._executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *arguments)
        except BrokenExecutor:
            if self._executor is executor:  # A worker was killed. The next call gets new ones.
                self._executor = None
            raise

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us.
    if sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
