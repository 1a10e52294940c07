"""A bracket's teams, by seed and by group."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tournament.formats import Format
from tournament.formats.round_robin import snake_groups
from tournament.models import Bracket


@dataclass(frozen=True)
class Field:
    """Team numbers. Those that have withdrawn keep their place."""

    seeded: list[int]
    groups: list[list[int]]
    withdrawn: frozenset[int] = frozenset()

    @classmethod
    def of(cls, bracket: Bracket) -> "Field":
        """As stored. Empty until the bracket's first round is drawn."""
        entries = list(bracket.entries.values_list("team__number", "group", "team__withdrawn"))
        count = max((group for _team, group, _gone in entries), default=0) + 1
        return cls(
            seeded=[team for team, _group, _gone in entries],
            groups=[[team for team, group, _gone in entries if group == n] for n in range(count)],
            withdrawn=frozenset(team for team, _group, gone in entries if gone),
        )

    @classmethod
    def dealt(cls, bracket: Bracket, seeded: Sequence[int]) -> "Field":
        """As the bracket would begin with these seeds."""
        groups = group_count(bracket, seeded)
        return cls(list(seeded), snake_groups(seeded, groups) if groups > 1 else [list(seeded)])

    @property
    def active(self) -> list[int]:
        return [team for team in self.seeded if team not in self.withdrawn]

    @property
    def group_of(self) -> dict[int, int]:
        return {team: index for index, group in enumerate(self.groups) for team in group}


def group_count(bracket: Bracket, teams: Collection[int]) -> int:
    """As planned, unless withdrawals have left too few teams for that."""
    planned = bracket.groups if bracket.format == Format.ROUND_ROBIN else 1
    return max(min(planned, len(teams) // 2), 1)
