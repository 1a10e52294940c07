"""Keeps a server's memory small and level, by short and frequent collections."""

import ctypes
import gc
import sys
from itertools import count

TIDY_SECONDS = 5
# A full collection stops a full hall for a fifth of a second.
TIDYINGS_TO_A_FULL_ONE = 60
M_ARENA_MAX = -8

_tidyings = count(1)
# Left to itself, glibc gives each request's thread a heap of its own, and keeps what is freed.
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "malloc_trim") else None


def settle() -> None:
    """Full collections over all that start-up has loaded would be the slowest moves of the day."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 10)
    if _glibc:
        _glibc.mallopt(M_ARENA_MAX, 1)


def tidy() -> None:
    """Play allocates as much as it frees, so requests' garbage would wait long for a collection."""
    gc.collect(1 if next(_tidyings) % TIDYINGS_TO_A_FULL_ONE else 2)
    if _glibc:
        _glibc.malloc_trim(0)
