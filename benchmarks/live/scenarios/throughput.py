"""Tables play flat out: at the site, at bare Daphne, and at boardgame.io."""

from benchmarks.live import hall, references, report
from benchmarks.live.measuring import Measurement, Window, play_and_measure
from benchmarks.live.site import Plan, new_site
from benchmarks.live.table import Rhythm

MOST_CPU_OF_BARE = 2.5
LEAST_RATE = 1000
LEAST_RATE_OF_PEER = 0.5


def run(tables: int, window: Window, *, peer: bool) -> None:
    if peer:
        references.require_peer()
    ours = measure_site(tables, window)
    report.describe("Hauptschlag", ours)
    window = window._replace(profile=None)
    bare = references.measure_bare(tables, ours.sample, window)
    report.describe("bare Daphne", bare)
    theirs = references.measure_peer(tables, ours.sample, window) if peer else None
    if theirs:
        report.describe("boardgame.io", theirs)

    cpu = ours.cpu_per_move / bare.cpu_per_move
    report.at_most("CPU a move, over bare Daphne's", cpu, MOST_CPU_OF_BARE)
    report.at_least("moves a second", ours.rate, LEAST_RATE)
    if theirs:
        share = ours.rate / theirs.rate
        report.at_least("moves a second, over boardgame.io's", share, LEAST_RATE_OF_PEER)


def measure_site(tables: int, window: Window) -> Measurement:
    with new_site() as site:
        _owner, (tournament,) = site.arrange(Plan(tables))
        with site.served() as server:
            seated = hall.tables_at([server.port], tournament.sockets, Rhythm())
            return hall.run(play_and_measure(seated, [server], window))
