"""One team's tournament, as far as it is public."""

from dataclasses import dataclass

from tournament.disciplines import discipline_of
from tournament.formats.credits import Scoring, bye_line, match_lines
from tournament.models import Adjustment, Match, Round, Team
from tournament.reading.overview import Overview
from tournament.reading.stage_names import node_name
from tournament.reading.stages import Group, Stage, Standing, begun


@dataclass(frozen=True)
class Appearance:
    round: Round
    # None for a bye.
    match: Match | None
    stage_name: str
    # The games that the team was credited without playing them, its own points first.
    credited: list[str]


@dataclass(frozen=True)
class TeamRecord:
    final_rank: int | None
    # The latest bracket first.
    standings: list[tuple[Stage, Group, Standing]]
    appearances: list[Appearance]
    adjustments: list[Adjustment]

    @classmethod
    def of(cls, team: Team, overview: Overview) -> "TeamRecord":
        return cls(
            final_rank=next((f.rank for f in overview.final_ranking if f.team == team), None),
            standings=[
                (stage, *found)
                for stage in reversed(overview.stages)
                if (found := stage.standing_of(team))
            ],
            appearances=_appearances(team, overview),
            adjustments=list(team.adjustments.filter(bracket__in=begun(overview.evening))),
        )


def _appearances(team: Team, overview: Overview) -> list[Appearance]:
    evening = overview.evening
    sizes = {bracket.pk: bracket.entries.count() for bracket in begun(evening)}
    discipline = discipline_of(evening.tournament)
    scorings = {bracket.pk: discipline.scoring(bracket) for bracket in begun(evening)}
    matches = Match.objects.published().filter(sides__team=team).in_full()
    by_round = {match.round_id: match for match in matches}
    drawn_for = set(team.sides.values_list("round", flat=True))
    return [
        Appearance(
            round=r,
            match=match,
            stage_name=node_name(match.node if match else "", r.bracket, sizes[r.bracket_id]),
            credited=_credited(team, match, scorings[r.bracket_id]),
        )
        for r in evening.published
        if r.pk in drawn_for
        for match in [by_round.get(r.pk)]
    ]


def _credited(team: Team, match: Match | None, scoring: Scoring | None) -> list[str]:
    if scoring is None:
        return []
    games: tuple[tuple[int, int], ...] = ()
    if match is None and (line := bye_line(team.number, scoring)):
        games = line.games
    elif match and (result := match.result):
        numbers = [each.number for each in match.teams]
        lines = match_lines(numbers, result.games, scoring, absent=result.absent)
        games = lines[numbers.index(team.number)].games[len(result.games) :]
    return [f"{own}:{against}" for own, against in games]
