"""Every page's queries, time and memory, in a field of this size and in one ten times as large."""

import json
import sys
from typing import NamedTuple

from benchmarks.live.report import at_most
from benchmarks.live.site import new_site

GROWTH = 10
MOST_MILLISECONDS = 200


class Cost(NamedTuple):
    queries: int
    milliseconds: float
    cpu_milliseconds: float
    peak_kib: float


def run(teams: int) -> None:
    small, large = _measure(teams), _measure(GROWTH * teams)
    print(f"{'':44}{'queries':>10}{'ms':>16}{'CPU ms':>16}{'peak KiB':>18}")
    for name, cost in small.items():
        (q, ms, cpu, kib), (big_q, big_ms, big_cpu, big_kib) = cost, large[name]
        print(
            f"{name:44}{q:5}{big_q:5}{ms:8,.0f}{big_ms:8,.0f}{cpu:8,.0f}{big_cpu:8,.0f}"
            f"{kib:9,.0f}{big_kib:9,.0f}"
        )
    print(f"{len(small)} pages, each at {teams:,} and at {GROWTH * teams:,} teams")
    differing = [name for name in small if small[name].queries != large[name].queries]
    at_most(" ".join(["pages whose query count differs", *differing]), len(differing), 0)
    slowest = max(small, key=lambda name: small[name].milliseconds)
    at_most(f"slowest page, {slowest}", small[slowest].milliseconds, MOST_MILLISECONDS, " ms")
    for what, field in (("CPU time", "cpu_milliseconds"), ("memory", "peak_kib")):
        growth = {n: getattr(large[n], field) / getattr(small[n], field) for n in small}
        steepest = max(growth, key=growth.__getitem__)
        at_most(f"steepest growth of {what}, {steepest}", growth[steepest], GROWTH, " times")


def _measure(teams: int) -> dict[str, Cost]:
    print(f"{teams:,} teams …", file=sys.stderr)
    with new_site() as site:
        site.new_token()
        answer = site.shell(f"from benchmarks.hall import inside; inside.pages({teams})")
    return {name: Cost(*cost) for name, cost in json.loads(answer).items()}
