"""What the organizer does to a match while it is being played."""

import threading

import pytest
from django.db import connection, transaction

from play.bus import Bus
from play.models import Event, Table
from rules_engine.records import replay
from tests.builders import WIN, a_match, a_round, a_tournament, fresh, link_of
from tests.play.players import due, make, play
from tournament.live_tables import Progress, live_tables
from tournament.models import Round
from tournament.operations import absences
from tournament.operations.links import renew_link
from tournament.operations.mending import swap_teams
from tournament.operations.results import enter_result
from tournament.operations.roles import pick_roles
from tournament.operations.rounds import take_back_round
from tournament.operations.seating import set_live
from tournament.operations.steps import lock
from tournament.reading import pads
from tournament.refusals import WrongMoment


@transaction.atomic
def stop(match):
    return live_tables().stop(lock(match))


@pytest.fixture
def deaf_site(new_process, monkeypatch):
    """A process that no notice reaches, and whose heartbeat is still far off."""
    monkeypatch.setattr("play.host.HEARTBEAT_SECONDS", 600)
    return new_process(Bus())


def test_a_stopped_table_says_how_far_it_got_and_closes_its_sockets(site):
    match = a_match(live=True, rules={"target": 7})
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["table"]["games"] and any(frame["view"]["score"]))
    view, games = players[0].view, tuple(map(tuple, players[0].table["games"]))
    progress = Progress(view["dealer"], games, tuple(view["score"]))
    assert live_tables().progress([match.pk]) == {match.pk: progress}
    assert live_tables().records(match) == []

    assert stop(match) == progress

    for player in [*players, site.sit(match, 0)]:
        assert player.close_code() == 4001
        assert player.table["status"] == "stopped"
        assert (player.latest["moves"], player.latest["over"]) == ([], False)
    assert replay(live_tables().records(match)[-1])["score"] == view["score"]
    assert stop(match) is None
    assert live_tables().progress([match.pk]) == {}


def test_a_table_plays_on_from_the_score_that_it_is_given(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    cutter, cut = due(players)
    cutter.move(cut, id="before")
    stop(match)
    live_tables().open(match, Progress(dealer=2, games=((15, 3), (9, 15)), score=(13, 14)))

    players = site.sit_down(match)
    assert (players[0].view["score"], players[0].view["dealer"]) == ([13, 14], 2)
    assert players[cutter.view["seat"]].move(cut, id="before")["seq"] == 1
    play(players)

    assert fresh(match).result.games[:2] == [[15, 3], [9, 15]]
    abandoned, last = live_tables().records(match)
    assert replay(abandoned)["winner"] is None
    assert (last["score"], replay(last)["score"]) == ([13, 14], players[0].table["games"][2])


def test_a_match_keeps_its_score_and_dealer_on_the_way_to_paper_and_back(site):
    match = a_match(live=True, rules={"target": 7})
    before = site.sit_down(match)
    play(before, until=lambda frame: frame["table"]["games"] and any(frame["view"]["score"]))

    set_live(match, False, by=None)
    assert before[0].close_code() == 4001
    set_live(match, True, by=None)

    after = site.sit_down(match)
    assert after[0].view["score"] == before[0].view["score"]
    assert after[0].view["dealer"] == before[0].view["dealer"]
    play(after)
    assert fresh(match).result.games[0] == [min(n, 7) for n in before[0].table["games"][0]]
    assert len(live_tables().records(match)) == 4


def test_a_result_from_the_desk_ends_the_match_at_the_table(site):
    match = a_match(live=True)
    players = site.sit_down(match)

    enter_result(match, WIN, by=None)

    for player in (players[0], site.sit(match, 1)):
        player.until(lambda frame: frame.get("over"))
        assert (player.table["status"], player.latest["moves"]) == ("over", [])
        assert player.move({"type": "cut", "at": 9})["error"] == "game_over"


def test_a_match_that_ended_on_paper_is_over_for_whoever_comes_later(site):
    match = a_match(live=True)
    player = site.sit(match, 0)
    player.next("view")
    assert stop(match) == Progress(match.dealer)
    assert player.close_code() == 4001
    enter_result(match, WIN, by=None)
    assert site.sit(match, 0).next("view")["over"]


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_table_says_that_it_was_walked_over_and_goes_on_once_that_is_undone(site, withdrawn):
    match = a_match(live=True)
    before = site.sit_down(match)
    play(before, until=lambda frame: any(frame["view"]["score"]))

    if withdrawn:
        absences.withdraw_team(match.teams[1], by=None)
    else:
        absences.record_no_show(match, [1], by=None)
    frame = before[0].until(lambda frame: frame.get("over"))
    assert frame["table"]["result"] == {
        "kind": "walkover",
        "games": [],
        "winner": None,
        "absent": [1],
    }
    assert match.pad_lines.count() == 1

    if withdrawn:
        absences.reinstate_team(match.teams[1], by=None)
    else:
        absences.reopen_match(match, by=None)
    assert site.sit_down(match)[0].view["score"] == before[0].view["score"]


def test_a_result_entered_at_the_wrong_table_does_not_cost_that_table_its_score(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    play(players, until=lambda frame: any(frame["view"]["score"]))
    enter_result(match, WIN, by=None)
    absences.reopen_match(match, by=None)
    assert list(pads.progress(fresh(match)).score) == players[0].view["score"]


def test_a_substitute_plays_on_in_the_same_hand_under_their_own_name(site):
    match = a_match(live=True)
    old, *others = players = site.sit_down(match)
    play(players, until=lambda frame: frame["view"]["trick"])

    absences.substitute(match.teams[0], 0, "Vroni", by=None)

    assert old.close_code() == 4003
    players = [site.sit(match, 0), *others]
    for player in players:
        player.reach(old.seq + 1)
    assert (players[0].view, others[0].table["players"][0]) == (old.view, "Vroni")
    make(players, *due(players))


def test_mended_seats_keep_the_hand_and_tell_the_others_who_sits_there_now(site):
    round_ = a_round(a_tournament(), live=[1])
    one, two = round_.matches.in_full()
    old, stays, *_ = players = site.sit_down(one)
    make(players, *due(players))

    swap_teams(round_, one.teams[0], two.teams[0], keep_scores=True, by=None)

    assert old.close_code() == 4003
    stays.reach(old.seq + 1)
    assert stays.table["teams"] == [two.teams[0].name, one.teams[1].name]
    assert site.sit(one, 0).next("view")["view"] == old.view


def test_the_dealer_can_change_until_the_first_move(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    assert not live_tables().has_begun([match.pk])
    pick_roles(match, dealer=match.scribe, scribe=match.dealer, by=None)
    assert players[0].close_code() == 4001

    players = site.sit_down(match)
    assert players[0].view["dealer"] == match.scribe
    assert live_tables().records(match) == []


def test_teams_that_were_swapped_leave_their_table_for_the_other(site):
    round_ = a_round(a_tournament(), live=[1, 2])
    one, two = round_.matches.in_full()
    moved, players = link_of(one, 0), site.sit_down(one)

    swap_teams(round_, one.teams[0], two.teams[0], by=None)

    assert [player.close_code() for player in players] == [4001] * 4
    assert site.connect(live_tables().socket_path(moved, one)).close_code() == 4003
    assert site.connect(live_tables().socket_path(moved, two)).next("view")["seq"] == 0


def test_an_operation_that_is_refused_leaves_the_table_playing(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    make(players, *due(players))
    with pytest.raises(WrongMoment, match="live move"):
        take_back_round(match.round, by=None)

    assert players[0].drain() == []
    make(players, *due(players))
    assert players[0].seq == 3


def test_a_renewed_link_takes_the_seat_from_the_old_one(site):
    match = a_match(live=True)
    old, *others = site.sit_down(match)

    renew_link(link_of(match, 0), by=None)

    assert old.close_code() == 4003
    assert old.seq == 1
    assert others[0].next("presence")["present"] == [1, 2, 3]
    players = [site.sit(match, 0), *others]
    for player in players:
        player.reach(2)
    make(players, *due(players))


def test_a_move_loses_to_a_stop_of_which_its_table_has_not_heard(deaf_site):
    match = a_match(live=True)
    cutter, cut = due(deaf_site.sit_down(match))
    stop(match)
    assert cutter.move(cut)["error"] == "stopped"
    assert cutter.close_code() == 4001
    assert not live_tables().has_begun([match.pk])


def test_a_revoked_link_cannot_move_even_before_its_table_has_heard(deaf_site):
    match = a_match(live=True)
    cutter, cut = due(deaf_site.sit_down(match))
    renew_link(link_of(match, cutter.view["seat"]), by=None)
    cutter.offer(cut)
    assert cutter.close_code() == 4003
    assert not live_tables().has_begun([match.pk])


def test_a_move_is_judged_again_after_a_change_that_does_not_touch_it(deaf_site):
    match = a_match(live=True)
    cutter, cut = due(deaf_site.sit_down(match))
    renew_link(link_of(match, match.dealer), by=None)
    assert cutter.move(cut)["seq"] == 3


@pytest.mark.parametrize("head_start", [0, 0.002, 0.005, 0.01, 0.02])
def test_of_first_moves_and_taking_the_round_back_exactly_one_happens(site, head_start):
    round_ = a_round(a_tournament(6), live=[1, 2, 3])
    cuts = [due(site.sit_down(match)) for match in round_.matches.in_full().reverse()]
    sent = []
    moving = threading.Timer(head_start, lambda: sent.extend(p.offer(cut) for p, cut in cuts))

    moving.start()
    try:
        take_back_round(round_, by=None)
    except WrongMoment:
        moving.join()
        assert all("ack" in p.answer_to(frame) for (p, _), frame in zip(cuts, sent, strict=True))
        assert Event.objects.exclude(seat=None).count() == Table.objects.open().count() == 3
    else:
        moving.join()
        assert [player.close_code() for player, _cut in cuts] == [4001] * 3
        assert not any("ack" in frame for player, _cut in cuts for frame in player.frames)
        assert not Round.objects.exists()


@pytest.mark.only_on("postgresql")
def test_a_move_waits_for_an_operation_before_it_takes_its_seq(site):
    match = a_match(live=True)
    cutter, cut = due(site.sit_down(match))
    with transaction.atomic(), connection.cursor() as cursor:
        lock(match)
        sent = cutter.offer(cut)
        for _ in range(2000):
            cursor.execute("SELECT pg_sleep(0.005), count(*) FROM pg_locks WHERE NOT granted")
            if waiting := cursor.fetchone()[1]:
                break
        assert waiting
        live_tables().stop(match)
    assert cutter.answer_to(sent)["error"] == "stopped"


def test_the_desk_asks_for_any_number_of_tables_in_three_queries(site, django_assert_num_queries):
    matches = list(a_round(a_tournament(6), live=[1, 2, 3]).matches.in_full())
    for match in matches[:2]:
        site.sit_down(match)
    ids = [match.pk for match in matches]
    with django_assert_num_queries(3):
        assert live_tables().progress(ids) == {m.pk: Progress(m.dealer) for m in matches[:2]}
        conditions = live_tables().conditions(ids)
    assert [len(conditions[pk].present) for pk in ids] == [4, 4, 0]
