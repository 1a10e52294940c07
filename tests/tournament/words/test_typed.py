from itertools import islice, product
from string import ascii_uppercase
from unicodedata import normalize

import pytest
from django.utils import translation

from tournament.refusals import BadValue
from tournament.words.typed import MOST_CHARACTERS, MOST_WORDS, read_words


def refusal_of(text):
    with pytest.raises(BadValue) as refusal, translation.override("en"):
        read_words(text)
    return refusal.value


def different_words(count):
    return " ".join(map("".join, islice(product(ascii_uppercase, repeat=3), count)))


@pytest.mark.parametrize(
    "text",
    [
        "Obazda Grüaß Rosé",
        "obazda,GRÜAẞ; rose,",
        "\ufeffObazda\r\n\r\nGrueass\r\nRosé\r\n",
        "Obaz\u00adda\tGrüaß\u200b\u00a0Rosé",
        normalize("NFD", "Obazda Grüaß Rosé"),
        '"Obazda","Grüaß"\n„Rosé“',
        "- Obazda\n  • Grüaß\n*\tRosé",
        "Obazda Grüaß OBAZDA Rosé grueass",
    ],
)
def test_words_are_read_once_each_and_in_order_however_they_are_pasted(text):
    assert read_words(text) == ["OBAZDA", "GRUEASS", "ROSE"]


@pytest.mark.parametrize("text", ["", " ,;\n"])
def test_an_empty_list_has_no_words(text):
    assert read_words(text) == []


@pytest.mark.parametrize("word", ["R2D2", "Neu-Ulm", "z.B.", "g'scheid", "Лис", "<b>", "HA*S"])
def test_a_word_with_other_signs_is_refused_by_name(word):
    refusal = refusal_of(f"Obazda {word}")
    assert refusal.code == "bad_word"
    assert f"No dice can spell “{word}”" in refusal.message


@pytest.mark.parametrize("word", ["a", "Brotzeit"])
def test_a_word_needs_two_to_seven_dice(word):
    assert f"“{word}” fits no figure" in refusal_of(word).message


def test_an_umlaut_takes_only_one_die():
    assert read_words("Haustür") == ["HAUSTUER"]


def test_a_refusal_does_not_repeat_a_huge_word():
    assert len(refusal_of("x" * MOST_CHARACTERS).message) < 200


def test_a_list_has_a_limit():
    assert len(read_words(different_words(MOST_WORDS))) == MOST_WORDS
    assert refusal_of(different_words(MOST_WORDS + 1)).code == "too_many_words"
    assert refusal_of("ab " * MOST_CHARACTERS).code == "too_many_words"
