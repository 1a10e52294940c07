import re
import signal
import sys
import time
from contextlib import ExitStack, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

fetch = build_opener(ProxyHandler({})).open
once = pytest.mark.only_on("sqlite")
posix = pytest.mark.skipif(sys.platform == "win32", reason="Needs POSIX signals and limits.")

# Our Daphne around an application that only echoes, with room for few connections.
ECHO = """
import resource
from hauptschlag.server import daphne as server

async def echo(scope, receive, send):
    while (message := await receive())["type"] != "websocket.disconnect":
        kind = "websocket.send" if "text" in message else "websocket.accept"
        await send({**message, "type": kind})

resource.setrlimit(resource.RLIMIT_NOFILE, (32, server.FILES_FOR_OURSELVES + 20))
server.serve(echo, "127.0.0.1", 0, lambda port: print(f"http://127.0.0.1:{port}/", flush=True))
"""


@pytest.fixture
def echo(new_site):
    new_site.program = (sys.executable, "-c", ECHO)
    return f"ws://127.0.0.1:{new_site.start().port}/"


def test_site_answers_as_soon_as_it_has_printed_its_link(server):
    assert fetch(f"{server.url}/health").status == 200
    assert fetch(server.setup_url).status == 200


def test_setup_link_survives_a_power_cut(server):
    link = server.setup_url
    assert server.restart(kill=True).setup_url == link


@posix
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_signal_ends_the_site_cleanly(server, ending):
    fetch(server.setup_url).read()
    server.process.send_signal(ending)
    assert server.process.wait(20) == 0
    entries = re.findall(r"^\S+ \S+ (\w+) \S+: (\w+)", server.log, re.MULTILINE)
    assert entries == [("INFO", "Started"), ("INFO", "Stopping"), ("INFO", "Stopped")]


@once
def test_lan_shows_a_qr_code_on_a_console_without_unicode(new_site):
    new_site.env |= {"PYTHONIOENCODING": "ascii", "LANGUAGE": "de"}
    new_site.env["HAUPTSCHLAG_PUBLIC_URL"] = "http://wirtshaus.test:8000/"
    output = new_site.start("--lan").output
    assert "http://wirtshaus.test:8000/setup/" in output
    assert output.count("\033[7m") > 100


@once
def test_unknown_socket_is_turned_away(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/nowhere", proxy=None)


@once
def test_log_masks_the_secret_of_a_link(server):
    with pytest.raises(HTTPError, match="403"):
        fetch(Request(server.setup_url, data=b"no=token"))
    assert "/setup/***/" in server.log
    assert server.setup_url.split("/")[-2] not in server.log


@once
def test_browser_must_ask_whether_a_static_file_without_a_stamp_is_still_current(server):
    url = f"{server.url}/static/admin/css/base.css"
    headers = fetch(url).headers
    assert "max-age=0" in headers["Cache-Control"]
    with pytest.raises(HTTPError, match="304"):
        fetch(Request(url, headers={"If-None-Match": headers["ETag"]}))


@once
@posix
def test_frame_past_64_kib_closes_the_socket(echo):
    with connect(echo, proxy=None) as socket:
        socket.send("x" * 65536)
        assert len(socket.recv(10)) == 65536
        socket.send("x" * 65537)
        with pytest.raises(ConnectionClosed):
            socket.recv(10)


@once
@posix
def test_full_server_turns_newcomers_away_and_keeps_those_it_has(echo):
    with ExitStack() as stack:
        sockets = []
        with suppress(OSError, WebSocketException):
            for _ in range(30):
                sockets.append(stack.enter_context(connect(echo, proxy=None)))
        assert 15 <= len(sockets) <= 20
        time.sleep(3)  # Longer than a crowded server keeps a page's idle connection.
        for socket in sockets:
            socket.send("still here")
            assert socket.recv(10) == "still here"
