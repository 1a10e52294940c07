"""Times every sheet for 128 tables on a new SQLite site: `python -m benchmarks.prints`."""

from collections import defaultdict
from datetime import UTC, date, datetime
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from benchmarks.swiss import fresh_database, play, report, timed

if TYPE_CHECKING:
    from tournament.models import Tournament

TABLES = 128
RUNS = 5
SITE_URL = "http://192.168.178.23:8000"
# One of each kind, for a tournament of three rounds.
SHEETS = (
    "invitation",
    "cards",
    "table-numbers",
    "rules",
    "seating-1",
    "score-sheets-blank",
    "score-sheets-1",
    "standings",
    "prize-list",
    "certificates-podium",
)
# Not part of the sum: they repeat one of the above, or belong to another format.
FURTHER_SHEETS = ("score-sheets-all", "certificates-all")


def a_tournament(format_: str, seed: int) -> "Tournament":
    """Each run has names and links of its own, since typst remembers what it has set."""
    from hauptschlag.demo.names import invent_teams
    from tournament.models import Bracket, Slot, Tournament
    from tournament.operations import rounds, teams, tournaments

    rng = Random(seed)
    unsaved = Tournament(name=f"Preiswatten {seed}", date=date(2027, 3, 20), place="Alter Wirt")
    tournament = tournaments.create_tournament(unsaved, [Bracket(format=format_)], by=None)
    Slot.objects.create(tournament=tournament, number=1, start=datetime(2027, 3, 20, tzinfo=UTC))
    teams.import_teams(tournament, invent_teams(2 * TABLES, rng), by=None)
    for number in range(1, 2 if format_ == "knockout" else 4):
        round_ = rounds.draw_round(tournament, number, seed=number, by=None)
        rounds.publish_round(round_, by=None)
        play(round_, rng)
    return Tournament.objects.get(pk=tournament.pk)


def print_sheet(tournament: "Tournament", name: str) -> bytes:
    """As a request does it: from the database to the finished PDF."""
    from tournament.prints.catalogue import offers
    from tournament.prints.job import Job

    job = Job(tournament, SITE_URL)
    return job.pdf(offers(job)[name].copy(job))


def measure() -> None:
    runs = defaultdict(list)
    for seed in range(RUNS):
        by_lot, knockout = a_tournament("random", seed), a_tournament("knockout", RUNS + seed)
        times = {name: timed(partial(print_sheet, by_lot, name)) for name in SHEETS}
        times["tree-1"] = timed(partial(print_sheet, knockout, "tree-1"))
        walls, cpus = zip(*times.values(), strict=True)
        times["all of these together"] = (sum(walls), sum(cpus))
        times |= {name: timed(partial(print_sheet, by_lot, name)) for name in FURTHER_SHEETS}
        for name, time in times.items():
            runs[name].append(time)
    for name, taken in runs.items():
        report(name, taken)


def main() -> None:
    with fresh_database():
        measure()


if __name__ == "__main__":
    main()
