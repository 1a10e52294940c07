"""Rows of clean text: what every kind of file is turned into."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from .limits import check_extent

# Far more than a name may have, so a cut name is still refused. It bounds the work on a cell.
_LONGEST_CELL = 500
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = frozenset({"Cc", "Cf", "Cs"})
# Invisible too, but emoji and some scripts are spelled with them.
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[str, ...]
    lines: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The single lines of those cells that had several."""

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: tuple[Row, ...]
    """Without the empty ones."""


def make_row(number: int, raw: Sequence[str]) -> Row | None:
    """None for a row that is empty or only a ruled line."""
    width = len(raw)
    while width and not raw[width - 1].strip():
        width -= 1
    if width:
        check_extent(number, width)
    cells = tuple(cell and clean(cell) for cell in raw[:width])
    if not any(map(str.isalnum, "".join(cells))):
        return None
    lines = {
        index: tuple(filter(None, map(clean, cell[:_LONGEST_CELL].splitlines())))
        for index, cell in enumerate(raw[:width])
        if "\n" in cell
    }
    return Row(number, cells, lines)


def clean(text: str) -> str:
    """One line of NFC text, with single spaces and nothing invisible."""
    text = " ".join(_undo_double_encoding(text).split())[:_LONGEST_CELL]
    if not text.isprintable():
        visible = "".join(
            character
            for character in _TERMINAL_COLOUR.sub("", text)
            if unicodedata.category(character) not in _INVISIBLE or character in _JOINERS
        )
        text = " ".join(visible.split())
    return unicodedata.normalize("NFC", text.strip(" " + _JOINERS))


def _undo_double_encoding(text: str) -> str:
    """Excel opens UTF-8 as Windows text, and then saves "Jörg" as "JÃ¶rg"."""
    if "Ã" in text:
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return text


def excerpt(*cells: str) -> str:
    """Enough of some cells to know them again in a message."""
    text = ", ".join(cells)
    return text if len(text) <= 50 else text[:49] + "…"
