"""Reads team lists as clubs keep them: CSV, workbooks and lines from a chat.

There are three steps, with plain data between them:

1. `files.read_sheets` turns bytes into rows of clean text;
2. `layout.find_table` says what each column means;
3. `teams.read_teams` makes teams of such a table.

To reassign a column is to take the third step again, with `Table.reassigned`.
"""

from .files import read_sheets
from .layout import find_table
from .limits import MAX_BYTES, MAX_TEAM_NUMBER
from .listing import ListedTeam, TeamList, UnreadableList
from .names import fold
from .table import UnclearColumns
from .teams import read_teams

__all__ = [
    "MAX_BYTES",
    "MAX_TEAM_NUMBER",
    "ListedTeam",
    "TeamList",
    "UnclearColumns",
    "UnreadableList",
    "find_table",
    "fold",
    "read_sheets",
    "read_team_list",
    "read_teams",
]


def read_team_list(data: bytes | str, *, team_size: int = 2) -> TeamList:
    """The teams in a file's bytes or in pasted text. Raises `UnreadableList`."""
    return read_teams(find_table(read_sheets(data), team_size), team_size)
