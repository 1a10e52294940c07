import subprocess
import sys
from itertools import product
from string import ascii_uppercase

import pytest

from rules_engine.dice.rules import LANGUAGES
from tournament.words import dictionary, is_known, kit
from tournament.words.own_lists import own_words
from tournament.words.spelling import fits_a_figure, has_only_letters, spell_plainly


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Haus BROT ei Öl Haustür HAUSTUER Straßen Café gingst"),
        ("de", "Resi Sepp Brezn Servus OK Lkw Isar Ulm Hopfen ach Abt"),
        ("en", "house BREAD ox colour color café quizzed"),
        ("en", "Resi Emily Brezn Servus OK BBC Thames emu"),
    ],
)
def test_words_names_and_abbreviations_are_known_however_they_are_typed(language, words):
    assert [word for word in words.split() if not is_known(f" {word} ", language)] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "eo ig nt lsi ntt rtc xon bread Haus! Brotzeiten e"),
        ("en", "ea te sr ais ane tiu Brot we'd breakfast a"),
    ],
)
def test_junk_and_what_no_figure_holds_is_unknown(language, words):
    assert [word for word in words.split() if is_known(word, language)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_at_most_one_pair_of_letters_in_eight_is_a_word(language):
    pairs = set(map("".join, product(ascii_uppercase, repeat=2)))
    assert 30 < len(pairs & dictionary(language)) <= len(pairs) / 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_dice_can_spell_every_word_of_the_dictionary(language):
    words = dictionary(language)
    assert len(words) > 25_000
    assert words.issuperset(map(spell_plainly, own_words(language)))
    assert [w for w in words if not (has_only_letters(w) and fits_a_figure(w))] == []


def test_an_organizers_words_count_only_where_they_are_given():
    assert "GSCHEID" in kit("de", ["Gscheid"]).dictionary
    assert is_known("grüaß", "de", ["GRUEASS"])
    assert "GSCHEID" not in kit("de").dictionary


def test_no_dictionary_is_loaded_until_a_word_is_looked_up():
    program = """
import sys
from tournament.words import find_figure, kit
words = kit("de").dictionary
find_figure("HAUSTIER", "de")
print("spellchecker" in sys.modules, "HAUS" in words, "spellchecker" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
    assert output.split() == ["False", "True", "True"]
