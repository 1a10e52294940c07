"""What a draw is, and what it gives up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import combinations, count
from types import MappingProxyType


class TooFewTeams(ValueError):
    """A round needs two teams that can meet."""


@dataclass(frozen=True)
class Entrant:
    number: int
    club: str = ""
    fixed_table: int | None = None
    games_won: int = 0

    @cached_property
    def club_key(self) -> str:
        return " ".join(self.club.casefold().split())

    def is_club_mate_of(self, other: "Entrant") -> bool:
        return bool(self.club_key) and self.club_key == other.club_key


class NoteCode(StrEnum):
    REMATCH = "rematch"  # Two teams; `count` is how often they have met before.
    SECOND_BYE = "second_bye"  # One team; `count` is how many byes it has had before.
    CLUB_MATES_MEET = "club_mates_meet"  # Two teams.
    FIXED_TABLE_NOT_KEPT = "fixed_table_not_kept"  # One team; `count` is the table it wished for.
    LEFT_OUT = "left_out"  # Every entrant that has neither a table nor a bye.
    SCORE_GAP = "score_gap"  # Two teams in a Swiss round; `count` is the gap in games won.
    OUT_OF_ROTATION = "out_of_rotation"  # Two teams that the rotation would not have paired.
    OPPONENT_MISSING = "opponent_missing"  # In a round robin: a team, and its missing opponent.
    TIE_AT_CUT = "tie_at_cut"  # Teams of one rank, of which only some have qualified.


@dataclass(frozen=True)
class Note:
    code: NoteCode
    teams: tuple[int, ...] = ()
    count: int = 0


@dataclass(frozen=True)
class Draw:
    """One round: the teams at each table, by table number from 1, and those with a bye."""

    tables: Mapping[int, tuple[int, ...]]
    byes: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def teams(self) -> frozenset[int]:
        return frozenset(self.byes).union(*self.tables.values())

    @property
    def pairs(self) -> frozenset[frozenset[int]]:
        """Who meets whom, at whatever table."""
        return frozenset(map(frozenset, self.tables.values()))


class Past:
    """Who has met whom in earlier rounds, and who has had byes."""

    def __init__(self, history: Iterable[Draw]) -> None:
        self.opponents: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.byes: Counter[int] = Counter()
        for draw in history:
            self.byes.update(draw.byes)
            for table in draw.tables.values():
                for one, other in combinations(table, 2):
                    self.opponents[one][other] += 1
                    self.opponents[other][one] += 1

    def meetings(self, one: int, other: int) -> int:
        return self.opponents[one].get(other, 0)

    def due_a_bye(self, teams: Sequence[int]) -> list[int]:
        """Those of `teams` that have had the fewest byes, in the order given."""
        fewest = min(self.byes[team] for team in teams)
        return [team for team in teams if self.byes[team] == fewest]


def review(draw: Draw, entrants: Sequence[Entrant], history: Sequence[Draw]) -> tuple[Note, ...]:
    """What a draw gives up, however it was made. `history` holds the rounds before it."""
    past = Past(history)
    wishes = {entrant.number: entrant for entrant in entrants}
    notes: list[Note] = []
    for number, teams in sorted(draw.tables.items()):
        seated = [wishes.get(team, Entrant(team)) for team in teams]
        notes += _review_table(number, seated, past)
    notes += [
        Note(NoteCode.SECOND_BYE, (team,), past.byes[team]) for team in draw.byes if past.byes[team]
    ]
    if left_out := wishes.keys() - draw.teams:
        notes.append(Note(NoteCode.LEFT_OUT, tuple(sorted(left_out))))
    return tuple(notes)


def _review_table(number: int, seated: Sequence[Entrant], past: Past) -> Iterator[Note]:
    for one, other in combinations(seated, 2):
        teams = (one.number, other.number)
        if meetings := past.meetings(*teams):
            yield Note(NoteCode.REMATCH, teams, meetings)
        if one.is_club_mate_of(other):
            yield Note(NoteCode.CLUB_MATES_MEET, teams)
    for entrant in seated:
        if entrant.fixed_table is not None and entrant.fixed_table != number:
            yield Note(NoteCode.FIXED_TABLE_NOT_KEPT, (entrant.number,), entrant.fixed_table)


def reviewed(draw: Draw, entrants: Sequence[Entrant], history: Sequence[Draw]) -> Draw:
    """The draw with its review ahead of the notes that its format has made."""
    return replace(draw, notes=review(draw, entrants, history) + draw.notes)


def assign_tables(
    matches: Sequence[tuple[int, ...]],
    entrants: Iterable[Entrant],
    usual: Mapping[int, int] = MappingProxyType({}),
) -> dict[int, tuple[int, ...]]:
    """Give each match a table: a team's fixed one, else its `usual` one, else the lowest free."""
    fixed = {e.number: e.fixed_table for e in entrants if e.fixed_table is not None}
    tables: dict[int, tuple[int, ...]] = {}
    for wishes in (fixed, usual):
        unplaced = []
        for match in matches:
            if wished := [wishes[t] for t in match if t in wishes and wishes[t] not in tables]:
                tables[wished[0]] = match
            else:
                unplaced.append(match)
        matches = unplaced
    free = (number for number in count(1) if number not in tables)
    tables.update(zip(free, matches, strict=False))
    return dict(sorted(tables.items()))
