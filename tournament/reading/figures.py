"""A row's figures as people read them, and the columns that a table of standings has."""

from collections.abc import Sequence
from itertools import takewhile

from django.utils.formats import number_format

from tournament.formats.standings import Criterion, Row

# The others compare teams with each other, and have no figure of their own.
MEASURED = frozenset(Criterion) - {Criterion.HEAD_TO_HEAD, Criterion.PLAY_OFF, Criterion.LOT}


def columns(criteria: Sequence[str]) -> list[Criterion]:
    """In the organizer's order. Games and points are always among them.

    The points' column has those for and those against, so a difference or a ratio has its own
    only where it counts for more than the points scored.
    """
    wanted = [*map(Criterion, criteria), Criterion.GAMES_WON, Criterion.POINTS_FOR]
    above_points = set(takewhile(lambda criterion: criterion != Criterion.POINTS_FOR, wanted))
    implied = {Criterion.POINT_DIFFERENCE, Criterion.POINT_RATIO} - above_points
    return [criterion for criterion in dict.fromkeys(wanted) if criterion in MEASURED - implied]


def figure(row: Row, criterion: Criterion, *, decimals: int = 2) -> str:
    """Empty for a criterion that is not `MEASURED`."""
    if criterion is Criterion.POINT_DIFFERENCE:
        return signed(row.points_for - row.points_against)
    if criterion is Criterion.POINT_RATIO:
        if not row.points_against:
            return "∞" if row.points_for > 0 else "–"
        return number_format(f"{row.points_for / row.points_against:.{decimals}f}")
    counts = {
        Criterion.GAMES_WON: row.games_won,
        Criterion.POINTS_FOR: row.points_for,
        Criterion.MATCHES_WON: row.matches_won,
        Criterion.BUCHHOLZ: row.buchholz,
    }
    return str(counts.get(criterion, ""))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
