"""A Swiss tournament on paper, at three moments of its evening. It needs Django set up."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from benchmarks.swiss import play
from hauptschlag.demo.names import invent_teams
from tournament.exchange.team_lists import ListedTeam
from tournament.models import Bracket, Link, Match, Result, Round, Tournament
from tournament.operations import results, rounds, seating, teams, timetables, tournaments

ROUNDS_PLAYED = 3
WIN = [[15, 8], [11, 15], [15, 9]]
# The invented names run out at about twice as many.
TEAMS_AT_A_TIME = 1000


@transaction.atomic
def up_to_the_draft(size: int) -> Round:
    """Three rounds of five are played, and the fourth is drawn."""
    rng = Random(size)
    swiss = Bracket(format="swiss", round_count=ROUNDS_PLAYED + 2)
    tournament = tournaments.create_tournament(Tournament(name="Preiswatten"), [swiss], by=None)
    teams.import_teams(tournament, _field(size, rng), by=None)
    timetables.propose_timetable(tournament, timezone.now() - timedelta(hours=3), by=None)
    for number in range(1, ROUNDS_PLAYED + 1):
        round_ = rounds.draw_round(tournament, number, seed=number, by=None)
        rounds.publish_round(round_, by=None)
        play(round_, rng)
    return rounds.draw_round(tournament, ROUNDS_PLAYED + 1, seed=ROUNDS_PLAYED + 1, by=None)


@transaction.atomic
def into_the_round(draft: Round) -> None:
    """Table 1 plays live, table 2 is in dispute, and the rest of the first half have results."""
    live, disputed, *others = draft.matches.all()
    seating.set_live(live, True, by=None)
    rounds.publish_round(draft, by=None)
    results.enter_result(disputed, WIN, by=link_at(disputed, 0))
    results.dispute_result(disputed, 1, by=link_at(disputed, 1))
    _enter(others[: len(others) // 2])


@transaction.atomic
def to_the_end(round_: Round) -> None:
    for match in round_.matches.filter(table__lte=2):
        results.enter_result(match, WIN, by=None)
    _enter(list(round_.matches.without_result()))
    last = rounds.draw_round(round_.tournament, round_.number + 1, seed=1, by=None)
    rounds.publish_round(last, by=None)
    play(last, Random(1))
    tournaments.close_tournament(round_.tournament, by=None)


def link_at(match: Match, seat: int) -> Link:
    return Link.objects.valid().get(player__seats__match=match, player__seats__number=seat)


def _enter(matches: list[Match]) -> None:
    Result.objects.bulk_create(
        Result(match=match, version=1, state=Result.State.COUNTED, games=WIN) for match in matches
    )


def _field(size: int, rng: Random) -> list[ListedTeam]:
    invented = invent_teams(min(size, TEAMS_AT_A_TIME), rng)
    numbered = [
        ListedTeam("", (f"Sepp Huber {row}", f"Resi Moser {row}"), row=row)
        for row in range(len(invented) + 1, size + 1)
    ]
    return [*invented, *numbered]
