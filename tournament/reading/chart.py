"""Where the lines of the chart of places go, in the units of its SVG."""

from dataclasses import dataclass
from itertools import pairwise
from math import log

from tournament.reading.climbs import Climb, Climbs
from tournament.reading.prizes import PODIUM

# About a phone's pixels, so that the labels keep their size there.
WIDTH, HEIGHT = 320, 320
LEFT, RIGHT, TOP, BOTTOM = 42, 306, 24, 290
LABEL_HEIGHT = 16
# The places near the top get more room than those far down. A smaller number gives them more.
EVENNESS = 4


@dataclass(frozen=True)
class Mark:
    x: int
    y: int
    rank: int


@dataclass(frozen=True)
class Trace:
    climb: Climb
    marks: list[Mark]
    # The class of a line that stands out.
    look: str

    @property
    def points(self) -> str:
        return " ".join(f"{mark.x},{mark.y}" for mark in self.marks)


@dataclass(frozen=True)
class Chart:
    """The first three stand out from the field, and so does the team that the reader follows."""

    climbs: Climbs
    followed: Climb | None

    view_box = f"0 0 {WIDTH} {HEIGHT}"

    @property
    def columns(self) -> list[tuple[int, int]]:
        """Each round's number, with its x."""
        return [(number, self._x(number)) for number in self.climbs.rounds]

    @property
    def rows(self) -> list[tuple[int, int]]:
        """The places that get a label, with their y. The last always does."""
        last = len(self.climbs.teams)
        round_numbers = (n * 10**power for power in (1, 2, 3) for n in (1, 2, 3, 5))
        wanted = [rank for rank in (1, 2, 3, 4, 5, *round_numbers) if rank < last]
        spaced = pairwise([*wanted, last])
        kept = [a for a, b in spaced if a == 1 or self._y(b) - self._y(a) >= LABEL_HEIGHT]
        return [(rank, self._y(rank)) for rank in (*kept, last)]

    @property
    def field(self) -> list[Trace]:
        return [self._trace(climb) for climb in self.climbs.teams[PODIUM:]]

    @property
    def highlights(self) -> list[Trace]:
        leaders = enumerate(self.climbs.teams[:PODIUM], 1)
        traces = [self._trace(c, f"leader-{n}") for n, c in leaders if c is not self.followed]
        return traces + ([self._trace(self.followed, "followed")] if self.followed else [])

    def _trace(self, climb: Climb, look: str = "") -> Trace:
        marks = [Mark(self._x(n), self._y(rank), rank) for n, rank in climb.ranks.items()]
        return Trace(climb, marks, look)

    def _x(self, number: int) -> int:
        rounds = self.climbs.rounds
        return LEFT + (RIGHT - LEFT) * rounds.index(number) // max(len(rounds) - 1, 1)

    def _y(self, rank: int) -> int:
        last = max(len(self.climbs.teams), 2)
        share = log(1 + (rank - 1) / EVENNESS) / log(1 + (last - 1) / EVENNESS)
        return round(TOP + (BOTTOM - TOP) * share)
