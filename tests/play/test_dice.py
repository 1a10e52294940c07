"""Letter dice at the same table, consumer and writer as Watten."""

import json
import threading
from string import ascii_uppercase

import pytest

from play.models import Event
from rules_engine.dice.faces import DICE_FACES
from rules_engine.dice.figure import Figure
from rules_engine.records import replay
from tests.builders import a_match, fresh
from tests.play.dice import a_good_figure, a_row, roll, win_round
from tests.play.players import PATIENCE, make, seated
from tournament import words
from tournament.bots import Bot
from tournament.live_tables import live_tables
from tournament.operations import absences, live
from tournament.operations.rounds import call_time
from tournament.operations.seating import set_live
from tournament.operations.tournaments import change_settings

pytestmark = pytest.mark.usefixtures("same_chance", "hands")

PASS = {"type": "pass"}


@pytest.fixture(autouse=True)
def _kind_dice(monkeypatch):
    """Every roll has a figure. Only the last die tells the players apart."""
    monkeypatch.setitem(DICE_FACES, "de", (*"TRGAENS", ascii_uppercase))


def a_table(players=3, **tournament):
    return a_match(live=True, game="dice", teams=players, **tournament)


def test_no_frame_holds_a_roll_before_the_countdown_ends_and_none_another_players(site, hands):
    match = a_table()
    players, watcher = site.sit_down(match), site.watch(match)
    assert watcher.next("view")["table"]["clock"] == {"ms": 6000, "of": 6000}
    hands.turn(5.9)
    assert [player.ask("sync")[-1]["view"]["faces"] for player in players] == [""] * 3
    assert not Event.objects.filter(control="").exists()

    roll(hands, [*players, watcher])

    rolled = Event.objects.get(control="").content["faces"]
    for seat, player in enumerate([*players, watcher]):
        seen = [other for other, faces in enumerate(rolled) if faces in json.dumps(player.frames)]
        assert seen == ([] if player is watcher else [seat])
    assert watcher.table["clock"] == {"ms": 120_000, "of": 120_000}


def test_three_good_figures_take_the_table_from_one_with_as_many_rounds(site, hands):
    match = a_table()
    players = site.sit_down(match)
    for seat in (0, 0, 1, 0, 0, 2, 2, 2):
        win_round(hands, players, seat)

    result = fresh(match).result
    assert (result.games, result.winner, result.counts) == ([[4, 1, 3]], 2, True)
    assert (players[0].table["winner"], players[0].table["result"]["winner"]) == (2, 2)
    (record,) = live_tables().records(match)
    assert replay(record)["winner"] == 2


def test_of_throws_at_the_same_moment_one_counts_and_the_others_see_whose(site, hands):
    players = site.sit_down(a_table(4))
    roll(hands, players)
    release = threading.Event()
    site.loop.call_soon_threadsafe(release.wait, PATIENCE)
    sent = [player.offer(a_row()) for player in players]
    release.set()

    answers = [player.answer_to(frame) for player, frame in zip(players, sent, strict=True)]
    (first,) = (seat for seat, answer in enumerate(answers) if "ack" in answer)
    assert Event.objects.filter(content__type="throw").count() == 1
    assert [player.view["thrower"] for player in players] == [first] * 4
    assert all(f"seat {first} threw first" in each["message"] for each in answers if "id" in each)


@pytest.mark.parametrize("tiles", [1000, "far out"])
def test_a_throw_that_is_no_figure_is_refused_and_the_round_goes_on(site, hands, tiles):
    players = site.sit_down(a_table())
    roll(hands, players)
    throw = a_row(gap=200)
    if tiles == 1000:
        throw["tiles"] = [{"die": x % 8, "x": x, "y": 0} for x in range(1000)]
    assert players[0].move(throw)["error"] == "bad_figure"
    assert players[1].drain() == []
    assert players[0].move(a_good_figure(players[0]))["view"]["score"] == [1, 0, 0]


def test_the_round_clock_passes_for_all_and_each_may_see_what_could_have_been_laid(site, hands):
    players = site.sit_down(a_table())
    roll(hands, players)
    assert players[0].ask("hint")[-1]["error"] == "not_now"
    assert players[0].ask("pause")[-1]["error"] == "not_now"
    hands.turn(100)
    make(players, players[1], PASS)
    assert players[0].table["clock"]["ms"] == 20_000

    hands.turn(20)

    players[0].until_phase("roll")
    assert players[0].view["last_round"]["outcome"] == "passed"
    players[0].send({"type": "hint"})
    tiles = players[0].next("hint")["move"]["tiles"]
    figure = Figure.lay(tiles, players[0].view["last_faces"])
    assert figure.is_joined
    assert all(words.is_known(word, "de") for word in figure.words)


def test_silence_rejects_a_word_and_a_mistake_sends_the_trophy_back(site, hands):
    match = a_table()
    players = site.sit_down(match)
    win_round(hands, players, 0)
    assert live_tables().progress([match.pk])[match.pk].trophy == {"seat": 0, "side": "silver"}
    roll(hands, players)
    make(players, players[0], a_row())
    assert players[0].table["clock"] == {"ms": 30_000, "of": 30_000}

    hands.turn(30)

    players[0].until_phase("roll")
    assert players[0].view["last_round"]["outcome"] == "mistake"
    assert live_tables().progress([match.pk])[match.pk].trophy is None


def test_a_word_that_the_organizer_adds_during_the_round_needs_no_vote(site, hands):
    match = a_table()
    players = site.sit_down(match)
    roll(hands, players)
    match.tournament.extra_words = ["TRGAENS"]
    change_settings(match.tournament, by=None)
    assert players[0].move(a_row())["view"]["score"] == [1, 0, 0]


def test_only_a_player_who_is_gone_loses_the_seat_by_finding_nothing(site, hands):
    *players, gone = site.sit_down(a_table())
    gone.socket.close()
    for _ in range(2):
        roll(hands, players)
        hands.turn(120)
    assert players[0].until_table(bots=[None, None, "plain"])

    roll(hands, players)
    for player in players:
        player.move(PASS)
    players[0].until_phase("roll")
    assert players[0].view["round"] == 4


@pytest.mark.parametrize(
    ("bot", "earliest", "latest"), [(Bot.QUICK, 15, 30), (Bot.STEADY, 35, 60), (Bot.SLOW, 60, 100)]
)
def test_a_bot_throws_at_its_own_speed(site, hands, bot, earliest, latest):
    match = a_table(2)
    live.seat_bot(match, 1, bot, by=None)
    (player,) = seated([site.sit(match, 0)])
    roll(hands, [player])
    rolled_at = hands.now
    hands.turn(earliest - 0.1)
    assert player.drain() == []
    hands.turn(latest - earliest + 0.1)
    player.until_phase("roll")
    assert player.view["score"] == [0, 1]
    assert Event.objects.get(content__type="throw").at == pytest.approx(rolled_at + latest)


def test_a_bot_rejects_an_unknown_word_and_hurries_once_the_player_has_passed(site, hands):
    match = a_table(2)
    live.seat_bot(match, 1, Bot.SLOW, by=None)
    (player,) = seated([site.sit(match, 0)])
    roll(hands, [player])
    player.move(a_row())
    player.until_phase("roll")
    assert player.view["last_round"]["outcome"] == "mistake"
    assert "hint" in player.table["may"]

    roll(hands, [player])
    player.move(PASS)
    hands.turn(4)
    player.until_phase("roll")
    assert player.view["score"] == [0, 1]


def test_called_time_ends_a_table_once_someone_leads(site, hands):
    match = a_table()
    players = site.sit_down(match)
    roll(hands, players)
    call_time(match.round, True, by=None)
    make(players, players[0], a_row(gap=2))
    assert not players[0].latest["over"]

    win_round(hands, players, 1)

    result = fresh(match).result
    assert (result.kind, result.games, result.winner) == ("time_called", [[0, 1, 0]], 1)


def test_a_table_plays_on_without_a_player_who_left_in_the_lead(site, hands):
    match = a_table()
    players = site.sit_down(match)
    for seat in (0, 0, 1):
        win_round(hands, players, seat)
    absences.record_no_show(match, [0], by=None)
    players[1].until_table(bots=["plain", None, None])

    call_time(match.round, True, by=None)

    result = fresh(match).result
    assert (result.games, result.winner, result.absent) == ([[2, 1, 0]], 1, [0])


def test_the_trophy_goes_to_paper_and_back(site, hands):
    match = a_table()
    players = site.sit_down(match)
    for seat in (1, 2, 2):
        win_round(hands, players, seat)
    set_live(match, False, by=None)
    set_live(match, True, by=None)

    players = site.sit_down(fresh(match))
    assert players[0].view["trophy"] == {"seat": 2, "side": "gold"}
    win_round(hands, players, 2)

    assert (fresh(match).result.games, fresh(match).result.winner) == ([[0, 1, 3]], 2)
    assert [replay(record)["winner"] for record in live_tables().records(match)] == [None, 2]
