"""Who sits where in the rounds drawn, drafts included, without the weight of whole matches."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from tournament.models import Match, Round, Seat, Side, Team, Tournament


@dataclass(frozen=True)
class Table:
    number: int
    sitting: int
    live: bool
    dealer: int | None
    scribe: int | None
    teams: list[Team] = field(default_factory=list)
    # Players' names, by seat number.
    seats: dict[int, str] = field(default_factory=dict)

    def seats_of(self, side: int) -> dict[int, str]:
        return {seat: name for seat, name in self.seats.items() if seat % len(self.teams) == side}


@dataclass(frozen=True)
class Lineup:
    tables: list[Table] = field(default_factory=list)
    byes: list[Team] = field(default_factory=list)

    @property
    def has_sittings(self) -> bool:
        return any(table.sitting > 1 for table in self.tables)


def lineups(tournament: Tournament, teams: Mapping[int, Team]) -> Mapping[Round, Lineup]:
    """`teams` is by id. Rows of a round that is drawn anew meanwhile are passed over."""
    rounds = {round_.pk: round_ for round_ in tournament.rounds.select_related("bracket")}
    by_round = defaultdict[int, Lineup](Lineup)
    tables: dict[int, Table] = {}
    matches = Match.objects.filter(round__in=rounds).order_by("sitting", "table")
    for pk, round_id, number, sitting, live, dealer, scribe in matches.values_list(
        "pk", "round", "table", "sitting", "live", "dealer", "scribe"
    ):
        tables[pk] = Table(number, sitting, live, dealer, scribe)
        by_round[round_id].tables.append(tables[pk])

    sides = Side.objects.filter(round__in=rounds)
    for round_id, match, team in sides.values_list("round", "match", "team"):
        if team in teams and match is None:
            by_round[round_id].byes.append(teams[team])
        elif team in teams and match in tables:
            tables[match].teams.append(teams[team])
    seats = Seat.objects.filter(match__round__in=rounds)
    for match, number, name in seats.values_list("match", "number", "player__name"):
        if match in tables:
            tables[match].seats[number] = name
    return {round_: by_round[pk] for pk, round_ in rounds.items()}
