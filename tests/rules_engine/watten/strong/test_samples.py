from dataclasses import replace
from random import Random

import pytest

from rules_engine.watten.cards import CRITICALS, DECK
from rules_engine.watten.strong import playout
from rules_engine.watten.strong.deals import deal
from rules_engine.watten.strong.evidence import Weights
from rules_engine.watten.strong.prospects import chance_of_game
from rules_engine.watten.strong.situation import Situation
from rules_engine.watten.strong.trick import Trick
from tests.rules_engine.playouts import playouts
from tests.rules_engine.watten.table import WATTEN, after, named, played, seen, shuffled

PLAIN = "EA E9 S9 H8 H9"


def belief(state, seat, told=""):
    """For a seat and some cards, the chance that it was dealt one of them."""
    situation = Situation.from_view(seen(state, seat))
    deals = deal(situation, told.split(), 20_000, Random(0))
    weights = Weights(situation, deals)
    return lambda holder, cards: weights.chance(deals.with_any(holder, cards.split()))


def cards_in(hand, lane):
    return [card for card, lanes in hand.items() if lanes >> lane & 1]


@pytest.mark.parametrize("told", ["", "nothing", "max schlag trumps_2", "schlag " * 6])
def test_every_sample_is_a_deal_that_keeps_what_was_seen(told):
    view = seen(played(named("GA", "EU", PLAIN), "GA EU"), 2)
    deals = deal(Situation.from_view(view), told.split(), 200, Random(0))
    for lane in range(200):
        hands = [set(cards_in(hand, lane)) for hand in deals.hands]
        assert [len(hand) for hand in hands] == [5] * 4
        assert len(set.union(*hands, view["cut_showed"])) == 21
        assert ("GA" in hands[0], "EU" in hands[1], hands[2]) == (True, True, set(PLAIN.split()))


def test_the_shuffle_favours_no_card():
    situation = Situation.from_view(seen(named(PLAIN), 0))
    deals = deal(situation, (), 20_000, Random(0))
    shares = [hand[c].bit_count() / 20_000 for hand in deals.hands[1:] for c in situation.unseen]
    assert shares == pytest.approx([5 / 27] * len(shares), abs=0.035)


def test_the_partners_signals_are_believed_but_not_blindly():
    chance = belief(named(PLAIN), 0, "max trumps_1")
    assert 0.9 < chance(2, "HK") < 1
    assert 0 < chance(2, "S7") < 0.1


def test_a_signal_for_a_card_in_the_own_hand_discredits_the_rest():
    assert belief(named("HK"), 0, "max belle")(2, "S7") < 0.3


def test_a_sign_left_out_does_not_discredit_the_rest():
    assert belief(played(named("EU", "E8", PLAIN), "EU E8"), 2, "max")(0, "HK") > 0.6


def test_whoever_did_not_answer_the_hauptschlag_has_no_trump_or_kritischer():
    owed = " ".join({*CRITICALS, *(card for card in DECK if card[0] == "G")})
    hands = ("GU", PLAIN)
    assert belief(played(named(*hands), "GU H8"), 2)(1, owed) == 0
    assert belief(played(named(*hands, rules={"duty": "never"}), "GU H8"), 2)(1, owed) > 0.5


def test_a_cutter_who_kept_a_card_has_a_kritischer():
    state = after(shuffled(["EA", "E9", "HK"]), "2 cut 3", "0 schlag U", "3 trump G")
    assert belief(state, 1)(2, " ".join(CRITICALS)) == pytest.approx(1)


def test_the_namers_are_thought_to_hold_what_they_named():
    chance = belief(named("", PLAIN), 1)
    assert chance(0, "HU") > 1.5 * chance(2, "HU")
    assert chance(3, "GA") > 1.5 * chance(2, "GA")


def test_whoever_let_a_trick_go_is_thought_to_lack_a_trump():
    state = played(named(PLAIN, "S8", "E8", "H7"), "EA S8 E8")
    trumps = "GA GK GO G10 G9 G8 G7"
    before, afterwards = (1 - belief(s, 0)(3, trumps) for s in (state, played(state, "H7")))
    assert afterwards > 2 * before


def test_a_raiser_is_thought_to_hold_more():
    state = named(PLAIN)
    assert belief(after(state, "1 raise"), 0)(1, "HK") > 1.3 * belief(state, 0)(1, "HK")


def test_the_referee_agrees_with_every_hand_played_out_in_the_samples(monkeypatch):
    laid = []

    class WatchedTrick(Trick):
        def add(self, cards):
            laid.append(cards)
            super().add(cards)

    monkeypatch.setattr(playout, "Trick", WatchedTrick)
    states = [s for game in playouts("watten") for s in game.states if s.hand.phase == "play"]
    # Seat 0 will lead the Hauptschlag, so Trumpf oder Kritisch comes up.
    duties = [named("GU HK", rules={"duty": duty}) for duty in ("first_trick", "any_trick")]
    for state in [*states[::40], *duties]:
        seat = state.hand.due[0]
        situation = Situation.from_view(seen(state, seat))
        deals = deal(situation, (), 12, Random(0))
        laid.clear()
        won = playout.lanes_won(situation, deals)
        gone = {play.card for play in situation.plays}
        for lane in range(12):
            held = [[c for c in cards_in(hand, lane) if c not in gone] for hand in deals.hands]
            end = replace(state, hand=replace(state.hand, cards=tuple(map(tuple, held))))
            cards = (cards_in(cards, lane) for cards in laid[len(situation.trick) :])
            while len(end.endings) == len(state.endings):
                (card,) = next(cards)
                end = played(end, card)
            last = WATTEN.verdict(end)["hands"][-1]
            assert (last["side"] == seat % 2) == bool(won >> lane & 1)


def test_a_point_nearer_the_target_never_lowers_the_chance_of_the_game():
    for they_lack in range(1, 22):
        chances = [chance_of_game(we_lack, they_lack) for we_lack in range(22)]
        assert chances == sorted(chances, reverse=True)
        assert (chances[0], chances[they_lack]) == (1, 0.5)
