"""From a file's bytes to an export that holds together. It needs no database."""

import json
from typing import Any

import orjson
from django.utils.translation import gettext as _
from pydantic import ValidationError

from .coherence import check_export
from .faults import BadExport, damaged, invalid, too_deep
from .schema import FORMAT, VERSION, Export

MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
# A real export has one for each 12 bytes or so. A file of nothing else would fill the memory.
MAX_VALUES = 4_000_000
# A backup is a zip, and names its database after a short manifest.
_BACKUP_HEAD = 64 * 1024

# An editor may add a byte order mark, and DOS ends a file with Ctrl-Z.
_PADDING = "\ufeff\x1a\xa0 \t\f\v\r\n"


def read_export(data: bytes) -> Export:
    """Raises `BadExport`."""
    if data.startswith(b"PK") and b"database.sqlite3" in data[:_BACKUP_HEAD]:
        raise _a_backup()
    if len(data) > MAX_BYTES or sum(map(data.count, b",[{")) > MAX_VALUES:
        raise too_large()
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _no_export()
    _require_readable(document.get("version"))
    try:
        export = Export.model_validate(document)
    except ValidationError as error:
        raise invalid(error) from None
    check_export(export)
    return export


def too_large() -> BadExport:
    message = _(
        "The file is too large: an export can have %(limit)s MB and four million values."
        " Move a tournament of that size with a backup of the whole site."
    )
    return BadExport("export_too_large", message % {"limit": MAX_MEGABYTES})


def _parse(data: bytes) -> Any:
    try:
        text = data.decode(json.detect_encoding(data)).strip(_PADDING)
    except UnicodeDecodeError:
        if FORMAT.encode() not in data:
            raise _no_export() from None
        message = _("The file is no longer in UTF-8. Export the tournament again.")
        raise BadExport("damaged_export", message) from None
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg or "recursion" in error.msg:
            raise too_deep() from None
        if FORMAT not in text:
            raise _no_export() from None
        place = f"{error.lineno}:{error.colno}"
        raise damaged(place, _("It is cut off there, or is no longer JSON.")) from None


def _require_readable(version: object) -> None:
    if type(version) is int and version > VERSION:
        message = _(
            "The file comes from a newer version of Hauptschlag: it has format %(found)s, and this"
            " site reads up to %(known)s. Update this site, and import it again."
        )
        raise BadExport("newer_export", message % {"found": version, "known": VERSION})


def _no_export() -> BadExport:
    message = _(
        "That file is not an exported tournament. You get one with “Export this tournament” in a"
        " tournament's settings."
    )
    return BadExport("not_an_export", message)


def _a_backup() -> BadExport:
    message = _(
        "That file is a backup of a whole site, not an exported tournament. It belongs to the"
        " command “restore”, which replaces everything on this site."
    )
    return BadExport("not_an_export", message)
