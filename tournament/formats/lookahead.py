"""Finding several rounds at once in which no two teams meet twice.

This is edge colouring: teams are vertices, possible matches are edges, and rounds are colours.
No fast exact method is known, so the search is a random walk with a limit on its steps.
"""

from collections.abc import Mapping, Set
from random import Random

from tournament.formats.matching import Pair

Unmet = Mapping[int, Set[int]]

_STEPS_PER_SEAT = 3
_THOROUGH_STEPS = 30_000


def find_rounds(
    unmet: Unmet, rounds: int, rng: Random, *, thorough: bool = False
) -> list[list[Pair]] | None:
    """Rounds in which everyone plays, from pairs that have not met; None if none were found."""
    if any(len(opponents) < rounds for opponents in unmet.values()):
        return None
    steps = _STEPS_PER_SEAT * rounds * len(unmet)
    # A walk can get trapped, so several short ones find more than one long one.
    for _ in range(max(_THOROUGH_STEPS // steps, 5) if thorough else 1):
        schedule = _Schedule(unmet, rounds)
        for _ in range(steps):
            schedule.try_to_seat(rng.choice(tuple(schedule.waiting)), rng)
            if not schedule.waiting:
                return [
                    [(one, other) for one, other in matches.items() if one < other]
                    for matches in schedule.rounds
                ]
    return None


class _Schedule:
    """Rounds that are partly filled. No step lowers the number of matches in them."""

    def __init__(self, unmet: Unmet, rounds: int) -> None:
        self.rounds: list[dict[int, int]] = [{} for _ in range(rounds)]
        self.unscheduled = {team: sorted(opponents) for team, opponents in unmet.items()}
        self.waiting = {team: list(range(rounds)) for team in unmet}

    def try_to_seat(self, team: int, rng: Random) -> None:
        index = rng.choice(self.waiting[team])
        opponent = rng.choice(self.unscheduled[team])
        matches = self.rounds[index]
        if opponent in matches and opponent in self.waiting:
            self._swap_chain(opponent, index, rng.choice(self.waiting[opponent]))
        if team not in matches and opponent not in matches:
            self._add(index, team, opponent)
        elif team not in matches and rng.random() < 0.5:
            self._remove(index, opponent, matches[opponent])
            self._add(index, team, opponent)
        else:
            busy = rng.randrange(len(self.rounds))
            if team in self.rounds[busy]:
                self._swap_chain(team, busy, rng.choice(self.waiting[team]))

    def _swap_chain(self, team: int, busy: int, free: int) -> None:
        """Move a team's match to a round in which it is free, and every match that this displaces.

        The matches alternate between the two rounds (a Kempe chain), so only the teams at the
        two ends change the round that they are free in.
        """
        self._mark_busy(team, free)
        self._mark_free(team, busy)
        while True:
            source, target = self.rounds[busy], self.rounds[free]
            leaving, arriving = source.pop(team, None), target.pop(team, None)
            if arriving is not None:
                source[team] = arriving
            if leaving is None:
                break
            target[team] = leaving
            team, busy, free = leaving, free, busy
        self._mark_busy(team, busy)
        self._mark_free(team, free)

    def _add(self, index: int, one: int, other: int) -> None:
        for team, opponent in ((one, other), (other, one)):
            self.rounds[index][team] = opponent
            self.unscheduled[team].remove(opponent)
            self._mark_busy(team, index)

    def _remove(self, index: int, one: int, other: int) -> None:
        for team, opponent in ((one, other), (other, one)):
            del self.rounds[index][team]
            self.unscheduled[team].append(opponent)
            self._mark_free(team, index)

    def _mark_busy(self, team: int, index: int) -> None:
        self.waiting[team].remove(index)
        if not self.waiting[team]:
            del self.waiting[team]

    def _mark_free(self, team: int, index: int) -> None:
        self.waiting.setdefault(team, []).append(index)
