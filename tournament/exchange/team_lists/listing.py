"""What reading a team list gives: its teams, or the reason why not."""

from dataclasses import dataclass


class UnreadableList(Exception):
    """Its text is for the organizer: the cause, the row if there is one, and the way out."""


@dataclass(frozen=True, slots=True)
class ListedTeam:
    name: str
    """Empty where the list gives none."""
    players: tuple[str, ...]
    row: int
    """Where the team begins, counted from 1 as the organizer's program shows it."""
    number: int | None = None
    club: str = ""
    email: str = ""
    paid: bool = False


@dataclass(frozen=True, slots=True)
class TeamList:
    teams: tuple[ListedTeam, ...]
    problems: tuple[str, ...]
    """Sentences on what was read or skipped and deserves a look."""
