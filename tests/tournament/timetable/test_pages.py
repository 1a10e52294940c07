from datetime import UTC, date, datetime

import pytest
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from tests.builders import (
    a_draft,
    a_round,
    a_tournament,
    a_win,
    an_account,
    finish,
    holding,
    link_of,
    signed_in,
)
from tests.tournament.operations.hall import match_of, typed, win
from tests.tournament.timetable.clocks import starts, timed
from tournament.models import Tournament
from tournament.operations.results import enter_result
from tournament.operations.teams import add_team
from tournament.operations.timetables import shift_timetable

pytestmark = pytest.mark.django_db


@pytest.fixture
def organizer():
    return an_account()


@pytest.fixture
def admin(organizer):
    client = signed_in(organizer)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return client


def page(name, tournament, *more):
    return reverse(f"admin:{name}", args=[tournament.pk, *more])


def in_german(client, path):
    return client.get(path, headers={"accept-language": "de"}).text


def events(response):
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).walk("VEVENT")


def test_the_organizer_proposes_edits_shifts_and_removes_a_timetable(organizer, admin):
    tournament = a_tournament(8, time_zone="America/New_York", by=organizer)
    path = page("timetable", tournament)
    admin.post(path, {"way": "propose", "first_start": "2027-03-20T19:00"})
    assert starts(tournament) == ["19:00", "19:55", "20:50"]
    edit = {"way": "edit", "1-start": "2027-03-20T18:00", "2-break_minutes": "20"}
    admin.post(path, edit)
    assert starts(tournament) == ["18:00", "18:55", "19:40", "20:00"]
    admin.post(path, {"way": "shift", "shift-from_round": "2", "shift-minutes": "15"})
    assert starts(tournament) == ["18:00", "19:10", "19:55", "20:15"]
    assert 'value="2027-03-20T19:10"' in admin.get(path).text
    admin.post(page("remove_timetable", tournament))
    assert starts(tournament) == []


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        ("2027-03-28T02:30", "the clocks skip it"),
        ("2027-10-31T02:30", "comes twice"),
        ("2027-03-20T19:30", "Choose a later start"),
        ("9999-12-31T23:59", "Choose a year"),
    ],
)
def test_a_start_that_cannot_be_is_explained_and_stays_typed(organizer, admin, start, reason):
    tournament = timed(8, by=organizer)
    edit = {"way": "edit", "1-start": "2027-03-20T19:00", "2-start": start}
    text = admin.post(page("timetable", tournament), edit).text
    assert reason in text
    assert f'value="{start}"' in text
    assert starts(tournament) == ["19:00", "19:55", "20:50"]


def test_a_start_shifted_into_the_doubled_hour_can_be_saved_unchanged(organizer, admin):
    tournament = timed(8, start="2027-10-31 01:30", by=organizer)
    shift_timetable(tournament, 1, 120, by=None)
    edit = {"way": "edit", "1-start": "2027-10-31T02:30", "1-minutes": "30"}
    assert admin.post(page("timetable", tournament), edit).status_code == 302
    assert tournament.slots.first().start == datetime(2027, 10, 31, 1, 30, tzinfo=UTC)


def test_every_page_shows_times_in_the_tournaments_zone(organizer, admin, client):
    tournament = timed(4, time_zone="Asia/Tokyo", by=organizer)
    link = link_of(a_round(tournament).matches.first(), 0)
    tournament.history.update(created_at=datetime(2027, 3, 20, 12, 34, tzinfo=UTC))
    assert "21:34" in in_german(admin, page("history", tournament))
    assert "<strong>03:45 Uhr</strong>" in in_german(admin, page("desk", tournament))
    assert "03:55–<wbr>04:40" in in_german(client, tournament.get_absolute_url())
    assert "<strong>03:00 Uhr</strong>" in in_german(holding(link), link.get_absolute_url())
    assert timezone.get_current_timezone_name() == "Europe/Berlin"


def test_a_player_sees_their_sitting_and_then_the_next_round(client):
    tournament = timed(4, table_count=1)
    round_ = typed(tournament, [1, 2], [3, 4])
    link = link_of(match_of(round_, 3), 0)
    text = in_german(holding(link), link.get_absolute_url())
    assert "Runde 1 · Schicht 2" in text
    assert "Runde 1 beginnt um <strong>19:55" in text
    public = reverse("public:round", args=[tournament.slug, 1])
    assert "Schicht 2 · 19:55" in in_german(client, public)
    finish(round_)
    assert "Runde 2 beginnt um <strong>20:50" in in_german(holding(link), link.get_absolute_url())


def test_the_desk_shows_the_limit_of_the_sitting_in_play(organizer, admin):
    tournament = timed(4, table_count=1, start="2020-03-20 19:00", by=organizer)
    first = a_round(tournament).matches.in_full().first()
    assert "Schicht 1: ab 19:00" in in_german(admin, page("desk", tournament))
    # The limit is years past, and a result is taken all the same.
    enter_result(first, a_win(first), by=None)
    assert "Schicht 2: ab 19:55" in in_german(admin, page("desk", tournament))
    assert "Schicht 2 · 19:55" in in_german(admin, page("board", tournament, 1))


def test_the_calendar_has_each_day_at_its_true_time_across_the_clock_change(client):
    tournament = timed(4, start="2027-03-27 19:00", proposal={"rounds_a_day": 2})
    path = reverse("public:calendar", args=[tournament.slug])
    assert client.get(path).status_code == 404
    a_round(tournament)
    before = events(client.get(path))
    assert [(event.start, event.end) for event in before] == [
        (datetime(2027, 3, 27, 18, tzinfo=UTC), datetime(2027, 3, 27, 19, 40, tzinfo=UTC)),
        (datetime(2027, 3, 28, 17, tzinfo=UTC), datetime(2027, 3, 28, 17, 45, tzinfo=UTC)),
    ]
    shift_timetable(tournament, 1, 10, by=None)
    after = events(client.get(path))
    assert [event["uid"] for event in after] == [event["uid"] for event in before]
    assert after[0]["sequence"] > before[0]["sequence"]


def test_with_a_date_and_no_timetable_the_calendar_takes_the_day(client):
    tournament = a_tournament(date=date(2027, 3, 20))
    a_round(tournament)
    (event,) = events(client.get(reverse("public:calendar", args=[tournament.slug])))
    assert (event.start, event.end) == (date(2027, 3, 20), date(2027, 3, 21))


def test_a_players_calendar_has_their_rounds_no_draft_and_no_secret():
    name = "a;b,c: <b>Ö</b>\r\nEND:VEVENT\r\nBEGIN:VEVENT"
    tournament = timed(4, table_count=1, name=name, place=name)
    link = link_of(match_of(typed(tournament, [1, 2], [3, 4]), 3), 0)
    a_draft(tournament)
    response = holding(link).get(reverse("player:calendar", args=[link.pk]))
    first, second, _third = events(response)
    assert first["summary"].startswith("a;b,c: <b>Ö</b> END:VEVENT BEGIN:VEVENT: ")
    assert (first["location"], first["description"]) == (tournament.place, "Team 3 – Team 4")
    assert first.start == datetime(2027, 3, 20, 18, 55, tzinfo=UTC)
    assert "description" not in second
    unfolded = response.text.replace("\r\n ", "")
    assert not any(part in unfolded for part in (link.secret, link.code, link.get_absolute_url()))


def test_a_team_that_is_knocked_out_has_no_further_rounds():
    round_ = typed(timed(4, "knockout"), [1, 4], [2, 3])
    win(round_, 1)
    for number, rounds in ((1, 2), (4, 1)):
        link = round_.tournament.links.filter(player__team__number=number).first()
        response = holding(link).get(reverse("player:calendar", args=[link.pk]))
        assert len(events(response)) == rounds


def test_the_copy_form_offers_next_year_and_makes_the_copy(organizer, admin):
    tournament = timed(4, name="Preiswatten 2027", by=organizer)
    form = admin.get(page("copy", tournament)).context["form"]
    assert form.initial == {"name": "Preiswatten 2028", "day": date(2028, 3, 18)}
    response = admin.post(page("copy", tournament), form.initial)
    copy = Tournament.objects.organized_by(organizer).get(slug="preiswatten-2028")
    assert response.url == page("timetable", copy)


def test_someone_who_may_not_create_tournaments_cannot_copy_one():
    helper = an_account(may_organize=False)
    assert signed_in(helper).get(page("copy", a_tournament(by=helper))).status_code == 403


def test_editing_a_round_keeps_the_days_that_a_larger_field_would_need(organizer, admin):
    weekly = {"rounds_a_day": 1, "days_apart": 7}
    tournament = timed(2, "round_robin", proposal=weekly, by=organizer)
    admin.post(page("timetable", tournament), {"way": "edit", "1-start": "2027-03-20T18:00"})
    add_team(tournament, ["Wastl", "Vroni"], by=None)

    assert starts(tournament, "%d. %H:%M") == ["20. 18:00", "27. 18:00", "03. 18:00"]
