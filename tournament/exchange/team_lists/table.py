"""Rows, and what their columns mean: all that a preview has to show and change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from django.utils.translation import gettext as _

from .listing import UnreadableList
from .rows import Row, excerpt


class Role(Enum):
    TEAM = auto()
    FIRST_NAME = auto()
    PLAYER = auto()
    """A whole name, or all the names of a team in one cell."""
    LAST_NAME = auto()
    NUMBER = auto()
    CLUB = auto()
    EMAIL = auto()
    PAID = auto()
    OTHER = auto()
    """Known to be of no use here, such as a phone number."""
    UNKNOWN = auto()
    """Left out too, but the organizer is told."""


NAME_PARTS = (Role.FIRST_NAME, Role.PLAYER, Role.LAST_NAME)


@dataclass(frozen=True, slots=True)
class Column:
    role: Role
    player: int = 0
    """For a part of a name: whose, counted from 0."""


@dataclass(frozen=True, slots=True)
class Table:
    rows: tuple[Row, ...]
    """Without titles and headings."""
    columns: tuple[Column, ...]
    problems: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    """Problems that are over once someone has assigned the columns."""
    headings: tuple[str, ...] = ()
    is_from_lines: bool = False
    """Whether the columns were made here, of lines such as a chat's."""

    def reassigned(self, columns: Sequence[Column], *, first_row: int = 1) -> Self:
        rows = tuple(row for row in self.rows if row.number >= first_row)
        return replace(self, rows=rows, columns=tuple(columns), doubts=())

    def indexes(self, role: Role) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.role is role]


class UnclearColumns(UnreadableList):
    """The file can be changed as `advice` says, or this table's columns can be reassigned."""

    def __init__(self, cause: str, advice: str, table: Table) -> None:
        super().__init__(f"{cause} {advice}")
        self.cause = cause
        self.table = table


def column_letters(index: int) -> str:
    """The name that a spreadsheet gives the column at this index."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def skipped(row: Row) -> str:
    return _("Row %(row)d names no players and was skipped: “%(text)s”.") % {
        "row": row.number,
        "text": excerpt(*row.filled),
    }
