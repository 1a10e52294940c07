"""A program against the real server, with nothing but a token."""

import json
import subprocess
import sys
from contextlib import ExitStack
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect


def caller_of(server):
    token = server.run("api_token").stdout.strip()
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def call(method, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{server.url}/api/v1{path}", data, headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
            return json.load(response)

    return call


def view_after(socket, seq):
    while True:
        frame = json.loads(socket.recv(timeout=30))
        assert frame["type"] != "refused", frame
        if frame["type"] == "view" and frame["seq"] > seq:
            return frame


def play_to_the_end(sockets):
    chance, seq = Random(1), 0
    while not (views := [view_after(socket, seq) for socket in sockets])[0]["over"]:
        seat = next(seat for seat, view in enumerate(views) if view["moves"])
        seq, move = views[seat]["seq"], chance.choice(views[seat]["moves"])
        sockets[seat].send(json.dumps({"type": "move", "id": str(seq), "seq": seq, "move": move}))


def test_live_match_is_played_at_its_sockets_and_its_records_replay_to_its_result(server):
    call = caller_of(server)
    settings = {"rules": {"target": 7}, "team_size": 1, "brackets": [{"games": 2}]}
    call("POST", "/tournaments", {"slug": "t", "name": "März"} | settings)
    for name in ("Sepp", "Resi"):
        call("POST", "/tournaments/t/teams", {"players": [name]})
    (match,) = call("POST", "/tournaments/t/rounds", {"number": 1, "live": True})["matches"]

    with ExitStack() as stack:
        urls = [f"ws://127.0.0.1:{server.port}{seat['socket']}" for seat in match["seats"]]
        play_to_the_end([stack.enter_context(connect(url, proxy=None)) for url in urls])

    records = call("GET", f"/matches/{match['id']}/records")["records"]
    replay = subprocess.run(
        [sys.executable, "-m", "rules_engine", "replay", "-"],
        input="\n".join(map(json.dumps, records)),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    scores = [json.loads(verdict)["score"] for verdict in replay.stdout.splitlines()]
    assert len(scores) == 2
    booked = [[min(points, 7) for points in score] for score in scores]
    assert call("GET", f"/matches/{match['id']}")["result"]["games"] == booked
