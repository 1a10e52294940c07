"""How long `demo --teams 16 --play` takes on a new SQLite site: `python -m benchmarks.demo`."""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

SEEDS = (1, 2, 3)


def measure(seed: int) -> tuple[float, int]:
    """Seconds for the whole command, with start-up and migration, and the moves that it stored."""
    with tempfile.TemporaryDirectory() as data_dir:
        env = os.environ | {"HAUPTSCHLAG_DATA_DIR": data_dir, "DATABASE_URL": ""}
        demo = ["demo", "--teams", "16", "--seed", str(seed), "--play"]
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "hauptschlag", *demo], env=env, check=True, capture_output=True
        )
        seconds = time.perf_counter() - start
        with closing(sqlite3.connect(Path(data_dir, "hauptschlag.sqlite3"))) as database:
            (moves,) = database.execute("SELECT count(seat) FROM play_event").fetchone()
    return seconds, moves


def main() -> None:
    seconds, moves = zip(*map(measure, SEEDS), strict=True)
    print(
        f"median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s,"
        f" {statistics.mean(moves):,.0f} moves a run, {sum(moves) / sum(seconds):,.0f} a second"
    )


if __name__ == "__main__":
    main()
