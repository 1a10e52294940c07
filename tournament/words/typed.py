"""Reads the words that an organizer types or pastes to add them to the dictionary."""

import re

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from tournament.refusals import BadValue
from tournament.words.spelling import fits_a_figure, has_only_letters, spell_plainly

MOST_WORDS = 2_000
MOST_CHARACTERS = 50_000
# Far more than fit a figure. Normalizing a run of accents takes quadratic time.
LETTERS_READ = 100

# Pasted text brings byte order marks, zero-width spaces and soft hyphens, which nobody can see.
_INVISIBLE = re.compile("[\ufeff\u200b\u00ad]")
_BULLET = re.compile(r"^[ \t]*[-–•*][ \t]", re.MULTILINE)
_WORD = re.compile(r'[^\s,;"„“”]+')


def read_words(text: str) -> list[str]:
    """Each word once, in the order given, as `spell` writes it."""
    if len(text) > MOST_CHARACTERS:
        raise _too_many()
    bare = _BULLET.sub("", _INVISIBLE.sub("", text))
    words = list(dict.fromkeys(map(_read_word, _WORD.findall(bare))))
    if len(words) > MOST_WORDS:
        raise _too_many()
    return words


def _read_word(word: str) -> str:
    spelled = spell_plainly(word[:LETTERS_READ])
    if not has_only_letters(spelled):
        message = _(
            "No dice can spell “%(word)s”. Use only the letters A to Z, Ä, Ö, Ü and ß, "
            "with a comma or a new line between words."
        )
    elif not fits_a_figure(spelled):
        message = _("“%(word)s” fits no figure: a word takes two to seven dice. Leave it out.")
    else:
        return spelled
    raise BadValue("bad_word", message % {"word": Truncator(word).chars(40)})


def _too_many() -> BadValue:
    message = _("That list is too long. Shorten it to at most %(most)s words.")
    return BadValue("too_many_words", message % {"most": MOST_WORDS})
