"""The engine's tally as a table, which is all that a phone knows of the rules."""

from itertools import product

from rules_engine.contract import Json
from rules_engine.watten.seats import SIDES
from tournament.pad.watten.sheet import Setup


def tally_table(setup: Setup) -> Json:
    """`grid[a][b]` is the index of the situation at a:b. A game ends when it leaves the grid."""
    target = setup.rules.target
    situations: list[Json] = []

    def index_at(ours: int, theirs: int) -> int:
        tally = setup.tally((ours, theirs))
        points = [tally.possible_points(side) for side in SIDES]
        situation: Json = {"points": points, "gespannt": tally.gespannt}
        if situation not in situations:
            situations.append(situation)
        return situations.index(situation)

    stands = [
        ([won, lost], [[target, 0]] * won + [[0, target]] * lost)
        for won, lost in product(range(setup.games + 1), repeat=2)
        if won + lost <= setup.games
    ]
    return {
        "grid": [[index_at(ours, theirs) for theirs in range(target)] for ours in range(target)],
        "situations": situations,
        "nextDealer": [setup.tally(dealer=seat).forehand for seat in range(setup.players)],
        "games": setup.games,
        # The games won by each side at which the match has ended, and at which time may stop it.
        "endings": [wins for wins, scores in stands if not setup.games_left(scores)],
        "stops": [wins for wins, scores in stands if setup.may_stop_at_time(scores)],
    }
