"""The command line. Figures go to standard output, and progress to standard error."""

import resource
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from benchmarks.live import Spoiled
from benchmarks.live.measuring import Window
from benchmarks.live.scenarios import paced, processes, restart, soak, throughput
from benchmarks.live.table import Rhythm

# The invented names suffice for one tournament of this size.
MOST_TABLES = 960


def main() -> None:
    options = _parser().parse_args()
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    try:
        _run(options)
    except* Spoiled as faults:
        print(faults.exceptions[0], file=sys.stderr)
    else:
        return
    sys.exit(1)


def _run(options: Namespace) -> None:
    if options.scenario == "restart":
        restart.run(options.tables, options.warm_up, options.profile)
        return
    window = Window(options.seconds, options.warm_up, options.profile)
    match options.scenario:
        case "throughput":
            throughput.run(options.tables, window, peer=not options.no_peer)
        case "paced":
            work = paced.Work(options.teams, options.bots) if options.busy else None
            paced.run(options.tables, window, Rhythm(options.interval, not options.no_pings), work)
        case "soak":
            soak.run(options.tables, window, Rhythm(options.interval))
        case "processes":
            processes.run(options.tables, window, Rhythm(options.interval), options.processes)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m benchmarks.live")
    commands = parser.add_subparsers(dest="scenario", required=True)

    def add(scenario: ModuleType, *, seconds: int | None) -> ArgumentParser:
        name = scenario.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=scenario.__doc__, description=scenario.__doc__)
        _number(command, "--tables", 500, "of four sockets each", int, 2, MOST_TABLES)
        if seconds:
            _number(command, "--seconds", seconds, "of measuring", float, 0.1)
        _number(command, "--warm-up", 5, "seconds of play before that", float, 0)
        command.add_argument(
            "--profile",
            type=Path,
            metavar="FILE",
            help="have py-spy record `serve` meanwhile: .svg, .json (speedscope) or folded stacks",
        )
        return command

    interval = "seconds between a table's moves; 0 is flat out"
    command = add(throughput, seconds=20)
    command.add_argument("--no-peer", action="store_true", help="leave boardgame.io out")

    command = add(paced, seconds=60)
    _number(command, "--interval", 1, "seconds between a table's moves", float, 0.01)
    command.add_argument("--no-pings", action="store_true", help="unlike browsers, when quiet")
    command.add_argument("--busy", action="store_true", help="add draws, PDFs and strong bots")
    _number(command, "--teams", 270, "in the draw of --busy", int, 4, 2 * MOST_TABLES)
    _number(command, "--bots", 20, "with --busy, each at a table of its own", int, 1, MOST_TABLES)

    _number(add(soak, seconds=600), "--interval", 1, interval, float, 0)

    add(restart, seconds=None)

    command = add(processes, seconds=20)
    _number(command, "--interval", 0, interval, float, 0)
    _number(command, "--processes", 2, "to compare with one", int, 2, 4)
    return parser


def _number(
    command: ArgumentParser,
    option: str,
    default: float,
    meaning: str,
    kind: Callable[[str], float],
    least: float,
    most: float = 86_400,
) -> None:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return value

    help_ = f"{meaning} (default: {default})"
    command.add_argument(option, type=number, default=default, metavar="N", help=help_)


if __name__ == "__main__":
    main()
