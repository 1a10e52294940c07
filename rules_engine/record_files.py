"""Replays a file of records, one a line, however an editor or a shell has saved it."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from rules_engine.contract import Json, RuleError
from rules_engine.fields import malformed
from rules_engine.records import refusal, replay

LONGEST_LINE = 4_000_000

# Files that were joined keep their byte order marks, and DOS ends a file with Ctrl-Z.
_PADDING = "\ufeff\x1a\xa0 \t\f\v\n"


def replay_file(file: BufferedReader) -> Iterator[Json]:
    """One verdict for each line that is not blank. Holds only one line in memory."""
    encoding = json.detect_encoding(file.peek(4)[:4])
    # A byte in a legacy encoding is harmless in a note. As a joker's umlaut it is malformed.
    with TextIOWrapper(file, encoding, errors="replace") as text:
        for number, line in enumerate(_lines(text), start=1):
            if line is not None and not line.strip(_PADDING):
                continue
            try:
                yield replay(_parse(line, number))
            except RuleError as error:
                yield refusal(error)


def _lines(text: TextIOWrapper) -> Iterator[str | None]:
    """Each line, or None in place of one that is too long."""
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) <= LONGEST_LINE or line.endswith("\n"):
            yield line
            continue
        yield None
        while line and not line.endswith("\n"):
            line = text.readline(LONGEST_LINE)


def _parse(line: str | None, number: int) -> object:
    if line is None:
        raise malformed(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
    try:
        return json.loads(line.strip(_PADDING))
    except json.JSONDecodeError as error:
        raise malformed(
            f"Line {number} is not JSON ({error.msg}: column {error.colno}). "
            "Each record must be one JSON object on one line."
        ) from None
    except RecursionError:
        raise malformed(f"Line {number} is nested too deeply to be a record.") from None
    except ValueError:
        raise malformed(f"Line {number} holds a number that is too long.") from None
