"""What any sound player does, and so both bots."""

from random import Random

import pytest

from rules_engine.watten import bot, strong
from tests.rules_engine.watten.table import WATTEN, after, dealt, named, played, seen


@pytest.fixture(params=[bot.choose, strong.choose], ids=["rule-following", "strong"])
def choice(request):
    def choice(state, seat):
        moves = [move for move in WATTEN.moves(state, seat) if move["type"] != "raise"]
        return " ".join(request.param(seen(state, seat), moves, Random(0)).values())

    return choice


def test_it_names_the_rank_it_holds_most_of(choice):
    assert choice(dealt("E9 G9 S9 HA EK"), 0) == "schlag 9"


def test_it_names_its_long_suit_as_trump(choice):
    assert choice(after(dealt("", "", "", "SA SK S9 H8 E10"), "0 schlag U"), 3) == "trump S"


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
def test_it_spends_no_more_than_the_trick_needs(choice, trick, held, card):
    state = played(named(*trick.split(), held), trick)
    assert choice(state, len(trick.split())) == f"play {card}"
