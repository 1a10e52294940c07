"""Text to rows: finds the separator, if there is one, and splits by it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from django.utils.translation import gettext as _

from .chat import is_chat_line
from .headings import count_headings
from .limits import MAX_ROWS, check_extent
from .listing import UnreadableList
from .pairs import has_joiner, split_names
from .rows import Row, make_row

# The comma comes last, since names and sentences hold commas too.
_SEPARATORS = "\t;|,"
_LINE_END = re.compile(r"\r{0,2}\n|[\r\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=(?P<separator>[^\w"])"?[;,\s]*', re.IGNORECASE)
_WHOLLY_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_GAP = re.compile(r" {2,}")
_SAMPLE_LINES = 100
_SAMPLE_WIDTH = 2000


def split_text(text: str) -> tuple[Row, ...]:
    """Text that is no table gives one cell a row."""
    lines = _lines(text)
    if all(_WHOLLY_QUOTED.fullmatch(line) for line in lines if line):
        lines = [line[1:-1].replace('""', '"') for line in lines]
    if declared := _DECLARATION.fullmatch(lines[0]):
        records = _records(["", *lines[1:]], declared["separator"])
    elif separator := _find_separator(lines):
        records = _records(lines, separator)
    elif any(count_headings(_GAP.split(line[:_SAMPLE_WIDTH])) > 1 for line in lines[:10]):
        records = (_GAP.split(line) for line in lines)
    else:
        records = ([line] for line in lines)
    rows = (make_row(number, cells) for number, cells in enumerate(records, 1))
    return tuple(row for row in rows if row)


def _lines(text: str) -> list[str]:
    # Excel saves every row that was ever formatted, up to a million of them.
    text = text.rstrip(_SEPARATORS + " \r\n\x1a")
    # Quoted cells may span lines, so the exact limit is left to the rows.
    *lines, last = _LINE_END.split(text, maxsplit=10 * MAX_ROWS)
    if len(lines) == 10 * MAX_ROWS:
        check_extent(len(lines) + 1, 1)
    return [*lines, last]


def _find_separator(lines: Sequence[str]) -> str | None:
    sample = [line[:_SAMPLE_WIDTH] for line in lines if line.strip()][:_SAMPLE_LINES]
    if not sample:
        return None
    splits = {
        separator: [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in sample
        ]
        for separator in _SEPARATORS
    }
    headings = {separator: max(map(count_headings, rows)) for separator, rows in splits.items()}
    best = max(headings, key=headings.__getitem__)
    if headings[best] > 1:
        return best
    for separator, rows in splits.items():
        body = list(dropwhile(_is_title, rows))
        if body and 2 * sum(len(cells) > 1 for cells in body) >= len(body):
            return None if _is_punctuation(separator, sample) else separator
    return None


def _is_title(cells: Sequence[str]) -> bool:
    return len(cells) == 1 and len(split_names(cells[0])) == 1


def _is_punctuation(separator: str, sample: Sequence[str]) -> bool:
    """Whether a person typed it between words, as in "1. Huber, Sepp / Maier, Resi"."""
    if separator == "\t":
        return False
    half = len(sample) / 2
    if sum(map(is_chat_line, sample)) > half:
        return True
    if separator != "," or any(re.search(r',[^ ]|, "|",', line) for line in sample):
        return False
    [(commas, _lines_with_them)] = Counter(
        line.count(",") for line in sample if "," in line
    ).most_common(1)
    return commas < 2 or sum(map(has_joiner, sample)) > half


def _records(lines: Sequence[str], separator: str) -> Iterator[list[str]]:
    ended = [line + "\n" for line in lines]
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=separator != " ")
    row, start = 1, 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # Leniency is fine within a line, but an open quote swallows the teams below.
                list(csv.reader(ended[start : reader.line_num], reader.dialect, strict=True))
            yield cells
            row, start = row + 1, reader.line_num
    except csv.Error:
        raise UnreadableList(
            _(
                "A cell in row %(row)d does not end, probably because a quotation mark "
                "is missing. Correct that row."
            )
            % {"row": row}
        ) from None
