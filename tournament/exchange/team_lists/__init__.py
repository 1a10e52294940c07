"""Reads a team list."""

import csv

from django.utils.translation import gettext as _

from .listing import ListedTeam, TeamList, UnreadableList

__all__ = ["MAX_BYTES", "ListedTeam", "TeamList", "UnreadableList", "read_team_list"]

MAX_BYTES = 5 * 1024 * 1024


def read_team_list(data: bytes | str, *, team_size: int = 2) -> TeamList:
    if isinstance(data, bytes):
        try:
            data = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            data = data.decode("cp1252", "replace")
    header: list[str] = []
    teams = []
    for row, cells in enumerate(
        csv.reader(data.splitlines(), delimiter=max(";,\t", key=data.count)), 1
    ):
        if not header:
            header = cells if "Spieler 1" in cells else []
            continue
        named = dict(zip(header, cells, strict=False))
        players = tuple(filter(None, (named.get(f"Spieler {n + 1}") for n in range(team_size))))
        if players:
            name = named.get("Mannschaft") or named.get("Team", "")
            number = int(named["Nr."]) if named.get("Nr.", "").isdecimal() else None
            teams.append(ListedTeam(name, players, row, number, paid=named.get("bezahlt") == "ja"))
    if not teams:
        raise UnreadableList(_("The list is empty. Choose another file, or paste the teams."))
    return TeamList(tuple(teams), ())
