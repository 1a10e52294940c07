"""What a tournament does differently from game to game: one object for each."""

from collections.abc import Mapping

from tournament.disciplines.contract import Discipline
from tournament.disciplines.dice import Dice
from tournament.disciplines.watten import Watten
from tournament.models import Tournament

DISCIPLINES: Mapping[str, Discipline] = {
    Tournament.Game.WATTEN: Watten(),
    Tournament.Game.DICE: Dice(),
}


def discipline_of(tournament: Tournament) -> Discipline:
    return DISCIPLINES[tournament.game]
