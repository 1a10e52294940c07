"""A person's name without the surname, whichever way round it was written."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

# Bavarians say "der Huber Sepp", and a list may say "Dr. Anna von Berg".
_PARTICLE = re.compile(
    "v|v[ao]n|vom|d|d[aeiu]|de[lmnr]|die|della|l[ae]|zu[mr]?|te[nr]|[ae]l|bin|und"
    "|dr|prof|med|dipl|ing|herr|frau|hr|fr|geb"
)
# What tells father from son is kept.
_ADDITION = re.compile(r"(jun|sen|jr|sr)\.?|junior|senior|I{2,3}|IV|\d{1,3}\.?|#\d+", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_WORD = re.compile(r"[^\s,./_]+\.?")
_SURNAME_ENDING = re.compile(r"(er|ma[iy]e?r|mann|schmidt?|schmitt|wirth?|berg|bach|beck|eck|ski)$")


@lru_cache(maxsize=16384)
def short_name(name: str) -> str:
    """Sepp H., for "Sepp Huber", "Huber Sepp" and "Huber, Sepp". A single word stays."""
    plain = _REMARK.sub(" ", name)
    before, _comma, after = plain.partition(",")
    additions = [word for word in _WORD.findall(plain) if _ADDITION.fullmatch(word)]
    given: Sequence[str]
    surnames: Sequence[str]
    surnames, given = _words(before), _words(after)
    if not (surnames and given):
        given, surnames = _parted([*surnames, *given])
    if not given:
        return name
    initials = [f"{_first_letter(word).upper()}." for word in surnames[-1:]]
    return " ".join([given[0], *initials, *additions])


def _words(text: str) -> list[str]:
    found = [w for w in _WORD.findall(text) if _first_letter(w) and not _ADDITION.fullmatch(w)]
    kept = [word for word in found if not _is_passed_over(word)]
    return kept or found


def _is_passed_over(word: str) -> bool:
    is_initial = len(word.rstrip(".")) == 1 and word.isupper()
    return not is_initial and bool(_PARTICLE.fullmatch(word.casefold().rstrip(".'’")))


def _parted(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The given names and the surnames. In doubt the given name comes first."""
    if len(words) == 1 and "-" in words[0]:
        halves = [half for half in words[0].split("-") if _first_letter(half)]
        is_huber_sepp = any(map(_is_given, halves)) and not all(map(_is_given, halves))
        words = halves if is_huber_sepp else words
    if len(words) < 2:
        return words, []
    if _likeness(words[-1]) > _likeness(words[0]):
        start = next((at for at, word in enumerate(words) if _is_given(word)), len(words) - 1)
        return words[start:], words[:start]
    return words[:1], words[1:]


def _likeness(word: str) -> int:
    """How much it looks like a given name."""
    if _is_given(word):
        return 3
    if len(word.rstrip(".")) == 1:
        return 2
    return 0 if word.isupper() or _SURNAME_ENDING.search(word.casefold()) else 1


def _is_given(word: str) -> bool:
    return all(part in _given_names() for part in word.casefold().rstrip(".").split("-"))


def _first_letter(word: str) -> str:
    return next(filter(str.isalpha, word), "")


@cache
def _given_names() -> frozenset[str]:
    lists = "words/lists/first_names.txt", "privacy/given_names.txt"
    text = "\n".join((files("tournament") / name).read_text(encoding="utf-8") for name in lists)
    return frozenset(re.sub("#.*", "", text).casefold().split())
