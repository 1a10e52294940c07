from random import Random

import pytest

from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen

STRONG = "HK S7 GU EU GA"
HOPELESS = "E8 E9 S8 H7 H8"


def choice(state, seat, *, may_raise=True):
    moves = [move for move in WATTEN.moves(state, seat) if may_raise or move["type"] != "raise"]
    move = WATTEN.bot(seen(state, seat), moves, Random(0))
    return move and " ".join(map(str, move.values()))


def test_it_names_the_rank_it_holds_most_of():
    assert choice(dealt("E9 G9 S9 HA EK"), 0) == "schlag 9"


def test_it_names_its_long_suit_as_trump():
    assert choice(after(dealt("", "", "", "SA SK S9 H8 E10"), "0 schlag U"), 3) == "trump S"


def test_it_names_the_suit_that_makes_its_schlag_the_hauptschlag():
    assert choice(after(dealt("", "", "", "HU H9 S9 E9 G9"), "0 schlag U"), 3) == "trump H"


@pytest.mark.parametrize(
    ("trick", "held", "card"),
    [
        ("E9 EA E8", "HK GA EU SA H7", "H7"),
        ("EA E9 E8", "HK GA G8 SA H7", "G8"),
        ("HK E9 E8", "S7 GA G8 SA H7", "H7"),
        ("S7 E9", "HK GA G8 SA H7", "H7"),
    ],
    ids=["partner takes it", "takes cheaply", "cannot take it", "partner's Belle is safe"],
)
def test_it_spends_no_more_than_the_trick_needs(trick, held, card):
    state = played(named(*trick.split(), held), trick)
    assert choice(state, len(trick.split()), may_raise=False) == f"play {card}"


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
