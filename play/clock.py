"""The one source of time for live tables: the wall's, since it is stored and processes share it."""

import time


def now() -> float:
    return time.time()
