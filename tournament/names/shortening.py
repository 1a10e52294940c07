"""A person's name without the surname, whichever way round it was written."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

# Bavarians say "der Huber Sepp", and a list may say "Dr. Anna von Berg".
_TITLE = re.compile("dr|prof|med|dipl|ing|herr|frau|hr|fr")
_PARTICLE = re.compile(
    "v|v[ao]n|vom|d|d[aeiu]|de[lmnr]|die|della|l[ae]|zu[mr]?|te[nr]|[ae]l|bin|und|geb"
    f"|{_TITLE.pattern}"
)
# What tells father from son is kept.
_ADDITION = re.compile(r"(jun|sen|jr|sr)\.?|junior|senior|I{2,3}|IV|\d{1,3}\.?|#\d+", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_WORD = re.compile(r"[^\s,./_]+\.?")
_SURNAME_ENDING = re.compile(r"(er|ma[iy]e?r|mann|schmidt?|schmitt|wirth?|berg|bach|beck|eck|ski)$")


@lru_cache(maxsize=16384)
def short_name(name: str) -> str:
    """Sepp H., for "Sepp Huber", "Huber Sepp" and "Huber, Sepp". A single word stays."""
    given, surnames = _given_and_surnames(name)
    if not (given and surnames):
        return name
    additions = filter(_ADDITION.fullmatch, _WORD.findall(_REMARK.sub(" ", name)))
    return " ".join([given[0], f"{_first_letter(surnames[-1]).upper()}.", *additions])


def surnames_of(name: str) -> list[str]:
    """None of a name that stays as it is."""
    surnames = _given_and_surnames(name)[1]
    return [word for word in surnames if word == surnames[-1] or not _is_given(word)]


def _given_and_surnames(name: str) -> tuple[Sequence[str], Sequence[str]]:
    plain = _REMARK.sub(" ", name)
    before, after = map(_words, plain.partition(",")[::2])
    if before and after and not _is_given(after[0]) and any(map(_is_given, before)):
        if len(before) > 1:  # "Sepp Huber, München"
            return _parted(before)
        if not _likeness(after[0]):  # "Sepp, Huber"
            return before, after
    if before and after:
        return after, before
    given, surnames = _parted([*before, *after])
    if surnames:
        return given, surnames
    remarks = " ".join(remark[1:-1] for remark in _REMARK.findall(name))
    if remarked := _words(remarks):  # "Huber (Sepp)"
        return _parted([*given, *remarked])
    first = next(iter(_WORD.findall(plain)), "")
    is_titled = _TITLE.fullmatch(first.casefold().rstrip("."))
    if (
        given
        and first != given[0]
        and is_particle(first)
        and (is_titled or not _is_given(given[0]))
    ):
        return [first], given  # "Frau Huber", but not "der Sepp"
    return given, []


def _words(text: str) -> list[str]:
    found = [w for w in _WORD.findall(text) if _first_letter(w) and not _ADDITION.fullmatch(w)]
    kept = [word for word in found if not is_particle(word)]
    return kept or found


def is_particle(word: str) -> bool:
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
    lists = "words/lists/first_names.txt", "names/given_names.txt"
    text = "\n".join((files("tournament") / name).read_text(encoding="utf-8") for name in lists)
    return frozenset(re.sub("#.*", "", text).casefold().split())
