"""Reads a bracket's counted results, and has `formats` rank them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from django.db.models import prefetch_related_objects

from tournament.disciplines import discipline_of
from tournament.formats import knockout
from tournament.formats.credits import bye_line
from tournament.formats.standings import Criterion, Line, Row, standings
from tournament.models import Bracket, Result, Round, Side, Team, Tournament
from tournament.reading import knockouts
from tournament.reading.fields import Field


@dataclass(frozen=True)
class Place:
    team: Team
    # In a bracket with groups, its rank is the one within the group.
    row: Row
    # The rank among all of the bracket's teams: group winners first, and so on.
    overall: int
    group: int = 0
    # The penalties and bonuses that `row.points_for` includes.
    adjustment: int = 0
    # In a knockout, how far the team has got.
    progress: knockout.Place | None = None


def latest_bracket(tournament: Tournament) -> Bracket:
    """The last one with a published round, or else the first."""
    latest = tournament.rounds.published().select_related("bracket").last()
    bracket = latest.bracket if latest else tournament.brackets.earliest("number")
    bracket.tournament = tournament
    return bracket


def places(bracket: Bracket, *, named: bool = True) -> list[Place]:
    """Best first. With groups: all winners, then all runners-up, and so on.

    Unless `named`, naming a team takes a query.
    """
    return Ledger.of(bracket, named=named).places()


@dataclass(frozen=True)
class Ledger:
    """A bracket's teams and results, read once for any number of rankings."""

    bracket: Bracket
    teams: dict[int, Team]
    field: Field
    # Each with its round's number.
    lines: list[tuple[int, Line]]

    @classmethod
    def of(cls, bracket: Bracket, *, named: bool = True) -> "Ledger":
        everyone = list(bracket.tournament.teams.all())
        if named:  # A caller with many rankings to make may have fetched them already.
            prefetch_related_objects(everyone, "players")
        teams = {team.number: team for team in everyone}
        field = Field.of(bracket)
        if bracket.takes_late_teams or (bracket.number == 1 and not field.seeded):
            present = {n for n, team in teams.items() if not team.stand_in and not team.withdrawn}
            field = Field.dealt(bracket, sorted(present.union(field.seeded)))
        return cls(bracket, teams, field, list(_lines(bracket)))

    def places(self, after: Round | None = None) -> list[Place]:
        """`after` asks how things stood by the results up to that round.

        Penalties and play-offs belong to no round, and are then left out.
        """
        bracket, teams, field = self.bracket, self.teams, self.field
        lines = [line for number, line in self.lines if after is None or number <= after.number]
        adjustments = Counter[int]()
        for number, points in (
            [] if after else bracket.adjustments.values_list("team__number", "points")
        ):
            adjustments[number] += points

        ranked = _ranked(bracket, field, lines, adjustments, after)
        progress: Mapping[int, knockout.Place] = {}
        if bracket.is_knockout and (tree := knockouts.tree_of(bracket, field, after)):
            progress = {place.team: place for place in knockout.ranking(tree, field.seeded)}
            rows = {row.team: row for row, _overall in ranked}
            ranked = [
                (replace(rows[team], rank=place.rank, decided_by=None), place.rank)
                for team, place in progress.items()
            ]
        groups = field.group_of
        return [
            Place(teams[n], row, overall, groups[n], adjustments[n], progress.get(n))
            for row, overall in ranked
            for n in [row.team]
        ]


def by_group(ranking: Sequence[Place]) -> list[list[Place]]:
    ordered = sorted(ranking, key=lambda place: place.group)
    return [list(group) for _index, group in groupby(ordered, key=lambda place: place.group)]


def ties(ranking: Sequence[Place]) -> list[list[Place]]:
    """The teams that share a rank, and could play it off. A knockout has no such ties."""
    shared = defaultdict(list)
    for place in ranking:
        if place.progress is None:
            shared[place.group, place.row.rank].append(place)
    return [tied for tied in shared.values() if len(tied) > 1]


def playable_ties(ranking: Sequence[Place]) -> list[list[Place]]:
    """Also the teams of different groups that nothing parts."""
    level = groupby(ranking, key=lambda place: place.overall)
    across = [list(tied) for _overall, tied in level]
    return ties(ranking) + [tied for tied in across if len({place.group for place in tied}) > 1]


def _ranked(
    bracket: Bracket,
    field: Field,
    lines: Sequence[Line],
    adjustments: Mapping[int, int],
    after: Round | None,
) -> list[tuple[Row, int]]:
    criteria = [Criterion(name) for name in bracket.tournament.criteria]
    play_offs = [] if after else list(bracket.play_offs.values_list("order", flat=True))

    def rank(teams: Sequence[int]) -> list[Row]:
        return standings(
            teams,
            lines,
            criteria,
            adjustments=adjustments,
            play_offs=play_offs,
            seed=bracket.lot_seed,
        )

    if len(field.groups) == 1:
        return [(row, row.rank) for row in rank(field.seeded)]
    rows = {row.team: row for group in field.groups for row in rank(group)}
    ranked: list[tuple[Row, int]] = []
    for place in sorted({row.rank for row in rows.values()}):
        above = len(ranked)
        peers = rank([team for team in field.seeded if rows[team].rank == place])
        ranked += [(rows[peer.team], above + peer.rank) for peer in peers]
    return ranked


def _lines(bracket: Bracket) -> Iterator[tuple[int, Line]]:
    discipline = discipline_of(bracket.tournament)
    scoring = discipline.scoring(bracket)
    sides = Side.objects.filter(round__bracket=bracket, round__state=Round.State.PUBLISHED)
    teams: dict[int, list[int]] = defaultdict(list)
    round_of: dict[int, int] = {}
    for match, team, round_ in sides.values_list("match", "team__number", "round__number"):
        if match is not None:
            teams[match].append(team)
            round_of[match] = round_
        elif scoring and (line := bye_line(team, scoring)):
            yield round_, line

    counted = Result.objects.filter(match__round__bracket=bracket, state=Result.State.COUNTED)
    for result in counted.only("match", "games", "winner", "absent"):
        # A round may have been published, and this result entered, since the sides were read.
        if result.match_id in teams:
            for line in discipline.lines(teams[result.match_id], result, scoring):
                yield round_of[result.match_id], line
