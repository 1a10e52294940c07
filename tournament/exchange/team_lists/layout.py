"""Picks the sheet with the teams, and says what its columns mean."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from .chat import read_chat
from .guessing import guess_columns, holds_full_names
from .header import Header, find_header, read_columns
from .headings import count_headings
from .listing import UnreadableList
from .names import could_be_person, is_full_name, is_remark
from .rows import Row, Sheet, excerpt
from .table import NAME_PARTS, Column, Role, Table, UnclearColumns, column_letters, skipped


def find_table(sheets: Sequence[Sheet], team_size: int) -> Table:
    sheet = max(sheets, key=_promise)
    table = _lay_out(sheet.rows, team_size)
    if others := [other.name for other in sheets if other is not sheet]:
        problem = _("Only the sheet “%(sheet)s” was read, not “%(others)s”.") % {
            "sheet": excerpt(sheet.name),
            "others": excerpt(*others),
        }
        return replace(table, problems=(problem, *table.problems))
    return table


def _promise(sheet: Sheet) -> tuple[int, int]:
    """The first sheet with headings and rows under them; failing that, the one with most names."""
    header = find_header(sheet.rows)
    if header and header.below and count_headings(header.cells) > 1:
        return 1, 0
    return 0, sum(not is_remark(cell) for row in sheet.rows[:50] for cell in row.filled)


def _lay_out(rows: Sequence[Row], team_size: int) -> Table:
    header = find_header(rows)
    if header and not header.below:
        raise UnreadableList(
            _(
                "There are no teams under the headings in row %(row)d. "
                "Add them, or choose another file."
            )
            % {"row": rows[-1].number}
        )
    if all(len(row.filled) == 1 for row in rows):
        return _from_lines(rows, header, team_size)
    if header:
        return _from_header(header, team_size)
    return _from_content(rows, team_size)


def _from_lines(rows: Sequence[Row], header: Header | None, team_size: int) -> Table:
    if header:
        table = read_chat([*header.above, *header.below], team_size)
        # A column "Team" may hold only the teams' names, of which "Bisi und Belle" is one.
        if Column(Role.TEAM) in read_columns(header, team_size):
            [team] = table.indexes(Role.TEAM)
            sure = [
                row for row in table.rows if row.cell(team) or any(map(is_full_name, row.cells))
            ]
            if 2 * len(sure) < len(header.below):
                return replace(table, rows=())
        return table
    return read_chat(rows, team_size)


def _from_header(header: Header, team_size: int) -> Table:
    rows = tuple(row for row in header.below if not _repeats(row, header))
    columns = read_columns(header, team_size)
    if rows and not any(column.role in NAME_PARTS for column in columns):
        columns = guess_columns(rows, columns, team_size)
        _require_players(Table(rows, tuple(columns), headings=header.cells), rows[0])
    _adopt_unknown_partner(columns, rows, team_size)
    names = [index for index, column in enumerate(columns) if column.role in NAME_PARTS]
    problems = [
        _("Row %(row)d stands above the headings and was skipped: “%(text)s”.")
        % {"row": row.number, "text": excerpt(*row.filled)}
        for row in header.above
        if len(row.filled) > 1 and all(could_be_person(row.cell(index)) for index in names)
    ]
    table = Table(rows, tuple(columns), tuple(problems), headings=header.cells)
    _refuse_slipped_rows(table, len(header.cells))
    return table


def _repeats(row: Row, header: Header) -> bool:
    return [cell.lower() for cell in row.cells] == [cell.lower() for cell in header.cells]


def _adopt_unknown_partner(columns: list[Column], rows: Sequence[Row], team_size: int) -> None:
    """In "Name;Mit wem?" the second heading is unknown, but what stands under it is not."""
    names = [index for index, column in enumerate(columns) if column.role in NAME_PARTS]
    if team_size == 1 or len(names) != 1:
        return
    index = names[0] + 1
    cells = [row.cell(index) for row in rows if row.cell(index)]
    if (
        columns[index : index + 1] == [Column(Role.UNKNOWN)]
        and holds_full_names(rows, index)
        and len(set(cells)) > 0.9 * len(cells)
    ):
        columns[index] = Column(Role.PLAYER, 1)


def _require_players(table: Table, first: Row) -> None:
    if not any(column.role in NAME_PARTS for column in table.columns):
        raise UnclearColumns(
            _("It is not clear which columns hold the players (from row %(row)d on).")
            % {"row": first.number},
            _("Put a row of headings above them, such as “Team”, “Player 1”, “Player 2”."),
            table,
        )


def _refuse_slipped_rows(table: Table, width: int) -> None:
    """An unquoted separator in a team's name pushes its last player out of the table."""
    players = table.indexes(Role.PLAYER)
    if width - 1 not in players:
        return
    for row in table.rows:
        first = row.cell(players[0])
        if is_full_name(row.cell(width)) and not (first[:1].isupper() and is_full_name(first)):
            raise UnreadableList(
                _(
                    "Row %(row)d has more cells than there are headings. "
                    "If a name holds a comma or a semicolon, put it in quotation marks."
                )
                % {"row": row.number}
            )


def _from_content(rows: Sequence[Row], team_size: int) -> Table:
    wide = [row for row in rows if len(row.filled) > 1]
    unknown = [Column(Role.UNKNOWN)] * max(len(row.cells) for row in rows)
    columns = guess_columns(wide, unknown, team_size)
    _require_players(Table(tuple(rows), tuple(columns)), wide[0])
    names = [
        index
        for index, column in enumerate(columns)
        if column.role is Role.PLAYER and holds_full_names(wide, index)
    ]
    # Titles, and headings in unknown words, end where the names begin.
    start = next(
        (row for row in wide if any(is_full_name(row.cell(index)) for index in names)), wide[0]
    )
    at = rows.index(start)
    problems, doubts = [skipped(row) for row in rows[:at]], []
    roles = [column.role for column in columns]
    # Behind the players there may as well be a village or a club.
    if Role.TEAM in roles and not set(NAME_PARTS).isdisjoint(roles[: roles.index(Role.TEAM)]):
        doubts.append(
            _("The list has no headings; column %(column)s was taken as the team's name.")
            % {"column": column_letters(roles.index(Role.TEAM))}
        )
    return Table(tuple(rows[at:]), tuple(columns), tuple(problems), tuple(doubts))
