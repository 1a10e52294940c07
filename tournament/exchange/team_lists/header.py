"""Finds the row of headings, and takes the columns' meaning from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .guessing import holds_pairs, values
from .headings import Heading, count_headings, read_heading
from .marks import is_serial_number
from .names import has_letters
from .rows import Row
from .table import NAME_PARTS, Column, Role

_ROWS_SEARCHED = 50
_UNKNOWN = Heading(Role.UNKNOWN)


@dataclass(frozen=True, slots=True)
class Header:
    above: Sequence[Row]
    cells: tuple[str, ...]
    below: Sequence[Row]


def find_header(rows: Sequence[Row]) -> Header | None:
    is_one_column = all(len(row.filled) == 1 for row in rows)
    scores = [_score(row, is_one_column) for row in rows[:_ROWS_SEARCHED]]
    if not any(scores):
        return None
    # The first good one: a waiting list further down may have more headings than the list.
    at = next(at for at, score in enumerate(scores) if score >= min(max(scores), 2))
    for top in (at, at - 1):
        if 0 <= top < len(rows) - 1 and (cells := _join_two_rows(rows[top], rows[top + 1])):
            return Header(rows[:top], cells, rows[top + 2 :])
    if at + 1 < len(scores) and scores[at + 1] > scores[at]:
        at += 1
    return Header(rows[:at], rows[at].cells, rows[at + 1 :])


def _score(row: Row, is_one_column: bool) -> int:
    count = count_headings(row.cells)
    if count != 1:
        return count
    # One known word may as well be a title, a total, or a team called "Die Mannschaft".
    if is_one_column:
        return 1
    is_bare = any(cell.isalpha() and read_heading(cell) for cell in row.filled)
    return int(is_bare and len(row.filled) > 1 and all(map(has_letters, row.filled)))


def _join_two_rows(upper: Row, lower: Row) -> tuple[str, ...] | None:
    """Joins "Spieler 1" with the "Vorname" and "Nachname" under it."""
    if len(upper.filled) < 2 or not count_headings(upper.cells):
        return None
    if not all(cell in ("1", "2") or cell[0] == "(" or read_heading(cell) for cell in lower.filled):
        return None
    if len(lower.filled) < 2:
        return None
    cells, spanning = [], ""
    for index in range(max(len(upper.cells), len(lower.cells))):
        spanning = upper.cell(index) or spanning
        own = lower.cell(index)
        joined = f"{spanning} {own}".strip() if own else upper.cell(index)
        is_subheading = not count_headings([own]) or _role(own) in NAME_PARTS
        cells.append(joined if is_subheading and read_heading(joined) else own or joined)
    return tuple(cells)


def _role(cell: str) -> Role:
    return (read_heading(cell) or _UNKNOWN).role


def read_columns(header: Header, team_size: int) -> list[Column]:
    rows = header.below
    width = max(len(header.cells), *(len(row.cells) for row in rows))
    cells = [*header.cells, *[""] * (width - len(header.cells))]
    headings = [read_heading(cell) or _UNKNOWN for cell in cells]
    _spread_merged_headings(headings, cells, rows)
    _settle_vague_headings(headings, rows, team_size)
    _settle_team_column(headings, rows)
    return _number_players(headings)


def _spread_merged_headings(
    headings: list[Heading], cells: Sequence[str], rows: Sequence[Row]
) -> None:
    """One heading may span a player's first and last name."""
    players = [index for index, heading in enumerate(headings) if heading.role is Role.PLAYER]

    def spans(index: int) -> bool:
        names, beside = values(rows, index), values(rows, index + 1)
        return (
            bool(beside)
            and not cells[index + 1]
            and 2 * sum(" " in name for name in names) < len(names) < 2 * len(beside)
        )

    if all(map(spans, players)):
        for index in players:
            headings[index + 1] = replace(headings[index], role=Role.LAST_NAME, vague=False)


def _settle_vague_headings(headings: list[Heading], rows: Sequence[Row], team_size: int) -> None:
    for index, heading in enumerate(headings):
        if not heading.vague:
            continue
        others = [*headings[:index], _UNKNOWN, *headings[index + 1 :]]
        roles = Counter(other.role for other in others)
        players = {col.player for col in _number_players(others) if col.role in NAME_PARTS}
        teams_are_complete = len(players) >= team_size or any(
            other.role is Role.PLAYER and holds_pairs(rows, at) for at, other in enumerate(others)
        )
        if heading.role is Role.TEAM:
            if roles[Role.TEAM] or teams_are_complete:
                headings[index] = _UNKNOWN
        elif roles[Role.FIRST_NAME] > roles[Role.LAST_NAME] + roles[Role.PLAYER]:
            continue  # It is the last name that a "Vorname" lacks.
        elif teams_are_complete and not roles[Role.LAST_NAME] > roles[Role.FIRST_NAME]:
            headings[index] = _UNKNOWN if roles[Role.TEAM] else Heading(Role.TEAM)


def _settle_team_column(headings: list[Heading], rows: Sequence[Row]) -> None:
    """Under "Team" there may be the team's number, or its players."""
    for index, heading in enumerate(headings):
        if heading.role is not Role.TEAM:
            continue
        roles = {other.role for other in headings}
        cells = values(rows, index)
        if cells and Role.NUMBER not in roles and all(map(is_serial_number, cells)):
            headings[index] = Heading(Role.NUMBER)
        elif roles.isdisjoint(NAME_PARTS) and holds_pairs(rows, index):
            headings[index] = Heading(Role.PLAYER)


def _number_players(headings: Sequence[Heading]) -> list[Column]:
    """Partners come last; where a heading is repeated, it is the next player's."""
    seen: Counter[tuple[Role, bool, int]] = Counter()
    owners = {}
    for index, heading in enumerate(headings):
        if heading.role in NAME_PARTS:
            same = (heading.role, heading.partner, heading.ordinal)
            owners[index] = (heading.partner, max(heading.ordinal, 1) + seen[same])
            seen[same] += 1
    order = sorted(set(owners.values()))
    return [
        Column(heading.role, order.index(owners[index]) if index in owners else 0)
        for index, heading in enumerate(headings)
    ]
