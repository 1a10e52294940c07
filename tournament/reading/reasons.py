"""Why a team stands where it does, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.disciplines.wording import Wording
from tournament.formats.knockout import Part
from tournament.formats.standings import Criterion, Row
from tournament.models import Tournament
from tournament.reading.figures import figure
from tournament.reading.meetings import Meeting
from tournament.reading.standings import Place
from tournament.reading.trees import Fixture


@dataclass(frozen=True)
class Reason:
    """Sentences, of which any may be empty."""

    behind: str = ""
    at: str = ""
    ahead: str = ""

    @property
    def in_short(self) -> str:
        """For a table, where the row above has said why it is there."""
        return f"{self.at} {self.ahead}".strip() or self.behind

    def __iter__(self) -> Iterator[str]:
        return filter(None, (self.behind, self.at, self.ahead))


def by_criteria(
    group: Sequence[Place], tournament: Tournament, meetings: Sequence[Meeting]
) -> list[Reason]:
    """One for each place of a group, or of a bracket without groups."""
    if not any(place.row.matches or place.adjustment for place in group):
        return [Reason()] * len(group)
    criteria, wording = tournament.criteria, discipline_of(tournament).wording
    ranks = [list(rows) for _rank, rows in groupby((p.row for p in group), lambda row: row.rank)]
    grounds = [
        _duel(ranks, index, criteria, meetings) or _grounds(upper[-1], lower[0], wording)
        for index, (upper, lower) in enumerate(pairwise(ranks))
    ]
    reasons = []
    for index, rows in enumerate(ranks):
        behind = shared = ahead = ""
        if index > 0:
            facts = {"rank": ranks[index - 1][0].rank, "grounds": grounds[index - 1]}
            behind = _("Rank %(rank)s is ahead: %(grounds)s.") % facts
        if others := len(rows) - 1:
            shared = wording.level % {"count": others}
        if index + 1 < len(ranks):
            facts = {"rank": ranks[index + 1][0].rank, "grounds": grounds[index]}
            ahead = _("Ahead of rank %(rank)s: %(grounds)s.") % facts
        reasons += [Reason(behind, shared, ahead)] * len(rows)
    return reasons


def by_progress(place: Place, last: Fixture) -> Reason:
    """In a knockout. `last` is the last match that the team stands in."""
    if last.pairing.is_open and place.team.withdrawn:
        sentence = _("Does not play on.")
    elif last.pairing.is_open:
        sentence = _("Still in: %(stage)s.")
    elif last.pairing.winner == place.team.number:
        sentence = _("%(stage)s won.")
    elif last.pairing.node.part in (Part.LOSERS, Part.WINNERS):
        sentence = _("Went out in match %(number)s (%(stage)s).")
    else:
        sentence = _("%(stage)s lost.")
    return Reason(at=sentence % {"stage": last.stage, "number": last.number})


def _duel(
    ranks: Sequence[Sequence[Row]], index: int, criteria: Sequence[str], meetings: Sequence[Meeting]
) -> str:
    """Head-to-head in figures, where just two teams were tied and their games say it all."""
    if ranks[index][-1].decided_by is not Criterion.HEAD_TO_HEAD:
        return ""
    earlier = {None, *criteria[: criteria.index(Criterion.HEAD_TO_HEAD)]}
    borders = [ranks[n][-1].decided_by for n in (index - 1, index + 1) if n >= 0]
    teams = [row.team for row in (*ranks[index], *ranks[index + 1])]
    if len(teams) > 2 or not earlier.issuperset(borders):
        return ""
    mutual = [meeting for meeting in meetings if set(meeting.teams) == set(teams)]
    upper, lower = (sum(meeting.games_won(team) for meeting in mutual) for team in teams)
    if upper <= lower or any(meeting.missed_by(team) for meeting in mutual for team in teams):
        return ""
    facts = {"upper": upper, "lower": lower}
    return _("more games won against each other, %(upper)s to %(lower)s") % facts


def _grounds(upper: Row, lower: Row, wording: Wording) -> str:
    criterion = upper.decided_by
    if criterion is None:
        return ""
    # Two ratios may differ only far behind the point.
    pairs = [[figure(row, criterion, decimals=n) for row in (upper, lower)] for n in range(2, 8)]
    figures = next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])
    return str(wording.grounds[criterion]) % {"upper": figures[0], "lower": figures[1]}
