"""How matches and rounds are shown, in a number of queries that no field's size changes."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Self

from django.db.models import QuerySet

from tournament.api.values import Answer
from tournament.live_tables import live_tables
from tournament.models import Account, Link, Match, Result, Round, Seat, Side, Tournament
from tournament.reading import draw_notes


class SeatOut(Answer):
    seat: int
    player: str
    socket: str | None
    """The path, with its secret, at which this seat plays a live match. Only for organizers."""


class Seated(NamedTuple):
    number: int
    player: int
    name: str


class Placed(NamedTuple):
    team: int
    is_absent: bool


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
    """The number of the seat that deals first. At dice nobody deals."""
    scribe: int | None
    """The number of the seat that keeps the score."""
    seats: list[SeatOut]
    status: Match.Status
    version: int
    """The latest version of the result, or 0 for none: what `replaces` names."""
    result: ResultOut | None
    """The version that counts."""
    versions: list[ResultOut]

    @classmethod
    def of(
        cls,
        match: Match,
        sides: Sequence[Placed],
        seats: Sequence[Seated],
        links: Mapping[int | None, Link],
    ) -> Self:
        teams = [side.team for side in sides]
        sockets = {
            seat.player: live_tables().socket_path(links[seat.player], match)
            for seat in seats
            if match.live and seat.player in links
        }
        versions = [ResultOut.of(result, teams) for result in match.results.all()]
        return cls(
            id=match.pk,
            round=match.round.number,
            table=match.table,
            sitting=match.sitting,
            teams=teams,
            absent=[side.team for side in sides if side.is_absent],
            live=match.live,
            dealer=match.dealer,
            scribe=match.scribe,
            seats=[
                SeatOut(seat=s.number, player=s.name, socket=sockets.get(s.player)) for s in seats
            ],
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
        return cls.of_each(round_.tournament, [round_], account)[0]

    @classmethod
    def of_each(
        cls, tournament: Tournament, rounds: Sequence[Round], account: Account
    ) -> list[Self]:
        warnings = draw_notes.sentences_of_each(tournament, rounds)
        matches = shown_matches(Match.objects.filter(round__in=rounds), tournament, account)
        sides = Side.objects.filter(round__in=rounds, match=None).order_by("team__number")
        byes = list(sides.values_list("round", "team__number"))
        return [
            cls.model_validate(
                vars(round_)
                | {
                    "bracket": round_.bracket.number,
                    "explanation": draw_notes.explanation(round_),
                    "warnings": warnings[round_],
                    "byes": [team for pk, team in byes if pk == round_.pk],
                    "matches": [match for match in matches if match.round == round_.number],
                }
            )
            for round_ in rounds
        ]


def shown_matches(
    matches: QuerySet[Match], tournament: Tournament, account: Account
) -> list[MatchOut]:
    in_order = Match.objects.order_by("round__number", "sitting", "table")
    shown = in_order.filter(pk__in=matches).prefetch_related("round").with_authors()
    # As plain rows: a whole tournament has thousands, and models would take twice the time.
    sides, seats = defaultdict(list), defaultdict(list)
    placed = Side.objects.filter(match__in=matches)
    for pk, team, is_absent in placed.values_list("match", "team__number", "absent"):
        sides[pk].append(Placed(team, is_absent))
    seated = Seat.objects.filter(match__in=matches)
    for pk, number, player, name in seated.values_list("match", "number", "player", "player__name"):
        seats[pk].append(Seated(number, player, name))
    links = Link.objects.filter(revoked=False, player__seats__match__in=matches.filter(live=True))
    by_player = (
        {link.player_id: link for link in links} if tournament.is_organized_by(account) else {}
    )
    return [MatchOut.of(m, sides[m.pk], seats[m.pk], by_player) for m in shown]
