"""Times a late Swiss round and the standings on a new SQLite site: `python -m benchmarks.swiss`."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TYPE_CHECKING

import django
from django.core.management import call_command
from django.db import connections, transaction

if TYPE_CHECKING:
    from tournament.models import Round

FIELDS = (256, 1024)
ROUNDS_PLAYED = 4
RUNS = 5
CLUBS = 20


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Wall and CPU time, in milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def report(what: str, runs: list[tuple[float, float]]) -> None:
    wall, cpu = zip(*runs, strict=True)
    print(
        f"{what}: median {statistics.median(wall):,.0f} ms (CPU {statistics.median(cpu):,.0f}),"
        f" slowest {max(wall):,.0f} ms (CPU {max(cpu):,.0f})"
    )


@transaction.atomic
def play(round_: "Round", rng: Random) -> None:
    """Results are only the set-up here, so they go straight into the database."""
    from tournament.models import Result

    Result.objects.bulk_create(
        Result(
            match=match,
            version=1,
            state=Result.State.COUNTED,
            games=[rng.sample([15, rng.randint(2, 14)], 2) for _game in range(3)],
        )
        for match in round_.matches.all()
    )


def measure(size: int) -> None:
    from tournament.exchange.team_lists import ListedTeam
    from tournament.models import Bracket, Tournament
    from tournament.operations import rounds, teams, tournaments
    from tournament.reading import standings

    rng = Random(size)
    swiss = Bracket(format="swiss", round_count=ROUNDS_PLAYED + 1)
    tournament = tournaments.create_tournament(Tournament(name=f"{size}"), [swiss], by=None)
    listed = [
        ListedTeam("", (f"Sepp {n}", f"Resi {n}"), row=n, club=f"Club {rng.randrange(CLUBS)}")
        for n in range(size)
    ]
    teams.import_teams(tournament, listed, by=None)
    for number in range(1, ROUNDS_PLAYED + 1):
        round_ = rounds.draw_round(tournament, number, seed=number, by=None)
        rounds.publish_round(round_, by=None)
        play(round_, rng)

    draws = []
    for seed in range(RUNS):
        draw = partial(rounds.draw_round, tournament, ROUNDS_PLAYED + 1, seed=seed, by=None)
        draws.append(timed(draw))
        rounds.take_back_round(tournament.rounds.latest("number"), by=None)
    report(f"{size:,} teams, round {ROUNDS_PLAYED + 1} drawn and stored", draws)
    rank = partial(standings.places, tournament.brackets.get())
    report(f"{size:,} teams, standings", [timed(rank) for _run in range(RUNS)])


@contextmanager
def fresh_database() -> Iterator[None]:
    """Django, set up in this process on a new SQLite site."""
    with tempfile.TemporaryDirectory() as data_dir:
        os.environ.update(
            HAUPTSCHLAG_DATA_DIR=data_dir,
            DATABASE_URL="",
            DJANGO_SETTINGS_MODULE="hauptschlag.settings",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        yield
        connections.close_all()


def main() -> None:
    with fresh_database():
        for size in FIELDS:
            measure(size)


if __name__ == "__main__":
    main()
