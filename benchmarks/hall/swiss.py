"""A Swiss draw against py4swiss, on the same history."""

import statistics
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from random import Random

from benchmarks.live import Spoiled
from benchmarks.live.report import at_least
from benchmarks.swiss import timed
from tournament.formats.draws import Draw, Entrant
from tournament.formats.swiss import draw_swiss

ROUNDS = 7
DRAWS_TIMED = (2, 4, 6)
RUNS = 5
LEAST_RATIO = 10


class History:
    """Matches of one game, so that a team's games won are a chess player's points."""

    def __init__(self, teams: int) -> None:
        self.draws: list[Draw] = []
        self.wins = Counter(dict.fromkeys(range(1, teams + 1), 0))
        self._cells: dict[int, list[str]] = defaultdict(list)
        self._whites = Counter[int]()
        self._rng = Random(teams)

    @property
    def entrants(self) -> list[Entrant]:
        return [Entrant(team, games_won=wins) for team, wins in self.wins.most_common()]

    def play(self, draw: Draw) -> None:
        self.draws.append(draw)
        for pair in draw.tables.values():
            # Watten has no colours. Balanced ones give py4swiss its ordinary task.
            white, black = sorted(pair, key=self._whites.__getitem__)
            winner = self._rng.choice(pair)
            self._whites[white] += 1
            self.wins[winner] += 1
            self._cells[white].append(f"{black:4} w {winner == white:d}")
            self._cells[black].append(f"{white:4} b {winner == black:d}")

    def as_trf(self) -> str:
        """FIDE's Tournament Report File, which has fixed columns."""
        lines = [
            f"001 {team:4}{'':6}{f'Team {team}':33} 2000{'':28}{wins:4.1f} {team:4}  "
            + "  ".join(self._cells[team])
            for team, wins in self.wins.items()
        ]
        return "\n".join([*lines, f"XXR {ROUNDS}", ""])


def run(teams: int) -> None:
    try:
        print(f"py4swiss {version('py4swiss')}, Dutch system; {teams} teams")
    except PackageNotFoundError:
        raise Spoiled("The peer is missing: `uv pip install --group benchmarks`.") from None
    history, ratios = History(teams), []
    for number in range(1, max(DRAWS_TIMED) + 1):
        left = ROUNDS - number
        draw = partial(draw_swiss, history.entrants, history.draws, rounds_left=left, seed=number)
        if number in DRAWS_TIMED:
            ours = statistics.median(timed(draw)[1] for _run in range(RUNS))
            theirs, their_pairs = _peer(history)
            ratios.append(theirs / ours)
            print(
                f"round {number}: {ours:,.0f} ms of CPU against {theirs:,.0f} ms,"
                f" {ratios[-1]:,.1f} times as fast; tables of unequal scores:"
                f" {_unequal(list(draw().tables.values()), history)}"
                f" against {_unequal(their_pairs, history)}"
            )
        history.play(draw())
    at_least("times as fast, in the round of the smallest lead", min(ratios), LEAST_RATIO)


def _peer(history: History) -> tuple[float, list[tuple[int, ...]]]:
    """Its CPU time in milliseconds, not counting the parsing, and its pairs."""
    from py4swiss.engines import DutchEngine
    from py4swiss.trf import TrfParser

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "history.trf")
        file.write_text(history.as_trf(), encoding="utf-8")
        parsed = TrfParser.parse(file, strict=True)
    pairs: list[tuple[int, ...]] = []
    _wall, cpu = timed(
        lambda: pairs.extend((p.white, p.black) for p in DutchEngine.generate_pairings(parsed))
    )
    if sorted(team for pair in pairs for team in pair) != sorted(history.wins):
        raise Spoiled("py4swiss did not pair every team.")
    return cpu, pairs


def _unequal(pairs: Sequence[tuple[int, ...]], history: History) -> int:
    return sum(history.wins[one] != history.wins[other] for one, other in pairs)
