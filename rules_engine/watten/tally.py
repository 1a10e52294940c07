"""The score of one game and whose deal it is. It needs no cards, so a scribe can keep it too."""

from dataclasses import dataclass
from functools import lru_cache

from rules_engine.contract import RuleError
from rules_engine.phases import check_not_over
from rules_engine.watten.rules import Rules
from rules_engine.watten.seats import SIDES, Seat, Side, other

Score = tuple[int, int]

PLAIN_STAKE = 2
GESPANNT_LOSS = 3


@dataclass(frozen=True, slots=True)
class Tally:
    rules: Rules
    players: int
    dealer: Seat
    score: Score = (0, 0)

    @property
    def forehand(self) -> Seat:
        return (self.dealer + 1) % self.players

    @property
    def cutter(self) -> Seat:
        return (self.dealer - 1) % self.players

    @property
    def winner(self) -> Side | None:
        best = max(self.score)
        return self.score.index(best) if best >= self.rules.target else None

    @property
    def gespannt(self) -> tuple[bool, bool]:
        """For each side, whether it is short of the target by no more than a plain hand."""
        target = self.rules.target
        ours, theirs = self.score
        return 0 < target - ours <= PLAIN_STAKE, 0 < target - theirs <= PLAIN_STAKE

    @property
    def gespannt_alone(self) -> Side | None:
        """The side that must say whether it plays the hand."""
        gespannt = self.gespannt
        return gespannt.index(True) if gespannt[0] != gespannt[1] else None

    def possible_points(self, side: Side) -> tuple[int, ...]:
        """What the side can win in the next hand: by tricks, by a fold or by a Maschine.

        With no cap, or one above the target, the list ends at the target, since that stake wins
        from any score. `book` takes the higher stakes too.
        """
        stakes = range(PLAIN_STAKE, self.rules.target + 1)
        return tuple(points for points in stakes if self._can_win(side, points))

    def book(self, side: Side, points: int) -> "Tally":
        """The tally after a hand that the side won. The deal moves on."""
        check_not_over(self.winner)
        if type(side) is not int or side not in SIDES:
            raise RuleError("malformed", "'side' must be 0 or 1.")
        if type(points) is not int or not self._can_win(side, points):
            possible = ", ".join(map(str, self.possible_points(side)))
            raise RuleError(
                "impossible_points", f"In this hand side {side} can win only: {possible}."
            )
        ours, theirs = self.score
        score = (ours + points, theirs) if side == 0 else (ours, theirs + points)
        return Tally(self.rules, self.players, dealer=self.forehand, score=score)

    def _can_win(self, side: Side, points: int) -> bool:
        if self.winner is not None:
            return False
        if self.gespannt[side]:
            return points == PLAIN_STAKE
        if self.gespannt[other(side)]:
            return points in (PLAIN_STAKE, GESPANNT_LOSS)
        return points >= PLAIN_STAKE and self.rules.allows_stake(points)


@lru_cache(maxsize=64)
def final_scores(rules: Rules) -> frozenset[Score]:
    """Every raw score at which a game from 0:0 can end.

    As in `Tally.possible_points`, stakes above the target are left out; `is_final_score` has no
    such bound.
    """
    reached: set[Score] = {(0, 0)}
    waiting = [Tally(rules, players=4, dealer=0)]
    while waiting:
        tally = waiting.pop()
        for side in SIDES:
            for points in tally.possible_points(side):
                after = tally.book(side, points)
                if after.score not in reached:
                    reached.add(after.score)
                    waiting.append(after)
    return frozenset(score for score in reached if max(score) >= rules.target)


def is_final_score(rules: Rules, score: Score) -> bool:
    """Whether a game from 0:0 can end at this raw score, however high the stakes went."""
    loser, winner = sorted(score)
    last_to_raise_from = rules.target - PLAIN_STAKE - 1
    highest_listed = last_to_raise_from + rules.target
    if winner > highest_listed and rules.allows_stake(winner - last_to_raise_from):
        winner = highest_listed
    return (winner, loser) in final_scores(rules)
