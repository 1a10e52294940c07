"""Measures the Watten bots against each other, and how long the strong one takes for a move.

    python -m benchmarks.bots [MATCH ...] [--deals N] [--players 2|4] [--seed S] [--samples N]
                              [--no-signals]

A deal is one game's run of shuffles and cuts. Each is played twice, with the sides exchanged.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from rules_engine.contract import Json
from rules_engine.games import GAMES
from rules_engine.watten import signals, strong
from tournament.workers.pool import Pool

Player = Callable[[Json, list[Json], Random, Sequence[str]], Json | None]
Pair = tuple[Player, Player]

WATTEN = GAMES["watten"]
RAISE = {"type": "raise"}
TIMED_GAMES = 20

# Each match is a pair and its rivals.
MATCHES = {
    "rules-random": (("rules", "rules"), ("random", "random")),
    "strong-rules": (("strong", "strong"), ("rules", "rules")),
    "mixed-rules": (("strong", "rules"), ("rules", "rules")),
    "strong-stubborn": (("strong", "strong"), ("stubborn", "stubborn")),
    "strong-reckless": (("strong", "strong"), ("reckless", "reckless")),
}
USUAL = ("rules-random", "strong-rules", "speed")


def random_player(view: Json, moves: list[Json], rng: Random, told: Sequence[str]) -> Json:
    """Plays any legal card and names at random; accepts everything, and never raises."""
    return rng.choice([move for move in moves if move["type"] not in ("raise", "fold")])


def rule_follower(view: Json, moves: list[Json], rng: Random, told: Sequence[str]) -> Json | None:
    return WATTEN.bot(view, moves, rng)


def stubborn(view: Json, moves: list[Json], rng: Random, told: Sequence[str]) -> Json | None:
    """The rule follower, but never to be bluffed: it accepts every raise."""
    move = WATTEN.bot(view, moves, rng)
    if move == {"type": "fold"} and view["question"]["kind"] == "raise":
        return {"type": "accept"}
    return move


def reckless(view: Json, moves: list[Json], rng: Random, told: Sequence[str]) -> Json | None:
    """The rule follower, but before one card in four it raises whatever it holds."""
    if view["phase"] == "play" and RAISE in moves and rng.random() < 0.25:
        return RAISE
    return WATTEN.bot(view, moves, rng)


@dataclass(frozen=True)
class Table:
    players: int
    signals: bool

    def winner(self, sides: tuple[Pair, Pair], deal: str) -> int:
        """The cards come from a generator of their own, so both runs of a deal get the same."""
        pack, whim = Random(f"pack {deal}"), Random(f"whim {deal}")
        setup = {"players": self.players, "rules": {"signals": self.signals}}
        state = WATTEN.start({**setup, "dealer": pack.randrange(self.players)})
        while (winner := WATTEN.outcome(state).winner) is None:
            event = WATTEN.chance(state, pack)
            if event is None:
                waiting = WATTEN.waiting(state)
                seat = waiting.seats[0]
                told = signals.honest(WATTEN.view(state, (seat + 2) % self.players))
                rng = pack if waiting.phase == "cut" else whim
                player = sides[seat % 2][seat // 2]
                move = player(WATTEN.view(state, seat), WATTEN.moves(state, seat), rng, told)
                event = WATTEN.read_move(move, seat)
            state = WATTEN.apply(state, event)
        return winner

    def share_won(self, pair: Pair, rivals: Pair, deal: str) -> float:
        as_first = self.winner((pair, rivals), deal) == 0
        as_second = self.winner((rivals, pair), deal) == 1
        return (as_first + as_second) / 2


def wilson_interval(share: float, trials: int) -> tuple[float, float]:
    """At 95%. Unlike the normal interval, it holds near a share of 100%."""
    weight = 1.96**2 / trials
    margin = (weight * share * (1 - share) + weight**2 / 4) ** 0.5
    centre = share + weight / 2
    return (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)


def measure_match(match: str, table: Table, deals: list[str], samples: int) -> str:
    players: dict[str, Player] = {
        "random": random_player,
        "rules": rule_follower,
        "stubborn": stubborn,
        "reckless": reckless,
        "strong": partial(strong.choose, samples=samples),
    }
    pair, rivals = ((players[one], players[another]) for one, another in MATCHES[match])
    shares = [table.share_won(pair, rivals, deal) for deal in deals]
    mean = statistics.fmean(shares)
    # The two games of a deal are not independent, so a deal counts as one trial.
    low, high = wilson_interval(mean, trials=len(shares))
    return f"won {mean:.1%} of {2 * len(shares):,} games, 95% interval {low:.1%} to {high:.1%}"


def measure_speed(table: Table, deals: list[str], samples: int) -> str:
    """From handing a move to the site's process pool until its answer is back, cuts aside."""
    pool = Pool()
    times: list[float] = []

    def pooled(view: Json, moves: list[Json], rng: Random, told: Sequence[str]) -> Json | None:
        own_rng = Random(rng.random())  # The worker gets a copy, and would not advance this one.
        started = time.perf_counter()
        move = runner.run(pool.run(strong.choose, view, moves, own_rng, told, samples))
        if view["phase"] != "cut":
            times.append(1000 * (time.perf_counter() - started))
        return move

    with asyncio.Runner() as runner:
        try:
            for deal in deals[:TIMED_GAMES]:
                table.winner(((pooled, pooled), (pooled, pooled)), deal)
        finally:
            pool.close()
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return (
        f"{len(times):,} moves, median {statistics.median(times):.0f} ms, "
        f"p99 {p99:.0f} ms, slowest {max(times):.0f} ms"
    )


def main() -> None:
    known = (*MATCHES, "speed")
    parser = argparse.ArgumentParser(description="Measures the Watten bots.")
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(known))
    parser.add_argument("--deals", type=int, default=500, help="each is played from both sides")
    parser.add_argument("--players", type=int, choices=(2, 4), default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--samples", type=int, default=strong.SAMPLES)
    parser.add_argument("--no-signals", action="store_true", help="Deuten is forbidden")
    options = parser.parse_args()
    if min(options.deals, options.samples) < 1:
        parser.error("--deals and --samples must be at least 1")
    if not set(options.matches) <= set(known):
        parser.error(f"a MATCH is one of: {', '.join(known)}")

    table = Table(options.players, signals=not options.no_signals)
    deals = [f"{options.seed} {deal}" for deal in range(options.deals)]
    for match in options.matches or USUAL:
        started, cpu = time.perf_counter(), time.process_time()
        if match == "speed":
            print(f"{match}: {measure_speed(table, deals, options.samples)}", flush=True)
        else:
            result = measure_match(match, table, deals, options.samples)
            wall, cpu = time.perf_counter() - started, time.process_time() - cpu
            print(f"{match}: {result}; {wall:.0f} s, {cpu:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
