"""What the organizer and the public read of an online tournament."""

from tests.builders import a_match, an_account, signed_in
from tests.play.online.matches import an_online_match
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import words


def test_the_desk_misses_nobody_before_their_start(days):
    organizer = an_account()
    desk = signed_in(organizer)
    address = at("desk", an_online_match(by=organizer).tournament)

    days.until("2027-03-20 18:59")
    assert "Missing:" not in words(desk, address)
    days.until("2027-03-20 19:01")
    assert "Missing: Sepp" in words(desk, address)


def test_only_a_desk_in_a_hall_offers_the_hall_screen(days):
    organizer = an_account()
    desk = signed_in(organizer)

    assert "Hall screen" in words(desk, at("desk", a_match(by=organizer, name="Pub").tournament))
    assert "Hall screen" not in words(desk, at("desk", an_online_match(by=organizer).tournament))


def test_a_round_of_several_days_names_the_day_on_which_it_ends(days, client):
    page = words(client, an_online_match().tournament.get_absolute_url())

    assert "7 p.m. Round 1 until Fri, 03/26/2027, 7 p.m." in page
