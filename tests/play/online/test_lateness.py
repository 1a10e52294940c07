from tests.builders import WIN, finish, fresh
from tests.play.online.matches import agree, an_online_match, logged, support
from tests.play.players import win_hand
from tournament.live_tables import live_tables
from tournament.operations import absences, live
from tournament.operations.results import enter_result


def come(site, match, *seats):
    players = [site.sit(match, seat) for seat in seats]
    for player in players:
        player.next("view")
    return players


def leave(players):
    for player in players:
        player.socket.close()


def outcome(match):
    result = fresh(match).result
    return result and (result.kind, result.absent)


def test_a_team_that_is_15_minutes_late_gives_a_walkover(site, days):
    match = an_online_match()
    come(site, match, 0, 2)
    days.until("2027-03-20 19:14:59")
    assert outcome(match) is None

    days.until("2027-03-20 19:15")

    assert outcome(match) == ("walkover", [1])
    assert f"Not at the table 15 minutes after the start: {match.teams[1]}." in logged(
        match.tournament
    )


def test_a_team_whose_phones_fell_asleep_while_it_waited_has_come(site, days):
    match = an_online_match()
    waiting = come(site, match, 1, 3)
    days.until("2027-03-20 19:01")
    leave(waiting)
    days.until("2027-03-20 19:15")
    assert outcome(match) == ("walkover", [0])


def test_a_look_at_the_table_before_the_start_is_not_coming(site, days):
    match = an_online_match()
    early = come(site, match, 1)
    days.until("2027-03-20 18:59")
    leave(early)
    days.until("2027-03-20 19:15")
    assert outcome(match) == ("nobody_came", [0, 1])


def test_a_bot_sits_in_for_a_late_partner(site, days):
    match = an_online_match()
    players = come(site, match, 0, 1, 2)
    days.until("2027-03-20 19:15")

    assert outcome(match) is None
    assert players[0].until_table(status="playing")
    assert list(live_tables().conditions([match.pk])[match.pk].bots) == [3]


def test_nobody_gets_bots_for_opponents_by_coming_back_at_night(site, days):
    match = an_online_match()
    halves = come(site, match, 0, 1)
    days.until("2027-03-20 19:05")
    leave(halves)
    days.until("2027-03-21 03:00")
    come(site, match, 0)
    days.until("2027-03-21 03:01")
    assert live_tables().conditions([match.pk])[match.pk].bots == {}


def test_a_dice_table_plays_on_without_a_late_player(site, days):
    match = an_online_match(3, game="dice")
    players = come(site, match, 0, 2)
    days.until("2027-03-20 19:15")

    assert (outcome(match), fresh(match).present) == (None, [0, 2])
    assert players[0].until_table(status="playing")


def test_an_agreed_start_moves_the_deadline_and_a_proposal_does_not(site, days):
    agreed, proposed = an_online_match(), an_online_match()
    agree(agreed, "2027-03-23 20:00")
    support(proposed, 0, "2027-03-23 20:00")
    days.until("2027-03-23 20:14")
    assert outcome(agreed) is None
    assert outcome(proposed)

    days.until("2027-03-23 20:15")
    assert outcome(agreed)


def test_time_in_which_the_site_was_down_is_given_back(site, days):
    match = an_online_match()
    days.until("2027-03-20 19:10")
    days.restart("2027-03-20 19:40")
    days.until("2027-03-20 19:54")
    assert outcome(match) is None

    days.until("2027-03-20 19:55")
    assert outcome(match)


def test_a_machine_that_slept_through_the_start_leaves_the_teams_the_round(site, days):
    match = an_online_match()
    days.until("2027-03-20 18:30")
    days.now = days.now.replace(hour=23)
    days.until("2027-03-26 19:14")
    assert outcome(match) is None

    days.until("2027-03-26 19:15")
    assert outcome(match) == ("nobody_came", [0, 1])


def test_a_match_that_everyone_has_left_ends_with_its_round(site, days, same_chance):
    match = an_online_match()
    players = site.sit_down(match)
    win_hand(players, 0)
    days.until("2027-03-26 19:30")
    assert outcome(match) is None, "Whoever is still playing plays on."

    leave(players)
    days.until("2027-03-26 19:44")
    assert outcome(match) is None
    days.until("2027-03-26 19:45")
    assert outcome(match) == ("nobody_came", [0, 1])


def test_a_table_that_an_organizer_has_taken_in_hand_is_left_alone(site, days):
    paused, reopened = an_online_match(), an_online_match(rounds=1)
    live.pause_table(paused, True, by=None)
    days.until("2027-03-20 19:15")
    absences.reopen_match(reopened, by=None)
    days.until("2027-03-27 19:15")
    assert (outcome(paused), outcome(reopened)) == (None, None)


def test_in_a_hall_nobody_is_late_by_the_clock(site, days):
    match = an_online_match()
    type(match.tournament).objects.update(online=False)
    days.until("2027-03-20 20:00")
    assert outcome(match) is None


def test_a_round_that_has_opened_goes_on_while_an_earlier_result_is_set_aside(site, days):
    first = an_online_match(4)
    finish(first.round)
    days.until("2027-03-27 18:30")
    second = first.tournament.rounds.last().matches.first()
    absences.reopen_match(first, by=None)
    waiting = come(site, fresh(second), 0)
    days.until("2027-03-27 19:20")
    leave(waiting)

    enter_result(fresh(first), WIN, replaces=fresh(first).latest_version, by=None)
    days.until("2027-03-27 19:30")

    assert outcome(second) == ("walkover", [1])
