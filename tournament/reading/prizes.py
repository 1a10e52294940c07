"""The tournament's ranking across all of its brackets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from tournament.models import Bracket, Result, Round, Side, Team, Tournament
from tournament.reading.standings import Place, places

PODIUM = 3


@dataclass(frozen=True)
class FinalPlace:
    rank: int
    # The last bracket that the team played in, and its place there.
    bracket: Bracket
    place: Place

    @property
    def team(self) -> Team:
        return self.place.team


def final_ranking(tournament: Tournament) -> list[FinalPlace]:
    """The last bracket's, followed by those who went out before it."""
    return ranking_across(places_by_bracket(tournament))


def places_by_bracket(tournament: Tournament) -> dict[Bracket, list[Place]]:
    """Of those that have begun, in playing order."""
    begun = tournament.brackets.filter(rounds__state=Round.State.PUBLISHED).distinct()
    return {bracket: places(bracket) for bracket in begun}


def ranking_across(by_bracket: Mapping[Bracket, Sequence[Place]]) -> list[FinalPlace]:
    ranking: list[FinalPlace] = []
    for bracket in reversed(list(by_bracket)):
        above = {final.team for final in ranking}
        out = [place for place in by_bracket[bracket] if place.team not in above]
        for _overall, tied in groupby(out, key=lambda place: place.overall):
            rank = len(ranking) + 1
            ranking += [FinalPlace(rank, bracket, place) for place in tied]
    return ranking


def joke_prize(tournament: Tournament, ranking: Sequence[FinalPlace]) -> Team | None:
    """It goes to the last, or the second-last, of the teams that played every round."""
    if not tournament.joke_prize:
        return None
    sides = Side.objects.filter(round__tournament=tournament, round__state=Round.State.PUBLISHED)
    attended = Counter(sides.values_list("team", "round__bracket"))
    rounds = Counter(tournament.rounds.published().values_list("bracket", flat=True))
    counted = sides.filter(match__results__state=Result.State.COUNTED)
    missed = {
        team
        for team, position, absent in counted.values_list(
            "team", "position", "match__results__absent"
        )
        if position in absent
    }
    brackets = {bracket.pk: bracket for bracket in tournament.brackets.all()}
    missed |= {
        team
        for team, bracket in tournament.brackets.values_list("entries__team", "pk")
        if not brackets[bracket].is_knockout and attended[team, bracket] < rounds[bracket]
    }
    present = {team for team, _bracket in attended} - missed
    eligible = [final.team for final in ranking if final.team.pk in present]
    return eligible[-tournament.joke_prize] if len(eligible) > tournament.joke_prize else None
