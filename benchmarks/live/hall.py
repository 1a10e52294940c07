"""Many tables at once, and the event loop on which a fault at any of them ends the run."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from benchmarks.live import Spoiled
from benchmarks.live.seats import Address, SiteSeat
from benchmarks.live.table import Rhythm, Table

Result = TypeVar("Result")

TABLES_ARRIVING_AT_ONCE = 10
OBJECTS_BETWEEN_COLLECTIONS = 500_000
PATIENCE = 300


def run(scenario: Coroutine[Any, Any, Result]) -> Result:
    """As `asyncio.run`, which would only log what a socket's callback raises."""
    faults: list[BaseException] = []
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        task = loop.create_task(scenario)

        def fail(_loop: object, context: dict[str, Any]) -> None:
            if not faults:
                faults.append(context.get("exception") or Spoiled(context["message"]))
                task.cancel()

        loop.set_exception_handler(fail)
        # The generator's own collections would count as the server's delay.
        thresholds = gc.get_threshold()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return loop.run_until_complete(task)
        except asyncio.CancelledError:
            raise faults[0] from None
        finally:
            gc.set_threshold(*thresholds)


def tables_at(ports: Sequence[int], paths: Iterable[Sequence[str]], rhythm: Rhythm) -> list[Table]:
    """With several ports, the seats of each table go to them in turn."""
    return [
        Table(
            [
                SiteSeat(Address(ports[(number + seat) % len(ports)], path))
                for seat, path in enumerate(seats)
            ],
            rhythm,
        )
        for number, seats in enumerate(paths)
    ]


@asynccontextmanager
async def playing(tables: Sequence[Table]) -> AsyncIterator[None]:
    door = asyncio.Semaphore(TABLES_ARRIVING_AT_ONCE)

    async def arrive(table: Table) -> None:
        async with door:
            await table.sit_down()

    try:
        try:
            async with asyncio.timeout(PATIENCE):
                await asyncio.gather(*map(arrive, tables))
        except TimeoutError:
            raise Spoiled(f"Not every seat had a view after {PATIENCE} s.") from None
        for table in tables:
            table.play()
        yield
    finally:
        for table in tables:
            table.leave()
        await asyncio.sleep(0)  # Transports close in the loop's next pass.


async def until_all(tables: Sequence[Table], holds: Callable[[Table], bool], what: str) -> None:
    waiting = list(tables)
    try:
        async with asyncio.timeout(PATIENCE):
            while waiting := [table for table in waiting if not holds(table)]:
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise Spoiled(f"After {PATIENCE} s, {len(waiting)} tables had not {what}.") from None
