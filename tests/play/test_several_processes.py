"""Two real servers on one PostgreSQL and one Redis, all of which the tests may kill."""

import json
import time
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psycopg
import pytest

from checks import postgresql, redis
from rules_engine.records import replay
from tests.play.players import PATIENCE, due, make, play, seated
from tests.play.served import a_live_match, sockets, what_is_stored
from tests.server import Server

pytestmark = [pytest.mark.only_on("postgresql"), pytest.mark.database, pytest.mark.server]

SHORT = {"games": 1, "rules": {"target": 7}}


@pytest.fixture(scope="module")
def database():
    with postgresql.running(postgresql.find_programs()) as server:
        yield server


@pytest.fixture(scope="module")
def broker():
    if not (program := redis.find_program()):
        pytest.skip("No Redis: install its server (apt install redis-server, brew install redis).")
    with redis.running(program) as server:
        yield server


@pytest.fixture(scope="module")
def both(database, broker, tmp_path_factory):
    def new_server():
        server = Server(tmp_path_factory.mktemp("site"), database_url=database.url)
        server.env |= {"REDIS_URL": broker.url, "HAUPTSCHLAG_SECRET_KEY": "one for both"}
        return closing(server)

    with new_server() as one, new_server() as other:
        yield one.start(), other.start()


@pytest.fixture
def connect():
    with sockets() as connect:
        yield connect


@pytest.fixture
def sit_down(both, connect):
    """Partners sit at different processes, and so do neighbours 1 and 2."""

    def sit_down(paths):
        order = both[0], both[0], both[1], both[1]
        return seated([connect(server, path) for server, path in zip(order, paths, strict=True)])

    return sit_down


def fetch(server, path, **options):
    try:
        with build_opener(ProxyHandler({})).open(Request(server.url + path, **options)) as answer:
            return answer.status, answer.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def eventually(question, wanted):
    deadline = time.monotonic() + 2 * PATIENCE
    while (answer := question()) != wanted and time.monotonic() < deadline:
        time.sleep(0.1)
    assert answer == wanted


def in_mid_trick(frame):
    return frame["view"]["trick"]


def match_id(paths):
    return int(paths[0].rpartition("/")[2])


def assert_whole(server, database, players):
    """Every acknowledged move is stored once, and the records replay to the score shown."""
    acknowledged = [f["ack"] for player in players for f in player.frames if "ack" in f]
    with psycopg.connect(database.url) as connection:
        rows = connection.execute(
            "SELECT move_id FROM play_event WHERE move_id = ANY(%s)", [acknowledged]
        )
        assert sorted(move_id for (move_id,) in rows) == sorted(set(acknowledged))
    _games, records = what_is_stored(server)
    assert [replay(record)["score"] for record in records] == players[-1].table["games"]


def test_a_match_with_its_talk_is_played_across_both_processes(both, database, sit_down):
    players = sit_down(a_live_match(both[0], **SHORT))
    assert players[0].table["present"] == [0, 1, 2, 3]
    play(players, until=in_mid_trick)

    players[0].send({"type": "signal", "signal": "max"})
    players[0].send({"type": "say", "phrase": "cheers"})
    assert players[2].next("signal") == {"type": "signal", "seat": 0, "signal": "max"}
    assert players[3].next("said")["phrase"] == "cheers"
    assert not [frame for frame in players[3].frames if frame["type"] == "signal"]

    play(players)
    assert_whole(both[1], database, players)


def test_screens_on_one_follow_a_result_entered_on_the_other(both, connect):
    one, other = both
    paths = a_live_match(one, games=1)
    watcher = connect(other, f"/ws/watch/{match_id(paths)}")
    tournament = one.shell("print(Tournament.objects.latest('pk').pk)")
    page = connect(other, f"/ws/changes/{tournament}")
    before = page.next("version")["version"]
    headers = {"Authorization": f"Bearer {one.run('api_token').stdout.strip()}"}
    headers["Content-Type"] = "application/json"

    body = json.dumps({"games": [[15, 8]]}).encode()
    path = f"/api/v1/matches/{match_id(paths)}/result"
    assert fetch(one, path, data=body, method="PUT", headers=headers)[0] == 200

    assert page.until(lambda frame: frame["version"] > before)
    assert watcher.until_table(status="over")["table"]["result"]["games"] == [[15, 8]]


def test_a_browser_takes_its_seat_over_from_one_at_the_other_process(both, connect):
    paths = a_live_match(both[0])
    phone, opponent = connect(both[0], f"{paths[0]}?device=phone"), connect(both[1], paths[1])
    eventually(lambda: opponent.ask("sync")[-1]["table"]["present"], [0, 1])
    assert connect(both[1], f"{paths[0]}?device=tablet").close_code() == 4002

    connect(both[1], f"{paths[0]}?device=tablet&take=1").next("view")

    assert phone.close_code() == 4002
    eventually(lambda: opponent.ask("sync")[-1]["table"]["doubled"], [])


def test_players_of_a_killed_process_go_on_at_the_other(both, database, connect, sit_down):
    paths = a_live_match(both[0], **SHORT)
    before = sit_down(paths)
    play(before, until=lambda frame: in_mid_trick(frame) and frame["view"]["due"][0] < 2)
    mover, move = due(before)
    unanswered = mover.offer(move)

    both[0].stop(kill=True)
    try:
        before[3].until(lambda frame: frame.get("present") == [2, 3])
        players = [*seated([connect(both[1], path) for path in paths[:2]]), *before[2:]]
        mover = players[mover.view["seat"]]
        mover.send(unanswered)
        answer = mover.answer_to(unanswered)
        assert answer["ack"] == unanswered["id"]
        for player in players:
            player.reach(answer["seq"])
        play(players)
        assert_whole(both[1], database, [*before[:2], *players])
    finally:
        both[0].start()


def test_clocks_and_bots_fire_once_whichever_process_dies(both, database, connect):
    paths = a_live_match(both[0], move_seconds=10)
    both[0].shell("""
        from tournament.bots import Bot
        from tournament.operations import live
        for seat in (2, 3):
            live.seat_bot(Match.objects.latest("pk"), seat, Bot.PLAIN, by=None)
    """)
    leading = connect(both[0], paths[0])
    leading.next("view")
    players = seated([leading, connect(both[1], paths[1])])

    def timed_out(frame):
        return (frame.get("table", {}).get("last_move") or {}).get("by") == "clock"

    def clock_moves():
        with psycopg.connect(database.url) as connection:
            query = "SELECT count(*) FROM play_event WHERE content->>'by' = 'clock'"
            return connection.execute(query).fetchone()[0]

    play(players, until=lambda frame: in_mid_trick(frame) and frame["view"]["due"][0] < 2)
    players[0].until(timed_out)
    assert clock_moves() == 1
    both[0].stop(kill=True)
    try:
        eventually(clock_moves, 2)
        players[1].drain()
        seqs = [frame["seq"] for frame in players[1].frames if frame["type"] == "view"]
        assert seqs == sorted(seqs)
        assert clock_moves() == 2
    finally:
        both[0].start()


def test_play_outlasts_a_restart_of_redis(both, database, broker, sit_down):
    players = sit_down(a_live_match(both[0], **SHORT))
    play(players, until=in_mid_trick)

    broker.kill()
    try:
        make(players, *due(players))
        make(players, *due(players))
        assert fetch(both[0], "/health") == (503, "redis: no answer\n")
    finally:
        broker.start()

    def is_heard():
        players[0].ask("say", phrase="hello")
        return any(frame["type"] == "said" for frame in players[2].drain())

    eventually(is_heard, True)
    play(players)
    assert_whole(both[0], database, players)


def test_play_outlasts_a_crash_of_postgresql(both, database, sit_down):
    players = sit_down(a_live_match(both[0], **SHORT))
    play(players, until=in_mid_trick)
    mover, move = due(players)

    database.kill()
    try:
        sent = mover.offer(move)
        assert fetch(both[1], "/health") == (503, "database: no answer\n")
        assert all(frame.get("ack") != sent["id"] for frame in mover.frames)
    finally:
        database.start()

    while (answer := mover.answer_to(sent))["type"] == "refused":
        assert answer["error"] == "unavailable"
        mover.send(sent)
    for player in players:
        player.reach(answer["seq"])
    play(players)
    assert_whole(both[1], database, players)
    for server in both:
        eventually(lambda server=server: fetch(server, "/health"), (200, "ok\n"))


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ({"REDIS_URL": ""}, "without Redis the two could not hear each other"),
        ({"HAUPTSCHLAG_SECRET_KEY": "another"}, "with a different secret key"),
        ({"REDIS_URL": "unix:///no/such/socket"}, "Cannot use Redis"),
    ],
)
def test_a_process_that_could_not_join_the_others_is_refused(both, monkeypatch, setting, reason):
    monkeypatch.setattr(both[0], "env", both[0].env | setting)
    refused = both[0].run("serve", "--port", "0", check=False)
    assert (refused.returncode, reason in refused.stderr) == (1, True), refused.stderr


def test_a_process_on_another_redis_is_refused(both, monkeypatch):
    with redis.running(redis.find_program()) as other:
        monkeypatch.setattr(both[0], "env", both[0].env | {"REDIS_URL": other.url})
        assert "not to be heard" in both[0].run("serve", "--port", "0", check=False).stderr
