"""The move clock, the stand-in, and pauses: one absent player never holds up a match."""

import pytest

from play.frames import Move, Refused
from play.models import Event
from play.storage import writer
from rules_engine.records import replay
from tests.builders import a_match, fresh, refused
from tests.play.players import due, make, play, seated
from tests.play.process import broken
from tournament.bots import Bot
from tournament.live_tables import live_tables
from tournament.operations import live
from tournament.operations.tournaments import change_settings

pytestmark = pytest.mark.usefixtures("same_chance", "hands")

MINUTE = {"ms": 60_000, "of": 60_000}


def history(match):
    return [str(entry) for entry in match.tournament.history.all()]


def name(match, seat):
    return match.seats.get(number=seat).player.name


def wait_out(hands, players, seconds=60):
    seq = players[0].seq
    hands.turn(seconds)
    for player in players:
        player.reach(seq + 1)


def play_until_due(players, seat):
    play(players, until=lambda frame: frame["view"]["due"] == [seat])


def test_the_bot_makes_a_move_whose_time_has_run_out_and_the_record_says_so(site, hands):
    players = site.sit_down(a_match(live=True))
    cutter = players[0].view["cutter"]
    assert players[0].table["clock"] == MINUTE

    hands.turn(59)
    assert players[0].ask("sync")[-1]["table"]["clock"] == {"ms": 1000, "of": 60_000}
    wait_out(hands, players, 1)

    assert players[0].table["last_move"] == {"seat": cutter, "type": "cut", "by": "clock"}
    assert players[0].table["clock"] == MINUTE
    assert Event.objects.get(seq=2).content["by"] == "clock"


def test_every_move_has_the_whole_time_also_for_whoever_took_the_trick(site, hands):
    players = site.sit_down(a_match(live=True))
    while players[0].view["hand"] < 4:
        hands.turn(40)
        make(players, *due(players))
        assert players[0].table["clock"] == MINUTE
    assert not Event.objects.filter(content__by="clock").exists()


def test_a_new_clock_of_the_organizers_holds_at_once(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    match.tournament.move_seconds = 90
    change_settings(match.tournament, by=None)
    players[0].until_table(clock={"ms": 90_000, "of": 90_000})


def test_after_two_time_outs_a_bot_keeps_the_seat_and_the_desk_is_told(site, hands):
    match = a_match(live=True, games=1, rules={"target": 7})
    gone, *others = site.sit_down(match)
    gone.socket.close()
    for bots in (None, "plain"):
        play_until_due(others, 0)
        wait_out(hands, others)
        assert others[0].table["bots"] == [bots, None, None, None]
    assert history(match)[0] == f"A bot plays for {name(match, 0)}."
    assert live_tables().conditions([match.pk])[match.pk].bots == {0: Bot.PLAIN}

    play(others)

    (record,) = live_tables().records(match)
    assert [replay(record)["score"]] == others[0].table["games"]
    its_moves = [event for event in record["events"] if event.get("seat") == 0]
    assert [event["by"] for event in its_moves[:3]] == ["clock", "clock", "bot"]
    assert not {"raise", "accept", "fold"} & {event["type"] for event in its_moves}
    assert fresh(match).result.counts


def test_time_outs_with_a_move_between_them_seat_no_bot(site, hands):
    players = site.sit_down(a_match(live=True))
    for _ in range(2):
        play_until_due(players, 0)
        wait_out(hands, players)
        play_until_due(players, 0)
        make(players, *due(players))
    assert players[0].table["bots"] == [None] * 4


def test_a_deadline_that_passes_while_the_database_is_down_costs_no_move(site, hands, monkeypatch):
    players = site.sit_down(a_match(live=True))
    seq = players[0].seq
    monkeypatch.setattr("play.storage.journal.read_events", broken)

    hands.turn(60)

    view = players[0].next("view")
    assert (view["seq"], view["table"]["clock"]["ms"]) == (seq, 60_000)


def test_whoever_is_back_from_a_bot_has_two_time_outs_again(site, hands, same_chance):
    match = a_match(live=True)
    players = site.sit_down(match)
    for _ in range(2):
        play_until_due(players, 0)
        wait_out(hands, players)
        assert players[0].table["bots"] == [None] * 4
        live.pause_table(match, True, by=None)
        live.seat_bot(match, 0, Bot.PLAIN, by=None)
        live.seat_bot(match, 0, None, by=None)
        live.pause_table(match, False, by=None)
        for player in players:
            player.reach(player.seq + 4)


def test_a_player_has_the_seat_back_by_asking_or_by_coming(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    seat = players[0].view["dealer"]

    live.seat_bot(match, seat, Bot.PLAIN, by=None)
    players[seat].next("view")
    assert players[seat].move({"type": "raise"})["error"] == "bot_has_seat"
    assert players[seat].ask("back")[-1]["table"]["bots"] == [None] * 4

    players[seat].socket.close()
    live.seat_bot(match, seat, Bot.PLAIN, by=None)
    players[seat - 1].reach(4)
    assert site.sit(match, seat).next("view")["table"]["bots"] == [None] * 4
    assert history(match)[0] == f"{name(match, seat)} has the seat back."


def test_a_bots_move_that_waited_behind_the_players_return_is_not_made(site):
    match = a_match(live=True)
    cutter, cut = due(site.sit_down(match))
    (table,) = site.host.tables.values()
    live.pause_table(match, True, by=None)
    live.seat_bot(match, cutter.view["seat"], Bot.PLAIN, by=None)
    cutter.reach(3)
    chosen = Move("", cutter.seq, cut, by="bot")
    cutter.ask("back")
    live.pause_table(match, False, by=None)
    cutter.until_table(pause=None)

    with pytest.raises(Refused, match="moved on"):
        site.run(table.play(cutter.view["seat"], chosen))


def test_a_stand_in_answers_a_raise_only_once_its_partner_has_gone_too(site):
    match = a_match(live=True)
    players = site.sit_down(match)
    play(players, until=lambda frame: frame["view"]["phase"] == "play")
    raiser = players[0].view["forehand"]
    stand_in, partner = (raiser + 1) % 4, (raiser + 3) % 4
    make(players, players[raiser], {"type": "raise"})
    live.seat_bot(match, stand_in, Bot.PLAIN, by=None)
    players[raiser].next("view")
    assert players[raiser].drain() == []

    players[partner].socket.close()

    last_move = players[raiser].next("view")["table"]["last_move"]
    assert (last_move["seat"], last_move["by"]) == (stand_in, "bot")


def test_a_match_begins_without_a_player_for_whom_the_desk_seats_a_bot(site):
    match = a_match(live=True, games=1, rules={"target": 7})
    players = [site.sit(match, seat) for seat in (0, 1, 2)]
    live.seat_bot(match, 3, Bot.STRONG, by=None)
    play(seated(players))
    assert fresh(match).result.counts


def test_bots_do_not_play_on_by_themselves(site, hands):
    match = a_match(live=True, team_size=1)
    player = site.sit(match, 0)
    player.next("view")
    for seat in (0, 1):
        live.seat_bot(match, seat, Bot.PLAIN, by=None)
    player.until_table(status="playing", bots=["plain", "plain"])
    hands.turn(600)
    assert (player.drain(), player.table["clock"], player.table["last_move"]) == ([], None, None)


def test_the_time_in_which_nobody_could_be_at_the_table_is_given_back(site, hands):
    match = a_match(live=True)
    watcher = site.watch(match)
    for player in site.sit_down(match):
        player.socket.close()
    watcher.until_table(status="playing", clock=None)
    hands.turn(3600)

    frame = site.sit(match, 0).next("view")
    assert (frame["seq"], frame["table"]["clock"]) == (1, MINUTE)


def test_a_machine_that_has_slept_gives_the_time_back(site, hands):
    match = a_match(live=True)
    players = site.sit_down(match)
    hands.turn(59.5)
    players[0].drain()
    hands.now += 3600
    frame = players[0].next("view")
    assert (frame["seq"], frame["table"]["clock"]) == (1, MINUTE)


def test_the_time_in_which_the_database_was_down_is_given_back(site, hands, monkeypatch):
    monkeypatch.setattr("play.table.keeper.RETRY_SECONDS", 0)
    players = site.sit_down(a_match(live=True))
    monkeypatch.setattr(writer, "commit", broken)
    hands.turn(60)
    frame = players[0].next("view")
    assert (frame["seq"], frame["table"]["clock"]) == (1, MINUTE)


def test_a_team_has_one_pause_in_a_game_which_ends_by_itself(site, hands):
    players = site.sit_down(a_match(live=True))
    cutter, cut = due(players)
    hands.turn(50)
    players[0].ask("pause")
    paused = cutter.until_table(pause={"side": 0})
    assert (paused["moves"], paused["table"]["clock"]["ms"]) == ([], 120_000)
    assert cutter.move(cut)["error"] == "paused"
    assert players[1].ask("resume")[-1]["error"] == "not_now"

    wait_out(hands, players, 120)

    assert (cutter.table["pause"], cutter.table["clock"]) == (None, MINUTE)
    assert ["pause" in player.table["may"] for player in players] == [False, True, False, True]
    players[1].ask("pause")
    assert players[3].ask("resume")[-1]["table"]["pause"] is None


def test_the_desks_pause_lasts_until_the_desk_ends_it(site, hands):
    match = a_match(live=True)
    players = site.sit_down(match)
    live.pause_table(match, True, by=None)
    players[0].until_table(pause={"side": None}, clock=None)
    hands.turn(3600)
    assert players[0].ask("resume")[-1]["error"] == "not_now"
    assert live_tables().conditions([match.pk])[match.pk].paused

    live.pause_table(match, False, by=None)

    players[0].until_table(pause=None, clock=MINUTE, last_move=None)
    assert history(match)[:2] == ["Table goes on.", "Table paused."]


def test_the_desk_is_told_what_it_cannot_do_at_a_table(site):
    match = a_match(live=True)
    with refused("no_such_seat"):
        live.seat_bot(match, 4, Bot.PLAIN, by=None)
    with refused("no_such_bot"):
        live.seat_bot(match, 0, Bot.QUICK, by=None)
    with refused("not_live"):
        live.pause_table(match.round.matches.get(table=2), True, by=None)


def test_a_clock_that_runs_out_does_not_read_its_whole_table_again(site, hands, monkeypatch):
    players = site.sit_down(a_match(live=True))
    monkeypatch.setattr("play.storage.journal.read_table", broken)
    wait_out(hands, players)
    assert players[0].table["last_move"]["by"] == "clock"
