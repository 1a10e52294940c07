"""Works out, before an import is committed, all that the pages will work out from it."""

from tournament.models import Bracket, Match, Tournament
from tournament.reading import knockouts, pads, prizes, qualifying
from tournament.reading.evening import Evening
from tournament.reading.fields import Field
from tournament.reading.standings import places
from tournament.reading.timetable import Timetable

from .faults import require, tried


def rehearse(tournament: Tournament) -> None:
    """Raises `BadExport`."""
    for index, bracket in enumerate(tournament.brackets.all()):
        with tried(place := f"brackets[{index}]"):
            places(bracket, named=False)
            if bracket.is_knockout:
                _require_tree(bracket, place)
    with tried("brackets"):
        evening = Evening.of(tournament)
        qualifying.outdated_seedings(tournament)
        prizes.final_ranking(tournament)
        require(not (tournament.closed and evening.unsettled), "tournament.closed")
    with tried("timetable"):
        list(Timetable(tournament, evening).lines)
    written = Match.objects.filter(round__tournament=tournament, pad_lines__isnull=False)
    for match in written.distinct().without_result().in_full():
        with tried("pad_lines"):
            pads.progress(match)


def _require_tree(bracket: Bracket, place: str) -> None:
    """Each match is one of the tree, once, and has the teams that the tree sends to it."""
    unplayed = dict(knockouts.tree_of(bracket, Field.of(bracket)))
    for match in Match.objects.filter(round__bracket=bracket).prefetch_related("sides__team"):
        sent = {team for team in unplayed.pop(match.node).teams if team is not None}
        require(sent >= {team.number for team in match.teams}, f"{place}.rounds")
