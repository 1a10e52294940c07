"""Players, a scribe and organizers who keep a site busy, and write down what it has promised."""

import json
import re
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from html import unescape
from http.client import HTTPConnection, HTTPException
from itertools import count, cycle
from threading import Event, Thread
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets.exceptions import ConnectionClosed, InvalidMessage

from tests.play.players import due, seated
from tests.play.served import sockets

CSRF = "c" * 32
TABLES, LIST_TEAMS, ROUNDS = 3, 16, 12
PAUSES = {"result": 0.02, "draw": 0.4, "team list": 1.5, "export": 2.5}
SITE_IS_GONE = (ConnectionError, HTTPException, ConnectionClosed, InvalidMessage)


@dataclass
class Request:
    """`key` finds it in the database, where it must have left `content`."""

    kind: str
    key: tuple
    content: object = None
    is_acknowledged: bool = False


@dataclass
class Ledger:
    requests: list = field(default_factory=list)
    # By match, the highest `seq` that a player was shown. And the matches shown as over.
    shown: dict = field(default_factory=dict)
    over: set = field(default_factory=set)

    @contextmanager
    def sending(self, *request):
        self.requests.append(entry := Request(*request))
        yield
        entry.is_acknowledged = True


@dataclass
class Seating:
    """A live match, as its players remember it through a crash."""

    match: int
    paths: list
    # The seat, the frame and the ledger's entry of a move that has had no answer.
    unanswered: tuple | None = None


class Crowd:
    def __init__(self, site, token, session, export):
        self.ledger = Ledger()
        self._site, self._export = site, export
        self._headers = {
            "Authorization": f"Bearer {token}",
            "Cookie": f"sessionid={session}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
        }
        self._serial = count(1)
        self._seatings = [None] * TABLES
        self._paper = self._drawing = None
        self._threads, self._faults, self._leaving = [], [], Event()

    def arrange(self):
        """What takes too long to set up between two kills."""
        drawn = self._call("POST", f"tournaments/{self._listed()}/rounds", {"number": 1})
        self._paper = cycle(match["id"] for match in drawn["matches"])
        self._drawing = self._listed()
        self._seatings = list(map(self._seat, range(TABLES)))

    def come(self, eager):
        """Those who do the `eager` kind of thing take no breaks."""
        work = {"result": self._enter_result, "draw": self._draw}
        work |= {"team list": self._listed, "export": self._import_export}
        jobs = [(job, 0 if kind == eager else PAUSES[kind]) for kind, job in work.items()]
        jobs += [(lambda table=table: self._play(table), 0) for table in range(TABLES)]
        self._threads = [Thread(target=self._work, args=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def leave(self):
        """Each goes when the site does."""
        self._leaving.set()
        for thread in self._threads:
            thread.join()
        self._leaving.clear()
        self.raise_faults()

    def raise_faults(self):
        if self._faults:
            raise self._faults[0]

    def _work(self, job, pause):
        try:
            with suppress(*SITE_IS_GONE):
                while not self._leaving.wait(pause):
                    job()
        except Exception as fault:
            self._faults.append(fault)

    def _send(self, method, path, body=None, content_type="application/json"):
        with closing(HTTPConnection("127.0.0.1", self._site.port, timeout=60)) as connection:
            connection.request(method, path, body, self._headers | {"Content-Type": content_type})
            response = connection.getresponse()
            text = response.read().decode()
        assert response.status < 400, (method, path, response.status, text[:500])
        return response, text

    def _call(self, method, path, body=None):
        return json.loads(self._send(method, f"/api/v1/{path}", body and json.dumps(body))[1])

    def _create(self, stem, bracket, **settings):
        slug = f"{stem}-{next(self._serial)}"
        body = {"slug": slug, "name": slug, "brackets": [bracket], **settings}
        with self.ledger.sending("tournament", (slug,)):
            self._call("POST", "tournaments", body)
        return slug

    def _listed(self):
        """A new tournament, with its teams from a list."""
        slug = self._create("list", {"format": "random", "rounds": ROUNDS})
        index = self._send("GET", "/admin/tournament/tournament/")[1]
        desk = re.search(rf'href="([^"]+/)desk/"><strong>{slug}<', index)[1]
        rows = "".join(f"Sepp {n};Resi {n}\n" for n in range(LIST_TEAMS))
        form = "application/x-www-form-urlencoded"
        text = urlencode({"text": f"Spieler 1;Spieler 2\n{rows}"})
        preview = self._send("POST", f"{desk}teams/import/", text, form)[1]
        hidden = re.findall(r'type="hidden" name="(table|shown)" value="([^"]*)"', preview)
        fields = {name: unescape(value) for name, value in hidden}
        fields |= {"column0": "player1", "column1": "player2", "first_row": 2, "store": ""}
        with self.ledger.sending("team list", (slug,)):
            response, _ = self._send(
                "POST", f"{desk}teams/import/confirm/", urlencode(fields), form
            )
            assert response.status == 302
        return slug

    def _import_export(self):
        slug = f"export-{next(self._serial)}"
        fields = {"slug": slug, "file": SimpleUploadedFile("export.json", self._export)}
        body = encode_multipart(BOUNDARY, fields)
        with self.ledger.sending("export", (slug,)):
            path = "/admin/tournament/tournament/import/"
            assert self._send("POST", path, body, MULTIPART_CONTENT)[0].status == 302

    def _enter_result(self):
        """No version of a match says what the one before it said."""
        match, serial = next(self._paper), next(self._serial)
        latest = self._call("GET", f"matches/{match}")["result"]
        lost = 8 if latest and latest["games"][0][1] == 6 else 6
        body = {"games": [[15, lost], [11, 15], [15, 0]], "reason": f"entry {serial}"}
        with self.ledger.sending("result", (match, body["reason"]), body["games"]):
            self._call("PUT", f"matches/{match}/result", body)

    def _draw(self):
        path = f"tournaments/{self._drawing}/rounds"
        number = len(self._call("GET", path)) + 1
        if number > ROUNDS:
            self._drawing = self._listed()
            return
        self.ledger.requests.append(entry := Request("draw", (self._drawing, number)))
        drawn = self._call("POST", path, {"number": number})
        entry.content = sorted(match["teams"] for match in drawn["matches"])
        entry.is_acknowledged = True

    def _seat(self, table):
        team_size = 1 + table % 2
        bracket = {"format": "random", "rounds": 1, "games": 1}
        slug = self._create("live", bracket, team_size=team_size, rules={"target": 7})
        for number in (1, 2):
            players = [f"Sepp {number}", f"Resi {number}"][:team_size]
            self._call("POST", f"tournaments/{slug}/teams", {"players": players})
        with self.ledger.sending("draw", (slug, 1)):
            drawn = self._call("POST", f"tournaments/{slug}/rounds", {"number": 1, "live": True})
        (match,) = drawn["matches"]
        return Seating(match["id"], [seat["socket"] for seat in match["seats"]])

    def _play(self, table):
        seating = self._seatings[table] = self._seatings[table] or self._seat(table)
        with sockets() as connect:
            players = seated([connect(self._site, path) for path in seating.paths])
            while True:
                if seating.unanswered:
                    self._make_move(seating, players)
                seq = max(player.seq for player in players)
                for player in players:
                    player.reach(seq)
                self.ledger.shown[seating.match] = seq
                if players[0].latest["over"]:
                    break
                time.sleep(0.005)
                mover, move = due(players)
                frame = {"type": "move", "id": f"m{next(self._serial)}", "seq": seq, "move": move}
                seat = players.index(mover)
                entry = Request("move", (seating.match, seat, frame["id"]), move | {"seat": seat})
                self.ledger.requests.append(entry)
                seating.unanswered = seat, frame, entry
        self.ledger.over.add(seating.match)
        self._seatings[table] = None

    def _make_move(self, seating, players):
        """After a crash this is the move again, with its id, as the protocol has it."""
        seat, frame, entry = seating.unanswered
        players[seat].send(frame)
        answer = players[seat].answer_to(frame)
        assert answer["type"] == "view", answer
        entry.is_acknowledged, seating.unanswered = True, None
