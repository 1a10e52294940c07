"""A dice tournament in the admin and on the public pages."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from tests.builders import a_draft, a_round, a_tournament, finish, fresh, pairings, signed_in
from tests.tournament.operations import hall
from tests.tournament.pages.forms import at, typed
from tests.tournament.pages.reading import public, words
from tournament.models import Tournament
from tournament.operations.absences import withdraw_team
from tournament.operations.results import enter_result
from tournament.operations.rounds import call_time
from tournament.operations.teams import add_team

pytestmark = pytest.mark.django_db

RULES = {"name": "Würfelabend", "language": "de", "win": "trophy"}
CLOCKS = {"round_seconds": 90, "vote_seconds": 20, "countdown_seconds": 5}


@pytest.fixture
def tournament(organizer):
    return a_tournament(7, game="dice", by=organizer)


@pytest.fixture
def four(tournament):
    """The table of players 1 to 4."""
    return hall.match_of(hall.typed(tournament, [1, 2, 3, 4], [5, 6, 7]), 1)


def send(desk, match, games=(), **more):
    return desk.post(at("match", match.tournament, match.pk), typed(games, **more), follow=True)


def change_settings(desk, tournament, **changed):
    form = RULES | CLOCKS | {"slug": "abend", "criteria_0": "points_for", "joke_prize": 0}
    form["time_zone"] = tournament.time_zone
    form["organizers"] = [account.pk for account in tournament.organizers.all()]
    return desk.post(at("tournament_tournament_change", tournament), form | changed)


def test_a_new_dice_tournament_gets_its_house_rules_and_a_dice_preset(desk):
    page = reverse("admin:tournament_tournament_add", query={"game": "dice"})
    assertContains(desk.get(page), "3 rounds won: fits a timetable")

    desk.post(page, RULES | {"win": 3, "language": "en", "preset": "final_table"})

    made = Tournament.objects.get()
    assert (made.game, made.team_size) == ("dice", 1)
    assert made.rules == {"language": "en", "win": 3, "same_roll": False}
    assert [(b.format, b.take) for b in made.brackets.all()] == [("random", None), ("knockout", 4)]


def test_dice_presets_say_what_they_need_for_the_players_expected(desk):
    page = reverse("admin:presets", query={"game": "dice", "expected_teams": 20})

    assertContains(desk.get(page), "4 rounds, 5 tables, about 1.5 h")


def test_the_settings_take_clocks_and_further_words(desk, tournament):
    change_settings(desk, tournament, extra_words="Obazda,\nMaß")

    tournament.refresh_from_db()
    assert (tournament.round_seconds, tournament.criteria) == (90, ["points_for"])
    assert tournament.extra_words == ["OBAZDA", "MASS"]
    assertContains(desk.get(at("tournament_tournament_change", tournament)), "OBAZDA, MASS")


def test_a_clocks_field_offers_only_the_seconds_that_are_allowed(desk, tournament):
    form = desk.get(at("tournament_tournament_change", tournament)).context["adminform"].form
    assert 'min="20" max="900"' in str(form["round_seconds"])


def test_a_word_that_no_dice_can_spell_is_named_and_the_list_is_kept(desk, tournament):
    response = change_settings(desk, tournament, extra_words="Obazda, B12")

    assertContains(response, "No dice can spell “B12”")
    assertContains(response, "Obazda, B12</textarea>")


def test_a_published_round_fixes_the_house_rules_but_not_the_clocks(desk, tournament, four):
    change_settings(desk, tournament, win=3)

    tournament.refresh_from_db()
    assert (tournament.rules["win"], tournament.vote_seconds) == ("trophy", 20)


def test_the_format_page_sets_only_what_dice_can_play(desk, tournament):
    page = desk.get(at("format", tournament))
    assertNotContains(page, "round_robin")
    assertContains(page, "can run far longer")

    stages = {"stage1-format": "swiss", "stage2-format": "knockout", "stage2-take": 3}
    desk.post(at("format", tournament), {"way": "stages", **stages})

    stored = [(b.format, b.games, b.take) for b in tournament.brackets.all()]
    assert stored == [("swiss", 1, None), ("knockout", 1, 3)]


def test_a_player_is_added_and_renamed_by_one_name(desk, tournament):
    desk.post(at("teams", tournament), {"player1": "Vroni"})
    desk.post(at("team", tournament, 8), {"way": "names", "player1": "Vroni Huber"})

    assert str(tournament.teams.get(number=8)) == "Vroni Huber"


def test_a_typed_draw_has_tables_of_two_to_four(desk, tournament):
    page = at("type_in", tournament, 1)
    for lines in ("1 2\n3", "1 2\n3 4 5 6 7"):
        assertContains(desk.post(page, {"lines": lines}), "two to four players")

    desk.post(page, {"lines": "Tisch 1: 7, 1, 3\n2. 2-4-5-6"})

    assert pairings(tournament.rounds.get()) == {1: [7, 1, 3], 2: [2, 4, 5, 6]}


def test_a_late_player_joins_a_table_that_has_room(desk, tournament, four):
    late = add_team(tournament, ["Vroni"], by=None)
    page, form = at("mend", tournament, four.round_id), {"way": "seat", "first": late.pk}

    assertContains(desk.post(page, form), "Say which table")
    assertContains(desk.post(page, form | {"table": 1}), "Table 1 is full")
    desk.post(page, form | {"table": 2})

    assert pairings(four.round)[2] == [5, 6, 7, 8]


def test_a_scribe_is_picked_and_no_dealer(desk, tournament):
    draft = a_draft(tournament)
    first = draft.matches.first()

    desk.post(at("assign_all_roles", tournament, draft.pk), {"way": "pick", "scribe": 1})
    desk.post(at("assign_roles", tournament, first.pk), {"way": "pick", "scribe": 2})

    assert [(m.dealer, m.scribe) for m in draft.matches.all()] == [(None, 2), (None, 1)]


def test_the_trophy_can_go_to_a_player_with_fewer_rounds_and_be_corrected(desk, four):
    assertContains(send(desk, four, [[4, 3, "", 1]], winner=1), "4:3:0:1. Winner: Sepp 2.")
    shown = desk.get(at("match", four.tournament, four.pk)).context["form"]
    assert (shown["winner"].value(), shown["game1_side0"].value()) == (1, 4)

    send(desk, four, [[4, 3, 0, 1]], winner=0, replaces=1)

    assert str(fresh(four).winner) == "Sepp 1"
    assert "Winner: Sepp 2. replaced" in words(desk, at("match", four.tournament, four.pk))


def test_once_time_is_called_the_leader_takes_the_table(desk, four):
    assertContains(send(desk, four, [[1, 2, 0, 0]]), "Nobody has won yet")
    call_time(four.round, by=None)

    send(desk, four, [[1, 2, 0, 0]])

    assert (fresh(four).result.kind, fresh(four).result.winner) == ("time_called", 1)


def test_a_table_plays_on_without_an_absent_player_until_they_come(desk, client, four):
    button = at("set_absent", four.tournament, four.pk, 2)

    desk.post(button, {"absent": "true"})
    assert (fresh(four).present, fresh(four).result) == ([0, 1, 3], None)
    assert "Sepp 3 absent" in words(client, public(four.tournament, "rounds/1/"))

    desk.post(button, {"absent": "false"})
    assert fresh(four).present == [0, 1, 2, 3]


def test_a_late_press_on_absent_does_not_replace_a_result(desk, tournament):
    pair = hall.match_of(hall.typed(tournament, [1, 2]), 1)
    enter_result(pair, [[3, 1]], by=None)

    desk.post(at("set_absent", tournament, pair.pk, 0), {"absent": "true"})

    assert fresh(pair).result.kind == "played"


def test_an_absence_and_the_others_rounds_are_entered_together_or_not_at_all(desk, four):
    send(desk, four, [[1, 1, "", 0]], absent=[2], winner=0)
    assert fresh(four).present == [0, 1, 2, 3]

    send(desk, four, [[3, 1, "", 0]], absent=[2], winner=0)
    assert (fresh(four).result.absent, fresh(four).result.games) == ([2], [[3, 1, 0, 0]])


def test_an_absence_alone_leaves_the_table_open(desk, four):
    assertContains(send(desk, four, absent=[0, 3]), "plays on without Sepp 1 / Sepp 4")
    assert fresh(four).result is None


def test_the_public_reads_tables_won_and_rounds_won(client, tournament, four):
    enter_result(four, [[4, 3, 0, 1]], winner=1, by=None)

    assert "Player Tables Rounds 1. Sepp 2 1 3" in words(client, public(tournament))
    line = "Sepp 1 Rounds won: 4 against Sepp 2 ✓ Rounds won: 3 against Sepp 3"
    assert line in words(client, public(tournament, "rounds/1/"))
    assert line in words(client, public(tournament, "teams/4/"))


def test_a_knockout_shows_its_tables_round_by_round(client):
    tournament = a_tournament(8, "knockout", game="dice")
    first, _second = a_round(tournament).matches.in_full()
    enter_result(first, [[3, 1, 0, 2]], by=None)

    page = words(client, public(tournament))

    assert f"Semi-final Match 1 {first.teams[0]} ✓ 3 {first.teams[1]} 1" in page
    assert f"Final Match 3 {first.teams[0]} Winner of match 2" in page


def test_no_page_of_a_dice_tournament_speaks_of_teams_or_cards(desk, tournament):
    finish(a_round(tournament))
    round_ = a_round(tournament, live=[2])
    paper, live = round_.matches.all()
    withdraw_team(paper.teams[0], by=None)
    tabs = ("desk", "teams", "format", "standings", "links", "history")
    pages = [at(page, tournament) for page in (*tabs, "tournament_tournament_change")]
    pages += [at(page, tournament, 2) for page in ("board", "team", "type_in")]
    pages += [
        at(page, tournament, m.pk) for page in ("match", "assign_roles") for m in (paper, live)
    ]
    pages += [at("mend", tournament, round_.pk)]
    pages += [public(tournament, below) for below in ("", "rounds/2/", "teams/1/")]

    for page in pages:
        assert not re.findall(r"(?i)\b(?:teams?|cards?|deal(?:er|s)|bye)\b", words(desk, page)), (
            page
        )


def test_dice_pages_make_as_many_queries_for_64_players_as_for_16(desk, organizer):
    def queries(players):
        tournament = a_tournament(players, game="dice", by=organizer)
        finish(a_round(tournament))
        a_round(tournament, live=range(1, players // 8 + 1))
        pages = [at("desk", tournament), at("board", tournament, 2)]
        for page in [*pages, public(tournament, "rounds/1/"), public(tournament, "rounds/2/")]:
            with CaptureQueriesContext(connection) as made:
                assert desk.get(page).status_code == 200
            yield len(made)

    assert list(queries(64)) == list(queries(16))


def test_one_button_enters_a_watten_tournaments_players_into_a_side_event(desk, organizer):
    main = a_tournament(2, by=organizer)
    assertContains(desk.get(at("teams", main)), at("side_event", main))

    response = desk.post(at("side_event", main))

    event = Tournament.objects.get(game="dice")
    assertRedirects(response, at("teams", event))
    assert list(map(str, event.teams.all())) == ["Sepp 1", "Resi 1", "Sepp 2", "Resi 2"]


def test_the_button_makes_one_side_event_and_then_gives_way_to_a_link(desk, organizer):
    main = a_tournament(2, by=organizer)
    desk.post(at("side_event", main))

    again = desk.post(at("side_event", main))

    event, page = Tournament.objects.get(game="dice"), desk.get(at("teams", main))
    assertRedirects(again, at("teams", event))
    assertContains(page, at("teams", event))
    assert at("side_event", main) not in page.text


def test_who_may_create_no_tournament_opens_no_side_event(organizer):
    main = a_tournament(2, by=organizer)
    organizer.may_organize = False
    organizer.save()

    assert signed_in(organizer).post(at("side_event", main)).status_code == 403
