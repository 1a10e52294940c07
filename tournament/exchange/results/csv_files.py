"""CSV as German Excel reads it on a double click: a byte order mark, semicolons, decimal commas."""

import csv
import io
import re
import unicodedata

from tournament.exchange.results.sheet import Cell, Sheet

FORMULA_STARTS = ("=", "+", "-", "@", "#")
TRUTH_VALUES = {"wahr", "falsch", "true", "false"}
MONTHS = (
    "januar(y)?|februar(y)?|märz|march|april|ma[iy]|jun[ie]|jul[iy]|august|september|o[ck]tober"
    "|november|de[cz]ember|jan|feb|m[aä]r|mrz|apr|jun|jul|aug|sept?|o[ck]t|nov|de[cz]"
)
# What Excel would take for a number, a time or a date: 007, 1e5, 15:8, 1. Mai.
FIGURE = re.compile(rf"(?=.*\d)([\W\d]|e(?=[-+\d])|[ap]m$|{MONTHS})++")


def csv_of(sheet: Sheet) -> bytes:
    text = io.StringIO()
    rows = ([_written(cell) for cell in row] for row in (sheet.header, *sheet.rows))
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell) -> Cell:
    if isinstance(cell, float):
        return str(cell).replace(".", ",")
    # CSV has no types, and quotes change nothing. An apostrophe is what keeps text as it is.
    return f"'{cell}" if isinstance(cell, str) and _would_not_stay_text(cell) else cell


def _would_not_stay_text(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return (
        plain.startswith(FORMULA_STARTS) or plain in TRUTH_VALUES or bool(FIGURE.fullmatch(plain))
    )
