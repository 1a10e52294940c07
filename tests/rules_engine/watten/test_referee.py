import pytest

from rules_engine.contract import RuleError
from rules_engine.watten.cards import DECK
from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen, shuffled

BETS = {"raise", "accept", "fold"}
THREE_TRICKS = ("GA GK GO", "E8 E9 E10", "S8 S9 S10", "H8 H9 H10")
PLAYED_OUT = "GA E8 S8 H8 GK E9 S9 H9 GO E10 S10 H10"


def refusal(state, move):
    with pytest.raises(RuleError) as refused:
        after(state, move)
    return refused.value.code


def playable(state, seat):
    return {move["card"] for move in WATTEN.moves(state, seat) if move["type"] == "play"}


@pytest.mark.parametrize(
    ("trick", "schlag", "trump", "rules", "taker", "role"),
    [
        ("E7 S7 HK GU", "U", "G", {}, 2, "max"),
        ("GU E7 S7 EU", "U", "G", {}, 2, "belle"),
        ("GU GA EU E7", "U", "G", {}, 3, "bisi"),
        ("EU GA GU SU", "U", "G", {}, 2, "hauptschlag"),
        ("GA SU EU HU", "U", "G", {}, 1, "schlag"),
        ("E8 SU EU EA", "U", "G", {}, 1, "schlag"),
        ("EA G7 G10 G9", "U", "G", {}, 2, "trump"),
        ("E9 SA E10 HA", "U", "G", {}, 2, "plain"),
        ("H7 SA EA SK", "U", "G", {}, 0, "plain"),
        ("EO EA EK E10", "U", "G", {}, 1, "plain"),
        ("G7 H7 E7 GA", "7", "G", {}, 2, "bisi"),
        ("E7 S7 G7 EA", "7", "E", {}, 1, "belle"),
        ("HA EK GK SK", "K", "H", {}, 1, "schlag"),
        ("E9 SU EU E8", "U", "G", {"other_schlaege": False}, 2, "plain"),
        ("EU EO SU HU", "U", "G", {"other_schlaege": False}, 1, "plain"),
        ("GA EU GU GK", "U", "G", {"other_schlaege": False}, 2, "hauptschlag"),
    ],
)
def test_the_highest_card_takes_the_trick_and_leads_next(trick, schlag, trump, rules, taker, role):
    state = named(*trick.split(), schlag=schlag, trump=trump, rules=rules | {"duty": "never"})
    view = seen(played(state, trick))
    assert (view["tricks"][0]["taker"], view["tricks"][0]["role"]) == (taker, role)
    assert view["due"] == [taker]


def test_the_deal_gives_three_and_then_two_from_forehand_on():
    state = after(shuffled(DECK), "2 cut 3", "0 schlag A", "3 trump E")
    assert set(seen(state, 0)["cards"]) == {*DECK[3:6], *DECK[15:17]}
    assert set(seen(state, 3)["cards"]) == {*DECK[12:15], *DECK[21:23]}


@pytest.mark.parametrize(
    ("lifted", "rules", "kept", "showed"),
    [
        ("HK S7 GA", {}, 0, "GA"),
        ("S7 GA HK", {}, 1, "HK GA"),
        ("GA S7 HK", {}, 2, "HK S7 GA"),
        ("E7 S7 HK", {}, 3, "HK S7 E7"),
        ("GA E7 S7 HK", {}, 3, "HK S7 E7"),
        ("GA S7 HK", {"keep_criticals": False}, 0, "HK"),
    ],
)
def test_all_learn_how_many_were_kept_and_only_the_cutter_which(lifted, rules, kept, showed):
    state = after(shuffled(lifted.split(), rules=rules), f"2 cut {len(lifted.split())}")
    assert (seen(state)["kept"], seen(state)["held"]) == (kept, [5, 5, 5, 5])
    assert [seen(state, seat)["cut_showed"] for seat in range(4)] == [[], [], showed.split(), []]


def test_a_deck_with_a_card_twice_is_malformed():
    with pytest.raises(RuleError, match="each of the 32 cards once"):
        shuffled(["HK", "HK"])


def test_a_maschine_names_its_holder_and_spares_the_gespannt_question():
    view = seen(named("", "HK S7 E7", score=[13, 0]))
    assert (view["score"], view["phase"], view["dealer"]) == ([13, 2], "shuffle", 0)
    assert (view["last_hand"]["reason"], view["last_hand"]["seat"]) == ("maschine", 1)


def test_the_duty_allows_trumps_and_kritische_but_no_other_schlag():
    state = played(named("GU", "G8 E7 EU HA SA"), "GU")
    assert playable(state, 1) == {"G8", "E7"}
    assert seen(state, 1)["barred"] == dict.fromkeys(["EU", "HA", "SA"], "must_play_trump")


def test_a_hauptschlag_that_is_not_led_demands_nothing():
    state = played(named("EA", "GU", "G8 HA"), "EA GU")
    assert len(playable(state, 2)) == 5


@pytest.mark.parametrize(("second", "is_bound"), [("E7", True), ("HK", False)])
def test_only_a_higher_kritischer_ends_the_duty_to_belle(second, is_bound):
    state = played(named("S7", second, "SA HA", schlag="7", trump="S"), f"S7 {second}")
    assert ("HA" not in playable(state, 2)) == is_bound


def test_a_raise_in_mid_trick_leaves_the_turn_and_the_duty_as_they_were():
    state = after(played(named("GU", "G8 EA EK EO HA"), "GU"), "2 raise", "3 accept")
    assert playable(state, 1) == {"G8"}


def test_the_stake_stops_at_the_house_cap():
    state = after(named(rules={"max_stake": 5}), "0 raise", "1 raise", "2 raise")
    assert refusal(state, "3 raise") == "cannot_raise"
    assert seen(after(state, "3 fold"))["score"] == [4, 0]


def test_nobody_raises_when_both_are_gespannt():
    assert refusal(named(score=[13, 14]), "0 raise") == "cannot_raise"


def test_only_the_gespannt_side_answers_its_question():
    assert refusal(named(score=[13, 0]), "1 fold") == "not_your_turn"


def test_the_deal_moves_on_from_game_to_game():
    end = played(named(*THREE_TRICKS, score=[13, 13], rules={"duty": "never"}), PLAYED_OUT)
    setup = WATTEN.next_setup(end)
    assert (setup["dealer"], setup["rules"]["duty"]) == (0, "never")


@pytest.mark.parametrize(
    ("before", "move", "outdated"),
    [
        (after(dealt(score=[13, 0]), "0 schlag U"), "3 trump G", set()),
        (named("GA"), "0 play GA", set()),
        (named(), "1 raise", BETS),
        (after(named(), "1 raise"), "0 raise", BETS),
        (after(named(), "1 raise"), "0 accept", BETS),
        (named(score=[13, 0]), "0 accept", BETS),
    ],
)
def test_within_a_trick_only_a_bet_outdates_and_only_bets(before, move, outdated):
    assert WATTEN.outdated_moves(before, after(before, move)) == outdated


@pytest.mark.parametrize(
    ("before", "move"),
    [
        (played(named(*THREE_TRICKS), "GA E8 S8"), "3 play H8"),
        (after(named(), "1 raise"), "0 fold"),
        (after(dealt("HK S7 E7"), "0 schlag U"), "3 trump G"),
    ],
)
def test_the_end_of_a_trick_or_hand_outdates_every_move(before, move):
    every_move = BETS | {"cut", "schlag", "trump", "play"}
    assert WATTEN.outdated_moves(before, after(before, move)) == every_move
