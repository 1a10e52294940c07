from django.urls import reverse
from pytest_django.asserts import assertContains

from tests.builders import a_draft, a_round, a_tournament, an_account, finish, link_of, signed_in
from tests.play.online.matches import WEEKLY, online
from tests.tournament.sign_up.entries import enter
from tests.tournament.timetable.clocks import starts
from tournament.operations import inviting, results, rounds, teams, tournaments
from tournament.reading.evening import Evening


def published(tournament):
    return tournament.rounds.published().count()


def desk_of(tournament):
    client = signed_in(an_account("owner", is_superuser=True))
    return client.get(reverse("admin:desk", args=[tournament.pk]))


def test_a_knockout_runs_from_sign_up_to_its_winner_with_no_organizer(site, days):
    tournament = online(3, "knockout", proposal=WEEKLY)
    inviting.open_sign_up(tournament, by=None)
    enter(tournament, "Wastl")
    enter(tournament, "Vroni")
    days.until("2027-03-20 17:59")
    assert published(tournament) == 0

    for day in ("2027-03-20", "2027-03-27"):
        days.until(f"{day} 18:00")
        matches = list(tournament.rounds.last().matches.in_full())
        assert all(match.live for match in matches)
        for match in matches:
            site.sit(match, 0).next("view")
        days.until(f"{day} 19:15")

    assert [round_.matches.count() for round_ in tournament.rounds.published()] == [2, 1]
    assert Evening.of(tournament).is_over


def test_a_round_that_opens_late_puts_off_the_rest_of_the_evening(days):
    tournament = online()
    first = a_round(tournament)
    days.until("2027-03-20 19:10")
    days.restart("2027-03-20 20:02")
    finish(first)
    days.until("2027-03-20 20:02")

    assert starts(tournament) == ["19:00", "20:15", "21:10"]
    days.until("2027-03-20 20:29")
    assert tournament.rounds.last().matches.without_result().count() == 2


def test_of_rounds_published_together_each_waits_for_the_one_before(site, days):
    tournament = online()
    rounds.draw_all_rounds(tournament, by=None)
    rounds.publish_all_rounds(tournament, by=None)
    first, second, _third = tournament.rounds.all()
    site.sit_down(first.matches.first())
    days.until("2027-03-20 20:30")
    assert second.matches.without_result().count() == 2

    finish(first)
    days.until("2027-03-20 20:30")
    assert starts(tournament) == ["19:00", "20:40", "21:35"]


def test_a_dispute_holds_the_next_round_and_by_night_it_waits_for_the_organizer(days):
    tournament = online()
    first = a_round(tournament)
    finish(first)
    match = first.matches.first()
    results.dispute_result(match, 1, by=link_of(match, 0))
    days.until("2027-03-20 23:30")
    results.confirm_result(match, 1, by=an_account())
    days.until("2027-03-20 23:31")

    assert published(tournament) == 1
    assertContains(desk_of(tournament), "Round 2 is more than two hours late")


def test_the_site_waits_ten_minutes_after_an_organizers_work_on_the_draw(days):
    tournament, organizer = online(), an_account()
    days.until("2027-03-20 17:58")
    teams.add_team(tournament, ["Wastl", "Vroni"], by=organizer)
    days.until("2027-03-20 18:07")
    assert published(tournament) == 0
    assertContains(
        desk_of(tournament), "publishes round 1 by itself, <strong>Saturday, 20 March, at 6:08"
    )

    days.until("2027-03-20 18:08")
    rounds.take_back_round(tournament.rounds.get(), by=organizer)
    days.until("2027-03-20 18:17")
    assert published(tournament) == 0
    days.until("2027-03-20 18:18")
    assert published(tournament) == 1


def test_without_a_timetable_only_later_rounds_publish_themselves(days):
    tournament = a_tournament(online=True)
    days.until("2027-03-21 12:00")
    assertContains(desk_of(tournament), "has no timetable")
    finish(a_round(tournament))
    days.until("2027-03-22 12:00")
    assert published(tournament) == 2
    assert tournament.rounds.last().matches.without_result().count() == 2


def test_a_tournament_that_cannot_be_drawn_holds_up_no_other(days):
    unfit, fit = online(4), online(4)
    unfit.teams.first().players.first().delete()
    days.until("2027-03-20 18:00")
    assert (published(unfit), published(fit)) == (0, 1)


def test_a_write_that_the_database_rejects_holds_up_no_other_tournament(days, monkeypatch, caplog):
    sound, faulty, also_sound = online(4), online(4), online(4)
    draw_round = rounds.draw_round

    def draw(tournament, *arguments, **options):
        if tournament == faulty:
            tournament.teams.update(number=1)
        return draw_round(tournament, *arguments, **options)

    monkeypatch.setattr(rounds, "draw_round", draw)
    days.until("2027-03-20 18:00")

    assert [published(each) for each in (sound, faulty, also_sound)] == [1, 0, 1]
    assert "could not go on by itself" in caplog.text
    caplog.clear()


def test_going_online_makes_a_draft_live(days):
    tournament = a_tournament(table_count=1)
    draft = a_draft(tournament)
    tournament.online = True
    tournaments.change_settings(tournament, by=None)
    assert list(draft.matches.values_list("live", "sitting")) == [(True, 1), (True, 1)]
