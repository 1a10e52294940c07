"""Who goes on from one bracket to the next."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournament.formats import Format
from tournament.formats.seeding import qualify, seed_groups, seed_knockout
from tournament.models import Bracket, Tournament
from tournament.reading.fields import Field, group_count
from tournament.reading.standings import by_group, places


@dataclass(frozen=True)
class Qualifying:
    # Team numbers, best first.
    qualified: list[int]
    # The groups that they come from.
    groups: list[list[int]]
    # Teams that nothing parts, of which only some have gone on.
    tied_at_cut: tuple[int, ...]

    @classmethod
    def of(cls, bracket: Bracket, *, despite_withdrawal: Collection[int] = ()) -> "Qualifying":
        """By the standings of the bracket before, as they are now."""
        ranking = places(bracket.tournament.brackets.get(number=bracket.number - 1))
        groups = [[place.team.number for place in group] for group in by_group(ranking)]
        gone = {p.team.number for p in ranking if p.team.withdrawn}.difference(despite_withdrawal)
        overall = {p.team.number: p.overall for p in ranking if p.team.number not in gone}
        qualified = qualify(groups, bracket.take, overall=list(overall), withdrawn=gone)
        ranks_in = {overall[team] for team in qualified}
        cut = ranks_in.intersection(overall[team] for team in overall.keys() - qualified)
        return cls(qualified, groups, tuple(team for team in overall if overall[team] in cut))

    def field(self, bracket: Bracket) -> Field:
        """Seeded so that teams of one group stay apart for as long as they can."""
        seeded = self.qualified
        if len(seeded) > 1 and bracket.is_knockout:
            seeded = seed_knockout(seeded, self.groups)
        elif len(seeded) > 1 and bracket.format == Format.ROUND_ROBIN:
            seeded = seed_groups(seeded, self.groups, group_count(bracket, seeded))
        return Field.dealt(bracket, seeded)


def outdated_seedings(tournament: Tournament) -> list[str]:
    """A correction never reseeds a later bracket. These sentences say where it would have."""
    message = _(
        "By the standings as they are now, stage %(number)s (%(format)s) would be seeded"
        " differently. It stays as it was drawn."
    )
    return [
        message % {"number": bracket.number, "format": bracket}
        for bracket in tournament.brackets.all()
        if bracket.qualified
        and Qualifying.of(bracket, despite_withdrawal=bracket.qualified).qualified
        != bracket.qualified
    ]
