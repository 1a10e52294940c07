"""Each limit in `docs/limits.md`, met through a real socket."""

import json
import socket
import sys
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from hauptschlag.server.body_limit import most_body_bytes
from hauptschlag.server.websocket import MOST_UNREAD_FRAMES
from play.sockets.phones import MOST_PAGES_OF_A_LINK
from play.table.company import MOST_ON_A_SEAT, MOST_WATCHERS
from tests.play.players import PATIENCE, due, play, seated
from tests.play.served import a_live_match, sockets
from tests.server import Server
from tournament.nesting import MOST_LEVELS

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.server]

MOST_PAGES = 5
PROGRAM = f"""
import django
from hauptschlag import cli

def setup(setup=django.setup, **options):
    setup(**options)
    from play import host
    host.MOST_PAGES_OF_A_TOURNAMENT = {MOST_PAGES}

django.setup = setup
cli.main()
"""
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("site"), program=(sys.executable, "-c", PROGRAM))
    with closing(server):
        yield server.start()


@pytest.fixture(scope="module")
def paths(site):
    return a_live_match(site, published=True)


@pytest.fixture(scope="module")
def api(site):
    token = site.run("api_token").stdout.strip()

    def call(path, body):
        status, text = ask(site, "POST", f"/api/v1{path}", body, Authorization=f"Bearer {token}")
        return status, *json.loads(text).values()

    return call


@pytest.fixture
def connect(site):
    with sockets() as connect:
        yield partial(connect, site)


def ask(site, method, path, body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", site.port, PATIENCE)) as connection:
        connection.request(method, path, body, {"Accept-Language": "en"} | headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def answer_to_a_beginning(site, path, header, sent=b""):
    """What the server says while the rest of the body is still to come."""
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as line:
        head = f"POST {path} HTTP/1.1\r\nHost: a\r\nAccept-Language: en\r\n{header}\r\n\r\n"
        line.sendall(head.encode() + sent)
        with HTTPResponse(line) as answer:
            answer.begin()
            text = answer.read().decode()
        assert line.recv(1) == b""
        return answer.status, text


def farewell(player):
    with pytest.raises(ConnectionClosed) as closed:
        player.until(lambda _frame: False)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def nested(levels):
    return '{"a":' * levels + '"[[{{\\"[["' + "}" * levels


@pytest.mark.parametrize(("path", "limit"), [("/t/a/sign-up/", "2.5"), ("/admin/login/", "40.0")])
def test_too_long_a_body_is_refused_before_any_of_it_is_sent(site, path, limit):
    length = f"Content-Length: {most_body_bytes(path) + 1}\r\nExpect: 100-continue"
    status, page = answer_to_a_beginning(site, path, length)
    assert (status, f"at most {limit}\xa0MB" in page) == (413, True)


def test_a_body_in_chunks_is_refused_as_soon_as_it_is_too_long(site):
    endless = b"ffffffff\r\n" + b"x" * (most_body_bytes("/") + 1)
    assert answer_to_a_beginning(site, "/", "Transfer-Encoding: chunked", endless)[0] == 413


def test_a_client_that_sends_it_all_before_it_reads_gets_the_answer_too(site, api):
    assert ask(site, "POST", "/", b"x" * 20_000_000, **FORM)[0] == 413
    for body in (b" " * 20_000_000, iter([b" " * 1_000_000] * 20)):
        assert api("/tournaments", body) == (
            413,
            "body_too_large",
            "A body can have 2621440 bytes.",
        )


def test_a_body_within_the_limit_arrives_whole_even_in_chunks(api):
    body = json.dumps({"slug": "voll", "name": "Voll"}).rjust(most_body_bytes("/")).encode()
    assert api("/tournaments", iter([body[:9], body[9:]]))[0] < 300


@pytest.mark.parametrize("header", ["Content-Length: " + "9" * 5000, "Cookie: " + "a" * 17_000])
def test_an_endless_header_ends_its_connection(site, header):
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as line:
        line.sendall(f"POST / HTTP/1.1\r\nHost: a\r\n{header}\r\n\r\n".encode())
        assert line.recv(100)[:12] in (b"HTTP/1.1 400", b"")


def test_the_api_refuses_deep_nesting_and_a_long_name(api):
    assert api("/tournaments", nested(MOST_LEVELS))[1] == "missing_field"
    _status, error, message = api("/tournaments", nested(MOST_LEVELS + 1))
    assert (error, "more than 32 levels" in message) == ("bad_json", True)

    assert api("/tournaments", json.dumps({"slug": "namen", "name": "Namen"}))[0] < 300
    teams = [json.dumps({"players": ["ä" * length, "Resi"]}) for length in (80, 81)]
    fitting, long = (api("/tournaments/namen/teams", team) for team in teams)
    assert (fitting[0] < 300, long[0], "80 characters" in long[2]) == (True, 422, True)


def test_the_pad_refuses_deep_nesting_and_a_long_body(site, paths):
    _ws, secret, match = paths[0].split("/")[1:]
    link = site.shell(f"print(Link.objects.get(secret={secret!r}).pk)")
    headers = {"Cookie": f"link={secret}; csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}
    for body, limit in [(nested(MOST_LEVELS + 1), "32 levels"), (" " * 32_769, "32 KiB")]:
        status, text = ask(site, "POST", f"/p/{link}/matches/{match}/pad/lines/", body, **headers)
        assert (status // 100, limit in text) == (4, True)


def test_a_frame_that_is_too_deep_or_too_long_is_told_so_and_the_table_plays_on(paths, connect):
    players = seated([connect(path) for path in paths])
    mover, move = due(players)
    too_deep = mover.move(move, extra=json.loads(nested(MOST_LEVELS)), id=None)
    assert "at most 32 levels" in too_deep["message"]
    assert mover.move(move, extra=json.loads(nested(MOST_LEVELS - 1)))["type"] == "view"

    talker = connect(paths[0])
    talker.socket.send(" " * 65_537)
    code, reason = farewell(talker)
    assert (code, "limit of 65536" in reason) == (1009, True)
    for player in players:
        player.reach(mover.seq)
    play(players, until=lambda frame: frame["view"]["trick"])


@pytest.mark.parametrize(("size", "frames"), [(1, 2000), (60_000, 300)])
def test_a_flood_from_a_page_or_a_watcher_is_told_to_wait(paths, connect, size, frames):
    for path in ("/ws/changes/1", "/ws/watch/1"):
        flooder = connect(path)
        flooder.next_frame()
        with suppress(ConnectionClosed):
            for _frame in range(frames):
                flooder.socket.send(" ")
            for _frame in range(30):
                flooder.socket.send(" " * size)
        assert farewell(flooder) == (1008, "Too many frames at once; wait for the answers.")


def test_nothing_that_follows_a_flood_is_dealt_with(paths, connect):
    flooder, other, *_rest = seated([connect(path) for path in paths])
    texts = [b" "] * (MOST_UNREAD_FRAMES + 1) + [b'{"type": "say", "phrase": "cheers"}']

    flooder.socket.socket.sendall(
        b"".join(Frame(Opcode.TEXT, text).serialize(mask=True) for text in texts)
    )

    assert flooder.close_code() == 1008
    other.until(lambda frame: frame.get("present") == [1, 2, 3])
    assert "cheers" not in str(other.frames)


def test_sockets_past_their_number_are_refused_until_one_has_left(site, paths, connect):
    secret = paths[1].split("/")[2]
    link = site.shell(f"print(Link.objects.get(secret={secret!r}).pk)")
    page = {"origin": site.url, "additional_headers": {"Cookie": f"link={secret}"}}
    for path, most, options in [
        (paths[1], MOST_ON_A_SEAT, {}),
        ("/ws/watch/1", MOST_WATCHERS, {}),
        ("/ws/changes/1", MOST_PAGES, {}),
        (f"/p/{link}/socket", MOST_PAGES_OF_A_LINK, page),
    ]:
        admitted = [connect(path, **options) for _socket in range(most)]
        for each in admitted:
            each.next_frame()
        code, reason = farewell(connect(path, **options))
        assert (code, reason.startswith("Too many sockets")) == (4029, True)
        admitted[0].socket.close()
        assert connect(path, **options).next_frame()
    assert connect(paths[2]).next("view")


def test_no_client_can_choose_how_the_sites_links_begin(site):
    status, page = ask(site, "GET", "/", **{"Daphne-Root-Path": "@other.test"})
    assert (status, "other.test" in page) == (200, False)
