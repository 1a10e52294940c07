import json
import re
from datetime import date
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from hauptschlag.demo.evening import next_march
from hauptschlag.demo.names import invent_teams
from rules_engine.records import replay
from tests.builders import an_account, link_of, table_link_of
from tournament.live_tables import live_tables
from tournament.models import Match, Tournament

pytestmark = pytest.mark.django_db(transaction=True)


def demo(*arguments):
    stdout, stderr = StringIO(), StringIO()
    call_command("demo", *arguments, stdout=stdout, stderr=stderr)
    return stdout.getvalue(), stderr.getvalue()


def test_the_demo_opens_a_round_and_prints_a_working_link_for_each_role():
    printed, _progress = demo()

    tournament = Tournament.objects.get()
    assert "invented" in tournament.name
    assert tournament.date == next_march(timezone.localdate())
    assert tournament.teams.count() == 12
    live, paper, *others = Match.objects.published()
    assert [match.live for match in (live, paper, *others)] == [True] + [False] * 5

    setup, desk, *paths = re.findall(r"http://127\.0\.0\.1:8000(\S+)", printed)
    links = [link_of(live, seat) for seat in range(4)]
    links += [link_of(paper, paper.scribe), table_link_of(paper)]
    assert paths == [*(link.secret_path for link in links), tournament.get_absolute_url()]
    for path in (setup, *paths):
        assert Client().get(path, follow=True).status_code == 200
    assert desk == f"/admin/tournament/tournament/{tournament.pk}/desk/"
    owner = Client()
    owner.force_login(an_account(is_superuser=True))
    assert owner.get(desk).status_code == 200


def test_a_site_with_an_owner_and_an_address_gets_links_to_that_address(settings):
    settings.PUBLIC_URL = "https://watten.example.org"
    an_account(is_superuser=True)
    printed, _progress = demo("--teams", "2")
    assert "/setup/" not in printed
    assert set(re.findall(r"https?://[^/]+", printed)) == {settings.PUBLIC_URL}


def test_bots_play_every_match_live_to_the_same_end_for_the_same_seed(new_site):
    options = ("--teams", "5", "--seed", "7", "--play", "--json")
    printed, progress = demo(*options)

    assert "Round 3 of 3, tables finished: 2 of 2" in progress
    assert "/go/" in progress
    answer = json.loads(printed)
    assert answer["slug"] == Tournament.objects.get().slug
    assert sorted(row["team"] for row in answer["standings"]) == [1, 2, 3, 4, 5]
    assert set(answer["standings"][0]) == {
        *("rank", "team", "games_won", "points_for", "points_against")
    }
    assert Match.objects.count() == 6
    for match in Match.objects.in_full():
        records = live_tables().records(match)
        scores = [[min(points, 15) for points in replay(record)["score"]] for record in records]
        assert scores == match.result.games
        events = [event for record in records for event in record["events"]]
        assert all(event.get("by") == ("bot" if "seat" in event else None) for event in events)

    elsewhere = new_site.run("demo", *options)
    assert json.loads(elsewhere.stdout)["standings"] == answer["standings"]


def test_the_dice_demo_seats_single_players_at_tables_of_four():
    printed, _progress = demo("--game", "dice")

    assert [len(match.teams) for match in Match.objects.published().in_full()] == [4, 4, 4]
    assert printed.count("Player at live table 1") == 4
    assert "Scribe at paper table 2" in printed


def test_bots_play_a_dice_demo_to_the_results_that_its_records_give():
    printed, _progress = demo("--game", "dice", "--teams", "5", "--seed", "7", "--play", "--json")

    assert sum(row["games_won"] for row in json.loads(printed)["standings"]) == 6
    for match in Match.objects.in_full():
        (verdict,) = map(replay, live_tables().records(match))
        good = [each["seat"] for each in verdict["rounds"] if each["outcome"] == "good"]
        assert match.result.winner == verdict["winner"]
        assert match.result.games == [[good.count(seat) for seat in range(len(match.teams))]]


def test_an_unknown_game_is_refused():
    with pytest.raises(CommandError, match="--game watten or --game dice"):
        demo("--game", "skat")


def test_a_second_demo_on_one_site_gets_a_slug_of_its_own():
    slugs = {json.loads(demo("--json", "--seed", "7")[0])["slug"] for _ in range(2)}
    assert slugs == set(Tournament.objects.values_list("slug", flat=True))
    assert len(slugs) == 2


@pytest.mark.parametrize("teams", ["0", "1", "-4", "1001", "zwölf", "2.5", "9" * 20])
def test_a_nonsense_size_is_refused_and_nothing_is_made(teams):
    with pytest.raises(CommandError, match="a number from 2 to 1000"):
        demo(f"--teams={teams}")
    assert not Tournament.objects.exists()


def test_the_largest_field_has_no_name_twice():
    teams = invent_teams(1000, Random(1))
    assert len({player for team in teams for player in team.players}) == 2000
    names = [team.name for team in teams if team.name]
    assert len(set(names)) == len(names) > 100


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        (date(2026, 12, 25), date(2027, 3, 13)),
        (date(2027, 3, 12), date(2027, 3, 13)),
        (date(2027, 3, 13), date(2028, 3, 11)),
    ],
)
def test_the_demo_is_on_the_next_second_saturday_of_a_march(today, expected):
    assert next_march(today) == expected
