"""Formats, and what goes wrong in an evening, as reached from the admin."""

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import (
    LOSS,
    WIN,
    a_round,
    a_tournament,
    finish,
    fresh,
    link_of,
    pairings,
)
from tests.tournament.pages.forms import RANKING, SETTINGS, at, typed
from tournament.models import Round, Tournament
from tournament.operations.results import dispute_result, enter_result
from tournament.operations.teams import add_team
from tournament.reading import planning, standings
from tournament.reading.presets import WATTEN_PRESETS

pytestmark = pytest.mark.django_db


def stages(tournament):
    return [(b.format, b.round_count, b.games, b.groups, b.take) for b in tournament.brackets.all()]


def stage(number, **fields):
    return {f"stage{number}-{name}": v for name, v in ({"games": 3, "groups": 1} | fields).items()}


@pytest.mark.parametrize("preset", WATTEN_PRESETS.values(), ids=WATTEN_PRESETS)
def test_every_preset_makes_sense_for_any_field(preset):
    plans = {n: planning.plan_for(preset.brackets(n), n, "watten") for n in range(2, 81)}
    assert [n for n, plan in plans.items() if plan.problems] == []


def test_the_presets_say_what_they_need_for_the_number_of_teams_typed(desk):
    response = desk.get(reverse("admin:presets"), {"expected_teams": 23})

    assert response.text.index("Pub evening") < response.text.index("Swiss system")
    assertContains(response, "3 rounds, 11 tables, about 3 h")
    assertContains(response, "23 rounds, 11 tables, about 15.5 h")


def test_a_preset_is_fitted_to_the_number_of_teams(desk):
    chosen = {"preset": "groups", "expected_teams": 16, "team_size": 1}

    desk.post(reverse("admin:tournament_tournament_add"), SETTINGS | chosen)

    tournament = Tournament.objects.get()
    assert tournament.team_size == 1
    assert stages(tournament) == [("round_robin", None, 2, 4, None), ("knockout", None, 3, 1, 8)]


def test_the_number_of_teams_expected_stands_in_until_there_are_teams(desk):
    desk.post(reverse("admin:tournament_tournament_add"), SETTINGS | {"expected_teams": 9})
    tournament = Tournament.objects.get()
    page = at("format", tournament)
    assertContains(desk.get(page), "With 9 teams: 3 rounds, 4 tables")

    desk.post(page, {"way": "preset", "preset": "swiss", "expected_teams": 40})
    assertContains(desk.get(page), "With 40 teams:")

    for number in range(6):
        names = {"player1": f"Sepp {number}", "player2": f"Resi {number}"}
        desk.post(at("teams", tournament), names)
    assertContains(desk.get(page), "With 6 teams:")


def test_stages_are_added_and_removed_and_unused_fields_ignored(desk, organizer):
    tournament = a_tournament(8, by=organizer)
    first = stage(1, format="swiss", round_count=4, groups=2) | {"way": "stages"}

    desk.post(at("format", tournament), first | stage(2, format="double_knockout", take=4))
    assert stages(tournament) == [("swiss", 4, 3, 1, None), ("double_knockout", None, 3, 1, 4)]

    desk.post(at("format", tournament), first | stage(2, format="") | stage(3, format=""))
    assert stages(tournament) == [("swiss", 4, 3, 1, None)]


def test_a_senseless_format_is_refused_with_its_reason_and_what_was_typed(desk, organizer):
    tournament = a_tournament(8, by=organizer)
    form = stage(1, format="knockout", games=4) | stage(2, format="") | {"way": "stages"}

    response = desk.post(at("format", tournament), form)

    assertContains(response, "an odd number of games")
    assertContains(response, 'value="4"')
    assert stages(tournament)[0][0] == "random"


def test_more_rounds_than_opponents_is_said_before_the_first_draw(desk, organizer):
    tournament = a_tournament(4, rounds=5, by=organizer)

    assertContains(desk.get(at("desk", tournament)), "The format does not fit 4 teams")
    form = stage(1, format="random", round_count=9) | stage(2, format="") | {"way": "stages"}
    assertContains(desk.post(at("format", tournament), form), "more rounds than opponents")
    assert stages(tournament)[0][1] == 5
    desk.post(at("draw", tournament, 1))
    assert not Round.objects.exists()


def test_a_round_is_added_to_an_evening_that_has_begun(desk, organizer):
    tournament = a_tournament(8, by=organizer)
    a_round(tournament)
    form = stage(1, format="swiss", round_count=4) | stage(2, format="") | {"way": "stages"}

    desk.post(at("format", tournament), form)

    assert stages(tournament) == [("random", 4, 3, 1, None)]


@pytest.mark.parametrize(
    ("chosen", "stored"),
    [
        ({"criteria_0": "", "criteria_1": "buchholz", "criteria_4": "lot"}, ["buchholz", "lot"]),
        ({"criteria_0": ""}, None),
        ({"criteria_1": "games_won"}, None),
        ({"organizers": []}, None),
        ({"scribes": [10**30]}, None),
    ],
)
def test_the_settings_are_saved_only_if_they_make_sense(desk, organizer, chosen, stored):
    tournament = a_tournament(by=organizer)
    form = SETTINGS | RANKING | {"slug": "maerz", "organizers": [organizer.pk]} | chosen

    response = desk.post(at("tournament_tournament_change", tournament), form)

    assert response.status_code == (302 if stored else 200)
    assert Tournament.objects.get().criteria == (stored or tournament.criteria)


@pytest.mark.parametrize(
    "lines",
    ["4 1\n2 5\n3", "Tisch 1: 4 – 1\r\n\r\nTisch 2: 2 gegen 5\r\n3\r\n", "1. 4;1\n2) 2\t5\n3;"],
)
def test_a_draw_is_typed_in_as_people_write_it(desk, organizer, lines):
    tournament = a_tournament(6, by=organizer)

    response = desk.post(at("type_in", tournament, 1), {"lines": lines}, follow=True)

    draft = tournament.rounds.get()
    assert (pairings(draft), draft.byes().get().team.number) == ({1: [4, 1], 2: [2, 5]}, 3)
    assertContains(response, "Typed in by hand")
    assertContains(response, "Without a table")


@pytest.mark.parametrize(
    ("lines", "said"), [("1 2\n3 4 1", "Line 2"), ("1 2\n2 3", "Team 2 is in the draw twice")]
)
def test_a_mistyped_draw_is_kept_and_its_fault_named(desk, organizer, lines, said):
    response = desk.post(at("type_in", a_tournament(by=organizer), 1), {"lines": lines})

    assertContains(response, said)
    assertContains(response, lines)


def test_all_rounds_are_drawn_and_published_at_once(desk, organizer):
    tournament = a_tournament(6, "round_robin", by=organizer)

    desk.post(at("draw_all", tournament))
    assert (tournament.rounds.count(), tournament.rounds.published().count()) == (5, 0)
    desk.post(at("publish_all", tournament))
    assert tournament.rounds.published().count() == 5


def test_a_late_team_is_seated_against_the_bye(desk, organizer):
    tournament = a_tournament(3, by=organizer)
    round_ = a_round(tournament)
    resting, late = round_.byes().get().team, add_team(tournament, ["A", "B"], by=None)

    desk.post(
        at("mend", tournament, round_.pk), {"way": "pair", "first": late.pk, "second": resting.pk}
    )

    assert pairings(round_)[2] == [4, resting.number]


def test_taking_a_round_back_warns_of_what_is_on_the_pads(desk, organizer):
    round_ = a_round(a_tournament(by=organizer))
    page = at("take_back", round_.tournament, round_.pk)
    assertNotContains(desk.get(page), "pads is lost")

    round_.matches.first().pad_lines.create(uid="a", content={})

    assertContains(desk.get(page), "pads is lost")


def test_a_no_show_keeps_the_games_played_and_can_be_removed_again(desk, organizer):
    match = a_round(a_tournament(by=organizer)).matches.first()

    desk.post(at("match", match.tournament, match.pk), typed([[9, 15]], absent=[1]))
    result = fresh(match).result
    assert (result.kind, result.games, result.absent) == ("walkover", [[9, 15]], [1])

    desk.post(at("reopen_match", match.tournament, match.pk))
    assert fresh(match).status == "out"


def test_once_time_is_called_a_game_counts_as_it_stood(desk, organizer):
    match = a_round(a_tournament(by=organizer)).matches.first()
    page, short = at("match", match.tournament, match.pk), typed([[15, 4], [6, 8]])
    assertContains(desk.post(page, short), "nobody has won yet")

    desk.post(at("call_time", match.tournament, match.round_id), {"called": "true"})
    desk.post(page, short)

    assert str(fresh(match).result) == "15:4, 6:8, time called"


def test_what_the_desk_has_settled_stays_settled(desk, organizer):
    match = a_round(a_tournament(by=organizer, needs_confirmation=True)).matches.first()
    scribe = link_of(match, 0)
    version = enter_result(match, WIN, by=scribe).version
    dispute_result(match, version, by=link_of(match, 1))

    desk.post(at("settle", match.tournament, match.pk, version))
    assert fresh(match).status == "done"

    for by in (scribe, link_of(match, 1)):
        enter_result(match, LOSS, by=by)
    assert fresh(match).result.games == WIN


def test_a_teams_evening_is_in_the_log_with_who_did_it(desk, organizer):
    tournament = a_tournament(by=organizer)
    finish(a_round(tournament))
    before = {p.team.number: p.row.points_for for p in standings.places(tournament.brackets.get())}
    penalty = {"adjustment-sign": -1, "adjustment-points": 5, "adjustment-reason": "Late"}

    desk.post(at("team", tournament, 2), penalty | {"way": "adjustment"})
    substitute = {"substitute-position": 0, "substitute-name": "Xaver", "way": "substitute"}
    desk.post(at("team", tournament, 2), substitute)
    for way in ("sit_out", "play", "withdraw", "reinstate"):
        desk.post(at("attendance", tournament, 2), {"way": way})

    after = {p.team.number: p.row.points_for for p in standings.places(tournament.brackets.get())}
    assert after == before | {2: before[2] - 5}
    assert [(entry.author, str(entry)) for entry in tournament.history.all()[:6]] == [
        ("organizer", "Team 2 (Team 2) is back in."),
        ("organizer", "Team 2 (Team 2) withdrawn."),
        ("organizer", "Team 2 (Team 2) no longer sits out."),
        ("organizer", "Team 2 (Team 2) sits out round 2."),
        ("organizer", "Team 2 (Team 2): Xaver takes the seat of Sepp 2."),
        ("organizer", "Team 2 (Team 2): -5 points."),
    ]
    assertContains(desk.get(at("history", tournament)), "<q>Late</q>")


def test_the_desk_is_told_when_a_correction_would_have_changed_the_seeds(desk, organizer):
    tournament = a_tournament(
        4, {"round_count": 1}, {"format": "knockout", "take": 2}, by=organizer
    )
    first = a_round(tournament)
    finish(first)
    a_round(tournament)
    assertNotContains(desk.get(at("desk", tournament)), "seeded differently")

    enter_result(first.matches.first(), LOSS, by=organizer)

    assertContains(desk.get(at("desk", tournament)), "seeded differently")


def test_a_correction_says_what_it_replaced_and_who_now_plays_the_final(desk, organizer):
    tournament = a_tournament(4, "knockout", games=1, by=organizer)
    semi_finals = a_round(tournament)
    finish(semi_finals, [[15, 4]])
    a_round(tournament)
    page = at("match", tournament, semi_finals.matches.first().pk)

    response = desk.post(page, typed([[4, 15]], replaces=1), follow=True)

    assertContains(response, "follow a correction. (Team 4 – Team 2)")
    said = "Result corrected to 4:15. Before: 15:4. (Team 1 – Team 4)"
    assertContains(desk.get(at("history", tournament)), said)
