"""Measures the rule-following Watten bot against a pair that plays at random.

    python -m benchmarks.bots [--deals N] [--players 2|4] [--seed S]

A deal is one game's run of shuffles and cuts. Each is played twice, with the sides exchanged.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from rules_engine.contract import Json
from rules_engine.games import GAMES

Player = Callable[[Json, list[Json], Random], Json | None]

WATTEN = GAMES["watten"]


def random_player(view: Json, moves: list[Json], rng: Random) -> Json:
    """Plays any legal card and names at random; accepts everything, and never raises."""
    return rng.choice([move for move in moves if move["type"] not in ("raise", "fold")])


def play_game(sides: tuple[Player, Player], players: int, deal: str) -> int:
    """The winning side. The cards come from a generator of their own, so both runs get the same."""
    pack, whim = Random(f"pack {deal}"), Random(f"whim {deal}")
    state = WATTEN.start({"players": players, "dealer": pack.randrange(players)})
    while (winner := WATTEN.outcome(state).winner) is None:
        event = WATTEN.chance(state, pack)
        if event is None:
            table = WATTEN.view(state, None)
            seat = table["due"][0]
            rng = pack if table["phase"] == "cut" else whim
            move = sides[seat % 2](WATTEN.view(state, seat), WATTEN.moves(state, seat), rng)
            event = WATTEN.read_move(move, seat)
        state = WATTEN.apply(state, event)
    return winner


def share_won(bot: Player, rival: Player, players: int, deal: str) -> float:
    as_first = play_game((bot, rival), players, deal) == 0
    as_second = play_game((rival, bot), players, deal) == 1
    return (as_first + as_second) / 2


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """At 95%. Unlike the normal interval, it holds near a share of 100%."""
    weight = 1.96**2 / trials
    margin = (weight * share * (1 - share) + weight**2 / 4) ** 0.5
    centre = share + weight / 2
    return (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the Watten bot against random play.")
    parser.add_argument("--deals", type=int, default=1000, help="each is played from both sides")
    parser.add_argument("--players", type=int, choices=(2, 4), default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be at least 1")

    started = time.process_time()
    shares = [
        share_won(WATTEN.bot, random_player, options.players, f"{options.seed} {deal}")
        for deal in range(options.deals)
    ]
    mean = statistics.fmean(shares)
    # The two games of a deal are not independent, so a deal counts as one trial.
    low, high = wilson_interval(mean, trials=len(shares))
    print(
        f"The bot won {mean:.1%} of {2 * len(shares):,} games "
        f"(95% interval {low:.1%} to {high:.1%}), "
        f"in {time.process_time() - started:.0f} s of CPU time."
    )


if __name__ == "__main__":
    main()
