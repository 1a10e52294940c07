"""Sends every row of the table as every role, and notes what is amiss."""

import json
import re
from contextlib import contextmanager, nullcontext
from http.cookies import SimpleCookie
from typing import NamedTuple

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse
from websockets.exceptions import ConnectionClosed

from play.frames import Close
from tests.play.process import HOST
from tests.rights.calls import CALLS, Call
from tests.rights.canaries import WITH_OTHER_CARDS, canaries, readable
from tests.rights.table import GROUPS, Role, routes
from tournament.rulebook.card_names import card_name

CSRF_TOKEN = "t" * 32
WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)(?:" SET "(\w+))?')
# Counting a try, or noting the day of a token's use, is no change to the site.
BOOKKEEPING = re.compile(r"tournament_allowance\b|tournament_token used_on")
STRICT = {"default-src 'self'", "object-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"}
INLINE = re.compile(
    r'<script(?![^>]*(?:src=|type="application/json"))|<style|<[^>]*\s(?:style|on\w+)="'
)
# What belongs to one tournament, and yet is named by an id of the whole site.
OF_A_TOURNAMENT = re.compile(r"{(tournament_id|slug)}.*{(match|round|link|entry)_id}")


class Answer(NamedTuple):
    status: int
    location: str
    text: str
    changed: set[str]

    @property
    def asks_to_sign_in(self):
        return self.location.startswith(f"{reverse('admin:login')}?next=")


class Page(NamedTuple):
    name: str
    path: str
    cookies: dict
    status: int


class Walk:
    def __init__(self, world):
        self.world = world
        self.faults, self.kinds_seen, self.requests = [], set(), 0
        self._canaries, self._routes = canaries(world), list(routes())
        self._client = Client(enforce_csrf_checks=True, raise_request_exception=False)

    def over(self, rows):
        for stop in self._stops(rows):
            if stop.route.methods:
                with nullcontext() if stop.call.takes_a_snapshot else undone():
                    stop.over_http()
            else:
                stop.over_a_socket()
        return self.faults

    def pages(self, rows):
        """The rows that are whole pages, for a browser to open."""
        for stop in self._stops(rows):
            if "GET" in stop.route.methods and (page := stop.as_a_page()):
                yield page

    def _stops(self, rows):
        for row in rows:
            for route in (route for route in self._routes if route.name == row.route):
                yield Stop(self, row, route, CALLS.get(row.key, Call()))

    def send(self, method, path, visitor, body, *, with_csrf_token=True):
        """The response, and the tables that it changed. The changes are undone."""
        changed = set()

        def note_writes(execute, sql, *rest):
            result = execute(sql, *rest)
            if (write := WRITE.match(sql)) and (
                rest[-1]["cursor"].rowcount or "INSERT" in write[0]
            ):
                changed.add(" ".join(filter(None, write.groups())))
            return result

        if path.startswith("/api/") and visitor.token:
            cookies, headers = {}, {"authorization": f"Bearer {visitor.token}"}
        else:
            cookies = visitor.cookies | {settings.CSRF_COOKIE_NAME: CSRF_TOKEN}
            headers = {"x-csrftoken": CSRF_TOKEN} if with_csrf_token else {}
        self._client.cookies = SimpleCookie(cookies)
        self.requests += 1
        guard = undone() if connection.in_atomic_block else nullcontext()
        with guard, connection.execute_wrapper(note_writes):
            response = self._client.generic(method, path, *body, headers=headers)
        return response, {table for table in changed if not BOOKKEEPING.match(table)}

    def leaks(self, text, role, known, *, but=""):
        for canary in self._canaries:
            if canary.text in text and canary.kind != but and canary.stands_alone_in(text):
                self.kinds_seen.add(canary.kind)
                if role not in canary.seen_by and canary.text not in known:
                    yield f"shows {canary.kind}: {canary.text}"


class Stop:
    """One row of the table, at one of its route's paths."""

    def __init__(self, walk, row, route, call):
        self.walk, self.row, self.route, self.call = walk, row, route, call
        self.world, self.scene = walk.world, walk.world.scenes[call.at]

    def over_http(self):
        self.call.given(self.scene)
        self._fill_sessions()
        self._body, self._revealed = self._encoded(), set(self._of_scene(self.call.reveals))
        address, *further = self._addresses(self.call.at)
        for method in self.route.methods:
            allowed = self.row.read if method == "GET" else self.row.write
            for role in self._roles():
                answer = self._ask(method, role, address)
                self._note(method, role, self._judge(method, role, allowed, answer))
            if allowed and method != "GET" and not self.route.path.startswith("/api/"):
                self._without_csrf_token(least(allowed), address)
        for address in further:
            answer = self._ask("GET", role := least(self.row.read), address)
            self._note("GET", role, self._let_in("GET", answer))
        if self.row.key == self.route.name:
            self._at_what_is_hidden()

    def over_a_socket(self):
        for role in self._roles():
            frames = self._connect(role, origin=f"http://{HOST}")
            if bool(frames) != (role in self.row.read):
                self._note("socket", role, "is let in" if frames else "is turned away")
        role = least(self.row.read)
        for origin in ("http://other.test", f"http://{HOST}.other.test", "null"):
            if self._connect(role, origin=origin):
                self._note("socket", role, f"is let in from {origin}")
        if "{match_id}" in self.route.path and self._connect(
            role, "draft", origin=f"http://{HOST}"
        ):
            self._note("socket", role, "is let in at a draft")

    def as_a_page(self):
        """Where nobody may read or write, a stranger's refusal is the page."""
        if self.call.holds_everything or (self.row.write and not self.row.read):
            return None
        role = least(self.row.read or {Role.STRANGER})
        visitor = self.world.visitor(role, self.call.at)
        path = self._path(self._addresses(self.call.at)[0], visitor)
        response, _changed = self.walk.send("GET", path, visitor, ())
        is_page = not response.streaming and b"</html>" in response.content
        return Page(self.row.key, path, visitor.cookies, response.status_code) if is_page else None

    def _roles(self):
        """Two of them differ from others only where the address names a link or a match."""
        idle = {
            Role.IMPOSTOR: "{link_id}" not in self.route.path or "admin" in self.route.path,
            Role.SIDE_DOOR: not OF_A_TOURNAMENT.search(self.route.path)
            or "admin" not in self.route.path,
        }
        return [role for role in Role if not idle.get(role)]

    def _judge(self, method, role, allowed, answer):
        if answer.status >= 500:
            return f"gets {answer.status}"
        if role in allowed:
            return self._let_in(method, answer)
        if answer.changed:
            return f"changes {sorted(answer.changed)}"
        if method != "GET" and self.call.shows and self.call.shows in answer.text:
            return f"gets {self.call.shows}"
        # A form may come again, with the reason for the refusal.
        if method != "GET" and (role in self.row.read or complaints(answer.text)):
            return None
        if answer.status >= 400 or answer.asks_to_sign_in:
            return None
        is_sent_back = answer.status == 302 and self.call.status != 302
        return None if is_sent_back else f"is let in with {answer.status}"

    def _let_in(self, method, answer):
        if method == "GET":
            # Whoever is signed in is led past the login.
            is_led_past = self.route.name == "admin:login" and answer.status == 302
            is_in = answer.status == self.call.status or is_led_past
        else:
            did = self.call.shows in answer.text if self.call.shows else answer.changed
            is_in = answer.status < 400 and did
        if is_in and not answer.asks_to_sign_in:
            return None
        return f"is not let in: {answer.status} {answer.location} {complaints(answer.text)}"

    def _without_csrf_token(self, role, address):
        answer = self._ask("POST", role, address, with_csrf_token=False)
        if answer.status != 403 or answer.changed:
            self._note("POST", role, "needs no CSRF token")

    def _at_what_is_hidden(self):
        """The same route again: at a draft, at a running match, and before publication."""
        path, public = self.route.path, self.row.read == GROUPS["anyone"]
        if "{match_id}" in path:
            for method in self.route.methods:
                allowed = self.row.read if method == "GET" else self.row.write
                if outsiders := allowed - GROUPS["organizers"]:
                    self._must_be_hidden(method, least(outsiders), "draft")
            if self.row.read and self.call.at != "running":
                for role in {least(self.row.read), *(self.row.read & {Role.OWNER})}:
                    self._ask("GET", role, self._addresses("running")[0], at="running")
        if public and "{slug}" in path:
            self._must_be_hidden("GET", Role.STRANGER, "unpublished")

    def _must_be_hidden(self, method, role, at):
        answer = self._ask(method, role, self._addresses(at)[0], at=at)
        if answer.changed or answer.status < 300 or answer.status >= 500:
            self._note(method, role, f"gets {answer.status} at what is {at}")

    def _ask(self, method, role, address, at=None, **options):
        visitor = self.world.visitor(role, at or self.call.at)
        path = self._path(address, visitor)
        body = () if method == "GET" else self._body
        response, changed = self.walk.send(method, path, visitor, body, **options)
        text = readable(response)
        if not (self.call.holds_everything and role in self.row.read):
            known = {*visitor.knows, *visitor.cookies.values(), *re.split("[/?]", path)}
            known |= self._revealed if method != "GET" and role in self.row.write else set()
            has_others = self.row.key in WITH_OTHER_CARDS and not (
                at and "{match_id}" in self.route.path
            )
            for leak in self.walk.leaks(text, role, known, but="a card" if has_others else ""):
                self._note(method, role, leak)
        if response.get("Content-Type", "").startswith("text/html"):
            if not is_strict(response):
                self._note(method, role, f"gets {response.status_code} without the strict CSP")
            if inline := INLINE.search(text):
                self._note(method, role, f"gets inline code: {inline[0]}")
        return Answer(response.status_code, response.get("Location", ""), text, changed)

    def _path(self, address, visitor):
        own = {} if "admin" in self.route.path and visitor.link else visitor.address
        return f"{self.route.path.format_map(address | own)}?{self._of_scene(self.call.query)}"

    def _connect(self, role, at=None, *, origin):
        """The frames that come, up to the first that shows something."""
        visitor = self.world.visitor(role, at or self.call.at)
        secret = {"secret": visitor.token or "guess"}
        path = self.route.path.format_map(
            self._addresses(at or self.call.at)[0] | visitor.address | secret
        )
        cookie = "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())
        client = self.world.site.connect(f"{path}?take=1", origin=origin, cookie=cookie)
        self.walk.requests += 1
        try:
            if client.next_frame()["type"] == "view":
                client.drain()
        except ConnectionClosed as closed:
            if closed.rcvd.code != Close.NOT_ADMITTED:
                raise
        client.socket.close()
        known = set(visitor.knows)
        if role in GROUPS["seated"] and "watch" not in path:
            seat = self.world.scenes["running"].match.seat_of(visitor.link)
            cards = self.world.seen_by_seat[seat.number] if seat else ()
            known |= {*cards, *map(card_name, cards)}
        for leak in self.walk.leaks(json.dumps(client.frames, ensure_ascii=False), role, known):
            self._note("socket", role, leak)
        return client.frames

    def _addresses(self, at):
        world, scene = self.world, self.world.scenes[at]
        tournament, match = scene.tournament, scene.match or world.scenes["paper"].match
        is_of_round = "rounds/{number}" in self.route.path and scene.match
        usual = {
            **dict.fromkeys(["tournament_id", "object_id"], tournament.pk),
            **dict.fromkeys(["version", "side", "seat"], 1),
            "slug": tournament.slug,
            "game": tournament.game,
            "number": match.round.number if is_of_round else 1,
            "round_id": match.round_id,
            "match_id": match.pk,
            "link_id": world.visitor(Role.SCRIBE, at).link.pk,
            "entry_id": world.entry.pk,
            "friendly_id": world.friendly.pk,
        }
        address = usual | self._of_scene(self.call.address)
        for part, values in address.items():
            if isinstance(values, list):
                return [address | {part: value} for value in values]
        return [address]

    def _encoded(self):
        data = self._of_scene(self.call.data)
        if self.call.is_json or self.route.path.startswith("/api/"):
            return json.dumps(data), "application/json"
        return encode_multipart(BOUNDARY, data), MULTIPART_CONTENT

    def _fill_sessions(self):
        for role in self.world.accounts if self.call.session else ():
            cookies = self.world.visitor(role, self.call.at).cookies
            session = SessionStore(cookies[settings.SESSION_COOKIE_NAME])
            session.update(self._of_scene(self.call.session))
            session.save()

    def _of_scene(self, value):
        return value(self.scene) if callable(value) else value

    def _note(self, method, role, fault):
        if fault:
            self.walk.faults.append(f"{method} {self.row.key}: {role.value} {fault}")


def is_strict(response):
    policy = response.get("Content-Security-Policy", "")
    return set(policy.split("; ")) >= STRICT and not re.search(r"unsafe|script-src|\*", policy)


def least(roles):
    """The last in `Role`'s order, which goes from the most trusted down."""
    return [role for role in Role if role in roles][-1]


def complaints(text):
    return re.findall(r'(?:errorlist[^>]*><li>|"message": ")([^<"]*)', text) or ""


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
