"""What the page of a table shows around the game: at a match, a friendly or a replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules_engine.contract import Json
from tournament.models import Match
from tournament.reading.starts import Start


class WayBack(NamedTuple):
    path: str
    label: str


@dataclass(frozen=True, kw_only=True)
class Room:
    """All that the table's templates know, so that a table needs neither a link nor a match."""

    game: str
    title: str
    # What the table is part of, such as a tournament.
    occasion: str = ""
    back: WayBack
    rules_path: str
    # The names by seat, and by side.
    players: Sequence[str]
    teams: Sequence[str]
    games: int = 1
    # A watcher has no seat, and a page that brings its own frames no socket.
    seat: int | None = None
    socket: str | None = None
    # Where the game can be replayed once it is over.
    replay_path: str = ""
    has_begun: bool = False
    # Of an online match, for its players.
    start: Start | None = None

    @property
    def is_seated(self) -> bool:
        return self.seat is not None

    @property
    def sides(self) -> list[tuple[str, list[tuple[int, str]]]]:
        """Each team's name, unless that only lists its players, with its seats and players."""
        seats, step = list(enumerate(self.players)), len(self.teams)
        return [
            ("" if team == " & ".join(self.players[side::step]) else team, seats[side::step])
            for side, team in enumerate(self.teams)
        ]

    @property
    def seating(self) -> Json:
        """For the page's scripts."""
        return {
            "seat": self.seat,
            "side": None if self.seat is None else self.seat % len(self.teams),
            "players": list(self.players),
            "teams": list(self.teams),
            "games": self.games,
            "socket": self.socket,
        }

    def render(self, request: HttpRequest) -> HttpResponse:
        return render(request, f"play/{self.game}.html", {"room": self, "seating": self.seating})


def room_of(
    match: Match,
    *,
    back: WayBack,
    rules_path: str,
    socket: str | None = None,
    seat: int | None = None,
    replay_path: str = "",
    has_begun: bool = False,
    start: Start | None = None,
) -> Room:
    return Room(
        game=match.tournament.game,
        title=str(match),
        occasion=str(match.tournament),
        back=back,
        rules_path=rules_path,
        players=[each.player.name for each in match.seats.all()],
        teams=[str(team) for team in match.teams],
        games=match.round.bracket.games,
        seat=seat,
        socket=socket,
        replay_path=replay_path,
        has_begun=has_begun,
        start=start,
    )
