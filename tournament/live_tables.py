"""All that a tournament needs of live play. The `play` app provides it when Django starts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from rules_engine.contract import Json
from tournament.bots import Bot
from tournament.models import Bracket, Link, Match, Tournament


@dataclass(frozen=True)
class Progress:
    """How far a match has got. It is what passes between the scribe's pad and a live table."""

    # Who deals the next hand, or dealt the one in play.
    dealer: int
    # The scores of the finished games.
    games: tuple[tuple[int, ...], ...] = ()
    # The score of the game in play.
    score: tuple[int, ...] = (0, 0)
    # At dice: where the trophy stands, as a record's setup says it, and who has taken the table.
    trophy: Json | None = None
    winner: int | None = None


@dataclass(frozen=True)
class Played:
    """All that happened at a table that has ended."""

    # The first game's record without its events, and the scores of the games before that one.
    setup: Json
    earlier_games: Sequence[Sequence[int]]
    # Each is its content, its kind of control or "" for a record's event, and its time.
    events: Sequence[tuple[Json, str, float]]


@dataclass(frozen=True)
class Conditions:
    """What the desk must know of an open table, by seat."""

    present: frozenset[int]
    bots: Mapping[int, Bot]
    calling: frozenset[int]
    # By the desk. A team's own pause ends by itself.
    paused: bool


@dataclass(frozen=True)
class GuestSeat:
    """Someone at a table among friends."""

    pk: int
    name: str
    game: str


class LiveTables(Protocol):
    """Those that change a table run inside an operation's transaction."""

    def open(self, match: Match, progress: Progress) -> None:
        """Make a table at which the match's players can play on from here."""

    def stop(self, match: Match) -> Progress | None:
        """End the match's open table, if it has one, and leave its score on the pad."""

    def reseat(self, match: Match) -> None:
        """A seat's player, name or link has changed: whoever has lost a seat must leave it."""

    def call_time(self, match: Match) -> None:
        """The round's `time_called` has changed, and the match's open table must heed that."""

    def heed_settings(self, tournament: Tournament) -> None:
        """Clocks, further words or public names have changed, and open tables must follow."""

    def pause(self, match: Match, paused: bool) -> None:
        """Stop all play and the clock, or let them go on."""

    def seat_bot(self, match: Match, seat: int, bot: Bot | None) -> None:
        """Have a bot play the seat until its player comes, or with no bot give the seat back."""

    def end_calls(self, match: Match) -> None:
        """The organizer has answered whoever called."""

    def has_begun(self, matches: Collection[int]) -> bool:
        """Whether a player has made a move in any of the matches with these ids."""

    def progress(self, matches: Collection[int]) -> Mapping[int, Progress]:
        """By match id, for those whose open table has begun. A fixed number of queries."""

    def conditions(self, matches: Collection[int]) -> Mapping[int, Conditions]:
        """By match id, for those with an open table. A fixed number of queries."""

    def anyone_plays_here(self) -> bool:
        """Whether a seat of any table has a socket in this process."""

    def records(self, match: Match) -> list[Json]:
        """One record for each game, or part of one, that was played at a table now ended."""

    def played(self, tournament: Tournament) -> Mapping[int, Sequence[Played]]:
        """By match id, the tables of those matches whose replay is open."""

    def replay(self, played: Played, bracket: Bracket) -> Progress:
        """How far the table got, or a `RuleError`. It needs no database."""

    def restore(self, tables: Sequence[tuple[Match, Played, Progress]]) -> None:
        """Store ended tables from another site, each with what `replay` has said of it."""

    def page_path(self, link: Link, match: Match) -> str:
        """Where the link's holder plays the match in a browser."""

    def watch_path(self, match: Match) -> str:
        """Where anyone watches the match, if its tournament is published."""

    def replay_path(self, match: Match, link: Link | None = None) -> str:
        """Where the ended match is replayed: for the link's holder, or for the public and desk."""

    def invitation_path(self, code: str) -> str | None:
        """Where a code leads that is no player's, if it is that of a table among friends."""

    def guests(self) -> list[GuestSeat]:
        """Everyone who has a seat at a table among friends."""

    def erase_guests(self, ids: Collection[int]) -> None:
        """Take their names and their seats away."""

    def socket_path(self, link: Link, match: Match) -> str:
        """Where a program plays that seat. The path holds the link's secret."""


_provided: list[LiveTables] = []


def provide(tables: LiveTables) -> None:
    _provided[:] = [tables]


def live_tables() -> LiveTables:
    return _provided[0]
