"""Makes a table of lines from a chat, such as "3. Die Kritischen: Sepp & Resi"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from .marks import read_yes_or_no
from .names import could_be_person, has_letters, is_full_name, is_placeholder, is_remark
from .pairs import DASH, has_joiner, split_names
from .rows import Row, excerpt
from .table import Column, Role, Table, skipped

_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4}|\.)?"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:\s?(?:[AP]M|Uhr))?"
_MOMENT = rf"(?:{_DATE},? {_TIME}|{_TIME},? {_DATE})"
_SENDER = r"(?:[^:&/]{1,50}:(?: |$))?"
# Messengers put the sender after a stamp in brackets or before a dash.
_STAMP = re.compile(
    rf"\u200e?(?:\[(?:{_MOMENT}|{_TIME})\] ?{_SENDER}|{_MOMENT} [-–] {_SENDER}"
    rf"|(?:{_MOMENT}|{_TIME}):? (?:[-–] )?)"
)
_TRAILING_TIME = re.compile(rf" {_TIME}$")
_BULLET = re.compile(r"[-–—*•·▪●◦‣>→➡👉]\ufe0f? ?")
_NUMBERING = re.compile(
    r"""(?:(?:team|nr\.?)\ ?(?=\d+\ ?[:.)-])|[\#(])? (\d{1,3})
    (?: \ ?[.):]{1,2}(?![\d,;|.):]) | \ [-–](?=\ ) | \ufe0f?\u20e3 | $ ) \ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_NUMBERING = re.compile(
    rf"(?:{_NUMBERING.pattern}) | (\d{{1,3}})\ (?=[^\W\d])", _NUMBERING.flags
)
_SIGNING_UP = re.compile(
    r"^(?:wir sind (?:auch )?dabei|anmeldung): | (?:sind (?:auch )?dabei|spielen mit)[.!]*$",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"(.*?) ?\(([^()]*)\)")
_EMOJI = re.compile(r" ?[\u2600-\u27bf\U0001f300-\U0001faff][^\w)]*")


@dataclass(slots=True)
class _Line:
    row: Row
    number: str = ""
    team: str = ""
    players: list[str] = field(default_factory=list)
    note: str = ""
    listed: bool = False
    """Whether a number or a bullet stands before it."""

    @property
    def paid(self) -> bool:
        return bool(self.note and read_yes_or_no(self.note))


def is_chat_line(text: str) -> bool:
    """Whether it begins as no row of a CSV does."""
    return bool(
        _STAMP.match(text)
        or (_BULLET.match(text) and text[1:2] == " ")
        or _ANY_NUMBERING.match(text)
        or re.match(r"[^,;|]+: ", _space_colon(text))
    )


def read_chat(rows: Sequence[Row], team_size: int) -> Table:
    lines = [_parse(row, team_size, _ANY_NUMBERING) for row in rows]
    # Only where most lines have a number is the 3 of "3 Kritische" one too.
    if 2 * sum(bool(line.number) for line in lines) <= sum(bool(line.players) for line in lines):
        lines = [_parse(row, team_size, _NUMBERING) for row in rows]
    complete = [line for line in lines if len(line.players) >= team_size]
    first = complete[0].row.number if complete else 0
    is_a_marked_list = 2 * sum(line.listed for line in complete) > len(complete)

    def is_entry(line: _Line) -> bool:
        if not line.players:
            return False
        if line.listed or len(line.players) > 1:
            return True
        return (
            not is_a_marked_list
            and line.row.number >= first
            and could_be_person(line.players[0])
            and (team_size == 1 or " " in line.players[0])
        )

    entries, problems = [], []
    for line in lines:
        if is_entry(line):
            cells = (line.number, line.team, "x" * line.paid, *line.players)
            entries.append(Row(line.row.number, cells))
            if line.note and not line.paid:
                problems.append(
                    _("Row %(row)d: the note “%(text)s” was left out.")
                    % {"row": line.row.number, "text": excerpt(line.note)}
                )
        elif has_letters(line.row.filled[0]):
            problems.append(skipped(line.row))
    columns = [Column(Role.NUMBER), Column(Role.TEAM), Column(Role.PAID)]
    most = max((len(line.players) for line in lines), default=0)
    columns += [Column(Role.PLAYER, player) for player in range(most)]
    return Table(tuple(entries), tuple(columns), tuple(problems), is_from_lines=True)


def _parse(row: Row, team_size: int, numbering: re.Pattern[str]) -> _Line:
    line, text = _Line(row), " ".join(row.filled)
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :]
    if bullet := _BULLET.match(text):
        line.listed, text = True, text[bullet.end() :]
    if number := numbering.match(text):
        line.listed, line.number, text = True, number[1] or number[2], text[number.end() :]
    text = _TRAILING_TIME.sub("", text)
    for emoji in _EMOJI.finditer(text):
        if emoji.end() == len(text):
            text = text[: emoji.start()]
    team, text, line.note = _take_apart(_SIGNING_UP.sub("", text))
    line.team = team.strip(' *_"„“”')
    names = split_names(text)
    if len(names) == 1 and team_size > 1:
        names = text.split(",")
    names = [name.strip(" *_") for name in names if not is_placeholder(name)]
    if not any(map(is_remark, names)):
        line.players = names
    return line


def _take_apart(text: str) -> tuple[str, str, str]:
    """The team's name, the players and a note."""
    team, _colon, text = (part.strip() for part in _space_colon(text).rpartition(": "))
    note = ""
    if (brackets := _BRACKETS.fullmatch(text)) and text.count("(") == 1:
        if not team and has_joiner(brackets[2]):
            return brackets[1], brackets[2], ""
        text, note = brackets[1], brackets[2]
    before, *after = (part.strip() for part in DASH.split(text, maxsplit=1))
    if after and not team and has_joiner(after[0]):
        return before, after[0], note
    if after and has_joiner(before):
        return team, before, f"{after[0]} {note}".strip()
    before, _comma, rest = text.partition(", ")
    names = split_names(rest)
    if not team and len(names) > 1 and _is_team_name(before) and all(map(is_full_name, names)):
        return before, rest, note
    return team, text, note


def _space_colon(text: str) -> str:
    """Only before a capital, which leaves "Spieler:innen" whole."""
    return re.sub(r":(?=[A-ZÄÖÜ])", ": ", text)


def _is_team_name(text: str) -> bool:
    return not is_remark(text) and not all(map(could_be_person, split_names(text)))
