from pathlib import Path
from random import Random

import pytest

from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.figure import TILES, Figure
from rules_engine.dice.game import Dice
from rules_engine.dice.letters import spell
from tournament.words import find_figure, kit
from tournament.words.own_lists import everyday_words, split_words

pytestmark = pytest.mark.parametrize("language", DICE_FACES)

OFFENSIVE = set(map(spell, split_words(Path(__file__).with_name("offensive.txt"))))


def rolls(language, count):
    rng = Random(language)
    return ["".join(map(rng.choice, DICE_FACES[language])) for _ in range(count)]


def shown(faces, language, rng):
    tiles = find_figure(faces, language, rng)
    return {run.word for run in Figure.lay(tiles, faces).runs} if tiles else set()


def test_there_are_about_3000_everyday_words_and_each_is_listed_once(language):
    words = everyday_words(language)
    assert 2_800 <= len(set(map(spell, words))) == len(words) <= 3_200
    assert {len(word) for word in words} == set(range(2, TILES + 1))


def test_no_everyday_word_is_offensive(language):
    assert OFFENSIVE & set(map(spell, everyday_words(language))) == set()


def test_every_run_of_a_figure_is_an_everyday_word(language):
    rng = Random(0)
    runs = set().union(*(shown(faces, language, rng) for faces in rolls(language, 300)))
    assert len(runs) > 300
    assert runs <= set(map(spell, everyday_words(language))) - OFFENSIVE


def test_dice_that_spell_an_offensive_word_are_laid_otherwise(language):
    rng = Random(0)
    tempting = [(word + "E*NSTA")[:8] for word in sorted(OFFENSIVE) if len(word) <= TILES]
    figures = [shown(faces, language, rng) for faces in tempting]
    assert sum(map(bool, figures)) > len(tempting) / 2
    assert OFFENSIVE & set().union(*figures) == set()


def test_95_rolls_in_100_can_be_solved_and_90_without_a_word_of_two_dice(language):
    figures = [
        Figure.lay(tiles, faces)
        for faces in rolls(language, 2000)
        if (tiles := find_figure(faces, language))
    ]
    assert len(figures) >= 1900
    assert sum(all(len(run.dice) > 2 for run in figure.runs) for figure in figures) >= 1800


def test_a_found_figure_wins_the_round_without_a_vote(language):
    game, rng = Dice({language: kit(language)}), Random(0)
    start = game.start({"players": 2, "rules": {"language": language}})
    outcomes = []
    for _ in range(50):
        state = game.apply(start, game.chance(start, rng))
        if tiles := find_figure(game.view(state, 1)["faces"], language, rng):
            state = game.apply(state, game.read_move({"type": "throw", "tiles": tiles}, 1))
            outcomes += game.verdict(game.apply(state, game.chance(state, rng)))["rounds"]
    assert {ended["outcome"] for ended in outcomes} == {"good"}


def test_a_hopeless_roll_has_no_figure(language):
    assert find_figure("QXZQXZQX", language) is None
