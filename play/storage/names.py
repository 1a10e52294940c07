"""What the seats and the sides of a table are called."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from play.models import Friendly
from rules_engine.contract import Json
from tournament.models import Player
from tournament.names.veil import Veil

# Invented.
BOT_NAMES = ("Bot Xaver", "Bot Vroni", "Bot Girgl", "Bot Zenzi")


class Names(NamedTuple):
    players: list[str]
    teams: list[str]


def names_at(friendly: Friendly) -> Names:
    guests = {guest.seat: guest.name for guest in friendly.guests.all()}
    with translation.override(friendly.language):
        free = [_("Seat %(number)s") % {"number": seat + 1} for seat in range(friendly.seats)]
    others = BOT_NAMES if friendly.with_bots else free
    players = [guests.get(seat, others[seat]) for seat in range(friendly.seats)]
    teams = [" & ".join(players[side :: friendly.sides]) for side in range(friendly.sides)]
    return Names(players, teams)


def public_names(seats: Sequence[Any], sides: int) -> Json:
    """As watchers see them. `seats` are the rows that `read_table` asks for."""
    veil = Veil()
    players = [veil.cover(seat.player__name) for seat in seats]
    lineups = [_lineup(seats[side::sides]) for side in range(sides)]
    # Whoever was replaced may still be in the team's name.
    named = {seat.player__team for seat in seats if seat.player__team__name}
    members = list(Player.objects.filter(team__in=named).values_list("team", "name"))
    teams = [
        veil.team_name(
            lineup[0].player__team__name,
            [veil.cover(seat.player__name) for seat in lineup],
            [veil.cover(name) for team, name in members if team == lineup[0].player__team],
        )
        for lineup in lineups
    ]
    return {"players": players, "teams": teams}


def _lineup(seats: Sequence[Any]) -> list[Any]:
    return sorted(seats, key=lambda seat: seat.player__position or 0)


def team_name(seats: Sequence[Any]) -> str:
    """As `Team` writes it, without the queries."""
    lineup = _lineup(seats)
    return lineup[0].player__team__name or " & ".join(seat.player__name for seat in lineup)
