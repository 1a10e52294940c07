"""Keeps a server's memory small and level, without a pause that a player would notice."""

import ctypes
import gc
import sys

TIDY_SECONDS = 5

# Only glibc has this, and only glibc sits on what the threads of past requests have freed.
_give_back = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def settle() -> None:
    """Full collections over all that start-up has loaded would be the slowest moves of the day."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 10)


def tidy() -> None:
    """Play allocates as much as it frees, so requests' garbage would wait long for a collection."""
    gc.collect(1)
    if _give_back:
        _give_back(0)
