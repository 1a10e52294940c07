"""Standings, play-offs and the final ranking."""

from typing import Self

from django.http import HttpRequest
from ninja import Router

from tournament.api.access import bracket_at, bracket_named, caller, organized, staffed
from tournament.api.values import Answer, Body, Number, Numbers
from tournament.formats.standings import Criterion
from tournament.models import Bracket
from tournament.operations import rulings
from tournament.reading import prizes
from tournament.reading.evening import Evening
from tournament.reading.standings import Place, latest_bracket, places

router = Router(tags=["standings"])


class NewPlayOff(Body):
    order: Numbers
    """All the teams that share one rank, the winner first."""
    bracket: Number | None = None
    """Left out: the latest with a published round."""


class RowOut(Answer):
    rank: int
    """With groups, the rank within the group."""
    team: int
    games_won: int
    """At dice, the tables won."""
    points_for: int
    """At dice, the rounds won."""
    points_against: int
    """At dice, the rounds that the others at those tables won."""
    matches: int
    matches_won: int
    buchholz: int
    adjustment: int
    """The penalties and bonuses that `points_for` includes."""
    decided_by: Criterion | None
    """What put this row above the next of its group."""
    group: int
    overall: int
    """The rank among all of the bracket's teams."""
    withdrawn: bool

    @classmethod
    def of(cls, place: Place) -> Self:
        beside = {
            "adjustment": place.adjustment,
            "group": place.group + 1,
            "overall": place.overall,
            "withdrawn": place.team.withdrawn,
        }
        return cls.model_validate(vars(place.row) | beside)


class StandingsOut(Answer):
    bracket: int
    rows: list[RowOut]

    @classmethod
    def of(cls, bracket: Bracket) -> Self:
        return cls(bracket=bracket.number, rows=[RowOut.of(place) for place in places(bracket)])


class FinalRowOut(Answer):
    rank: int
    team: int
    bracket: int
    """The last that the team played in."""


class RankingOut(Answer):
    final: bool
    """Whether every round has been played."""
    rows: list[FinalRowOut]
    joke_prize: int | None


@router.get("/tournaments/{slug:slug}/standings", response=StandingsOut)
def read_standings(request: HttpRequest, slug: str, bracket: int | None = None) -> StandingsOut:
    """Of one bracket, counted from 1. Left out: the latest with a published round."""
    tournament = staffed(request, slug)
    wanted = latest_bracket(tournament) if bracket is None else bracket_at(tournament, bracket)
    if wanted.rounds.exists() and not wanted.rounds.published().exists():
        organized(request, slug)  # Its rows would give a draft's seeds away.
    return StandingsOut.of(wanted)


@router.post("/tournaments/{slug:slug}/play-offs", response=StandingsOut)
def record_play_off(request: HttpRequest, slug: str, body: NewPlayOff) -> StandingsOut:
    """How teams that share a rank finished. It may correct an earlier play-off."""
    tournament, number = organized(request, slug), body.bracket
    bracket = latest_bracket(tournament) if number is None else bracket_named(tournament, number)
    rulings.record_play_off(bracket, body.order, by=caller(request))
    return StandingsOut.of(bracket)


@router.get("/tournaments/{slug:slug}/ranking", response=RankingOut)
def read_ranking(request: HttpRequest, slug: str) -> RankingOut:
    """Across all brackets: the last one's teams, then those that went out before it."""
    tournament = staffed(request, slug)
    ranking = prizes.final_ranking(tournament)
    consoled = prizes.joke_prize(tournament, ranking)
    return RankingOut(
        final=Evening.of(tournament).is_over,
        rows=[
            FinalRowOut(rank=final.rank, team=final.team.number, bracket=final.bracket.number)
            for final in ranking
        ],
        joke_prize=consoled.number if consoled else None,
    )
