"""Live play under load: `python -m benchmarks.live --help`. It reads `/proc`, so it needs Linux."""

LOOPBACK = "127.0.0.1"


class Spoiled(Exception):
    """The run cannot give a figure that means anything."""
