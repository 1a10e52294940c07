"""Picks the pad for a match."""

from collections.abc import Callable, Mapping

from tournament.models import Match, Tournament
from tournament.pad.contract import Pad
from tournament.pad.dice.pad import DicePad
from tournament.pad.watten.pad import WattenPad

_PADS: Mapping[str, Callable[[Match], Pad]] = {
    Tournament.Game.WATTEN: WattenPad,
    Tournament.Game.DICE: DicePad,
}


def pad_of(match: Match) -> Pad:
    return _PADS[match.tournament.game](match)
