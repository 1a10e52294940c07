"""The ties that an organizer may have played off, and those that have been."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournament.models import Team
from tournament.reading import standings
from tournament.reading.overview import Overview
from tournament.reading.prizes import PODIUM
from tournament.reading.stages import Stage, group_name
from tournament.reading.standings import Place


@dataclass(frozen=True)
class Tie:
    rank: int
    group: str
    teams: list[Team]
    # A sentence on what hangs on it, if anything does.
    stake: str


def open_ties(overview: Overview, stage: Stage) -> list[Tie]:
    if not stage.is_complete:
        return []
    within = [
        Tie(
            rank=tied[0].row.rank,
            group=group_name(tied[0].group) if len(stage.groups) > 1 else "",
            teams=[place.team for place in tied],
            stake=_stake(overview, stage, tied),
        )
        for tied in standings.ties(stage.places)
    ]
    return within + _across_groups(stage)


def pressing_ties(overview: Overview) -> list[Tie]:
    """Those on which something hangs, in the bracket that was played last."""
    stages = overview.stages[-1:]
    return [tie for stage in stages for tie in open_ties(overview, stage) if tie.stake]


def _across_groups(stage: Stage) -> list[Tie]:
    """Teams of several groups that nothing parts, of which only some can go on."""
    at_cut = stage.qualifying.tied_at_cut if stage.qualifying else ()
    tied = [place for place in stage.places if place.team.number in at_cut]
    if len({place.group for place in tied}) < 2:
        return []
    teams = [place.team for place in stage.places if place.overall == tied[0].overall]
    return [Tie(tied[0].overall, "", teams, _("It decides who goes on."))]


def recorded(stage: Stage) -> list[list[Team]]:
    """Each in finishing order, without those that a later one has corrected."""
    teams = {place.team.number: place.team for place in stage.places}
    latest = {frozenset(p.order): p.order for p in stage.bracket.play_offs.all()}
    return [[teams[n] for n in order] for among, order in latest.items() if among <= teams.keys()]


def _stake(overview: Overview, stage: Stage, tied: Sequence[Place]) -> str:
    if stage.qualifying:
        active = [place.team.number for place in tied if not place.team.withdrawn]
        if len({number in stage.qualifying.qualified for number in active}) > 1:
            return _("It decides who goes on.")
    if stage.following is None and min(place.overall for place in tied) <= PODIUM:
        return _("It decides a place among the first three.")
    last_played_in = {final.team: final.bracket for final in overview.final_ranking}
    joke_prize = overview.joke_prize
    if any(p.team == joke_prize and last_played_in[p.team] == stage.bracket for p in tied):
        by_order = _("Without a play-off, the order of the list gives it to %(team)s.")
        return " ".join([_("It decides the joke prize."), by_order % {"team": joke_prize}])
    return ""
