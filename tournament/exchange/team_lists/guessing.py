"""Tells the meaning of columns without a known heading from what is in them."""

from collections import Counter
from collections.abc import Callable, Sequence

from .marks import is_serial_number, read_number, read_yes_or_no
from .names import could_be_person, has_letters, is_full_name
from .pairs import split_names
from .rows import Row
from .table import Column, Role

_ROWS_SAMPLED = 200
_MOST = 0.5
_CLEAR_LEAD = 0.1


def values(rows: Sequence[Row], index: int) -> list[str]:
    """A sample of a column's filled cells."""
    return [cell for row in rows[:_ROWS_SAMPLED] if (cell := row.cell(index))]


def holds_pairs(rows: Sequence[Row], index: int) -> bool:
    def is_pair(cell: str) -> bool:
        names = split_names(cell)
        return len(names) > 1 and all(map(could_be_person, names))

    return _share(values(rows, index), is_pair) > _MOST


def holds_full_names(rows: Sequence[Row], index: int) -> bool:
    return _share(values(rows, index), is_full_name) >= _MOST


def guess_columns(rows: Sequence[Row], known: Sequence[Column], team_size: int) -> list[Column]:
    """Fills in the unknown columns, but names no players if they cannot be told from the rest."""
    columns = list(known)
    texts = []
    for index, column in enumerate(known):
        if column.role is Role.UNKNOWN:
            role = _plain_role(values(rows, index))
            if role is None:
                texts.append(index)
            elif Column(role) not in columns:
                columns[index] = Column(role)
    has_team = Column(Role.TEAM) in columns
    players = _find_players(rows, texts, team_size)
    if players is None:
        return columns
    for index, column in players.items():
        columns[index] = column
    rest = [index for index in texts if index not in players]
    if rest and not has_team and _largest_group(rows, rest[0]) <= team_size:
        columns[rest[0]] = Column(Role.TEAM)
    return columns


def _plain_role(cells: Sequence[str]) -> Role | None:
    """None for a column that may hold names."""
    if _share(cells, is_serial_number) >= _MOST:
        return Role.NUMBER
    if _share(cells, lambda cell: "@" in cell) >= _MOST:
        return Role.EMAIL
    if _share(cells, lambda cell: " " not in cell and read_yes_or_no(cell) is not None) >= _MOST:
        # With no heading, a "ja" may answer any question.
        return Role.UNKNOWN
    if _share(cells, lambda cell: has_letters(cell) or read_number(cell) is not None) < _MOST:
        return Role.OTHER
    return None


def _find_players(
    rows: Sequence[Row], texts: Sequence[int], team_size: int
) -> dict[int, Column] | None:
    people = [index for index in texts if _share(values(rows, index), could_be_person) >= _MOST]
    full = [index for index in people if holds_full_names(rows, index)]
    groups = [index for index in texts if _names_each_team_repeatedly(rows, index, team_size)]
    pairs = [index for index in texts if holds_pairs(rows, index)]
    if len(pairs) == 1 and len(full) < team_size:
        return _whole_names(pairs)
    if len(groups) == 1 and len(full) <= team_size:
        beside = [index for index in people if index not in groups]
        if len(beside) == 1 and beside[0] in full:
            return _whole_names(beside)
        if len(beside) == 2 and set(beside).isdisjoint(full):
            return _split_names(beside)
    if len(texts) == len(full) == 1:
        return _whole_names(full)
    if len(full) >= team_size:
        return _whole_names(_likeliest(rows, full, team_size))
    single_words = [index for index in people if index not in full]
    if len(single_words) == 2 * team_size:
        return _split_names(single_words)
    # Two single words a row are two people only beside a team's name: "Sepp;Huber" is one.
    if len(people) == team_size and (team_size == 1 or len(texts) > team_size):
        return _whole_names(people)
    return None


def _likeliest(rows: Sequence[Row], candidates: Sequence[int], count: int) -> list[int]:
    """Empty unless these columns look more like people than the rest do."""
    likeness = {
        index: sum(map(is_full_name, values(rows, index))) / min(len(rows), _ROWS_SAMPLED)
        for index in candidates
    }
    ranked = sorted(candidates, key=likeness.__getitem__, reverse=True)
    if len(ranked) > count and likeness[ranked[count - 1]] - likeness[ranked[count]] < _CLEAR_LEAD:
        return []
    return sorted(ranked[:count])


def _whole_names(indexes: Sequence[int]) -> dict[int, Column] | None:
    return {index: Column(Role.PLAYER, player) for player, index in enumerate(indexes)} or None


def _split_names(indexes: Sequence[int]) -> dict[int, Column]:
    parts = (Role.FIRST_NAME, Role.LAST_NAME)
    return {index: Column(parts[at % 2], at // 2) for at, index in enumerate(indexes)}


def _names_each_team_repeatedly(rows: Sequence[Row], index: int, team_size: int) -> bool:
    cells = values(rows, index)
    counts = Counter(cells)
    return team_size > 1 and _share(cells, lambda cell: counts[cell] == team_size) >= _MOST


def _largest_group(rows: Sequence[Row], index: int) -> int:
    return max(Counter(values(rows, index)).values())


def _share(cells: Sequence[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, cells)) / len(cells) if cells else 0
