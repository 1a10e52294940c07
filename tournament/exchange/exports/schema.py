"""The format of an export, which `docs/export.md` describes.

It takes nothing from the models, so that it cannot change by accident. Once a version is released,
its files must stay readable: a new key needs a default and, like a new value, a new `VERSION`.
"""

from typing import Annotated, Literal

from pydantic import Field

from .values import (
    Date,
    Games,
    Id,
    Line,
    Mail,
    Many,
    Moment,
    Name,
    Number,
    Ordinal,
    Part,
    Plain,
    Position,
    Positions,
    Reason,
    Some,
    Text,
)

FORMAT = "hauptschlag-tournament"
VERSION = 1


class Signed(Part):
    """With neither a name nor a link, its author is the site."""

    created_at: Moment
    by_name: Annotated[Text, Field(max_length=150)] = ""
    by_link: Id | None = None


class Settings(Part):
    name: Name
    slug: Annotated[Line, Field(max_length=60)]
    date: Date | None
    place: Annotated[Text, Field(max_length=120)]
    time_zone: Annotated[Line, Field(max_length=64)]
    table_count: Ordinal | None
    online: bool
    announcement: Annotated[Text, Field(max_length=240)]
    invitation: Annotated[Text, Field(max_length=4000)]
    sign_up_open: bool
    sign_up_deadline: Moment | None
    capacity: Ordinal | None
    game: Literal["watten", "dice"]
    team_size: Annotated[int, Field(ge=1, le=2)]
    rules: Plain
    cut_at_table: bool
    needs_confirmation: bool
    move_seconds: Ordinal
    round_seconds: Ordinal
    vote_seconds: Ordinal
    countdown_seconds: Ordinal
    extra_words: Some[Name]
    criteria: Some[Name]
    schneider_bonus: Number
    bye_games: Number | None
    bye_points: Number | None
    walkover_games: Number | None
    walkover_points: Number | None
    hide_standings: bool
    full_names: bool
    joke_prize: Number
    published: bool
    closed: bool


class Slot(Part):
    number: Ordinal
    start: Moment | None
    minutes: Annotated[int, Field(ge=1, le=14 * 24 * 60)] | None
    break_minutes: Annotated[int, Field(ge=1, le=12 * 60)] | None
    break_name: Annotated[Text, Field(max_length=60)]


class Parting(Signed):
    name: Annotated[Text, Field(min_length=1, max_length=100)]


class Player(Part):
    id: Id
    name: Annotated[Name, Field(min_length=1)]
    position: Position | None
    parting: Parting | None


class Team(Part):
    number: Ordinal
    name: Name
    club: Name
    email: Mail
    paid: bool
    checked_in: bool
    fixed_table: Ordinal | None
    stand_in: bool
    withdrawn: bool
    no_show: bool
    listed_as: Annotated[Many[Annotated[Text, Field(max_length=2000)]], Field(max_length=2)]
    sits_out: Ordinal | None
    players: Some[Player]


class Link(Part):
    """Who held one, so that it can be named as an author. Never its secret."""

    id: Id
    player: Id | None
    table: Ordinal | None
    revoked: bool


class SignUp(Part):
    player: Id | None
    entrants: Annotated[Many[Annotated[Name, Field(min_length=1)]], Field(max_length=2)]
    is_single: bool
    is_waiting: bool
    team_name: Name
    club: Name
    email: Mail
    language: Literal["de", "en"]
    created_at: Moment


class Reply(Signed):
    side: Position
    agrees: bool
    reason: Reason


class Result(Signed):
    version: Ordinal
    kind: Literal["played", "time_called", "walkover", "nobody_came"]
    state: Literal["pending", "counted", "superseded"]
    games: Games
    winner: Position | None
    absent: Positions
    by_withdrawal: bool
    reason: Reason
    replies: Annotated[Many[Reply], Field(max_length=4)]


class PadLine(Signed):
    uid: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    content: Plain


class Event(Part):
    at: Annotated[float, Field(ge=0, le=2**33)]
    # With no control, the content is an event of a game record.
    control: Literal[
        "",
        "begun",
        "stopped",
        "reseated",
        "time_called",
        "time_uncalled",
        "terms_changed",
        "paused",
        "resumed",
        "bot_seated",
        "bot_left",
        "called",
        "call_ended",
    ] = ""
    content: Plain


class LiveTable(Part):
    setup: Plain
    earlier_games: Games
    events: Many[Event]


class Arrangement(Part):
    agreed: Moment | None
    proposed: Moment | None
    supporters: Annotated[Many[Ordinal], Field(max_length=4)]
    announced_start: Moment | None
    announced_at: Moment | None
    is_reminded: bool


class Side(Part):
    team: Ordinal
    absent: bool
    seen_at: Moment | None


class Match(Part):
    number: Ordinal
    table: Ordinal
    sitting: Ordinal
    live: bool
    node: Annotated[Line, Field(max_length=20)]
    dealer: Position | None
    scribe: Position | None
    cut_at_table: bool
    cut: Some[Plain]
    sides: Annotated[Many[Side], Field(min_length=2, max_length=4)]
    seats: Annotated[Many[Id], Field(max_length=4)]
    results: Some[Result]
    pad_lines: Some[PadLine]
    live_tables: Some[LiveTable]
    arrangement: Arrangement | None


class Note(Part):
    code: Literal[
        "rematch",
        "second_bye",
        "club_mates_meet",
        "fixed_table_not_kept",
        "left_out",
        "score_gap",
        "out_of_rotation",
        "opponent_missing",
        "tie_at_cut",
    ]
    teams: Some[Ordinal]
    count: Number


class Round(Part):
    number: Ordinal
    stage: Number
    state: Literal["draft", "published"]
    published_at: Moment | None
    time_called: bool
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] | None
    edited: bool
    notes: Many[Note]
    byes: Some[Ordinal]
    matches: Some[Match]


class Entry(Part):
    team: Ordinal
    seed: Ordinal
    group: Number


class Adjustment(Signed):
    team: Ordinal
    points: Annotated[int, Field(ge=-32767, le=32767)]
    reason: Reason


class PlayOff(Signed):
    order: Some[Ordinal]


class Bracket(Part):
    format: Literal["random", "swiss", "rotation", "round_robin", "knockout", "double_knockout"]
    round_count: Annotated[int, Field(ge=0, le=99)] | None
    games: Annotated[int, Field(ge=1, le=15)]
    groups: Ordinal
    take: Number | None
    third_place: bool
    qualified: Some[Ordinal]
    lot_seed: Annotated[int, Field(ge=0, lt=2**31)]
    entries: Some[Entry]
    adjustments: Some[Adjustment]
    play_offs: Some[PlayOff]
    rounds: Some[Round]


class HistoryEntry(Signed):
    action: Annotated[Line, Field(max_length=30)]
    details: Plain


class Export(Part):
    format: Literal["hauptschlag-tournament"]
    version: Ordinal
    exported_at: Moment
    tournament: Settings
    timetable: Some[Slot]
    teams: Some[Team]
    links: Many[Link]
    sign_ups: Some[SignUp]
    brackets: Annotated[Many[Bracket], Field(min_length=1, max_length=6)]
    history: Many[HistoryEntry]
