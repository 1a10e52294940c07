"""Measures what loading a dictionary costs, each time in a new process.

    python -m benchmarks.dice_dictionaries

Needs `ps`, so Linux or macOS.
"""

import os
import resource
import statistics
import subprocess
import sys
import time
from multiprocessing import get_context

from rules_engine.dice.rules import LANGUAGES, Language
from tournament.words import dictionary

RUNS = 5
BYTES_PER_MAXRSS = 1 if sys.platform == "darwin" else 1024


def resident_bytes() -> int:
    return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))


def load(language: Language) -> tuple[int, float, int, int]:
    """The words, the CPU seconds, and the bytes that the process has gained: at most, and after."""
    before, started = resident_bytes(), time.process_time()
    words = len(dictionary(language))
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * BYTES_PER_MAXRSS
    return words, seconds, peak - before, resident_bytes() - before


def main() -> None:
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for language in LANGUAGES:
            runs = [pool.apply(load, (language,)) for _ in range(RUNS)]
            words, seconds, peak, kept = map(statistics.median, zip(*runs, strict=True))
            print(
                f"{language}: {words:,} words in {seconds:.2f} s of CPU time, "
                f"{peak / 1e6:.0f} MB more at the peak, {kept / 1e6:.0f} MB more afterwards"
            )


if __name__ == "__main__":
    main()
