"""A table's clock: when it runs out, and what happens then."""

from random import Random
from typing import NamedTuple

from play import clock
from play.frames import Status
from play.models import Control
from play.state.conduct import PAUSE_SECONDS
from play.state.draft import Draft
from play.storage.journal import Journal
from play.table.company import Company
from tournament.bots import Bot

TIME_OUTS_FOR_A_BOT = 2


class Deadline(NamedTuple):
    began: float
    seconds: int

    @property
    def at(self) -> float:
        return self.began + self.seconds


class Timing:
    """The clock runs from the stored event that began the turn, but only while a player is there.

    So neither a restart of the site nor a failure of the hall's network costs anyone a move.
    """

    def __init__(self, journal: Journal, company: Company) -> None:
        self._journal, self._company = journal, company
        self.running_since: float | None = None

    @property
    def players(self) -> frozenset[int]:
        """The seats whose own players are at the table."""
        return self._company.present.difference(self._journal.bots)

    @property
    def turn_began(self) -> float:
        return max(self._journal.course.conduct.turn_began, self.running_since or 0)

    @property
    def deadline(self) -> Deadline | None:
        if self.running_since is None:
            return None
        course = self._journal.course
        if pause := course.conduct.pause:
            return None if pause.side is None else Deadline(pause.began, PAUSE_SECONDS)
        seconds = self._journal.hosting.seconds(course.waiting.phase)
        return None if seconds is None else Deadline(self.turn_began, seconds)

    def review(self) -> None:
        """Where processes differ, the one that gives the players the most time is right."""
        if self._journal.status is not Status.PLAYING or not self.players:
            self._run_since(None)
        else:
            known = max(self.running_since or 0, self._company.clock_elsewhere or 0)
            self._run_since(known or clock.now())

    def start_afresh(self) -> None:
        self._run_since(self.running_since and clock.now())
        self.review()

    def run_out(self, rng: Random) -> Draft | None:
        self.review()
        deadline = self.deadline
        if deadline is None or deadline.at > clock.now():
            return None
        draft = self._journal.draft()
        if draft.course.conduct.pause:
            return draft.control(Control.RESUMED)
        if not draft.course.waiting.seats:
            return draft.chance(counted_down=True)
        turn = draft.course.conduct.turn
        while draft.course.conduct.turn == turn:
            self._move_for_one(draft, rng)
        return draft

    def _run_since(self, moment: float | None) -> None:
        if moment != self.running_since:
            self.running_since = moment
            self._company.share_clock(moment)

    def _move_for_one(self, draft: Draft, rng: Random) -> None:
        course, hosting = draft.course, self._journal.hosting
        players, bots = self.players, course.conduct.all_bots
        # Of two partners who could have answered, the one who was there let the time pass.
        seat = min(course.waiting.seats, key=lambda each: (each not in players, each in bots))
        moves = [move for move in course.moves(seat) if move["type"] not in hosting.optional_moves]
        move = course.game.bot(course.view(seat), moves, rng)
        draft.move(course.game.read_move(move, seat) | {"by": "clock"})

        is_away = len(draft.course.conduct.time_outs[seat]) >= TIME_OUTS_FOR_A_BOT
        is_excused = seat in bots or (hosting.is_race and seat in players)
        if is_away and not is_excused and not draft.course.finished:
            draft.control(Control.BOT_SEATED, seat=seat, bot=Bot.PLAIN)
