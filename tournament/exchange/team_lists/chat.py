"""Makes a table of lines from a chat, such as "3. Die Kritischen: Sepp & Resi"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from .marks import read_yes_or_no
from .names import DASH, could_be_person, has_joiner, is_placeholder, is_remark, split_names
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
    (?: \ ?[.):]{1,2}(?![\d,;|.):]) | \ [-–](?=\ ) | \ufe0f?\u20e3 | (?=\ [^\W\d]) | $ ) \ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_BRACKETS = re.compile(r"(.*?) ?\(([^()]*)\)")
_TRAILING_SYMBOLS = re.compile(r" ?[\u2600-\u27bf\U0001f300-\U0001faff][^\w)]*$")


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
        or _NUMBERING.match(text)
        or re.match(r"[^,;|]+: ", text)
    )


def read_chat(rows: Sequence[Row], team_size: int) -> Table:
    lines = [_parse(row, team_size) for row in rows]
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
        elif any(map(str.isalpha, line.row.filled[0])):
            problems.append(skipped(line.row))
    columns = [Column(Role.NUMBER), Column(Role.TEAM), Column(Role.PAID)]
    # Room for one too many, so that such a line is refused and not cut short.
    columns += [Column(Role.PLAYER, player) for player in range(team_size + 1)]
    return Table(tuple(entries), tuple(columns), tuple(problems))


def _parse(row: Row, team_size: int) -> _Line:
    line, text = _Line(row), " ".join(row.filled)
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :]
    if bullet := _BULLET.match(text):
        line.listed, text = True, text[bullet.end() :]
    if numbering := _NUMBERING.match(text):
        line.listed, line.number, text = True, numbering[1], text[numbering.end() :]
    text = _TRAILING_TIME.sub("", text)
    if symbols := _TRAILING_SYMBOLS.search(text):
        text = text[: symbols.start()]
    team, text, line.note = _take_apart(text)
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
    team, _colon, text = (part.strip() for part in text.rpartition(": "))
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
    return team, text, note
