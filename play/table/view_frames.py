"""The only way by which a game's state reaches a socket."""

from play import clock
from play.frames import Status
from play.storage.journal import Journal
from play.table import requests
from play.table.company import Company
from play.table.talk import Talk
from play.table.timing import Timing
from rules_engine.contract import Json


class ViewFrames:
    """The frames of one moment. What everyone sees is put together once."""

    def __init__(self, journal: Journal, company: Company, timing: Timing, talk: Talk) -> None:
        self._journal, self._company, self._timing, self._talk = journal, company, timing, talk
        self._bots = self._journal.bots
        self._public = self._for_everyone()
        self._shared_view = self._journal.course.game.shared_view(self._journal.course.state)
        self._by_seat: dict[int | None, Json] = {}

    def __getitem__(self, seat: int | None) -> Json:
        if seat not in self._by_seat:
            self._by_seat[seat] = self._for_seat(seat)
        return self._by_seat[seat]

    def _for_seat(self, seat: int | None) -> Json:
        journal, course = self._journal, self._journal.course
        view = self._shared_view | course.game.own_view(course.state, seat)
        return {
            "type": "view",
            "seq": course.seq,
            "view": view,
            "moves": [] if seat is None or seat in self._bots else journal.moves(seat),
            "over": self._public["status"] is Status.OVER,
            "table": {
                **self._public,
                **(journal.stored.public_names if seat is None else {}),
                "may": requests.allowed(journal, seat, view),
                "signals": self._talk.signals_seen_by(course, seat),
            },
        }

    def _for_everyone(self) -> Json:
        course, stored = self._journal.course, self._journal.stored
        pause, deadline = course.conduct.pause, self._timing.deadline
        left = deadline and max(0, round((deadline.at - clock.now()) * 1000))
        return {
            "key": stored.key,
            "status": self._journal.status,
            **self._company.presence,
            "players": stored.players,
            "teams": stored.teams,
            "bots": [self._bots.get(seat) for seat in course.seats],
            "friendly": stored.terms.is_friendly,
            "clock": deadline and {"ms": left, "of": deadline.seconds * 1000},
            "pause": pause and {"side": pause.side},
            "calling": sorted(course.conduct.calling),
            "time_called": course.time_called,
            "result": stored.result,
            "games": course.games,
            "winner": course.winner,
            "last_game": course.last_game,
            "last_move": course.last_move,
        }
