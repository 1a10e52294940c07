"""Who is who. A tournament knows only names, so one name is one person until told otherwise."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef

from tournament.models import Account, Merger, Parting, Player, Round, Seat, Tournament
from tournament.names.keys import name_key


@dataclass(frozen=True)
class Person:
    name: str
    # One for each tournament, the latest first.
    players: list[Player] = field(default_factory=list)

    @property
    def tournaments(self) -> set[Tournament]:
        return {player.team.tournament for player in self.players}


class People:
    """Everyone who has had a seat in a finished tournament, of either game."""

    def __init__(self) -> None:
        self._into = {name_key(merger.name): merger.into for merger in Merger.objects.all()}
        parted = dict(Parting.objects.values_list("player", "name"))
        players = _players()
        bearers = Counter(self._within_tournament(player) for player in players)
        self._by_key: dict[str, Person] = {}
        for player in players:
            # Nobody plays twice in a tournament, and nothing says which of the two is known.
            has_namesake = bearers[self._within_tournament(player)] > 1
            own = f"{player.name} #{player.pk}" if has_namesake else player.name
            name = self._merged(parted.get(player.pk, own))
            self._by_key.setdefault(name_key(name), Person(name)).players.append(player)

    @property
    def all(self) -> list[Person]:
        return list(self._by_key.values())

    def named(self, name: str) -> Person | None:
        return self._by_key.get(name_key(self._merged(name)))

    def _within_tournament(self, player: Player) -> tuple[int, str]:
        return player.team.tournament_id, name_key(self._merged(player.name))

    def _merged(self, name: str) -> str:
        """A merger leads only to a name that is not merged at the time, so there is no circle."""
        while (key := name_key(name)) in self._into:
            name = self._into[key]
        return name


def _players() -> list[Player]:
    tournaments = {tournament.pk: tournament for tournament in Tournament.objects.finished()}
    seats = Seat.objects.filter(player=OuterRef("pk"), match__round__state=Round.State.PUBLISHED)
    seated = Player.objects.filter(
        Exists(seats), team__tournament__in=tournaments, team__stand_in=False
    )
    players = list(seated.select_related("team").order_by("pk"))
    for player in players:
        player.team.tournament = tournaments[player.team.tournament_id]
    order = {pk: index for index, pk in enumerate(tournaments)}
    return sorted(players, key=lambda player: order[player.team.tournament_id])


def may_tidy(account: Account) -> bool:
    """The owner, or an organizer of every tournament in the table: a merger reaches them all."""
    foreign = Tournament.objects.finished().exclude(organizers=account)
    return account.is_superuser or (account.may_organize and not foreign.exists())
