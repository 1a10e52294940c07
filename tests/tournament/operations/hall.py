"""Short ways to play and read a tournament by team numbers."""

from tests.builders import a_round, fresh, pairings
from tournament.models import Match
from tournament.operations.results import enter_result
from tournament.operations.rounds import publish_round, type_in_round
from tournament.reading.evening import Evening, Step
from tournament.reading.standings import places


def team(tournament, number):
    return tournament.teams.get(number=number)


def typed(tournament, *tables, byes=()):
    """The next round, typed in and published."""
    round_ = type_in_round(tournament, tournament.rounds.count() + 1, tables, byes, by=None)
    publish_round(round_, by=None)
    round_.refresh_from_db()
    return round_


def match_of(round_, number):
    return fresh(Match.objects.get(round=round_, sides__team__number=number))


def win(round_, *numbers, against=8):
    """Each of these teams wins every game of its match."""
    for number in numbers:
        match, games = match_of(round_, number), []
        while match.round.bracket.games_left(games):
            games.append([15 if t.number == number else against for t in match.teams])
        enter_result(match, games, by=None)


def favourites_win(round_):
    """The lower number wins each open match."""
    for match in round_.matches.without_result().in_full():
        win(round_, min(team.number for team in match.teams))
    return round_


def play_out(tournament):
    """All remaining rounds, won by the favourites."""
    played = []
    while Evening.of(tournament).step == Step.DRAW:
        played.append(favourites_win(a_round(tournament)))
    return played


def pairs(round_):
    return sorted(tuple(sorted(pair)) for pair in pairings(round_).values())


def byes(round_):
    return [side.team.number for side in round_.byes()]


def ranking(tournament, bracket=1):
    return places(tournament.brackets.get(number=bracket))


def ranks(tournament, bracket=1):
    return [(place.row.rank, place.team.number) for place in ranking(tournament, bracket)]


def figures(tournament, bracket=1):
    """Games won, points scored and points against, by team number."""
    rows = [place.row for place in ranking(tournament, bracket)]
    return {row.team: (row.games_won, row.points_for, row.points_against) for row in rows}
