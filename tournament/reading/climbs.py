"""Each team's place in the whole tournament, round by round."""

from dataclasses import dataclass

from django.db.models import Min

from tournament.models import Bracket, Result, Round, Side
from tournament.reading.evening import Evening
from tournament.reading.prizes import FinalPlace, ranking_across
from tournament.reading.stages import begun
from tournament.reading.standings import Ledger, Place

# More do not fit a phone, and each takes a ranking of its own.
MOST_ROUNDS = 15


@dataclass(frozen=True)
class Climb:
    final: FinalPlace
    # By the round's number, from the team's first round on.
    ranks: dict[int, int]


@dataclass(frozen=True)
class Climbs:
    # The numbers of the rounds that have a result. Of very many, some evenly spread.
    rounds: list[int]
    # Best first.
    teams: list[Climb]

    @classmethod
    def of(cls, evening: Evening) -> "Climbs":
        rounds = _played(evening)
        if not rounds:
            return cls([], [])
        ledgers = {bracket: Ledger.of(bracket) for bracket in begun(evening)}
        by_bracket = {bracket: ledger.places() for bracket, ledger in ledgers.items()}
        ranking = ranking_across(by_bracket)
        rankings = {
            r.number: _ranking_after(r, evening, ledgers[r.bracket], by_bracket)
            for r in rounds[:-1]
        }
        rankings[rounds[-1].number] = ranking

        sides = Side.objects.filter(round__in=evening.published).order_by()
        joined = dict(sides.values_list("team").annotate(Min("round__number")))
        ranks: dict[int, dict[int, int]] = {final.team.pk: {} for final in ranking}
        for number, then in rankings.items():
            for final in then:
                if then is ranking or joined.get(final.team.pk, 0) <= number:
                    ranks[final.team.pk][number] = final.rank
        return cls(list(rankings), [Climb(f, ranks[f.team.pk]) for f in ranking])


def _played(evening: Evening) -> list[Round]:
    counted = Result.objects.filter(
        match__round__in=evening.published, state=Result.State.COUNTED, by_withdrawal=False
    )
    with_result = set(counted.values_list("match__round", flat=True))
    rounds = [round_ for round_ in evening.published if round_.pk in with_result]
    if len(rounds) <= MOST_ROUNDS:
        return rounds
    return [rounds[n * (len(rounds) - 1) // (MOST_ROUNDS - 1)] for n in range(MOST_ROUNDS)]


def _ranking_after(
    round_: Round, evening: Evening, ledger: Ledger, by_bracket: dict[Bracket, list[Place]]
) -> list[FinalPlace]:
    so_far = {b: ranking for b, ranking in by_bracket.items() if b.number <= round_.bracket.number}
    if any(r.bracket == round_.bracket and r.number > round_.number for r in evening.published):
        so_far[round_.bracket] = ledger.places(after=round_)
    return ranking_across(so_far)
