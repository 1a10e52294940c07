"""A round is published to every player's waiting phone, and then its results trickle in."""

import asyncio
import time
from collections import Counter
from http import HTTPStatus

from benchmarks.hall.crowd import Crowd, Phone, shows_table, waiting_crowd
from benchmarks.live import Spoiled
from benchmarks.live.measuring import percentile
from benchmarks.live.report import at_most

MOST_SECONDS = 2
SECONDS_BETWEEN_RESULTS = 0.5


def run(teams: int) -> None:
    asyncio.run(_run(teams))


async def _run(teams: int) -> None:
    async with waiting_crowd(teams) as crowd:
        await _publish(crowd)
        await _trickle(crowd)
        _count_fetches(crowd)


async def _publish(crowd: Crowd) -> None:
    began, cpu = time.monotonic(), crowd.server.cpu_seconds
    await crowd.publish()
    delays = sorted((shows_table(phone) or began) - began for phone in crowd.phones)
    print(
        f"from the button to {len(delays)} phones: first {delays[0]:.2f} s,"
        f" median {percentile(delays, 50):.2f} s; server CPU {crowd.server.cpu_seconds - cpu:.2f} s"
    )
    at_most("the last phone shows its table after", delays[-1], MOST_SECONDS, " s")


async def _trickle(crowd: Crowd) -> None:
    scribes = await asyncio.to_thread(crowd.scribes)
    frames = sum(phone.frames for phone in crowd.phones)
    began, cpu = time.monotonic(), crowd.server.cpu_seconds
    sent_at = {}
    for index, scribe in enumerate(scribes):
        await asyncio.sleep(began + index * SECONDS_BETWEEN_RESULTS - time.monotonic())
        sent_at[scribe.match] = time.monotonic()
        if not await asyncio.to_thread(crowd.send_result, scribe):
            raise Spoiled(f"The result of table {scribe.table} was refused.")
    await crowd.until_all(_shows_result)
    seconds = time.monotonic() - began
    delays = sorted((_shows_result(p) or 0) - sent_at[p.player.match] for p in crowd.phones)
    frames = sum(phone.frames for phone in crowd.phones) - frames
    print(
        f"{len(scribes)} results in {seconds:.0f} s: each on its table's phones after a median of"
        f" {percentile(delays, 50):.2f} s, at most {delays[-1]:.2f} s;"
        f" {frames / len(crowd.phones):.1f} updates a phone;"
        f" server CPU {(crowd.server.cpu_seconds - cpu) / seconds:.0%} of one core"
    )


def _count_fetches(crowd: Crowd) -> None:
    """The players' pages fetch nothing, as `tests/browser` shows. These are the others."""
    fetches = [fetch for onlooker in crowd.onlookers for fetch in onlooker.fetches]
    if {status for _began, status in fetches} != {HTTPStatus.OK}:
        raise Spoiled("A page that follows the tournament was not fetched, or lost its socket.")
    print(f"{len(fetches)} fetches by {len(crowd.onlookers)} other open pages")
    busiest = max(Counter(int(began) for began, _status in fetches).values())
    at_most("pages fetched in the busiest second", busiest, len(crowd.phones) / 20)


def _shows_result(phone: Phone) -> float | None:
    return phone.first_showed("Runde 4 ist gespielt")
