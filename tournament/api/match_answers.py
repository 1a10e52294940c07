"""How matches and rounds are shown, in a number of queries that no field's size changes."""

import datetime
from collections.abc import Mapping
from typing import Literal, Self

from django.db.models import QuerySet

from tournament.api.values import Answer
from tournament.live_tables import live_tables
from tournament.models import Account, Link, Match, Result, Round, Seat, Tournament
from tournament.reading import draw_notes


class SeatOut(Answer):
    seat: int
    player: str
    socket: str | None
    """The path, with its secret, at which this seat plays a live match. Only for organizers."""

    @classmethod
    def of(cls, seat: Seat, match: Match, link: Link | None) -> Self:
        socket = live_tables().socket_path(link, match) if link and match.live else None
        return cls(seat=seat.number, player=seat.player.name, socket=socket)


class DisputeOut(Answer):
    team: int
    reason: str


class ResultOut(Answer):
    version: int
    kind: Result.Kind
    state: Result.State
    games: list[list[int]]
    """As booked, in the order of the match's `teams`."""
    winner: int | None
    """At dice, the team that took the table."""
    absent: list[int]
    """The teams that did not come, or left."""
    reason: str
    at: datetime.datetime
    by: str
    disputes: list[DisputeOut]

    @classmethod
    def of(cls, result: Result, teams: list[int]) -> Self:
        disputes = [DisputeOut(team=teams[d.side], reason=d.reason) for d in result.disputes]
        facts = {"at": result.created_at, "by": result.author, "disputes": disputes}
        by_number = {
            "winner": None if result.winner is None else teams[result.winner],
            "absent": [teams[side] for side in result.absent],
        }
        return cls.model_validate(vars(result) | facts | by_number)


class MatchOut(Answer):
    id: int
    round: int
    table: int
    sitting: int
    """From 1. With fewer tables than paper matches, each sitting uses the tables again."""
    teams: list[int]
    absent: list[int]
    """The teams without which a dice table plays on."""
    live: bool
    dealer: int | None
    """At dice nobody deals."""
    scribe: int | None
    seats: list[SeatOut]
    status: Match.Status
    version: int
    """The latest version of the result, or 0 for none: what `replaces` names."""
    result: ResultOut | None
    """The version that counts."""
    versions: list[ResultOut]

    @classmethod
    def of(cls, match: Match, links: Mapping[int | None, Link]) -> Self:
        teams = [team.number for team in match.teams]
        versions = [ResultOut.of(result, teams) for result in match.results.all()]
        return cls(
            id=match.pk,
            round=match.round.number,
            table=match.table,
            sitting=match.sitting,
            teams=teams,
            absent=[team for side, team in enumerate(teams) if side not in match.present],
            live=match.live,
            dealer=match.dealer,
            scribe=match.scribe,
            seats=[SeatOut.of(s, match, links.get(s.player_id)) for s in match.seats.all()],
            status=match.status,
            version=match.latest_version,
            result=next((v for v in versions if v.state == Result.State.COUNTED), None),
            versions=versions,
        )


class RoundOut(Answer):
    number: int
    bracket: int
    state: Literal["draft", "published"]
    time_called: bool
    explanation: str
    """How the draw was made."""
    warnings: list[str]
    """What the draw had to give up."""
    byes: list[int]
    matches: list[MatchOut]

    @classmethod
    def of(cls, round_: Round, account: Account) -> Self:
        byes = round_.sides.filter(match=None).order_by("team__number")
        derived = {
            "bracket": round_.bracket.number,
            "explanation": draw_notes.explanation(round_),
            "warnings": draw_notes.sentences(round_),
            "byes": list(byes.values_list("team__number", flat=True)),
            "matches": shown_matches(round_.matches.all(), round_.tournament, account),
        }
        return cls.model_validate(vars(round_) | derived)


def shown_matches(
    matches: QuerySet[Match], tournament: Tournament, account: Account
) -> list[MatchOut]:
    in_order = Match.objects.order_by("round__number", "sitting", "table")
    in_full = in_order.filter(pk__in=matches).in_full()
    links = Link.objects.filter(revoked=False, player__seats__match__in=matches.filter(live=True))
    by_player = (
        {link.player_id: link for link in links} if tournament.is_organized_by(account) else {}
    )
    return [MatchOut.of(match, by_player) for match in in_full]
