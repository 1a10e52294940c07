import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

from rules_engine.watten.cards import DECK
from tests.rules_engine.playouts import playouts
from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen


def may_know(hand, seat):
    """The rules on who sees which card, told again without the engine's own words for them."""
    known = {play.card for trick in hand.tricks for play in trick.plays}
    known |= {play.card for play in hand.trick}
    dealer, players = hand.tally.dealer, hand.tally.players
    if seat is not None and (hand.trump or seat in (dealer, (dealer + 1) % players)):
        known |= set(hand.cards[seat])
    if hand.cut and seat == (dealer - 1) % players:
        known |= set(hand.cut.shown)
    return known


def with_secrets_swapped(state, seat, rng):
    hand = state.hand
    secret = sorted(set(DECK) - may_know(hand, seat))
    swaps = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))

    def swap(cards):
        return tuple(swaps.get(card, card) for card in cards)

    cut = hand.cut and replace(
        hand.cut, shown=swap(hand.cut.shown), kept=swap(hand.cut.kept), pack=swap(hand.cut.pack)
    )
    hand = replace(hand, cards=tuple(map(swap, hand.cards)), pack=swap(hand.pack), cut=cut)
    return replace(state, hand=hand)


def every_viewpoint():
    for playout in playouts("watten"):
        for state in playout.states:
            for seat in (*playout.seats, None):
                yield state, seat


def test_swapping_cards_that_a_seat_may_not_know_changes_nothing_for_it():
    rng = Random(0)
    for state, seat in every_viewpoint():
        swapped = with_secrets_swapped(state, seat, rng)
        assert seen(swapped, seat) == seen(state, seat)
        assert seat is None or WATTEN.moves(swapped, seat) == WATTEN.moves(state, seat)


def test_once_cards_are_dealt_a_view_names_exactly_those_that_the_seat_may_know():
    for state, seat in every_viewpoint():
        if state.hand.cut:
            words = set(re.findall(r"\w+", json.dumps(seen(state, seat))))
            assert words & set(DECK) == may_know(state.hand, seat)


def test_the_partners_are_blind_until_trump_is_named():
    state = after(dealt(), "0 schlag U")
    assert [len(seen(state, seat)["cards"]) for seat in range(4)] == [5, 0, 0, 5]
    assert [seen(state, seat)["blind"] for seat in range(4)] == [False, True, True, False]
    assert len(seen(after(state, "3 trump G"), 1)["cards"]) == 5


def test_own_cards_come_strongest_first_with_their_roles():
    view = seen(named("EA G7 SU GU E7"), 0)
    assert view["cards"] == ["E7", "GU", "SU", "G7", "EA"]
    assert view["roles"] == ["bisi", "hauptschlag", "schlag", "trump", "plain"]


def test_the_order_lists_only_roles_that_a_card_has():
    view = seen(named(schlag="K", trump="H", rules={"other_schlaege": False}))
    assert view["order"] == ["max", "belle", "bisi", "trump", "plain"]


def test_a_raise_says_who_asks_whom_and_what_each_answer_risks():
    view = seen(after(named(), "0 raise", "3 raise"))
    assert (view["phase"], view["due"], view["stake"]) == ("answer", [0, 2], 3)
    assert view["question"] == {
        "kind": "raise",
        "side": 0,
        "seat": 3,
        "to": 4,
        "fold_costs": 3,
        "loss_costs": 4,
    }


def test_the_gespannt_question_says_what_each_answer_risks():
    view = seen(named(score=[4, 14]))
    assert (view["gespannt"], view["due"], view["worth"]) == ([False, True], [1, 3], [3, 2])
    question = view["question"]
    assert (question["kind"], question["fold_costs"], question["loss_costs"]) == ("gespannt", 2, 3)


def test_the_last_trick_outlives_the_shuffle_but_not_the_cut():
    state = after(played(named("EA", "GA", "E8", "E9"), "EA GA E8 E9"), "1 raise", "2 fold")
    state = WATTEN.apply(state, WATTEN.chance(state, Random(0)))
    last = seen(state)["last_hand"]
    assert (seen(state)["hand"], last["side"], last["seat"], last["takers"]) == (2, 1, 2, [1])
    assert [play["card"] for play in last["last_trick"]["plays"]] == ["EA", "GA", "E8", "E9"]
    assert seen(after(state, "3 cut 9"))["last_hand"] == last | {"last_trick": None}


def test_the_manual_explains_every_field():
    manual = (Path(__file__).parents[3] / "docs" / "socket.md").read_text("utf-8")
    asked, folded = (after(named(), *moves) for moves in (["0 raise"], ["0 raise", "1 fold"]))
    fields = [*seen(asked), *seen(asked)["question"], *seen(folded)["last_hand"]]
    assert [field for field in fields if f"`{field}`" not in manual] == []
