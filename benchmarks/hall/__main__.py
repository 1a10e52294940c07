"""The command line. Figures go to standard output, and progress to standard error."""

import resource
import sys
from argparse import ArgumentParser

from benchmarks.hall import pages, phones, scribes, swiss
from benchmarks.live import Spoiled

# With the teams of each one's target.
SCENARIOS = {pages: 270, phones: 270, scribes: 270, swiss: 256}
FEWEST_TEAMS = 12


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.hall")
    commands = parser.add_subparsers(required=True)
    for scenario, teams in SCENARIOS.items():
        command = commands.add_parser(scenario.__name__.rpartition(".")[2], help=scenario.__doc__)
        command.add_argument("--teams", type=int, default=teams, help=f"(default: {teams})")
        command.set_defaults(run=scenario.run)
    options = parser.parse_args()
    if options.teams < FEWEST_TEAMS or options.teams % 2:
        parser.error(f"--teams must be an even number, and at least {FEWEST_TEAMS}")
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    try:
        options.run(options.teams)
    except Spoiled as fault:
        sys.exit(str(fault))


if __name__ == "__main__":
    main()
