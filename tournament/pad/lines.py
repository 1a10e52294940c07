"""The lines that a phone sends: their shape and their limits, whatever the game."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from tournament.refusals import BadValue, WrongMoment

# A line's "id", its "type", and the fields of that type.
Line = dict[str, Any]
# For each type of line, its fields: an int is a small number, a str is another line's id.
Shapes = Mapping[str, Mapping[str, type]]

LINES_PER_REQUEST = 50
LINES_PER_MATCH = 500

_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_NUMBERS = range(100)


def read_lines(sent: object, shapes: Shapes) -> list[tuple[Line, str]]:
    """Each line, with the id of the one that it was written after ("" on an empty pad)."""
    if not isinstance(sent, list):
        raise unreadable()
    if len(sent) > LINES_PER_REQUEST:
        message = _("The pad takes at most %(limit)s lines at a time.")
        raise BadValue("too_many_lines", message % {"limit": LINES_PER_REQUEST})
    return [_read_line(line, shapes) for line in sent]


def standing(lines: Sequence[Line]) -> list[Line]:
    """The lines that have not been undone."""
    undone = {line["line"] for line in lines if line["type"] == "undo"}
    return [line for line in lines if line["type"] != "undo" and line["id"] not in undone]


def since_carry(lines: Sequence[Line]) -> list[Line]:
    """The standing lines that still matter: a `carry` line voids all before it."""
    lines = standing(lines)
    carried = [index for index, line in enumerate(lines) if line["type"] == "carry"]
    return lines[max(carried, default=0) :]


def require_undoable(undo: Line, undoable: str | None) -> None:
    if undo["line"] != undoable:
        raise WrongMoment("not_last_line", _("Only the last line can be undone."))


def require_time_called(time_called: bool) -> None:
    if not time_called:
        raise WrongMoment("time_not_called", _("Time has not been called, so the game goes on."))


def unreadable() -> BadValue:
    return BadValue("bad_line", _("The pad cannot read what this phone sent. Reload the page."))


def _read_line(sent: object, shapes: Shapes) -> tuple[Line, str]:
    if not isinstance(sent, dict):
        raise unreadable()
    line = dict(sent)
    after, kind = line.pop("after", None), line.get("type")
    if not isinstance(kind, str) or kind not in shapes or not (after == "" or _fits(after, str)):
        raise unreadable()
    shape = {"id": str, "type": str, **shapes[kind]}
    if line.keys() != shape.keys() or not all(_fits(line[key], shape[key]) for key in shape):
        raise unreadable()
    return line, after


def _fits(value: object, kind: type) -> bool:
    if kind is int:
        return type(value) is int and value in _NUMBERS
    return isinstance(value, str) and _ID.fullmatch(value) is not None
