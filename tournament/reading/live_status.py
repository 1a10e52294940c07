"""How things stand at the live tables, by name and not by seat."""

from collections.abc import Iterable
from dataclasses import dataclass

from tournament.bots import Bot
from tournament.live_tables import Conditions, Progress, live_tables
from tournament.models import Match, Player, Seat


@dataclass(frozen=True)
class SeatStatus:
    seat: Seat
    is_connected: bool
    # Marked so by the desk: a dice table plays on without them.
    is_absent: bool
    bot: Bot | None
    calls: bool

    @property
    def is_missing(self) -> bool:
        """Whether the table has to wait for them."""
        return not (self.is_connected or self.is_absent or self.bot)


@dataclass(frozen=True)
class LiveStatus:
    match: Match
    conditions: Conditions
    # None until the table has begun.
    progress: Progress | None

    @property
    def seats(self) -> list[SeatStatus]:
        return [
            SeatStatus(
                seat,
                is_connected=seat.number in self.conditions.present,
                is_absent=seat.side not in self.match.present,
                bot=self.conditions.bots.get(seat.number),
                calls=seat.number in self.conditions.calling,
            )
            for seat in self.match.seats.all()
        ]

    @property
    def missing(self) -> list[Player]:
        return [each.seat.player for each in self.seats if each.is_missing]

    @property
    def replaced(self) -> list[Player]:
        """Those whose seats a bot holds."""
        return [each.seat.player for each in self.seats if each.bot and not each.is_absent]

    @property
    def calling(self) -> list[Player]:
        return [each.seat.player for each in self.seats if each.calls]

    @property
    def trophy_holder(self) -> Player | None:
        if self.progress is None or self.progress.trophy is None:
            return None
        return self.seats[self.progress.trophy["seat"]].seat.player


def live_statuses(matches: Iterable[Match]) -> dict[int, LiveStatus]:
    """By id, for those of these matches in full that have an open table. Three queries."""
    live = {match.pk: match for match in matches if match.live}
    conditions, progress = live_tables().conditions(live), live_tables().progress(live)
    return {
        pk: LiveStatus(match, conditions[pk], progress.get(pk))
        for pk, match in live.items()
        if pk in conditions
    }
