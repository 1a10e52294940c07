"""Live play against the real `serve`, over real sockets."""

import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect as open_socket

from rules_engine.records import replay
from tests.play.players import Player, due, play, seated

A_LIVE_MATCH = """
    import json
    from tournament.live_tables import live_tables
    from tournament.operations import rounds, seating, teams, tournaments

    tournament = tournaments.create_tournament(Tournament(name="Probe"), by=None)
    for number in (1, 2):
        teams.add_team(tournament, [f"Sepp {number}", f"Resi {number}"], by=None)
    draft = rounds.draw_round(tournament, 1, by=None)
    seating.set_all_live(draft, True, by=None)
    rounds.publish_round(draft, by=None)
    match = Match.objects.get()
    links = [seat.player.links.get() for seat in match.seats.all()]
    print(json.dumps([live_tables().socket_path(link, match) for link in links]))
"""
WHAT_IS_STORED = """
    import json
    from tournament.live_tables import live_tables

    match = Match.objects.get()
    print(json.dumps([match.result.games, live_tables().records(match)]))
"""


@pytest.fixture
def connect(server):
    with ExitStack() as sockets:

        def connect(path, **options):
            url = f"ws://127.0.0.1:{server.port}{path}"
            socket = open_socket(url, max_queue=None, proxy=None, **options)
            return Player(sockets.enter_context(socket))

        yield connect


def test_a_match_goes_on_from_the_same_card_after_the_server_is_killed(server, connect):
    paths = json.loads(server.shell(A_LIVE_MATCH))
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
    games, records = json.loads(server.shell(WHAT_IS_STORED))
    scores = [replay(record)["score"] for record in records]
    assert scores == players[0].table["games"]
    assert games == [[min(points, 15) for points in score] for score in scores]
    assert len(games) == 3
    assert players[0].seq == sum(len(record["events"]) for record in records)


def test_sockets_follow_what_a_command_does_in_another_process(server, connect):
    paths = json.loads(server.shell(A_LIVE_MATCH))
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
    players = seated([connect(path) for path in json.loads(server.shell(A_LIVE_MATCH))])
    mover, move = due(players)
    for frame in (b"", b"\xff", "", "[" * 60_000, "9" * 60_000):
        mover.socket.send(frame)
        assert mover.next("refused")["error"] == "malformed"
    assert mover.move(move, id="\ud800")["error"] == "malformed"
    assert mover.move(move, id="Brezn 🥨")["ack"] == "Brezn 🥨"
