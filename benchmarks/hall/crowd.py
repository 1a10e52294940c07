"""A running `serve` with a round in draft, and the people in its hall."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, closing
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.hall.onlookers import Onlooker
from benchmarks.live import LOOPBACK, Spoiled
from benchmarks.live.servers import Server
from benchmarks.live.site import Site, new_site
from benchmarks.live.websocket import WebSocket

PATIENCE = 90
PUBLIC_READERS = 60
CSRF_TOKEN = "t" * 32
SCORES = {f"game{game}_side{side}": 15 - 6 * side for game in (1, 2, 3) for side in (0, 1)}


class Player(NamedTuple):
    link: int
    secret: str
    match: int
    table: int
    seat: int


class Evening(NamedTuple):
    tournament: int
    slug: str
    version: int
    draft: int
    owners_cookie: str
    players: list[Player]


class Phone:
    """A player's open page. Like `fresh.js`, it fetches nothing while its own socket holds."""

    def __init__(self, port: int, player: Player, version: int) -> None:
        self.player = player
        self.is_connected = False
        self.loss = ""
        # When each new upper part arrived, and its text.
        self.shown: list[tuple[float, str]] = []
        self.frames = 0
        path = f"/p/{player.link}/socket?version={version}&language=de"
        headers = {"Origin": f"http://{LOOPBACK}:{port}", "Cookie": f"link={player.secret}"}
        self.socket = WebSocket(port, path, self, headers)

    def received(self, message: bytes) -> None:
        self.is_connected = True
        if parts := json.loads(message).get("parts"):
            self.frames += 1
            if "now" in parts:
                self.shown.append((time.monotonic(), parts["now"]))

    def lost(self, reason: str) -> None:
        self.loss = reason

    def first_showed(self, text: str) -> float | None:
        return next((at for at, html in self.shown if text in html), None)


class Crowd(NamedTuple):
    site: Site
    server: Server
    evening: Evening
    phones: list[Phone]
    onlookers: list[Onlooker]

    async def open_other_pages(self) -> None:
        pk, slug, version, _draft, cookie, _players = self.evening
        desk, public = f"/admin/tournament/tournament/{pk}/desk/", f"/t/{slug}/"
        for path in (desk, f"{public}hall/", *[public] * PUBLIC_READERS):
            fetch = partial(self._exchange, path, cookie if path == desk else "")
            patient = path == public
            self.onlookers.append(Onlooker(self.server.port, pk, version, fetch, patient=patient))
            await self.onlookers[-1].open()

    async def until_all(self, holds: Callable[[Phone], object]) -> None:
        deadline, waiting = time.monotonic() + PATIENCE, self.phones
        while waiting := [phone for phone in waiting if not holds(phone)]:
            if lost := next((phone.loss for phone in self.phones if phone.loss), None):
                raise Spoiled(f"A phone lost its socket: {lost}.")
            if time.monotonic() > deadline:
                raise Spoiled(f"{len(waiting)} phones were still waiting after {PATIENCE} s.")
            await asyncio.sleep(0.05)

    async def publish(self) -> None:
        """Presses the organizer's button, and waits until every phone shows its table."""
        evening = self.evening
        path = f"/admin/tournament/tournament/{evening.tournament}/draws/{evening.draft}/publish/"
        if await asyncio.to_thread(self.ask, path, evening.owners_cookie, {}) != HTTPStatus.FOUND:
            raise Spoiled("The round was not published.")
        await self.until_all(shows_table)

    def scribes(self) -> list[Player]:
        """Of the tables that have no counted result."""
        code = f"from benchmarks.hall import inside; inside.scribes({self.evening.tournament})"
        seats = dict(json.loads(self.site.shell(code)))
        return [player for player in self.evening.players if seats.get(player.match) == player.seat]

    def send_result(self, scribe: Player) -> bool:
        """Posts the pad's form, and follows on to the result's page. It waits, so use a thread."""
        pad, cookie = f"/p/{scribe.link}/matches/{scribe.match}/pad/", f"link={scribe.secret}"
        is_taken = self.ask(f"{pad}scores/", cookie, SCORES) == HTTPStatus.FOUND
        return is_taken and self.ask(pad, cookie) == HTTPStatus.OK

    def ask(self, path: str, cookie: str, form: Mapping[str, int] | None = None) -> int:
        return self._exchange(path, cookie, form)[0]

    def _exchange(
        self, path: str, cookie: str, form: Mapping[str, int] | None = None
    ) -> tuple[int, int]:
        """The answer's status and length."""
        headers = {
            "Cookie": f"{cookie}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        method, body = ("GET", None) if form is None else ("POST", urlencode(form))
        with closing(HTTPConnection(LOOPBACK, self.server.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, len(response.read())


def shows_table(phone: Phone) -> float | None:
    return phone.first_showed(f"Tisch {phone.player.table}</h1>")


@asynccontextmanager
async def waiting_crowd(teams: int) -> AsyncIterator[Crowd]:
    with new_site() as site:
        site.new_token()
        answer = site.shell(f"from benchmarks.hall import inside; inside.evening({teams})")
        evening = Evening(*json.loads(answer))
        evening = evening._replace(players=[Player(*player) for player in evening.players])
        with site.served() as server:
            phones = [Phone(server.port, player, evening.version) for player in evening.players]
            crowd = Crowd(site, server, evening, phones, [])
            try:
                await crowd.until_all(lambda phone: phone.is_connected)
                # As on any evening, the server has shown a page by now.
                first = evening.players[0]
                await asyncio.to_thread(crowd.ask, f"/p/{first.link}/", f"link={first.secret}")
                await crowd.open_other_pages()
                await asyncio.sleep(1)
                yield crowd
            finally:
                for phone in phones:
                    phone.socket.hang_up()
                for onlooker in crowd.onlookers:
                    onlooker.leave()
