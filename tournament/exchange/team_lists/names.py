"""Tells a person's name from a placeholder, a remark or a team's name."""

import re
import unicodedata

from .pairs import has_joiner


def vocabulary(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_TYPOGRAPHY = str.maketrans("’‘´`–—„“”", "''''--" + 3 * '"')
_PLACEHOLDERS = vocabulary("""nn na tba tbd frei unbekannt unknown none null keiner keine""")
# A text of these words alone says that someone is still to be found.
_VACANCY_WORDS = vocabulary(
    """partner partnerin mitspieler mitspielerin sucht suche gesucht noch offen fehlt folgt wird
    nachgemeldet ohne kein keinen ein einen eine wanted needed no"""
)
_SENTENCE_WORDS = vocabulary(
    """ich wir ihr uns mich mir euch wer ist sind haben habe kommt kommen spielt spielen
    dabei bitte danke servus hallo griaß grüße gruß gruss nicht noch auch für bis heute
    lg vg mfg is are please thanks hello"""
)
_TITLE_WORD = re.compile(
    r"""turnier|anmeldung|teilnehm|(start|warte|melde|team)liste|startgeld|tournament
    |\b(liste?|watten|preiswatten|teams|mannschaften|summe|gesamt|insgesamt|anzahl|total)\b
    |^(stand|seite|page|erstellt|exportiert|hinweis)\b(:|.*\d|\ (am|von)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_TEAM_WORDS = vocabulary(
    """die das d the team und and oder co ffw ff fc sv tsv sc stammtisch buam madln brüder
    wilde wilden duo"""
)


def words(text: str) -> list[str]:
    """The runs of letters and of digits, in lower case."""
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).lower())


def fold(name: str) -> str:
    """The same for all ways of typing one name: any case, any apostrophe, any dash."""
    return name.casefold().translate(_TYPOGRAPHY)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_placeholder(text: str) -> bool:
    """Whether it stands where a name is still missing, like "?" or "N.N."."""
    found = words(text)
    return not has_letters(text) or "".join(found) in _PLACEHOLDERS or set(found) <= _VACANCY_WORDS


def is_remark(text: str) -> bool:
    """Whether it is a title, a total or a sentence rather than a name."""
    found = words(text)
    return (
        sum(word.islower() for word in text.split()) > 3
        or text.endswith(("?", "!", ":"))
        or bool(_TITLE_WORD.search(text))
        or not _SENTENCE_WORDS.isdisjoint(found)
    )


def could_be_person(text: str) -> bool:
    found = words(text)
    return (
        bool(found)
        and not any(word.isdigit() or word in _TEAM_WORDS for word in found)
        and not has_joiner(text)
        and not is_remark(text)
    )


def is_full_name(text: str) -> bool:
    return " " in text and could_be_person(text)
