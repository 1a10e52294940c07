import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.builders import a_tournament

pytestmark = pytest.mark.django_db

SAMPLES = Path(__file__).parent / "exchange" / "samples"


def test_a_dry_run_prints_the_teams_as_json():
    out = StringIO()

    call_command("import_teams", SAMPLES / "anmeldung.csv", "--dry-run", "--json", stdout=out)

    expected = json.loads((SAMPLES / "expected.json").read_text("utf-8"))["anmeldung.csv"]
    assert json.loads(out.getvalue()) == {"teams": expected, "problems": []}


def test_the_teams_go_into_the_tournament_named():
    tournament = a_tournament(0)

    call_command("import_teams", SAMPLES / "plain.csv", "--tournament", tournament.slug)

    assert tournament.teams.count() == 6


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["missing.csv", "--dry-run"], "cannot be read"),
        ([SAMPLES / "plain.csv", "--tournament", "april"], "There is no tournament “april”"),
    ],
)
def test_a_failure_names_its_cause(arguments, said):
    with pytest.raises(CommandError, match=said):
        call_command("import_teams", *arguments)
