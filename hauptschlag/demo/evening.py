"""Sets the demo up and plays it, through the operations that an organizer would use."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import date
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from hauptschlag.demo.names import invent_players, invent_teams
from play.host import Host
from play.models import Table
from play.table.autoplay import play_out
from tournament.disciplines import discipline_of
from tournament.models import Tournament
from tournament.operations.roles import pick_roles
from tournament.operations.rounds import draw_round, publish_round
from tournament.operations.seating import set_all_live, set_live
from tournament.operations.teams import import_teams
from tournament.operations.tournaments import create_tournament

MARCH, SATURDAY = 3, 5

NAMES = {
    Tournament.Game.WATTEN: gettext_lazy("March Watten (demo, invented names)"),
    Tournament.Game.DICE: gettext_lazy("March letter dice (demo, invented names)"),
}


def next_march(today: date) -> date:
    """The next second Saturday of a March."""
    for year in (today.year, today.year + 1):
        eighth = date(year, MARCH, 8)
        day = eighth.replace(day=8 + (SATURDAY - eighth.weekday()) % 7)
        if day > today:
            break
    return day


@transaction.atomic
def create(game: Tournament.Game, teams: int, rng: Random) -> Tournament:
    tournament = Tournament(
        name=str(NAMES[game]),
        game=game,
        date=next_march(timezone.localdate()),
        place=_("The Invented Ox"),
    )
    create_tournament(tournament, by=None)
    invent = invent_teams if tournament.team_size > 1 else invent_players
    import_teams(tournament, invent(teams, rng), by=None)
    return tournament


def open_first_round(tournament: Tournament, rng: Random) -> None:
    """Table 1 plays live, and the others on paper."""
    round_ = draw_round(tournament, 1, seed=rng.getrandbits(62), by=None)
    set_live(round_.matches.get(table=1), True, by=None)
    publish_round(round_, by=None)


def play_round(
    tournament: Tournament, number: int, rng: Random, on_progress: Callable[[int, int], None]
) -> None:
    """Bots play every table live. `on_progress` gets how many have finished, and of how many."""
    round_ = draw_round(tournament, number, seed=rng.getrandbits(62), by=None)
    has_dealer = discipline_of(tournament).has_dealer
    with transaction.atomic():
        # The site's own cut would not follow the seed.
        for match in round_.matches.prefetch_related("seats"):
            dealer, scribe = rng.sample([seat.number for seat in match.seats.all()], 2)
            pick_roles(match, dealer=dealer if has_dealer else None, scribe=scribe, by=None)
        set_all_live(round_, True, by=None)
        publish_round(round_, by=None)
    tables = Table.objects.open().filter(match__round=round_).order_by("match__table")
    # A generator for each table, as the order in which the tables get their turns is not fixed.
    chance = {table.pk: Random(rng.getrandbits(128)) for table in tables}
    asyncio.run(_play_tables(chance, on_progress))


async def _play_tables(
    chance: Mapping[int, Random], on_progress: Callable[[int, int], None]
) -> None:
    host = Host()

    async def play(table_id: int) -> None:
        with host.table(table_id, chance[table_id]) as table:
            await play_out(table, chance[table_id])

    playing = [asyncio.create_task(play(table_id)) for table_id in chance]
    try:
        on_progress(0, len(playing))
        for finished, ending in enumerate(asyncio.as_completed(playing), start=1):
            await ending
            on_progress(finished, len(playing))
    finally:
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
        await host.close()
