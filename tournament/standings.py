"""Reads a bracket's counted results, and has `formats` rank them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tournament.formats.credits import Scoring, bye_line, match_lines
from tournament.formats.standings import DEFAULT_CRITERIA, Line, Row, standings
from tournament.models import Bracket, Result, Round, Side, Team, Tournament


@dataclass(frozen=True)
class Place:
    team: Team
    row: Row


def latest_bracket(tournament: Tournament) -> Bracket:
    """The last one with a published round, or else the first."""
    latest = tournament.rounds.published().select_related("bracket").last()
    bracket = latest.bracket if latest else tournament.brackets.earliest("number")
    bracket.tournament = tournament
    return bracket


def places(bracket: Bracket) -> list[Place]:
    teams = {
        team.number: team
        for team in Team.objects.filter(entries__bracket=bracket).prefetch_related("players")
    }
    rows = standings(list(teams), _lines(bracket), DEFAULT_CRITERIA)
    return [Place(teams[row.team], row) for row in rows]


def _lines(bracket: Bracket) -> Iterator[Line]:
    scoring = Scoring(target=bracket.tournament.house_rules.target, games=bracket.games)
    sides = Side.objects.filter(round__bracket=bracket, round__state=Round.State.PUBLISHED)
    teams: dict[int | None, list[int]] = defaultdict(list)
    for match, team in sides.values_list("match", "team__number"):
        teams[match].append(team)

    yield from filter(None, (bye_line(team, scoring) for team in teams[None]))
    counted = Result.objects.filter(match__round__bracket=bracket, state=Result.State.COUNTED)
    for match, games, absent in counted.values_list("match", "games", "absent"):
        yield from match_lines(teams[match], games, scoring, absent=absent)
