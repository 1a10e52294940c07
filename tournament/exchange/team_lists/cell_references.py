"""Checks how far out a workbook's cells lie, before it is loaded.

Calamine allocates the whole rectangle around the filled cells: gigabytes, for one stray cell.
"""

import re
from collections.abc import Callable
from xml.parsers import expat

from .limits import check_extent

_REFERENCE = re.compile(r"([A-Z]{1,9})([0-9]+)")


def check_xlsx(part: bytes) -> None:
    row = column = 0
    in_cells = False

    def visit(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, in_cells
        if tag in ("sheetData", "extLst"):
            in_cells = tag == "sheetData"
        elif not in_cells:
            return
        elif tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
        elif tag == "c":
            column += 1
            if reference := _REFERENCE.fullmatch(attributes.get("r", "").upper()):
                row, column = int(reference[2]), _column_number(reference[1])
        elif tag in ("v", "is"):
            check_extent(row, column)

    _walk(part, visit)


def check_ods(content: bytes) -> None:
    """Rows and cells can be repeated by the million, which is harmless while they are empty."""
    row = column = 0

    def visit(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        if tag == "table":
            row = 0
        elif tag == "table-row":
            row, column = row + max(1, int(attributes.get("number-rows-repeated", 1))), 0
        elif tag in ("table-cell", "covered-table-cell"):
            column += max(1, int(attributes.get("number-columns-repeated", 1)))
            if any("value" in name or name == "formula" for name in attributes):
                check_extent(row, column)

    _walk(content, visit)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _walk(xml: bytes, visit: Callable[[str, dict[str, str]], None]) -> None:
    """Visits each element, with the prefixes taken off all names."""

    def start(tag: str, attributes: dict[str, str]) -> None:
        visit(_local(tag), {_local(name): value for name, value in attributes.items()})

    def refuse_entity(*declaration: object) -> None:
        raise expat.ExpatError("a workbook declares no entities")

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(xml, True)


def _local(name: str) -> str:
    return name.rpartition(":")[2]
