"""Live play against the real `serve`, over real sockets."""

import socket
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed

from rules_engine.records import replay
from tests.play.players import due, play, seated
from tests.play.served import a_live_match, sockets, what_is_stored


@pytest.fixture
def connect(server):
    with sockets() as connect:
        yield partial(connect, server)


def test_a_match_goes_on_from_the_same_card_after_the_server_is_killed(server, connect):
    paths = a_live_match(server)
    players = seated([connect(path) for path in paths])
    play(players, until=lambda frame: frame["view"]["hand"] > 1 and frame["view"]["trick"])
    mover, move = due(players)
    sent = mover.offer(move)
    seq = mover.answer_to(sent)["seq"]
    for player in players:
        player.reach(seq)
    before = [(player.seq, player.view, player.latest["moves"]) for player in players]

    server.restart(kill=True)
    players = seated([connect(path) for path in paths])
    assert [(player.seq, player.view, player.latest["moves"]) for player in players] == before
    mover = players[mover.view["seat"]]
    mover.send(sent)
    assert mover.answer_to(sent) == mover.latest
    assert mover.seq == seq

    play(players)
    games, records = what_is_stored(server)
    scores = [replay(record)["score"] for record in records]
    assert scores == players[0].table["games"]
    assert games == [[min(points, 15) for points in score] for score in scores]
    assert len(games) == 3
    assert players[0].seq == sum(len(record["events"]) for record in records)


def test_sockets_follow_what_a_command_does_in_another_process(server, connect):
    paths = a_live_match(server)
    page = connect("/ws/changes/1")
    version = page.next("version")["version"]
    players = seated([connect(path, origin=server.url) for path in paths])

    server.shell("""
        from tournament.operations.rounds import take_back_round
        take_back_round(Round.objects.get(), by=None)
    """)

    assert [player.close_code() for player in players] == [4001] * 4
    assert players[0].table["status"] == "stopped"
    assert page.until(lambda frame: frame["version"] > version)["version"] == version + 1
    assert connect(paths[0]).close_code() == 4003


def test_no_frame_that_the_server_takes_disturbs_a_table(server, connect):
    players = seated([connect(path) for path in a_live_match(server)])
    mover, move = due(players)
    for frame in (b"", b"\xff", "", "[" * 60_000, "9" * 60_000):
        mover.socket.send(frame)
        assert mover.next("refused")["error"] == "malformed"
    assert mover.move(move, id="\ud800")["error"] == "malformed"
    assert mover.move(move, id="Brezn 🥨")["ack"] == "Brezn 🥨"


def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(server, connect):
    paths = a_live_match(server, games=9)
    players = seated([connect(path) for path in paths])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    connect(paths[0], sock=narrow, max_queue=1, close_timeout=0)
    players[1].until(lambda frame: frame.get("doubled") == [0])

    play(players, until=lambda frame: frame["over"] or frame["table"]["doubled"] == [])

    assert not players[0].latest["over"]
    play(players, until=lambda frame: frame["view"]["last_hand"] and frame["view"]["trick"])


def test_a_second_process_with_no_redis_is_refused(server):
    second = server.run("serve", "--port", "0", check=False)
    assert second.returncode == 1
    assert "Another Hauptschlag is serving" in second.stderr
    assert "REDIS_URL" in second.stderr


def test_a_watcher_who_floods_the_table_is_dropped(server, connect):
    paths = a_live_match(server)
    players = seated([connect(path) for path in paths])
    watcher = connect(f"/ws/watch/{paths[0].rpartition('/')[2]}")

    def flood():
        for _frame in range(2000):
            watcher.send({"type": "sync"})
        watcher.until(lambda _frame: False)

    with pytest.raises(ConnectionClosed):
        flood()
    assert len(watcher.frames) < 1000
    play(players, until=lambda frame: frame["view"]["trick"])


def test_a_phone_can_ask_whether_the_site_is_back(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("HEAD", "/probe")
        assert connection.getresponse().status == 204
