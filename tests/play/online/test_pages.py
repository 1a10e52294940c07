"""What the organizer, the players and the public read of an online tournament."""

from tests.builders import a_match, a_round, an_account, holding, link_of, signed_in
from tests.play.online.matches import an_online_match, online
from tests.tournament.pages.forms import at
from tests.tournament.pages.reading import words
from tests.tournament.sign_up.entries import enter
from tournament.models import Tournament
from tournament.operations import inviting


def test_the_desk_misses_nobody_before_their_start(days):
    organizer = an_account()
    desk = signed_in(organizer)
    address = at("desk", an_online_match(by=organizer).tournament)

    days.until("2027-03-20 18:59")
    assert "Not ready yet:" not in words(desk, address)
    days.until("2027-03-20 19:01")
    assert "Not ready yet: Sepp" in words(desk, address)


def test_online_nothing_is_offered_for_real_tables_until_a_match_goes_on_paper(days):
    organizer = an_account()
    desk, match = signed_in(organizer), an_online_match(by=organizer)
    prints = at("prints", match.tournament)

    assert "Fixed table" not in words(desk, at("teams", match.tournament))
    assert "Fixed table" not in words(desk, at("team", match.tournament, 1))
    assert "Table numbers" not in words(desk, prints)
    assert "Score sheets" not in words(desk, prints)

    desk.post(at("set_live", match.tournament, match.pk), {"live": "false"})
    assert "Score sheets" in words(desk, prints)


def test_only_a_desk_in_a_hall_offers_the_hall_screen(days):
    organizer = an_account()
    desk = signed_in(organizer)

    assert "Hall screen" in words(desk, at("desk", a_match(by=organizer, name="Pub").tournament))
    assert "Hall screen" not in words(desk, at("desk", an_online_match(by=organizer).tournament))


def test_a_round_of_several_days_names_the_day_on_which_it_ends(days, client):
    page = words(client, an_online_match().tournament.get_absolute_url())

    assert "7 p.m. Round 1 until Fri, 26 Mar 2027, 7 p.m." in page


def test_a_round_that_is_out_early_is_not_said_to_be_under_way(days, client):
    organizer = an_account()
    tournament = an_online_match(by=organizer).tournament
    ahead = "Round 1 starts Saturday, 20 March, at 7 p.m."
    assert ahead in words(signed_in(organizer), at("desk", tournament))
    assert ahead in words(client, tournament.get_absolute_url())

    days.until("2027-03-20 19:01")
    assert "Round 1 is being played" in words(client, tournament.get_absolute_url())


def test_the_desk_warns_only_of_a_single_whom_the_site_cannot_pair(days):
    organizer = an_account()
    tournament = online(2, by=organizer)
    inviting.open_sign_up(tournament, by=None)
    desk, address = signed_in(organizer), at("desk", tournament)

    def unfolded():
        before, rest = desk.get(address).text.split('<details id="draw-now">')
        return before + rest.partition("</details>")[2]

    enter(tournament, "Wastl")
    assert "has no partner yet" in unfolded()
    enter(tournament, "Vroni")
    assert "no partner yet" not in unfolded()
    assert "The site draws and publishes round 1 by itself" in unfolded()
    assert "Draw round 1" not in unfolded()


def test_an_announcement_reaches_the_players_who_have_no_hall(days):
    organizer = an_account()
    match = an_online_match(by=organizer)
    link, desk = link_of(match, 0), signed_in(organizer)
    assert "Show it to the players" in words(desk, at("desk", match.tournament))

    desk.post(at("announce", match.tournament), {"announcement": "Final on <Friday>"})

    assert "Final on &lt;Friday&gt;" in holding(link).get(link.get_absolute_url()).text


def test_a_final_that_nobody_came_to_has_no_winner(days, client):
    match = a_round(online(2, "knockout")).matches.get()
    days.until("2027-03-20 19:15")

    page = words(client, match.tournament.get_absolute_url())
    assert "No winner: nobody came to the final" in page
    assert "Tournament winner" not in page


def test_the_side_event_of_an_online_tournament_is_online_too(days):
    organizer = an_account()
    signed_in(organizer).post(at("side_event", online(2, by=organizer)))

    assert Tournament.objects.get(game="dice").online
