"""A bracket's standings as a page shows them: tables with reasons, cross tables or a tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.models import Bracket, Team
from tournament.reading import reasons, standings, trees
from tournament.reading.cross_tables import CrossTable, cross_table
from tournament.reading.evening import Evening
from tournament.reading.meetings import Meeting, meetings
from tournament.reading.qualifying import Qualifying
from tournament.reading.standings import Place


@dataclass(frozen=True)
class Standing:
    rank: int
    place: Place
    reason: reasons.Reason
    goes_on: bool = False


@dataclass(frozen=True)
class Group:
    # Empty if it is the only one.
    name: str
    standings: list[Standing]
    cross_table: CrossTable


@dataclass(frozen=True)
class Stage:
    """Each part is read when it is first asked for."""

    evening: Evening
    bracket: Bracket

    @cached_property
    def places(self) -> list[Place]:
        return standings.places(self.bracket)

    @cached_property
    def groups(self) -> list[Group]:
        groups = standings.by_group(self.places)
        return [
            Group(
                name=group_name(group[0].group) if len(groups) > 1 else "",
                standings=self._explained(group),
                cross_table=self._cross_table(group),
            )
            for group in groups
        ]

    @cached_property
    def drawings(self) -> list[trees.Drawing]:
        """A knockout of pairs, as a tree."""
        return [] if self._has_larger_tables else trees.drawings(self.bracket, self._fixtures)

    @cached_property
    def levels(self) -> list[list[trees.Fixture]]:
        """A knockout of larger tables, which no tree of forks can show: its tables by round."""
        return trees.levels(self._fixtures) if self._has_larger_tables else []

    @property
    def _has_larger_tables(self) -> bool:
        return discipline_of(self.evening.tournament).table_size > 2

    @property
    def following(self) -> Bracket | None:
        return next((b for b in self.evening.brackets if b.number > self.bracket.number), None)

    @property
    def has_handed_over(self) -> bool:
        """Whether the following bracket has begun, so that who went on is settled."""
        return self.following in begun(self.evening)

    @property
    def is_complete(self) -> bool:
        return self.evening.is_complete(self.bracket)

    @cached_property
    def qualifying(self) -> Qualifying | None:
        """As things stand, while a cut is still to be made."""
        if self.following is None or self.following.take is None or self.has_handed_over:
            return None
        has_results = any(place.row.matches for place in self.places)
        return Qualifying.of(self.following) if has_results else None

    @cached_property
    def going_on(self) -> frozenset[int]:
        """Team numbers. Of teams that are tied at the cut, none is sure to."""
        if self.qualifying:
            return frozenset(self.qualifying.qualified).difference(self.qualifying.tied_at_cut)
        if self.following and self.following.take and self.has_handed_over:
            return frozenset(self.following.qualified)
        return frozenset()

    def standing_of(self, team: Team) -> tuple[Group, Standing] | None:
        found = ((g, s) for g in self.groups for s in g.standings if s.place.team == team)
        return next(found, None)

    @cached_property
    def _fixtures(self) -> dict[str, trees.Fixture]:
        if not self.bracket.is_knockout:
            return {}
        return trees.fixtures(self.bracket, {p.team.number: p.team for p in self.places})

    @cached_property
    def _meetings(self) -> list[Meeting]:
        return meetings(self.bracket)

    def _cross_table(self, group: Sequence[Place]) -> CrossTable:
        if self.bracket.format != Format.ROUND_ROBIN:
            return []
        return cross_table([place.team for place in group], self._meetings)

    def _explained(self, group: Sequence[Place]) -> list[Standing]:
        why = [
            reasons.by_progress(place, self._fixtures[place.progress.reached.key])
            for place in group
            if place.progress
        ] or reasons.by_criteria(group, self.evening.tournament, self._meetings)
        return [
            Standing(place.row.rank, place, reason, place.team.number in self.going_on)
            for place, reason in zip(group, why, strict=True)
        ]


def begun(evening: Evening) -> list[Bracket]:
    """Those with a published round. Of any other, the public learns nothing."""
    published = {round_.bracket_id for round_ in evening.published}
    return [bracket for bracket in evening.brackets if bracket.pk in published]


def group_name(index: int) -> str:
    letter = ascii_uppercase[index] if index < len(ascii_uppercase) else index + 1
    return _("Group %(letter)s") % {"letter": letter}
