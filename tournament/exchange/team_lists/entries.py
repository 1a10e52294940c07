"""Reads each row of a table by the meaning of its columns."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from .headings import count_headings
from .limits import MAX_NAME_LENGTH
from .listing import ListedTeam, UnreadableList
from .marks import read_number, read_paid
from .names import has_letters, is_full_name, is_placeholder, is_remark
from .pairs import split_names
from .rows import Row, excerpt
from .table import NAME_PARTS, Role, Table, skipped

_LONGEST_EMAIL = 254


class EntryReader:
    """An entry is one row's share of a team: all of it, or one player."""

    def __init__(self, table: Table) -> None:
        self.problems: list[str] = []
        self._table = table
        self._indexes = {role: table.indexes(role) for role in Role}
        parts: dict[int, list[int]] = {}
        for role in NAME_PARTS:
            for index in self._indexes[role]:
                parts.setdefault(table.columns[index].player, []).append(index)
        self._name_parts = [parts[player] for player in sorted(parts)]

    @property
    def players_per_row(self) -> int:
        return len(self._name_parts)

    def __iter__(self) -> Iterator[ListedTeam]:
        for row in self._table.rows:
            players = self._players(row)
            if players and not self._is_footer(row, players):
                yield self._entry(row, players)
            elif not self._is_unused(row):
                self.problems.append(skipped(row))

    def _cells(self, row: Row, role: Role) -> list[str]:
        return [cell for index in self._indexes[role] if (cell := row.cell(index))]

    def _players(self, row: Row) -> list[str]:
        parts = ([row.cell(index) for index in indexes] for indexes in self._name_parts)
        names = [" ".join(filter(has_letters, cells)) for cells in parts]
        names = [name for name in names if not is_placeholder(name)]
        if len(names) != 1:
            return names
        for index in self._indexes[Role.PLAYER]:
            lines = row.lines.get(index, ())
            if len(lines) > 1 and all(map(is_full_name, lines)):
                return list(lines)
        names = split_names(names[0])
        for part in filter(is_placeholder, names):
            if any(map(str.isdigit, part)):
                self._note(_("Row %(row)d: “%(text)s” is no name and was left out."), row, part)
        return [name for name in names if not is_placeholder(name)]

    def _is_footer(self, row: Row, players: list[str]) -> bool:
        if any(map(is_full_name, players)) and len(row.filled) > 1:
            return False
        if len(row.filled) == 1:
            return is_remark(row.filled[0])
        is_another_header = count_headings(row.cells) == len(row.filled)
        return is_another_header or all(map(is_remark, players))

    def _is_unused(self, row: Row) -> bool:
        """Forms come with numbered rows, and with ticks that say "not paid"."""
        numbers = [cell for cell in self._cells(row, Role.NUMBER) if read_number(cell)]
        unpaid = [cell for cell in self._cells(row, Role.PAID) if read_paid(cell) is False]
        return len(row.filled) == len(numbers) + len(unpaid)

    def _entry(self, row: Row, players: list[str]) -> ListedTeam:
        name, club = (self._label(row, role) for role in (Role.TEAM, Role.CLUB))
        for text in (name, *players, club):
            self._check_name(row, text)
        number, email, paid = self._number(row), self._email(row), self._paid(row)
        return ListedTeam(name, tuple(players), row.number, number, club, email, paid)

    def _label(self, row: Row, role: Role) -> str:
        return next((cell for cell in self._cells(row, role) if cell.strip("-–—?/. ")), "")

    def _check_name(self, row: Row, name: str) -> None:
        if len(name) > MAX_NAME_LENGTH:
            raise UnreadableList(
                _("Row %(row)d: “%(text)s” is longer than %(limit)d characters. Shorten it.")
                % {"row": row.number, "text": excerpt(name), "limit": MAX_NAME_LENGTH}
            )
        if "\ufffd" in name:
            self._note(_("Row %(row)d: a letter in “%(text)s” could not be read."), row, name)

    def _number(self, row: Row) -> int | None:
        # Of "Lfd. Nr." and "Startnummer", the team's own number is usually the later one.
        cells = self._cells(row, Role.NUMBER)
        number = read_number(cells[-1]) if cells else None
        if cells and number is None:
            message = _("Row %(row)d: “%(text)s” is no team number and was left out.")
            self._note(message, row, cells[-1])
        return number

    def _email(self, row: Row) -> str:
        for cell in self._cells(row, Role.EMAIL):
            address = cell.removeprefix("mailto:").rpartition("<")[2].removesuffix(">")
            if _is_email(address):
                return address
            if has_letters(cell):
                message = _("Row %(row)d: “%(text)s” is no mail address and was left out.")
                self._note(message, row, cell)
        return ""

    def _paid(self, row: Row) -> bool:
        cells = [row.cell(index) for index in self._indexes[Role.PAID]]
        marks = [read_paid(cell) for cell in cells]
        if None in marks:
            message = _("Row %(row)d: “%(text)s” was taken to mean “not paid”.")
            self._note(message, row, cells[marks.index(None)])
        return bool(marks) and all(marks)

    def _note(self, message: str, row: Row, text: str) -> None:
        self.problems.append(message % {"row": row.number, "text": excerpt(text)})


def _is_email(address: str) -> bool:
    try:
        validate_email(address)
    except ValidationError:
        return False
    return len(address) <= _LONGEST_EMAIL
