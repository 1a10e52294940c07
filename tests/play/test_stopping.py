"""SIGTERM in the middle of a match."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pytest
from websockets.exceptions import WebSocketException

from rules_engine.records import replay
from tests.play.players import due, play, seated
from tests.play.served import a_live_match, sockets, what_is_stored

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals.")

SERVICE_RESTART = 1012


def keep_dialing(server, path):
    process = server.process
    while process.poll() is None:
        with suppress(OSError, WebSocketException), sockets() as connect:
            connect(server, path).next_frame()


def test_the_site_ends_cleanly_while_clients_reconnect_and_the_match_goes_on_after(server):
    paths = a_live_match(server, games=1, rules={"target": 7})
    with sockets() as connect, ThreadPoolExecutor() as phones:
        sit = partial(connect, server)
        players = seated([sit(path) for path in paths])
        play(players, until=lambda frame: frame["view"]["trick"])
        dialing = [phones.submit(keep_dialing, server, "/ws/changes/1") for _phone in range(2)]
        mover, move = due(players)
        on_its_way = mover.offer(move)

        assert server.stop() == 0
        assert [player.close_code() for player in players] == [SERVICE_RESTART] * 4
        assert [each.exception() for each in dialing] == [None, None]
        assert server.log.endswith("Stopped.\n")
        assert "WARNING" not in server.log
        assert "ERROR" not in server.log

        server.start()
        players = seated([sit(path) for path in paths])
        mover = players[mover.view["seat"]]
        mover.send(on_its_way)
        seq = mover.answer_to(on_its_way)["seq"]
        assert mover.latest["ack"] == on_its_way["id"]
        for player in players:
            player.reach(seq)
        play(players)

    _games, records = what_is_stored(server)
    assert [replay(record)["score"] for record in records] == players[0].table["games"]
