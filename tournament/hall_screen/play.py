"""The round in play, as the hall sees it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Q

from tournament.models import Match, Result, Round


@dataclass(frozen=True)
class Play:
    round: Round
    # With their results, and nothing else.
    matches: list[Match]
    # The first that still lacks a result. Paper matches go before live ones.
    sitting: int
    # When the round was published or, if that was later, the tables came free.
    possible_since: datetime

    @classmethod
    def of(cls, round_: Round) -> "Play | None":
        """None once every table has a result."""
        matches = list(round_.matches.prefetch_related("results"))
        out = [match for match in matches if match.result is None]
        if not out or round_.published_at is None:
            return None
        sitting = min((match.live, match.sitting) for match in out)[1]
        before = Result.objects.filter(
            Q(match__round__number__lt=round_.number)
            | Q(match__round=round_, match__sitting__lt=sitting, match__live=False),
            match__round__tournament=round_.tournament_id,
            version=1,
        )
        freed = before.aggregate(last=Max("created_at", default=round_.published_at))["last"]
        return cls(round_, matches, sitting, max(freed, round_.published_at))

    @property
    def is_under_way(self) -> bool:
        """Whether a table of this sitting has played to the end, so that all must have sat down."""
        results = (m.result for m in self.matches if m.sitting == self.sitting)
        return any(result and not result.absent for result in results)

    @property
    def has_sitting_ahead(self) -> bool:
        return any(m.sitting > self.sitting and m.result is None for m in self.matches)

    @property
    def is_half_done(self) -> bool:
        return 2 * sum(match.result is not None for match in self.matches) >= len(self.matches)
