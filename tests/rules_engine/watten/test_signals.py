from collections import Counter

import pytest

from rules_engine.watten import signals
from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen, shuffled


@pytest.mark.parametrize(
    ("held", "signs"),
    [
        ("GA E7 HK G8 EU", "max bisi schlag trumps_2"),
        ("GU HU S7 EA E9", "belle schlag schlag"),
        ("GA GK GO G9 G7", "trumps_5"),
        ("EA SA HA E9 S8", "nothing"),
    ],
)
def test_honest_signals_tell_the_good_cards_strongest_first(held, signs):
    assert signals.honest(seen(named(held), 0)) == signs.split()


def test_a_kritischer_is_signalled_as_itself_whatever_is_named():
    view = seen(named("HK EA E9 S9 S8", schlag="K", trump="H"), 0)
    assert signals.honest(view) == ["max"]


def test_other_schlaege_that_are_nothing_special_are_not_signalled():
    view = seen(named("GU HU EU EA E9", rules={"other_schlaege": False}), 0)
    assert signals.honest(view) == ["schlag"]


def test_signals_tell_of_the_deal_even_after_cards_are_played():
    state = played(named("HK GA EA E9 S8", "H7", "H8", "H9"), "HK H7 H8 H9 GA")
    assert signals.honest(seen(state, 0)) == ["max", "trumps_1"]


def test_there_are_no_signals_before_trump_from_a_spectator_or_against_the_house_rules():
    assert signals.honest(seen(dealt("HK"), 0)) == []
    assert signals.honest(seen(named("HK"))) == []
    assert signals.honest(seen(named("HK", rules={"signals": False}), 0)) == []


def test_there_are_no_signals_without_a_partner():
    state = after(shuffled([], players=2, dealer=1), "0 cut 3", "0 schlag U", "1 trump G")
    assert WATTEN.waiting(state).phase == "play"
    assert signals.honest(seen(state, 0)) == []


@pytest.mark.parametrize(
    ("signs", "claim"),
    [
        ("max max schlag schlag", {"max": 1, "schlag": 2}),
        ("trumps_3 trumps_1", {"trump": 1}),
        ("belle nothing bisi", {"bisi": 1}),
        ("wink", {}),
    ],
)
def test_signals_are_read_in_order(signs, claim):
    assert signals.read(signs.split()) == Counter(claim)
