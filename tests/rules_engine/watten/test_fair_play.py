from dataclasses import replace
from random import Random

import pytest

from rules_engine.watten import bot, strong
from rules_engine.watten.cards import DECK
from tests.rules_engine.playouts import playouts
from tests.rules_engine.watten.table import WATTEN, seen


def dealt_otherwise(state, seat, rng):
    """The same table for this seat, with every card that it has not seen in another place."""
    hand, view = state.hand, seen(state, seat)
    plays = [*hand.trick, *(play for trick in hand.tricks for play in trick.plays)]
    known = {*view["cards"], *view["cut_showed"], *(play.card for play in plays)}
    unseen = [card for card in DECK if card not in known]
    rng.shuffle(unseen)
    instead = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))

    def moved(cards):
        return tuple(instead.get(card, card) for card in cards)

    cut = replace(hand.cut, **{f: moved(getattr(hand.cut, f)) for f in ("shown", "kept", "pack")})
    cards = tuple(map(moved, hand.cards))
    return replace(state, hand=replace(hand, cards=cards, pack=moved(hand.pack), cut=cut))


@pytest.mark.parametrize("choose", [bot.choose, strong.choose], ids=["rule-following", "strong"])
def test_a_bots_move_does_not_depend_on_cards_that_its_seat_cannot_see(choose):
    states = [state for game in playouts("watten") for state in game.states if state.hand.cut]
    phases = set()
    for state in Random(0).sample(states, 80):
        seat = state.hand.due[0]
        other = dealt_otherwise(state, seat, Random(1))
        assert other.hand.pack != state.hand.pack
        assert seen(other, seat) == seen(state, seat)
        moves = [choose(seen(s, seat), WATTEN.moves(s, seat), Random(2)) for s in (state, other)]
        assert moves[0] == moves[1] is not None
        phases.add(state.hand.phase)
    assert phases == {"schlag", "trump", "answer", "play"}
