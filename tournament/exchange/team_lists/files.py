"""Tells the kind of a file from its content, and reads its rows."""

import re

from django.utils.translation import gettext as _

from .decoding import decode
from .limits import MAX_BYTES, too_large
from .listing import UnreadableList
from .rows import Sheet
from .separators import split_text
from .workbooks import OLE, ZIP, read_workbook, text_document

_PICTURE = re.compile(
    rb"\x89PNG | \xff\xd8\xff | GIF8[79]a | II\*\0 | MM\0\* | BM....\0{4} | RIFF....WEBP"
    rb"| ....ftyp(hei|mif|avif)",
    re.VERBOSE | re.DOTALL,
)
_MARKUP = re.compile(r'\s*(<(!doctype|\?xml|html|table|meta)\b|(\[\s*)?\{\s*")', re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_sheets(data: bytes | str) -> list[Sheet]:
    """The sheets that hold anything; at least one."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if isinstance(data, str):
        sheets = [_read_text(data)]
    elif data.startswith((ZIP, OLE)):
        sheets = [_split_single_column(sheet) for sheet in read_workbook(data)]
    else:
        _refuse_other_documents(data)
        sheets = [_read_text(decode(data))]
    if filled := [sheet for sheet in sheets if sheet.rows]:
        return filled
    raise UnreadableList(_("The list is empty. Choose another file, or paste the teams."))


def _refuse_other_documents(data: bytes) -> None:
    if b"%PDF-" in data[:1024]:
        raise UnreadableList(
            _("This is a PDF. Upload the table that it was made from, or paste the teams as text.")
        )
    if _PICTURE.match(data):
        raise UnreadableList(
            _("This is a picture. Upload a table (xlsx, ods or CSV), or type the teams as text.")
        )
    if data.startswith(rb"{\rtf"):
        raise text_document()


def _read_text(text: str) -> Sheet:
    text = text.removeprefix("\ufeff").rstrip("\0")
    start = text[:4096]
    if len(_CONTROL.findall(start)) > 2 + len(start) / 20:
        raise UnreadableList(
            _("This file is neither a table nor text. Save the list as xlsx, ods or CSV.")
        )
    if _MARKUP.match(start):
        raise UnreadableList(
            _("This is a web page, XML or JSON. Save the list as xlsx, ods or CSV.")
        )
    return Sheet("", split_text(text))


def _split_single_column(sheet: Sheet) -> Sheet:
    """A CSV that was opened with the wrong separator ends up in a workbook's first column."""
    if not sheet.rows or any(len(row.filled) > 1 or row.lines for row in sheet.rows):
        return sheet
    lines = [""] * sheet.rows[-1].number
    for row in sheet.rows:
        lines[row.number - 1] = row.filled[0]
    return Sheet(sheet.name, split_text("\n".join(lines)))
