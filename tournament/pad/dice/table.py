"""The engine's tally as a table, which is all that a phone knows of the rules."""

from collections.abc import Sequence
from itertools import product

from rules_engine.contract import Json
from rules_engine.dice.tally import TROPHY_SIDES, RoundOutcome, Seat, Tally, Trophy
from tournament.pad.dice.sheet import Setup


def tally_table(setup: Setup) -> Json:
    """A situation for each place of the trophy. A game also ends when someone reaches `goal`."""
    seats = range(setup.players)
    goal = None if setup.rules.win == "trophy" else setup.rules.win
    held = [Trophy(seat, side) for seat in seats for side in TROPHY_SIDES]
    trophies: list[Trophy | None] = [None] if goal else [None, *held]
    orders = {_order(won): won for won in product(seats, repeat=setup.players)}

    def step(trophy: Trophy | None, seat: Seat, outcome: RoundOutcome) -> Json:
        after = Tally(setup.rules, (0,) * setup.players, trophy).book(seat, outcome)
        return {
            "to": trophies.index(after.trophy),
            "gain": after.rounds_won[seat],
            "wins": after.winner == seat,
        }

    def situation(trophy: Trophy | None) -> Json:
        return {
            "trophy": trophy and trophy.to_json(),
            "good": [step(trophy, seat, "good") for seat in seats],
            "mistake": [step(trophy, seat, "mistake") for seat in seats],
            "leaders": [Tally(setup.rules, won, trophy).leader for won in orders.values()],
        }

    return {"goal": goal, "orders": list(orders), "situations": list(map(situation, trophies))}


def _order(rounds_won: Sequence[int]) -> str:
    """For each seat, how many have won more. The leader depends on no more of the score."""
    return "".join(str(sum(other > own for other in rounds_won)) for own in rounds_won)
