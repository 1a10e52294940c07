"""The round robin: everyone meets everyone in their group, by the Berger tables."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain

from tournament.formats.draws import (
    Draw,
    Entrant,
    Note,
    NoteCode,
    TooFewTeams,
    assign_tables,
    review,
)
from tournament.formats.matching import Pair

Groups = Sequence[Sequence[int]]

# Club mates must meet, and the schedule sets the byes: neither is given up by a draw.
INEVITABLE = (NoteCode.CLUB_MATES_MEET, NoteCode.SECOND_BYE)


def snake_groups(seeded: Sequence[int], groups: int) -> list[list[int]]:
    """Deal teams to groups back and forth: A, B, C, C, B, A, A, …"""
    if not 1 <= groups <= len(seeded) // 2:
        raise TooFewTeams
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for place, team in enumerate(seeded):
        lap, step = divmod(place, groups)
        dealt[-1 - step if lap % 2 else step].append(team)
    return dealt


def rounds_needed(teams: int) -> int:
    """The rounds in which each of `teams` meets all the others, with a bye each if they are odd."""
    return teams if teams % 2 else teams - 1


def berger_round(group: Sequence[int], index: int) -> list[Pair]:
    """The pairs of one group in round `index`, from 0; none once the group has finished."""
    circle = rounds_needed(len(group))
    if not 0 <= index < circle:
        return []
    half = (circle + 1) // 2
    pivot = index * half % circle
    pairs = [(group[(pivot + i) % circle], group[(pivot - i) % circle]) for i in range(1, half)]
    if len(group) % 2:
        return pairs
    return [(group[-1], group[pivot]) if index % 2 else (group[pivot], group[-1]), *pairs]


def playable_rounds(groups: Groups, present: Collection[int]) -> list[int]:
    """The indices of the rounds that still have a match when only `present` teams play."""
    teams = set(present)
    return [
        index
        for index in range(max(rounds_needed(len(group)) for group in groups))
        if any(teams.issuperset(pair) for group in groups for pair in berger_round(group, index))
    ]


def draw_round_robin(
    entrants: Sequence[Entrant], history: Sequence[Draw], *, groups: Groups, index: int
) -> Draw:
    """Round `index`, from 0, of all groups.

    `groups` stay as they were seeded; `entrants` are the teams that play now. One whose opponent
    is missing, or whose group has finished, has a bye.
    """
    present = {entrant.number for entrant in entrants}
    pairs = [pair for group in groups for pair in berger_round(group, index)]
    matches = [pair for pair in pairs if present.issuperset(pair)]
    if not matches:
        raise TooFewTeams
    idle = present.difference(*matches)
    draw = Draw(assign_tables(matches, entrants), tuple(t for t in chain(*groups) if t in idle))
    notes = [note for note in review(draw, entrants, history) if note.code not in INEVITABLE]
    notes += [
        Note(NoteCode.OPPONENT_MISSING, (team, opponent))
        for pair in pairs
        for team, opponent in (pair, pair[::-1])
        if team in idle
    ]
    return replace(draw, notes=tuple(notes))
