from random import Random

import pytest

from tests.rules_engine.watten.table import WATTEN, after, dealt, named, seen

STRONG = "HK S7 GU EU GA"
HOPELESS = "E8 E9 S8 H7 H8"


def choice(state, seat):
    move = WATTEN.bot(seen(state, seat), WATTEN.moves(state, seat), Random(0))
    return move and " ".join(map(str, move.values()))


def test_it_names_the_suit_that_makes_its_schlag_the_hauptschlag():
    assert choice(after(dealt("", "", "", "HU H9 S9 E9 G9"), "0 schlag U"), 3) == "trump H"


def test_it_raises_when_strong_and_not_when_weak():
    assert choice(named(STRONG), 0) == "raise"
    assert choice(named(HOPELESS), 0).startswith("play")


def test_it_does_not_raise_a_stake_that_already_wins_the_game():
    state = after(named(STRONG, score=[12, 0]), "1 raise")
    assert choice(state, 0) == "accept"


def test_it_has_nothing_to_do_out_of_turn():
    assert choice(named("", STRONG), 1) is None


@pytest.mark.parametrize(
    ("held", "answer"), [(HOPELESS, "fold"), ("EU GA GK S8 H8", "accept"), (STRONG, "raise")]
)
def test_it_answers_a_raise_by_its_cards(held, answer):
    assert choice(after(named("", held), "0 raise"), 1) == answer


@pytest.mark.parametrize(("held", "answer"), [(HOPELESS, "fold"), (STRONG, "accept")])
def test_when_gespannt_it_plays_only_with_a_chance(held, answer):
    assert choice(named(held, score=[13, 6]), 0) == answer


def test_it_never_folds_the_game_away():
    state = after(named("", HOPELESS, score=[12, 0]), "1 raise", "0 raise")
    assert choice(state, 1) == "accept"
