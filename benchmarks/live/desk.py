"""The organizer's requests. They wait for their answer, so call them in a thread."""

import json
from contextlib import closing
from http.client import HTTPConnection

from benchmarks.live import LOOPBACK, Spoiled
from benchmarks.live.site import Arranged, Owner

PATIENCE = 300


class Desk:
    def __init__(self, port: int, owner: Owner) -> None:
        self._port = port
        self._headers = {"Authorization": f"Bearer {owner.token}", "Cookie": owner.cookie}

    def open_round(self, tournament: Arranged, number: int) -> list[list[str]]:
        """Publish the round with every table live, and give the paths of their sockets."""
        answer = self._ask("POST", _rounds(tournament), {"number": number, "live": True})
        matches = json.loads(answer)["matches"]
        return [[seat["socket"] for seat in match["seats"]] for match in matches]

    def draw_and_discard(self, tournament: Arranged, number: int) -> None:
        self._ask("POST", _rounds(tournament), {"number": number, "publish": False})
        self._ask("DELETE", f"{_rounds(tournament)}/{number}")

    def print_sheet(self, tournament: Arranged, sheet: str) -> None:
        self._ask("GET", f"/admin/tournament/tournament/{tournament.pk}/print/{sheet}.pdf")

    def _ask(self, method: str, path: str, body: object = None) -> bytes:
        with closing(HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(body) if body else None, self._headers)
            response = connection.getresponse()
            answer = response.read()
        if response.status >= 300:
            raise Spoiled(f"{method} {path} answered {response.status}: {answer[:300]!r}")
        return answer


def _rounds(tournament: Arranged) -> str:
    return f"/api/v1/tournaments/{tournament.slug}/rounds"
