"""Who sits where, from A to Z."""

from collections import Counter
from dataclasses import dataclass

from tournament.models import Match, Player, Round, Team
from tournament.names.alphabet import alphabetical


@dataclass(frozen=True)
class Placing:
    name: str
    # None for a bye.
    match: Match | None
    # Only where another player has the same name.
    team: Team | None

    @property
    def initial(self) -> str:
        return alphabetical(self.name)[:1].upper()


@dataclass(frozen=True)
class Seating:
    round: Round
    placings: list[Placing]

    @property
    def has_sittings(self) -> bool:
        return any(placing.match and placing.match.is_in_sittings for placing in self.placings)

    @classmethod
    def of(cls, round_: Round) -> "Seating":
        """Of those who have yet to play, and the byes."""
        placed: list[tuple[Player, Team, Match | None]] = [
            (seat.player, match.teams[seat.side], match)
            for match in round_.matches.without_result().for_a_list().with_seats()
            for seat in match.seats.all()
            if seat.side not in match.missing
        ]
        byes = (side.team for side in round_.byes())
        placed += [(player, team, None) for team in byes for player in team.lineup]
        bearers = Counter(alphabetical(player.name) for player, _team, _match in placed)
        placings = [
            Placing(player.name, match, team if bearers[alphabetical(player.name)] > 1 else None)
            for player, team, match in placed
        ]
        return cls(round_, sorted(placings, key=lambda placing: alphabetical(placing.name)))
