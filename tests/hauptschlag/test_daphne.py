"""Where the site needs Daphne and Twisted to behave otherwise than they would."""

import socket
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest

pytestmark = pytest.mark.only_on("sqlite")

DOWNLOAD_BYTES = 40 * 2**20
PING = 0x89
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# Our server, with little patience, around a small application.
HASTY = f"""
import asyncio, sys
from hauptschlag.server import daphne as server

async def application(scope, receive, send):
    await receive()
    if scope["type"] == "websocket":
        await send({{"type": "websocket.accept"}})
        await receive()
        return
    await send({{"type": "http.response.start", "status": 200}})
    await send({{"type": "http.response.body", "body": b"begun", "more_body": True}})
    while scope["path"] == "/endless" or (scope["path"] == "/slow" and not reactor._stopped):
        await asyncio.sleep(0.1)
    size = {DOWNLOAD_BYTES} if scope["path"] == "/download" else 1
    await send({{"type": "http.response.body", "body": b"." * size}})

def ready(port):
    print(f"http://127.0.0.1:{{port}}/", flush=True)
    if "fault" in sys.argv:
        reactor.callLater(0, lambda: 1 / 0)
        reactor.callLater(0.1, reactor.stop)

def check_timeouts(self):
    for protocol in list(self.connections):
        protocol.check_timeouts()
    reactor.callLater(0.1, check_timeouts, self)

reactor = server.reactor
server._Server.timeout_checker = check_timeouts
server.PING_AFTER_SECONDS, server.PONG_WITHIN_SECONDS = 0, 2
server.IDLE_SECONDS, server.Connection.abortTimeout, server.FINISH_SECONDS = 1, 0, 2
server.serve(application, "127.0.0.1", 0, ready)
"""


@pytest.fixture
def hasty(new_site):
    new_site.program = (sys.executable, "-c", HASTY)
    return new_site


@contextmanager
def begin(site, path, method="GET", **options):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=30)) as connection:
        connection.request(method, path, **options)
        yield connection.getresponse()


def test_a_silent_socket_is_pinged_once_and_has_its_whole_time_to_answer(hasty):
    with socket.create_connection(("127.0.0.1", hasty.start().port), 30) as line:
        line.sendall(HANDSHAKE)
        heard = b""
        with suppress(ConnectionResetError):
            while more := line.recv(4096):
                heard += more
    frames = heard.partition(b"\r\n\r\n")[2]
    assert (frames[0], len(frames)) == (PING, 2 + frames[1])


def test_a_slow_download_is_not_taken_for_an_idle_connection(hasty):
    with begin(hasty.start(), "/download") as answer:
        size = 0
        while part := answer.read(2**20):
            size += len(part)
            time.sleep(0.05)
    assert size == len("begun") + DOWNLOAD_BYTES


def test_a_form_is_left_for_django_to_parse(hasty):
    unreadable = {"body": b"no parts", "headers": {"Content-Type": "multipart/form-data"}}
    with begin(hasty.start(), "/", "POST", **unreadable) as answer:
        assert answer.read() == b"begun."


def test_a_fault_inside_twisted_is_logged(hasty):
    assert "ZeroDivisionError" in hasty.run("fault").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals.")
def test_stopping_finishes_the_requests_in_hand_but_does_not_wait_for_ever(hasty):
    with begin(hasty.start(), "/slow") as slow, begin(hasty, "/endless"):
        hasty.process.terminate()
        assert slow.read() == b"begun."
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", hasty.port))
        assert hasty.process.wait(20) == 0
    assert "1 sockets and requests did not end in time" in hasty.log
