import json
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from tournament.exchange.team_lists import MAX_BYTES, TeamList, UnreadableList, read_team_list
from tournament.management.arguments import file_content, tournament_named
from tournament.operations.teams import import_teams
from tournament.refusals import Refusal


class Command(BaseCommand):
    help = _("Read a team list into a tournament.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", metavar=_("FILE"), type=Path, help=_("a CSV file, a workbook or plain text")
        )
        target = parser.add_mutually_exclusive_group(required=True)
        target.add_argument(
            "--tournament",
            metavar=_("SLUG"),
            help=_("add the teams to the tournament with this short name"),
        )
        target.add_argument("--dry-run", action="store_true", help=_("only show what was read"))
        parser.add_argument("--json", action="store_true", help=_("print the teams as JSON"))

    def handle(self, *args: Any, **options: Any) -> None:
        tournament = None if options["dry_run"] else tournament_named(options["tournament"])
        try:
            team_size = tournament.team_size if tournament else 2
            listed = read_team_list(file_content(options["file"], MAX_BYTES), team_size=team_size)
            if tournament:
                done = import_teams(tournament, listed.teams, by=None)
                listed = replace(listed, problems=(*listed.problems, *done.notes))
                self.stderr.write(str(done), str)
        except (UnreadableList, Refusal) as error:
            raise CommandError(error) from None
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(listed)))
            return
        for team in listed.teams:
            self.stdout.write(": ".join(filter(None, [team.name, " & ".join(team.players)])))
        for problem in listed.problems:
            self.stderr.write(problem, str)


def _as_json(listed: TeamList) -> dict[str, Any]:
    teams = [{"name": team.name, "players": team.players} for team in listed.teams]
    return {"teams": teams, "problems": listed.problems}
