"""The site cuts for dealer and scribe."""

from collections.abc import Iterable

from tournament.disciplines import discipline_of
from tournament.models import Match


def cut_where_due(matches: Iterable[Match]) -> None:
    """The site cuts wherever nobody else has or will."""
    due = [m for m in matches if _lacks_roles(m) and (m.live or not m.cut_at_table)]
    for match in due:
        discipline_of(match.tournament).cut_for_roles(match)
    Match.objects.bulk_update(due, ["dealer", "scribe", "cut"])


def _lacks_roles(match: Match) -> bool:
    if discipline_of(match.tournament).has_dealer:
        return match.dealer is None
    return bool(match.present) and match.scribe not in match.present
