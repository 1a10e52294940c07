"""The German and English words that clubs write above their columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from .names import vocabulary, words
from .table import NAME_PARTS, Role

# Where a heading has words of several roles, the first of these wins: "E-Mail Spieler 1".
_ROLE_WORDS = {
    Role.EMAIL: "mail email mailadresse emailadresse",
    Role.OTHER: """zeitstempel timestamp datum date uhrzeit time startzeit telefon telefonnummer
        tel handy handynummer mobil phone mobile bemerkung bemerkungen anmerkung anmerkungen notiz
        notizen kommentar comment comments note notes ort wohnort town city plz straße strasse
        adresse address tisch table punkte points platz rang alter age geburtsdatum unterschrift
        anzahl status essen""",
    Role.PAID: """bezahlt gezahlt bez paid zahlung payment startgeld startgebühr gebühr einsatz
        beitrag fee""",
    Role.CLUB: "verein vereins vereinsname club klub",
    Role.NUMBER: """nr no nummer number num startnummer startnr teamnummer teamnr
        mannschaftsnummer lfd lfdnr id pos""",
    Role.FIRST_NAME: "vorname vornamen rufname firstname forename",
    Role.LAST_NAME: "nachname nachnamen familienname zuname surname lastname",
    Role.PLAYER: """spieler spielerin spielerinnen spielers spielername spielernamen sp player
        players teilnehmer teilnehmerin teilnehmers participant participants person personen
        mitglied mitglieder teammitglied teammitglieder member members watter kapitän captain
        teamkapitän mannschaftsführer""",
    Role.TEAM: """team teams teamname teamnamen mannschaft mannschaften mannschaftsname paar paare
        paarung pair partie duo doppel gruppenname""",
}
_ROLES = {role: vocabulary(listed) for role, listed in _ROLE_WORDS.items()}
_PARTNER = vocabulary(
    """partner partnerin partners partnername spielpartner spielpartners teampartner wattpartner
    mitspieler mitspielerin mitspielers teammate"""
)
_NAME = frozenset({"name", "namen", "names"})
_GROUP = frozenset({"gruppe", "group"})
_ORDINALS = {
    word: ordinal
    for ordinal, listed in enumerate(
        (
            "1 a i eins erster ersten one first",
            "2 b ii zwei zweiter zweiten two second",
            "3 c",
            "4",
        ),
        1,
    )
    for word in listed.split()
}
_FILLERS = vocabulary(
    """dein deine deines deiner ihr ihres euer eure eures eurer mein der die des vom von und oder
    wie wer ist heißt heisst lautet du in innen e start vor nach voller vollständiger bitte optional
    freiwillig am ja nein your the of and or what who is s st nd full given family last
    entry habt hast schon bereits already"""
)
_KNOWN = _FILLERS.union(_PARTNER, _NAME, _GROUP, _ORDINALS, *_ROLES.values())
_TWO_WORDS = re.compile(r"\b(?:(first|given)|last|family) names?\b")
_HINT = re.compile(r"\(.*?\)|\[.*?\]|（.*?）")
_LONGEST_HEADING = 100


@dataclass(frozen=True, slots=True)
class Heading:
    role: Role
    ordinal: int = 0
    """The 2 of "Spieler 2"."""
    partner: bool = False
    vague: bool = False
    """A bare "Name" or "Gruppe", whose meaning depends on the other columns."""


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading | None:
    if text == "#":
        return Heading(Role.NUMBER)
    if len(text) > _LONGEST_HEADING:
        return None
    bare = _from_words(_HINT.sub(" ", text))
    # Brackets hold a hint, except in "Name (Spieler 2)" and "Spieler (2)".
    if bare is None or bare.role in NAME_PARTS:
        return _from_words(text) or bare
    return bare


def count_headings(cells: Sequence[str]) -> int:
    """How many cells read as headings; 0 unless one of them is about teams or players."""
    roles = [heading.role for cell in cells if cell and (heading := read_heading(cell))]
    return len(roles) if any(role is Role.TEAM or role in NAME_PARTS for role in roles) else 0


def _from_words(text: str) -> Heading | None:
    spelled = _TWO_WORDS.sub(
        lambda found: "firstname" if found[1] else "lastname", " ".join(words(text))
    )
    found = set(spelled.split())
    if not found <= _KNOWN:
        return None
    ordinal = max((_ORDINALS.get(word, 0) for word in found), default=0)
    partner = bool(found & _PARTNER)
    role = next((role for role, known in _ROLES.items() if found & known), None)
    if role is Role.FIRST_NAME and found & _ROLES[Role.LAST_NAME]:
        role = Role.PLAYER
    if role in (Role.FIRST_NAME, Role.LAST_NAME) and found & {"und", "and"}:
        role = Role.PLAYER
    if partner and role in (None, Role.TEAM):
        role = Role.PLAYER
    if role is Role.TEAM and ordinal:
        return None  # "Team 1" is a team.
    if role:
        return Heading(role, ordinal, partner)
    if found & _GROUP:
        return None if ordinal else Heading(Role.TEAM, vague=not found & _NAME)
    if found & _NAME:
        return Heading(Role.PLAYER, ordinal, vague=found <= _NAME)
    return None
