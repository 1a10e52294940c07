"""What the operations and the pages need of a pad, whatever the game."""

from collections.abc import Sequence
from typing import Protocol

from rules_engine.contract import Json
from tournament.live_tables import Progress
from tournament.pad.lines import Line, Shapes


class Pad(Protocol):
    """Knows one match's rules and circumstances, and is handed its lines."""

    @property
    def shapes(self) -> Shapes:
        """The types of line that a phone may send."""

    def judge(self, line: Line, lines: Sequence[Line]) -> None:
        """Refuse a line that cannot follow these."""

    def require_complete(self, lines: Sequence[Line]) -> None:
        """Refuse unless the lines add up to a result."""

    def progress(self, lines: Sequence[Line]) -> Progress:
        """How far the lines have got."""

    def carried(self, progress: Progress) -> Json:
        """The fields of a `carry` line, from which the pad goes on."""

    def is_kept_by_taps(self, lines: Sequence[Line]) -> bool:
        """Whether the pad opens on its keys, and not on the form."""

    def table(self) -> Json:
        """All that a phone knows of the rules."""
