"""What a match, a walkover or a bye is worth in the standings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil

from tournament.formats import Format
from tournament.formats.standings import Line

Game = tuple[int, int]


@dataclass(frozen=True)
class Credit:
    """What a team gets for a whole match that it could not play.

    It wins `games_won` games (by default half, rounded up) and loses the rest. The loser of each
    has `loser_points` (by default two thirds of the target).
    """

    games_won: int | None = None
    loser_points: int | None = None


@dataclass(frozen=True)
class Scoring:
    """`walkover` defaults to `bye`. Round robins and knockouts use neither."""

    target: int = 15
    games: int = 3
    format: Format = Format.RANDOM
    bye: Credit = Credit()
    walkover: Credit | None = None
    schneider_bonus: int = 0


def bye_line(team: int, scoring: Scoring) -> Line | None:
    """A bye's credit, or None where it earns nothing."""
    if Format(scoring.format).has_schedule:
        return None
    return Line(team, (), tuple(_credited(scoring.bye, scoring.games, scoring)))


def match_lines(
    teams: Sequence[int],
    games: Sequence[Sequence[int]],
    scoring: Scoring,
    *,
    absent: Collection[int] = (),
) -> list[Line]:
    """A line for each of two teams, from the games played, with scores in the order of `teams`.

    `absent` holds the positions of the sides that did not come or left: one for a walkover, both
    if nobody came. With none, as when time was called, games not begun count for nobody.
    """
    lines = []
    for side, other in ((0, 1), (1, 0)):
        booked = [_booked(game[side], game[other], scoring) for game in games]
        if absent:
            booked += _not_played(booked, scoring, came=side not in absent)
        lines.append(Line(teams[side], (teams[other],), tuple(booked)))
    return lines


def table_lines(
    teams: Sequence[int], games: Sequence[Sequence[int]], winner: int | None
) -> list[Line]:
    """A line for each player of a dice table: the own rounds won, against those of all others."""
    return [
        Line(
            team,
            opponents=tuple(other for other in teams if other != team),
            games=tuple((won[side], sum(won) - won[side]) for won in games),
            won=side == winner,
        )
        for side, team in enumerate(teams)
    ]


def _booked(own: int, against: int, scoring: Scoring) -> Game:
    own, against = min(own, scoring.target), min(against, scoring.target)
    if (own, against) == (scoring.target, 0):
        own += scoring.schneider_bonus
    return own, against


def _not_played(played: Sequence[Game], scoring: Scoring, *, came: bool) -> list[Game]:
    left = max(scoring.games - len(played), 0)
    if Format(scoring.format).is_knockout:
        won = sum(own > against for own, against in played)
        lost = len(played) - won
        needed = scoring.games // 2 + 1
        left = 0 if max(won, lost) >= needed else needed - (won if came else lost)
    if not came:
        return [(0, scoring.target)] * left
    if Format(scoring.format).has_schedule:
        return [(scoring.target, 0)] * left
    return _credited(scoring.walkover or scoring.bye, left, scoring)


def _credited(credit: Credit, games: int, scoring: Scoring) -> list[Game]:
    """The credit for `games` of a match's games, with the share of wins rounded up."""
    if credit.games_won is None:
        won = ceil(games / 2)
    else:
        won = min(ceil(credit.games_won * games / scoring.games), games)
    points = round(scoring.target * 2 / 3) if credit.loser_points is None else credit.loser_points
    points = min(points, scoring.target - 1)
    return [(scoring.target, points)] * won + [(points, scoring.target)] * (games - won)
