from random import Random

import pytest

from rules_engine.dice.game import Dice
from rules_engine.dice.kit import Kit
from rules_engine.games import GAMES
from tests.rules_engine.dice.table import DICE_GAME, ENGLISH, GERMAN, ROLL, after, throw


@pytest.mark.parametrize(("language", "dice"), [("de", GERMAN), ("en", ENGLISH)])
def test_each_die_shows_all_its_own_faces_and_no_other(language, dice):
    state, rng = after(language=language), Random(0)
    rolled = [faces for _ in range(40) for faces in DICE_GAME.chance(state, rng)["faces"]]
    assert [set(shown) for shown in zip(*rolled, strict=True)] == [set(die) for die in dice]


@pytest.mark.parametrize(("same_roll", "different"), [(False, 3), (True, 1)])
def test_everyone_gets_the_same_faces_only_under_same_roll(same_roll, different):
    faces = DICE_GAME.chance(after(same_roll=same_roll), Random(0))["faces"]
    assert (len(faces), len(set(faces))) == (3, different)


@pytest.mark.parametrize(("language", "unknown"), [("de", []), ("en", ["STRASSEN"])])
def test_words_are_looked_up_in_the_dictionary_of_the_games_language(language, unknown):
    game = Dice({"de": Kit(GERMAN, {"STRASSEN"}), "en": Kit(ENGLISH, {"STREETS"})})
    state = after(ROLL, throw(0, "0123456", letter="ß"), language=language)
    assert game.chance(state, Random(0)) == {"type": "lookup", "unknown": unknown}


def test_a_game_without_a_kit_says_so_when_it_is_asked_to_roll():
    with pytest.raises(LookupError, match="No dice and dictionary for 'de'"):
        GAMES["dice"].chance(after(), Random(0))


@pytest.mark.parametrize("last", [(), ("",), ("ABCDEÄ",), ("A", "B")])
def test_a_kit_needs_eight_dice_with_real_faces(last):
    with pytest.raises(ValueError, match="needs 8 dice"):
        Kit(GERMAN[:7] + last, set())
