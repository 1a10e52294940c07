"""What `docs/extending.md` asks for. A new format or game fails here until it is everywhere."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from django.template.loader import get_template

from play.friendly.forms import OPENING_FORMS
from play.games import HOSTINGS
from rules_engine.games import GAMES
from tournament.admin.settings_form import FOR_CHANGING, FOR_CREATING
from tournament.disciplines import DISCIPLINES
from tournament.exchange.exports import schema
from tournament.exchange.exports.pad_lines import LINE_CHECKS
from tournament.formats import Format
from tournament.formats.draws import Entrant
from tournament.formats.rounds import Task, draw
from tournament.models import Tournament
from tournament.models.brackets import FORMAT_NAMES
from tournament.models.tournaments import HOUSE_RULES
from tournament.reading.presets import PRESETS_BY_GAME
from tournament.rulebook.games import RULEBOOKS

ROOT = Path(__file__).parent.parent


def allowed_in_exports(part, key):
    return get_args(part.model_fields[key].annotation)


BY_GAME = {
    "Tournament.Game": Tournament.Game.values,
    "HOUSE_RULES": HOUSE_RULES,
    "DISCIPLINES": DISCIPLINES,
    "PRESETS_BY_GAME": PRESETS_BY_GAME,
    "RULEBOOKS": RULEBOOKS,
    "FOR_CREATING": FOR_CREATING,
    "FOR_CHANGING": FOR_CHANGING,
    "the export's schema": allowed_in_exports(schema.Settings, "game"),
    "LINE_CHECKS": LINE_CHECKS,
    "HOSTINGS": HOSTINGS,
    "OPENING_FORMS": OPENING_FORMS,
}


@pytest.mark.parametrize("register", BY_GAME)
def test_every_layer_knows_the_games_of_the_engine(register):
    assert set(BY_GAME[register]) == set(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_its_table_and_its_pad_pages(game):
    for name in (f"play/{game}", f"scribe/{game}/keys", f"scribe/{game}/scores"):
        assert get_template(f"{name}.html")


@pytest.mark.parametrize("format_", Format)
def test_every_format_has_its_words_and_can_be_exported(format_):
    offering = [each for each in DISCIPLINES.values() if format_ in each.formats]

    assert format_ in FORMAT_NAMES
    assert format_ in allowed_in_exports(schema.Bracket, "format")
    assert offering
    assert all(format_ in discipline.wording.methods for discipline in offering)


@pytest.mark.parametrize("format_", [each for each in Format if not each.has_schedule])
@pytest.mark.parametrize("teams", [6, 7])
def test_every_format_of_set_length_places_each_team_once_and_goes_by_its_seed(format_, teams):
    entrants, history = [Entrant(number) for number in range(1, teams + 1)], []
    for stage in range(3):
        task = Task(format_, stage, 3 - stage, entrants, tuple(history))
        history.append(drawn := draw(task, seed=stage))
        seated = [team for table in drawn.tables.values() for team in table]

        assert sorted([*seated, *drawn.byes]) == list(range(1, teams + 1))
        assert draw(task, seed=stage) == drawn


def test_migrations_import_none_of_our_modules_but_those_that_never_move():
    imported = set()
    for path in ROOT.glob("*/migrations/0*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    packages = ("hauptschlag", "play", "rules_engine", "tournament")

    ours = {name for name in imported if name.startswith(packages)}
    assert ours == {"play.models.callables", "tournament.models.callables"}


@pytest.mark.parametrize("page", ["architecture", "extending"])
def test_files_that_the_page_names_are_there(page):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    named = re.findall(
        r"`((?:hauptschlag|play|rules_engine|templates|tests|tournament)/\S*)`", text
    )
    real = [path for path in named if not re.search("coins|ladder", path)]

    assert real
    assert [path for path in real if not (ROOT / path).exists()] == []
