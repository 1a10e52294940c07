"""The words that need no vote: pyspellchecker's longer ones, our own lists, and an organizer's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from threading import Lock

from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.figure import TILES
from rules_engine.dice.kit import Kit
from rules_engine.dice.rules import Language
from tournament.words.own_lists import own_words
from tournament.words.spelling import fits_a_figure, has_only_letters, spell_plainly

# The package's shorter entries are full of junk, which would make almost any figure good.
SHORTEST_TRUSTED = 4

_loaded: dict[Language, frozenset[str]] = {}
_loading = {language: Lock() for language in DICE_FACES}


def dictionary(language: Language) -> frozenset[str]:
    """The words as `spell` writes them. Only the first call loads them."""
    with _loading[language]:
        if language not in _loaded:
            _loaded[language] = _load(language)
        return _loaded[language]


def kit(language: Language, extra_words: Iterable[str] = ()) -> Kit:
    return Kit(DICE_FACES[language], _Lookup(language, frozenset(map(spell_plainly, extra_words))))


def is_known(word: str, language: Language, extra_words: Iterable[str] = ()) -> bool:
    """Whether a word, as someone typed it, would be good without a vote."""
    return spell_plainly(word.strip()) in kit(language, extra_words).dictionary


@dataclass(frozen=True, slots=True)
class _Lookup:
    language: Language
    extra_words: frozenset[str]

    def __contains__(self, word: object) -> bool:
        return word in self.extra_words or word in dictionary(self.language)


def _load(language: Language) -> frozenset[str]:
    # Words that were made while the package's are in memory would pin that memory for good.
    # As one string they do not.
    text = " ".join(_package_words(language))
    return frozenset((*text.split(), *map(spell_plainly, own_words(language))))


def _package_words(language: Language) -> Iterator[str]:
    from spellchecker import SpellChecker

    for word in SpellChecker(language).word_frequency.keys():  # noqa: SIM118 (it is no dict)
        if SHORTEST_TRUSTED <= len(word) <= 2 * TILES:
            spelled = spell_plainly(word)
            if fits_a_figure(spelled) and has_only_letters(spelled):
                yield spelled
