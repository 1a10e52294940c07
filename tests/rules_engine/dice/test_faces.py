from collections import Counter

import pytest

from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.letters import FACES, JOKER
from rules_engine.dice.rules import LANGUAGES

pytestmark = pytest.mark.parametrize(
    "dice", [DICE_FACES[name] for name in LANGUAGES], ids=LANGUAGES
)


def test_there_are_eight_dice_of_six_faces(dice):
    assert [len(die) for die in dice] == [6] * 8
    assert FACES.issuperset("".join(dice))


def test_two_dice_have_a_joker_each(dice):
    assert [die.count(JOKER) for die in dice if JOKER in die] == [1, 1]


def test_the_dice_show_at_least_22_different_letters(dice):
    assert len(set("".join(dice)) - {JOKER}) >= 22


def test_no_letter_is_on_a_die_more_than_twice(dice):
    assert max(count for die in dice for count in Counter(die).values()) <= 2
