"""The all-time table of one game. Like all standings it is computed, never stored."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tournament.all_time.people import People, Person
from tournament.models import Tournament
from tournament.names.alphabet import alphabetical
from tournament.names.shortening import short_name
from tournament.reading.prizes import PODIUM, places_by_bracket, ranking_across


class Finish(NamedTuple):
    rank: int
    games_won: int


class Merits(NamedTuple):
    """In the order in which they count."""

    titles: int
    podiums: int
    games_won: int


@dataclass(frozen=True)
class Record:
    name: str
    finishes: list[Finish]

    @property
    def merits(self) -> Merits:
        return Merits(
            titles=sum(finish.rank == 1 for finish in self.finishes),
            podiums=sum(finish.rank <= PODIUM for finish in self.finishes),
            games_won=sum(finish.games_won for finish in self.finishes),
        )

    @property
    def best_rank(self) -> int:
        return min(finish.rank for finish in self.finishes)


def all_time_table(game: str) -> list[tuple[int, Record]]:
    """Each with its rank. Everyone who sat for a team has that team's place and games."""
    by_team = _finishes(game)
    records = [
        Record(_public_name(person), finishes)
        for person in sorted(People().all, key=lambda person: alphabetical(_public_name(person)))
        if (finishes := [by_team[p.team_id] for p in person.players if p.team_id in by_team])
    ]
    records.sort(key=lambda record: record.merits, reverse=True)
    table: list[tuple[int, Record]] = []
    for _merits, tied in groupby(records, key=lambda record: record.merits):
        rank = len(table) + 1
        table += [(rank, record) for record in tied]
    return table


def _public_name(person: Person) -> str:
    """In full only if all their tournaments show it so: the table would give the others away."""
    is_in_full = all(tournament.full_names for tournament in person.tournaments)
    return person.name if is_in_full else short_name(person.name)


def _finishes(game: str) -> dict[int, Finish]:
    """By the team's id."""
    finishes = {}
    for tournament in Tournament.objects.finished().filter(game=game):
        by_bracket = places_by_bracket(tournament)
        won = Counter[int]()
        for places in by_bracket.values():
            won.update({place.team.pk: place.row.games_won for place in places})
        for final in ranking_across(by_bracket):
            finishes[final.team.pk] = Finish(final.rank, won[final.team.pk])
    return finishes
