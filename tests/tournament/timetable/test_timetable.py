from datetime import date, timedelta

import pytest

from tests.builders import a_round, a_tournament, finish, refused
from tests.tournament.timetable.clocks import berlin, starts, timed, timetable_of
from tournament.models import Bracket, Link, Slot
from tournament.operations.absences import withdraw_team
from tournament.operations.copying import copy_tournament
from tournament.operations.teams import add_team
from tournament.operations.timetables import edit_timetable, set_timetable, shift_timetable
from tournament.operations.tournaments import change_format, change_settings, close_tournament

pytestmark = pytest.mark.django_db

WITH_DAY = "%d. %H:%M"


def lay_down(tournament, *slots):
    set_timetable(tournament, [Slot(number=n, **s) for n, s in enumerate(slots, 1)], by=None)


def test_without_a_first_start_nothing_has_a_time():
    timetable = timetable_of(a_tournament())
    assert not timetable
    assert (timetable.lines, timetable.start_of(1)) == ([], None)


def test_a_first_start_and_the_format_make_a_timetable_and_the_date():
    tournament = timed(8)
    assert starts(tournament) == ["19:00", "19:55", "20:50"]
    assert timetable_of(tournament).line_of(3).end == berlin("2027-03-20 21:35")
    assert tournament.date == date(2027, 3, 20)


def test_a_round_follows_a_break_at_once():
    tournament = timed(8)
    first = {"start": berlin("2027-03-20 19:00"), "minutes": 60}
    lay_down(tournament, first | {"break_minutes": 30, "break_name": "Brotzeit"})
    assert starts(tournament) == ["19:00", "20:00", "20:30", "21:25"]
    assert timetable_of(tournament).lines[1].label == "Brotzeit"


def test_the_timetable_follows_a_changed_format():
    tournament = timed(8)
    finals = Bracket(format="knockout", take=4, games=1)
    change_format(tournament, [Bracket(round_count=2, games=2), finals], by=None)
    assert starts(tournament) == ["19:00", "19:40", "20:20", "20:45"]


def test_an_overlap_is_refused_and_one_that_the_format_brings_is_explained():
    tournament, first = timed(8), {"start": berlin("2027-03-20 19:00")}
    with refused("overlap") as refusal:
        lay_down(tournament, first, {"start": berlin("2027-03-20 19:30")})
    assert "“Round 1” ends 20 Mar 2027, 7:45 p.m." in refusal.value.message

    lay_down(tournament, first, {"start": berlin("2027-03-20 19:45")})
    change_format(tournament, [Bracket(games=4)], by=None)
    assert starts(tournament)[:2] == ["19:00", "20:00"]
    assert list(timetable_of(tournament).overlaps) == [2]


def test_a_knockout_needs_fewer_sittings_as_it_goes_on():
    tournament = timed(16, "knockout", table_count=3, games=1)

    def sittings():
        return [len(timetable_of(tournament).sittings_of(number)) for number in (1, 2, 3, 4)]

    assert sittings() == [3, 2, 1, 1]
    a_round(tournament)
    assert sittings() == [3, 2, 1, 1]


def test_before_anyone_has_signed_up_it_plans_for_the_capacity():
    assert len(starts(timed(0, "knockout", capacity=32))) == 5


def test_a_shift_moves_the_rest_of_the_evening_and_spares_the_next_day():
    tournament = timed(8, rounds=4, proposal={"rounds_a_day": 3})
    shift_timetable(tournament, 2, 20, by=None)
    assert starts(tournament, WITH_DAY) == ["20. 19:00", "20. 20:15", "20. 21:10", "21. 19:00"]
    shift_timetable(tournament, 1, -30, later_days=True, by=None)
    assert starts(tournament, WITH_DAY) == ["20. 18:30", "20. 19:45", "20. 20:40", "21. 18:30"]


@pytest.mark.parametrize(
    ("number", "minutes", "code"),
    [(2, -11, "overlap"), (2, 0, "bad_shift"), (2, 721, "bad_shift"), (4, 5, "not_in_timetable")],
)
def test_a_shift_that_makes_no_sense_changes_nothing(number, minutes, code):
    tournament = timed(8)
    with refused(code):
        shift_timetable(tournament, number, minutes, by=None)
    assert starts(tournament) == ["19:00", "19:55", "20:50"]


def test_limits_and_shifts_count_real_minutes_across_the_clock_change():
    tournament = timed(8, start="2027-03-28 00:40")
    timetable = timetable_of(tournament)
    assert starts(tournament) == ["00:40", "01:35", "03:30"]
    assert timetable.line_of(2).end - timetable.start_of(2) == timedelta(minutes=45)
    assert timetable.line_of(2).end == berlin("2027-03-28 03:20")
    assert timetable.meets_clock_change
    assert len(timetable.days) == 1
    shift_timetable(tournament, 2, 30, by=None)
    assert starts(tournament) == ["00:40", "03:05", "04:00"]


def test_each_day_begins_at_the_same_hour_across_the_clock_change():
    tournament = timed(8, start="2027-03-27 19:00", proposal={"rounds_a_day": 2})
    timetable = timetable_of(tournament)
    assert starts(tournament, WITH_DAY) == ["27. 19:00", "27. 19:55", "28. 19:00"]
    assert timetable.start_of(3) - timetable.start_of(1) == timedelta(hours=23)


@pytest.mark.parametrize(("eve", "why"), [("2027-03-27", "skip"), ("2027-10-30", "twice")])
def test_a_day_cannot_begin_in_an_hour_that_the_clocks_skip_or_repeat(eve, why):
    with refused("clock_change") as refusal:
        timed(8, start=f"{eve} 02:30", proposal={"rounds_a_day": 1})
    assert why in refusal.value.message


def test_a_new_date_or_zone_keeps_the_times_of_day():
    tournament = timed(8, proposal={"rounds_a_day": 2})
    tournament.date, tournament.time_zone = date(2027, 4, 3), "America/New_York"
    change_settings(tournament, by=None)
    assert starts(tournament, WITH_DAY) == ["03. 19:00", "03. 19:55", "04. 19:00"]


@pytest.mark.parametrize("zone", ["", "Bayern", "../etc", "Europe"])
def test_only_a_known_time_zone_is_taken(zone):
    with refused("bad_value"):
        a_tournament(time_zone=zone)


def test_a_copy_keeps_the_local_times_on_the_other_side_of_the_clock_change():
    settings = {"invitation": "Auf geht's!", "table_count": 2, "rules": {"target": 11}}
    original = timed(8, "swiss", rounds=2, sign_up_open=True, **settings)
    copy = copy_tournament(original, "2028", date(2028, 4, 1), by=None)
    copy.refresh_from_db()
    assert (copy.invitation, copy.table_count, copy.rules) == ("Auf geht's!", 2, original.rules)
    assert list(copy.brackets.values_list("format", "round_count")) == [("swiss", 2)]
    assert starts(original) == ["19:00", "19:55", "20:50", "21:45"]
    assert starts(copy, "%F %R") == ["2028-04-01 19:00", "2028-04-01 20:50"]
    assert (copy.teams.count(), copy.sign_up_open) == (0, False)


@pytest.mark.parametrize("game", ["watten", "dice"])
def test_a_copy_may_have_the_teams_but_never_results_or_links(game):
    original = timed(5, rounds=1, game=game)
    withdraw_team(original.teams.get(number=2), by=None)
    finish(a_round(original))
    original.teams.update(paid=True, checked_in=True)
    close_tournament(original, by=None)

    copy = copy_tournament(original, original.name, date(2028, 3, 18), with_teams=True, by=None)

    assert copy.game == game
    teams = copy.teams.filter(paid=False, checked_in=False)
    assert [team.lineup[0].name for team in teams] == ["Sepp 1", "Sepp 3", "Sepp 4", "Sepp 5"]
    assert (copy.rounds.count(), copy.published, copy.closed) == (0, False, False)
    assert copy.links.count() == 4 * copy.team_size
    assert not Link.objects.filter(tournament=original, player__team__tournament=copy).exists()
    assert starts(original, "%F") == ["2027-03-20"]


def test_a_timetable_made_before_the_teams_keeps_its_evenings_as_the_field_fills():
    groups, knockout = {"format": "round_robin", "groups": 2}, {"format": "knockout", "take": 4}
    weekly = {"rounds_a_day": 2, "days_apart": 7}
    tournament = timed(0, groups, knockout, start="2027-03-16 19:00", proposal=weekly)
    for number in range(8):
        add_team(tournament, [f"Sepp {number}", f"Resi {number}"], by=None)

    evenings = ["16. 19:00", "16. 19:55", "23. 19:00", "23. 19:55", "30. 19:00"]
    assert starts(tournament, WITH_DAY) == evenings
    assert not timetable_of(tournament).meets_clock_change, "They change between two evenings."
    for _ in evenings:
        finish(a_round(tournament))
        stages = [line.stage for line in timetable_of(tournament).lines]
        assert stages == ["Groups", "Groups", "Groups", "Semi-final", "Final"]


def shifted_by_an_hour(tournament):
    shift_timetable(tournament, 1, 60, later_days=True, by=None)
    return tournament


def put_off_until_april(tournament):
    edit_timetable(tournament, [Slot(number=1, start=berlin("2027-04-10 19:00"))], by=None)
    return tournament


def edited_to_an_hour_earlier(tournament):
    edit_timetable(tournament, [Slot(number=1, start=berlin("2027-03-20 18:00"))], by=None)
    return tournament


def copied_for_next_year(tournament):
    return copy_tournament(tournament, "Next year", date(2028, 3, 4), by=None)


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        (shifted_by_an_hour, ["20. 20:00", "27. 20:00", "03. 20:00"]),
        (put_off_until_april, ["10. 19:00", "17. 19:00", "24. 19:00"]),
        (edited_to_an_hour_earlier, ["20. 18:00", "27. 18:00", "03. 18:00"]),
        (copied_for_next_year, ["04. 19:00", "11. 19:00", "18. 19:00"]),
    ],
)
def test_rounds_that_a_growing_field_adds_follow_what_was_changed_before(changed, expected):
    tournament = changed(timed(2, "round_robin", proposal={"rounds_a_day": 1, "days_apart": 7}))
    for number in range(tournament.teams.count(), 4):
        add_team(tournament, [f"Anni {number}", f"Bene {number}"], by=None)

    assert starts(tournament, WITH_DAY) == expected
