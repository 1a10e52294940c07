"""How large a list may be, and the refusals past that."""

from django.utils.translation import gettext as _

from .listing import UnreadableList

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 5000
MAX_COLUMNS = 256
MAX_NAME_LENGTH = 80
MAX_TEAM_NUMBER = 9999


def too_large() -> UnreadableList:
    return UnreadableList(
        _(
            "The list is larger than %(limit)d MB (a workbook counts unpacked). "
            "Copy only the teams into a new file."
        )
        % {"limit": MAX_MEGABYTES}
    )


def check_extent(row: int, column: int) -> None:
    """Refuses a filled cell that lies too far out. Both count from 1."""
    if row > MAX_ROWS:
        raise UnreadableList(
            _(
                "The list reaches row %(row)d, but may have %(limit)d rows at most. "
                "Copy only the teams into a new file."
            )
            % {"row": row, "limit": MAX_ROWS}
        )
    if column > MAX_COLUMNS:
        raise UnreadableList(
            _("Row %(row)d has more than %(limit)d columns. Copy only the teams into a new file.")
            % {"row": row, "limit": MAX_COLUMNS}
        )
