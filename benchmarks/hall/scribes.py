"""Every table's scribe sends its result in the same instant, with all players' pages open."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from benchmarks.hall.crowd import Crowd, Player, waiting_crowd
from benchmarks.live.measuring import percentile
from benchmarks.live.report import at_least, at_most


def run(teams: int) -> None:
    asyncio.run(_run(teams))


async def _run(teams: int) -> None:
    async with waiting_crowd(teams) as crowd:
        await crowd.publish()
        await asyncio.to_thread(_race, crowd)


def _race(crowd: Crowd) -> None:
    scribes = crowd.scribes()
    start = Barrier(len(scribes))

    def send(scribe: Player) -> tuple[float, bool, float]:
        start.wait()
        began = time.monotonic()
        return began, crowd.send_result(scribe), time.monotonic() - began

    cpu = crowd.server.cpu_seconds
    with ThreadPoolExecutor(len(scribes)) as threads:
        starts, successes, waits = zip(*threads.map(send, scribes), strict=True)
    print(
        f"{len(scribes)} scribes saw their result after a median of"
        f" {percentile(sorted(waits), 50):.1f} s, at most {max(waits):.1f} s;"
        f" server CPU {crowd.server.cpu_seconds - cpu:.1f} s"
    )
    at_most("from the first sending to the last", max(starts) - min(starts), 1, " s")
    at_least("scribes who succeeded", sum(successes), len(scribes))
    at_most("tables left without a counted result", len(crowd.scribes()), 0)
