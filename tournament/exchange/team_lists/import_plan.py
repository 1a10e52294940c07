"""What reading a list into a tournament would do: who is new, and who is there already."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Self

from django.utils.translation import gettext as _

from tournament.exchange.team_lists import MAX_TEAM_NUMBER, ListedTeam, fold
from tournament.models import Team, Tournament
from tournament.names.keys import name_key

Keys = Iterable[Hashable]


def identity(names: Iterable[str]) -> tuple[str, ...]:
    """The same for the same people, in any order and however their names are typed."""
    return tuple(sorted(map(_key, names)))


def as_listed(names: Iterable[str]) -> list[str]:
    """For `Team.listed_as`. Each name can still be read, since its owner may ask for it."""
    return sorted(map(fold, names))


def _key(name: str) -> str:
    return name_key(fold(name))


@dataclass(frozen=True)
class PlannedTeam:
    listed: ListedTeam
    number: int
    # The tournament's team that this row stands for, if it has one.
    known: Team | None

    @property
    def partner(self) -> str:
        """Whom the list brings for a known team that still lacks a partner."""
        if self.known is None or len(self.known.lineup) >= len(self.listed.players):
            return ""
        there = _names(self.known)
        others = [name for name in self.listed.players if _key(name) not in there]
        return others[0] if len(others) == 1 else ""

    @property
    def news(self) -> dict[str, str | bool]:
        """What a known team lacks, by its fields. A list never overwrites or unticks anything."""
        return {
            name: value
            for name in ("name", "club", "email", "paid")
            if self.known and (value := getattr(self.listed, name))
            if not getattr(self.known, name)
        }

    @property
    def adds_to_known(self) -> bool:
        return bool(self.partner or self.news)


@dataclass(frozen=True)
class ImportPlan:
    teams: Sequence[PlannedTeam]
    # Sentences on where the list and the tournament's teams disagree.
    notes: Sequence[str]

    @classmethod
    def of(cls, tournament: Tournament, listed: Sequence[ListedTeam]) -> Self:
        present = list(tournament.teams.prefetch_related("players"))
        known = _recognize(listed, present)
        teams = list(_numbered(listed, known, taken={team.number for team in present}))
        return cls(teams, [*_differences(teams), *_namesakes(teams, present)])

    @property
    def new(self) -> list[PlannedTeam]:
        return [team for team in self.teams if team.known is None]

    @property
    def completed(self) -> list[PlannedTeam]:
        return [team for team in self.teams if team.adds_to_known]


def _names(team: Team) -> tuple[str, ...]:
    return identity(player.name for player in team.lineup)


def _recognize(listed: Sequence[ListedTeam], present: Sequence[Team]) -> dict[int, Team]:
    """By the index in the list. Each team stands for one row at most, and surer signs go first."""
    known: dict[int, Team] = {}

    def match(of_row: Callable[[ListedTeam], Keys], of_team: Callable[[Team], Keys]) -> None:
        free = set(present).difference(known.values())
        by_key = defaultdict(list)
        for team in present:
            for key in of_team(team):
                by_key[key].append(team)
        for index, row in enumerate(listed):
            found = (team for key in of_row(row) for team in by_key[key] if team in free)
            if index not in known and (first := next(found, None)):
                known[index] = first
                free.remove(first)

    def lineups(team: Team) -> list[tuple[str, ...]]:
        return [_names(team), identity(team.listed_as)]

    # Of two players with one name, each keeps to their number.
    match(
        lambda row: [(row.number, identity(row.players))],
        lambda team: [(team.number, names) for names in lineups(team)],
    )
    match(lambda row: [identity(row.players)], lineups)
    # A partner has been found, on either side.
    match(lambda row: [(_key(name),) for name in row.players], lambda team: [_names(team)])
    match(lambda row: [identity(row.players)], lambda team: [(name,) for name in _names(team)])
    # One of two has changed, under the same number or team name.
    match(
        lambda row: _labelled(identity(row.players), row.number, row.name),
        lambda team: _labelled(_names(team), team.number, team.name),
    )
    return known


def _labelled(players: Sequence[str], number: int | None, name: str) -> Keys:
    return [(player, label) for player in players for label in (number, fold(name)) if label]


def _numbered(
    listed: Sequence[ListedTeam], known: dict[int, Team], taken: set[int]
) -> Iterator[PlannedTeam]:
    """A new team keeps the list's number if that is free. The others follow the highest."""
    kept = {}
    for index, row in enumerate(listed):
        wish = row.number
        if index not in known and wish and wish <= MAX_TEAM_NUMBER and wish not in taken:
            kept[index] = wish
            taken.add(wish)
    following = count(max(taken, default=0) + 1)
    for index, row in enumerate(listed):
        team = known.get(index)
        yield PlannedTeam(row, team.number if team else kept.get(index) or next(following), team)


def _differences(teams: Sequence[PlannedTeam]) -> Iterator[str]:
    for team in teams:
        row, known = team.listed, team.known
        facts = {"row": row.row, "number": team.number, "wish": row.number}
        if known is None and row.number and row.number != team.number:
            yield _("Row %(row)d: the number %(wish)s is taken, so it becomes %(number)s.") % facts
        if known and not team.partner and not set(identity(row.players)) <= set(_names(known)):
            message = _("Row %(row)d is no. %(number)s, which keeps its names: %(names)s.")
            yield message % (facts | {"names": known.player_names})


def _namesakes(teams: Sequence[PlannedTeam], present: Sequence[Team]) -> Iterator[str]:
    """The reader has pointed out those within the list."""
    in_list = {team.known for team in teams}
    numbers = {name: t.number for t in present if t not in in_list for name in _names(t)}
    message = _("Row %(row)d: no. %(number)s has a %(name)s too. Both are kept.")
    for team in teams:
        for name in team.listed.players:
            if team.known is None and (number := numbers.get(_key(name))):
                yield message % {"row": team.listed.row, "number": number, "name": name}
