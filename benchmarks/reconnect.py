"""How soon play goes on after an outage: `python -m benchmarks.reconnect`.

Two phones in Chromium play Watten on a new site, each through a relay on the loopback. One relay
fails, a move is made, and the time runs from its mending until that phone has the table's next
state. The browser gets no `online` event. Needs the development tools and Chromium.
"""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM_NAMES, PHONE
from tests.browser.network import Network
from tests.browser.room import LiveMatch, Room, due_first
from tests.server import Server

# Spread, so that the mending falls on every phase of the heartbeat and of the probes.
OUTAGE_SECONDS = (0.1, 0.5, 0.9, 1.4, 2.1, 3.3, 5.0, 30.0)
NOTE_NEXT_STATE = """(seq) => {
  window.caughtUp = new Promise((resolve) => new MutationObserver(
    () => Number(document.body.dataset.seq) > seq && resolve(Date.now())
  ).observe(document.body, { attributeFilter: ["data-seq"] }));
}"""


class Case(NamedTuple):
    fail: Callable[[Network], None]
    own_move: bool = False
    sleeps: bool = False


CASES = {
    "connections closed, own move": Case(Network.drop, own_move=True),
    "silence, own move": Case(Network.silence, own_move=True),
    "only answers lost, own move": Case(partial(Network.silence, answers_only=True), own_move=True),
    "silence, the other's move": Case(Network.silence),
    "asleep in silence, the other's move": Case(Network.silence, sleeps=True),
}


@contextmanager
def two_phones() -> Iterator[dict[Room, Network]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(closing(Server(folder))).start()
        match = LiveMatch.arrange(server, games=3, move_seconds=600)
        on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=os.environ.get("TEST_CHROMIUM") or on_path)
        phones = {}
        for seat in range(2):
            network = stack.enter_context(closing(Network(server.port)))
            page = browser.new_page(**PHONE, reduced_motion="reduce")
            room = match.open(page, network.url, seat)
            room.get_ready()
            phones[room] = network
        yield phones


@contextmanager
def asleep(room: Room) -> Iterator[None]:
    """No script or timer runs, and the page is not even told of its waking."""
    debugger = room.page.context.new_cdp_session(room.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.send("Debugger.disable")


def measure(phones: dict[Room, Network], case: Case, outage: float) -> float:
    mover, other, step = due_first(list(phones))
    cut_off = mover if case.own_move else other
    cut_off.page.evaluate(NOTE_NEXT_STATE, step["seq"])
    with asleep(cut_off) if case.sleeps else nullcontext():
        case.fail(phones[cut_off])
        mover.move_without_waiting(step)
        time.sleep(outage)
        phones[cut_off].mend()
        mended = time.time()
    return float(cut_off.page.evaluate("caughtUp")) / 1000 - mended


def main() -> None:
    with two_phones() as phones:
        for name, case in CASES.items():
            times = [measure(phones, case, outage) for outage in OUTAGE_SECONDS]
            median, slowest = statistics.median(times), max(times)
            print(f"{name}: median {median:.2f} s, slowest {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
