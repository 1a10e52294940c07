"""The random draw: by lot, with no rematch now and none forced later."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from tournament.formats.draws import Draw, Entrant, Past, TooFewTeams, assign_tables, reviewed
from tournament.formats.lookahead import Unmet, find_rounds
from tournament.formats.matching import (
    FORBIDDEN,
    REMATCH,
    Cost,
    Pair,
    cheapest_pairs,
    meeting_cost,
)

# In an odd field the bye is one more opponent, whom a team may meet when it is due one.
_BYE = -1

_EXACT_UP_TO = 300
_BLOCK = 32
_ATTEMPTS = 4


def draw_by_lot(
    entrants: Sequence[Entrant], history: Sequence[Draw], *, rounds_left: int, seed: int
) -> Draw:
    """Draw the next round. `rounds_left` counts this one."""
    if len(entrants) < 2:
        raise TooFewTeams
    lottery = _Lottery(entrants, Past(history), Random(seed))
    pairs = lottery.draw(rounds_left)
    lottery.rng.shuffle(pairs)
    matches = [tuple(sorted(pair)) for pair in pairs if _BYE not in pair]
    byes = tuple(max(pair) for pair in pairs if _BYE in pair)
    return reviewed(Draw(assign_tables(matches, entrants), byes), entrants, history)


class _Lottery:
    def __init__(self, entrants: Sequence[Entrant], past: Past, rng: Random) -> None:
        self.rng = rng
        self.teams = sorted(entrant.number for entrant in entrants)
        self.meeting_cost = meeting_cost(entrants, past)
        field = set(self.teams)
        self.barred = {team: field & past.opponents[team].keys() for team in self.teams}
        if len(self.teams) % 2:
            self.barred[_BYE] = field.difference(past.due_a_bye(self.teams))
            for team in self.barred[_BYE]:
                self.barred[team].add(_BYE)

    def cost(self, one: int, other: int) -> int:
        if _BYE in (one, other):
            return FORBIDDEN if other in self.barred[one] else 0
        return self.meeting_cost(one, other)

    def total_cost(self, pairs: Sequence[Pair]) -> int:
        return sum(self.cost(*pair) for pair in pairs)

    def draw(self, rounds_left: int) -> list[Pair]:
        pairs = self.best_round()
        size = len(self.barred)
        fewest_unmet = size - 1 - max(map(len, self.barred.values()))
        horizon = min(rounds_left, fewest_unmet)
        if self.total_cost(pairs) >= REMATCH or _is_roomy(size, fewest_unmet, horizon):
            return pairs
        for rounds in _shorter_and_shorter(horizon):
            if safe := self.round_that_leaves_room(pairs, rounds):
                return safe
        return pairs

    def best_round(self) -> list[Pair]:
        """A random one of the cheapest rounds, with no thought for those to come."""
        order = self.rng.sample(self.teams, len(self.teams))
        if _BYE in self.barred:
            due = next(team for team in order if team not in self.barred[_BYE])
            order.remove(due)
            order += [due, _BYE]
        pairs = _pair_greedily(order, self.cost)
        if not self.total_cost(pairs):
            return pairs
        if len(order) <= _EXACT_UP_TO:
            return cheapest_pairs(self.rng.sample(order, len(order)), self.cost)
        while self.total_cost(mended := self.mend(pairs)) < self.total_cost(pairs):
            pairs = mended
        if self.total_cost(pairs) >= REMATCH and (clean := find_rounds(self.unmet(), 1, self.rng)):
            return clean[0]
        return pairs

    def mend(self, pairs: list[Pair]) -> list[Pair]:
        """Draw flawed matches and the bye again, a block at a time, among random other matches."""
        flawed = [pair for pair in pairs if _BYE in pair or self.cost(*pair)]
        done = [pair for pair in pairs if _BYE not in pair and not self.cost(*pair)]
        for start in range(0, len(flawed), _BLOCK):
            self.rng.shuffle(done)
            block = flawed[start : start + _BLOCK] + done[:_BLOCK]
            done[:_BLOCK] = cheapest_pairs(list(chain(*block)), self.cost)
        return done

    def round_that_leaves_room(self, pairs: list[Pair], rounds: int) -> list[Pair] | None:
        """The first of `rounds` rounds with no rematch: `pairs`, or one as cheap, if possible.

        A cheapest round is taken only if a short search finds the rest. The next draw has to find
        them again from another seed, and may then search far longer.
        """
        for _ in range(_ATTEMPTS):
            if find_rounds(self.unmet(after=pairs), rounds - 1, self.rng):
                return pairs
            pairs = self.best_round()
        schedule = find_rounds(self.unmet(), rounds, self.rng, thorough=True)
        return min(schedule, key=self.total_cost) if schedule else None

    def unmet(self, after: Sequence[Pair] = ()) -> Unmet:
        unmet = {team: self.barred.keys() - barred - {team} for team, barred in self.barred.items()}
        for one, other in after:
            unmet[one].discard(other)
            unmet[other].discard(one)
        return unmet


def _is_roomy(size: int, fewest_unmet: int, rounds: int) -> bool:
    """Whether any round without a rematch leaves room for the rest.

    A round exists while everyone has half the field still to meet (Dirac's theorem). A large
    field whose teams all have that many left even splits wholly into rounds (the 1-factorization
    theorem), so it need not look ahead until it gets there.
    """
    rounds_ahead = rounds - 1 if size <= _EXACT_UP_TO else min(rounds - 1, 1)
    return fewest_unmet - rounds_ahead >= size // 2


def _shorter_and_shorter(rounds: int) -> Iterator[int]:
    """Where a rematch cannot be avoided for good, it should still come late."""
    cut = 1
    while rounds > 1:
        yield rounds
        rounds, cut = rounds - cut, cut * 2


def _pair_greedily(order: Sequence[int], cost: Cost) -> list[Pair]:
    """From the end of `order`, give each team the next that suits it, if one is near."""
    waiting = list(order)
    pairs = []
    while waiting:
        team = waiting.pop()
        near = waiting[: -_BLOCK - 1 : -1]
        opponent = next((other for other in near if not cost(team, other)), near[0])
        waiting.remove(opponent)
        pairs.append((team, opponent))
    return pairs
