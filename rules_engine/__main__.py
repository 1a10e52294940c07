"""The command line: `python -m rules_engine replay FILE`."""

import argparse
import json
import os
import sys
from collections.abc import Iterable
from io import BufferedReader
from pathlib import Path

from rules_engine.contract import Json
from rules_engine.record_files import replay_file

ALL_GOOD, SOME_BAD, FAILED, INTERRUPTED = 0, 1, 2, 130
_STANDARD_INPUT = 0


class _CannotWrite(Exception):
    pass


def main() -> int:
    name: str = _parser().parse_args().file
    try:
        with _open(name) as file:
            return _print_verdicts(replay_file(file))
    except OSError as error:
        source = "standard input" if name == "-" else name
        print(f"Cannot read {source}: {error.strerror}.", file=sys.stderr)
    except _CannotWrite as error:
        # Or Python would fail again, and say so, when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error.__cause__, BrokenPipeError):
            print(f"Cannot write the verdicts: {error}.", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return FAILED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m rules_engine")
    replay = parser.add_subparsers(dest="command", required=True).add_parser(
        "replay",
        help="check game records against the rules",
        description="Reads one game record a line and prints one verdict a line. "
        "Exits 0 if every record is good, 1 if one is bad, and 2 if the file cannot be read.",
    )
    replay.add_argument("file", metavar="FILE", help="the records, or - for standard input")
    return parser


def _open(name: str) -> BufferedReader:
    return os.fdopen(_STANDARD_INPUT, "rb") if name == "-" else Path(name).open("rb")


def _print_verdicts(verdicts: Iterable[Json]) -> int:
    status, is_empty = ALL_GOOD, True
    for verdict in verdicts:
        is_empty = False
        try:
            print(json.dumps(verdict), flush=True)
        except OSError as error:
            raise _CannotWrite(error.strerror) from error
        if not verdict["ok"]:
            status = SOME_BAD
    if is_empty:
        print("There is no record in the input.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
