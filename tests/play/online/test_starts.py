import pytest
from django.urls import reverse
from icalendar import Calendar
from pytest_django.asserts import assertContains, assertNotContains

from tests.builders import a_round, fresh, holding, link_of, refused, table_link_of
from tests.play.online.matches import WEEKLY, agree, an_online_match, logged, online, support
from tests.tournament.sign_up.entries import enter, links_in
from tests.tournament.timetable.clocks import berlin, timetable_of
from tournament.operations import inviting, mending, timetables
from tournament.operations.online.agreeing import support_start
from tournament.reading.starts import Start

pytestmark = pytest.mark.usefixtures("days")


def start_of(match):
    return Start.of(fresh(match), timetable_of(match.tournament))


def send(match, seat, start, **button):
    link = link_of(match, seat)
    path = reverse("player:start", args=[link.pk, match.pk])
    return holding(link).post(path, {"start": start, **button}, follow=True)


def test_a_start_holds_once_the_other_team_agrees():
    match = an_online_match()
    assertContains(send(match, 0, "2027-03-23T20:00"), "Take the proposal back")
    send(match, 2, "2027-03-23T20:00")
    assert start_of(match).at == berlin("2027-03-20 19:00"), "A partner is not the other team."

    page = send(match, 1, "2027-03-23T20:00")

    assertContains(page, "<span>Tuesday, 23 March</span> at 8 p.m.")
    assertNotContains(page, "Proposed by")
    assert logged(match.tournament)[0] == "Another start agreed: 23 Mar 2027, 8 p.m.."


def test_at_dice_the_whole_table_must_agree():
    match = an_online_match(3, game="dice")
    support(match, 0, "2027-03-23 20:00")
    support(match, 1, "2027-03-23 20:00")
    assert start_of(match).at == berlin("2027-03-20 19:00")
    support(match, 2, "2027-03-23 20:00")
    assert start_of(match).at == berlin("2027-03-23 20:00")


def test_an_answer_to_a_replaced_proposal_neither_fixes_nor_drops_the_new_one():
    match = an_online_match()
    support(match, 0, "2027-03-23 20:00")
    support(match, 0, "2027-03-24 20:00")
    send(match, 1, "2027-03-23T20:00", drop="")
    assert start_of(match).proposal == berlin("2027-03-24 20:00")

    send(match, 1, "2027-03-23T20:00")
    start = start_of(match)
    assert (start.at, start.supporters) == (berlin("2027-03-20 19:00"), [match.teams[1]])

    send(match, 0, "2027-03-23T20:00", drop="")
    assert start_of(match).proposal is None


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("2027-03-20T18:59", "within the round: from 20 Mar 2027, 7 p.m. to 26 Mar 2027, 7 p.m."),
        ("2027-03-26T19:01", "within the round"),
        ("2027-03-20T19:00", "starts then already"),
        ("2027-03-28T02:30", "the clocks skip it"),
        ("9999-03-28T02:30", "Choose a year"),
        ("soon", "Enter a valid date/time"),
    ],
)
def test_a_start_that_cannot_be_is_refused_and_stays_in_the_form(typed, answer):
    page = send(an_online_match(), 0, typed)
    assertContains(page, answer)
    assertContains(page, f'value="{typed}"')


def test_only_a_player_of_a_match_that_has_not_begun_moves_it(site):
    match = an_online_match()
    with refused("no_start"):
        support_start(match, berlin("2027-03-23 20:00"), by=table_link_of(match))
    site.sit_down(match)
    with refused("match_begun"):
        support(match, 0, "2027-03-23 20:00")
    link = link_of(match, 0)
    assertNotContains(holding(link).get(link.get_absolute_url()), "Your match starts")


def test_an_agreement_lapses_with_other_teams_and_gives_way_to_a_shift():
    match = an_online_match(4)
    other = match.round.matches.in_full().last()
    agree(match, "2027-03-20 20:00")
    timetables.shift_timetable(match.tournament, 1, 90, by=None)
    assert start_of(match).at == berlin("2027-03-20 20:30")

    agree(match, "2027-03-23 20:00")
    mending.swap_teams(match.round, match.teams[1], other.teams[1], by=None)
    assert start_of(match).at == berlin("2027-03-20 20:30")


def test_the_calendar_has_the_agreed_start_with_an_alarm():
    match = an_online_match()
    agree(match, "2027-03-23 20:00")
    link = link_of(match, 0)
    file = holding(link).get(reverse("player:calendar", args=[link.pk]))
    event = Calendar.from_ical(file.content).events[0]
    assert (event.start, event.end) == (berlin("2027-03-23 20:00"), berlin("2027-03-23 20:45"))
    assert [alarm.trigger for alarm in event.alarms.times] == [berlin("2027-03-23 19:45")]


def test_players_hear_of_their_match_of_a_proposal_and_an_hour_before(days, inbox):
    tournament = online(1, proposal=WEEKLY, name="Märzturnier")
    tournament.teams.update(email="team@example.org")
    inviting.open_sign_up(tournament, by=None)
    entry = enter(tournament, "Wastl", "Vroni", email="wastl@example.org")
    match = fresh(a_round(tournament).matches.get())
    inbox.fetch()

    def topics():
        days.steward.tend()
        return sorted((mail["To"], mail["Subject"].split(": ")[1]) for mail in inbox.fetch())

    days.steward.tend()
    texts = {mail["To"]: mail.get_content() for mail in inbox.fetch()}
    assert (
        "Your match starts Saturday, 20 March, at 7 p.m. (Europe/Berlin)"
        in texts["wastl@example.org"]
    )
    assert links_in(texts["wastl@example.org"]) == [entry.keys[0].secret_path]
    assert len(links_in(texts["team@example.org"])) == 2
    assert topics() == []

    listed = [team.number for team in match.teams].index(1)
    support(match, listed, "2027-03-23 20:00")
    assert topics() == [("wastl@example.org", "Another start is proposed")]
    support(match, 1 - listed, "2027-03-23 20:00")
    assert [topic for _to, topic in topics()] == ["Your next match"] * 2
    days.until("2027-03-23 18:59")
    assert topics() == []
    days.until("2027-03-23 19:00")
    assert [topic for _to, topic in topics()] == ["Your match starts soon"] * 2
    days.restart("2027-03-23 19:30")
    assert topics() == []
