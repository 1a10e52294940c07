"""Who did how against whom in a round robin."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournament.models import Team
from tournament.reading.meetings import Meeting


@dataclass(frozen=True)
class Cell:
    """From the side of the row's team."""

    is_own: bool = False
    # The published round in which the two meet.
    round: int | None = None
    # Games won and lost, as they were played.
    score: tuple[int, int] | None = None
    came: bool = True
    is_walkover: bool = False

    @property
    def won(self) -> bool:
        if self.is_walkover:
            return self.came
        return self.score is not None and self.score[0] > self.score[1]


CrossTable = list[tuple[Team, list[Cell]]]


def cross_table(teams: Sequence[Team], meetings: Iterable[Meeting]) -> CrossTable:
    between = {frozenset(meeting.teams): meeting for meeting in meetings}

    def cell(own: int, other: int) -> Cell:
        meeting = between.get(frozenset((own, other)))
        if meeting is None:
            return Cell(is_own=own == other)
        if meeting.result is None:
            return Cell(round=meeting.round)
        return Cell(
            round=meeting.round,
            score=(meeting.games_won(own), meeting.games_won(other)),
            came=not meeting.missed_by(own),
            is_walkover=bool(meeting.result.absent),
        )

    return [(team, [cell(team.number, other.number) for other in teams]) for team in teams]
