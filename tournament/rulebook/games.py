"""Picks the rulebook for a tournament."""

from collections.abc import Mapping

from tournament.models import Tournament
from tournament.rulebook.dice import DiceRulebook
from tournament.rulebook.watten import WattenRulebook

Rulebook = WattenRulebook | DiceRulebook

RULEBOOKS: Mapping[str, type[Rulebook]] = {
    Tournament.Game.WATTEN: WattenRulebook,
    Tournament.Game.DICE: DiceRulebook,
}


def rulebook_of(tournament: Tournament) -> Rulebook:
    return RULEBOOKS[tournament.game](tournament)
