"""Rows from xlsx, xls and ods files."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path
from xml.parsers.expat import ExpatError

from django.utils.translation import gettext as _

from .cell_references import check_ods, check_xlsx
from .limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, check_extent, too_large
from .listing import UnreadableList
from .rows import Sheet, clean, make_row

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"

_READER = Path(__file__).with_name("calamine_process.py")
_READER_SECONDS = 15
_BROKEN_ZIP = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets of a file that begins with `ZIP` or `OLE`."""
    if data.startswith(OLE):
        _inspect_ole(data)
    else:
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _inspect_zip(archive)
        except _BROKEN_ZIP:
            raise _damaged() from None
    return _load(data)


def _inspect_ole(data: bytes) -> None:
    def has_stream(name: str) -> bool:
        return (name + "\0").encode("utf-16-le") in data

    if has_stream("EncryptedPackage"):
        raise _encrypted()
    if has_stream("WordDocument") and not has_stream("Workbook"):
        raise text_document()


def _inspect_zip(archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    names = set(archive.namelist())
    if "word/document.xml" in names:
        raise text_document()
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise too_large()
    if any(member.flag_bits & 1 for member in members) or "encrypted-package" in names:
        raise _encrypted()

    def read(name: str) -> bytes:
        if name not in names:
            return b""
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _damaged()
        with archive.open(name) as member:
            return member.read(MAX_BYTES)

    if b"opendocument.text" in read("mimetype"):
        raise text_document()
    if b"encryption-data" in read("META-INF/manifest.xml"):
        raise _encrypted()
    if b"opendocument.spreadsheet" in read("mimetype"):
        check_ods(read("content.xml"))
    elif "xl/workbook.xml" in names:
        for name in sorted(names):
            if name.startswith("xl/") and name.endswith(".xml"):
                check_xlsx(read(name))
    else:
        raise UnreadableList(
            _(
                "This is a ZIP archive, or a table in a format such as Numbers. "
                "Upload the list itself, saved as xlsx, ods or CSV."
            )
        )


def _load(data: bytes) -> list[Sheet]:
    """A damaged file can make calamine abort its process, so it gets one of its own."""
    command = [sys.executable, "-P", str(_READER), str(MAX_ROWS), str(MAX_COLUMNS), str(MAX_BYTES)]
    try:
        process = subprocess.run(
            command, input=data, capture_output=True, timeout=_READER_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise _damaged() from None
    if not process.stdout.startswith(b"started"):
        # No fault of the file: the install is broken.
        raise RuntimeError(process.stderr.decode(errors="replace"))
    if process.returncode:
        raise _damaged()
    answer = json.loads(process.stdout.removeprefix(b"started"))
    match answer:
        case {"fault": "encrypted"}:
            raise _encrypted()
        case {"fault": "large"}:
            raise too_large()
        case {"last_cell": [row, column]}:
            check_extent(row, column)
    return [
        Sheet(clean(name), tuple(filter(None, (make_row(*row) for row in rows))))
        for name, rows in answer["sheets"]
    ]


def text_document() -> UnreadableList:
    return UnreadableList(
        _("This is a Word file or another text document. Copy the teams there and paste them here.")
    )


def _encrypted() -> UnreadableList:
    return UnreadableList(_("This file is protected by a password. Save a copy without one."))


def _damaged() -> UnreadableList:
    return UnreadableList(
        _("This workbook is damaged or incomplete. Save it again, or paste the teams as text.")
    )
