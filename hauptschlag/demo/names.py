"""Invented people and teams: common Bavarian names, put together by lot."""

from itertools import product
from random import Random

from tournament.exchange.team_lists import ListedTeam

FIRST_NAMES = (
    "Alois Anni Bene Burgl Ferdl Franzi Girgl Gretl Hans Hias Irmi Kathi Kilian Korbinian Leni "
    "Liesl Loni Lenz Maxl Mirl Quirin Resi Rosi Schorsch Sepp Traudl Toni Vroni Wastl Wiggerl "
    "Xaver Zenzi"
)
FAMILY_STEMS = "Apfel Birken Distel Dohlen Hasel Hopfen Kletzen Moos Nebel Radi Rüben Schlehen"
FAMILY_ENDINGS = "bichler brunner gruber hofer huber lechner leitner moser rieder wieser"
TEAM_STEMS = (
    "Belle Bierdeckl Bisi Brezn Eckbank Eichel Gras Herz Kachelofen Knödl Maßkrug Radi Schellen "
    "Sperrstund Stammtisch Trumpf"
)
TEAM_ENDINGS = "Bande Bazis Blosn Duo Freunde Gspann Haudegen Kartler Schlawiner Spezln"


def invent_teams(count: int, rng: Random) -> list[ListedTeam]:
    """No name comes twice. In a large field some teams go by their players' names."""
    players = _invent_people(2 * count, rng)
    names = ["-".join(parts) for parts in product(TEAM_STEMS.split(), TEAM_ENDINGS.split())]
    rng.shuffle(names)
    return [
        ListedTeam(name=names.pop() if names else "", players=pair, row=row)
        for row, pair in enumerate(zip(players[::2], players[1::2], strict=True), start=1)
    ]


def invent_players(count: int, rng: Random) -> list[ListedTeam]:
    """Teams of one."""
    people = enumerate(_invent_people(count, rng), start=1)
    return [ListedTeam(name="", players=(name,), row=row) for row, name in people]


def _invent_people(count: int, rng: Random) -> list[str]:
    people = list(product(FIRST_NAMES.split(), FAMILY_STEMS.split(), FAMILY_ENDINGS.split()))
    return [f"{first} {stem}{ending}" for first, stem, ending in rng.sample(people, count)]
