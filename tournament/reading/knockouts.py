"""A knockout's tree. It follows from the seeds and the results, so only its matches are stored."""

from collections.abc import Mapping, Sequence

from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.formats.knockout import (
    Node,
    Pairing,
    State,
    double_knockout,
    ranking,
    resolve,
    single_knockout,
    table_knockout,
)
from tournament.models import Bracket, Result, Round, Side
from tournament.models.brackets import games_won
from tournament.reading.fields import Field

Tree = Mapping[str, Pairing]


def tree_of(bracket: Bracket, field: Field, after: Round | None = None) -> Tree:
    """Who stands in each match, by node key and in playing order: now, or `after` a round."""
    if len(field.seeded) < 2:
        return {}
    return resolve(
        _nodes(bracket, len(field.seeded)), field.seeded, _winners(bracket, after), field.withdrawn
    )


def opponents(pairing: Pairing) -> tuple[int, ...]:
    """Its teams if the node makes a match now, be it a walkover; else none."""
    teams = tuple(team for team in pairing.teams if team is not None)
    return teams if len(teams) > 1 and pairing.state is not State.WAITING else ()


def still_in(tree: Tree, field: Field) -> list[int]:
    alive = {place.team for place in ranking(tree, field.seeded) if place.still_in}
    return [team for team in field.active if team in alive]


def _nodes(bracket: Bracket, teams: int) -> Sequence[Node]:
    if (table_size := discipline_of(bracket.tournament).table_size) > 2:
        return table_knockout(teams, table_size)
    if bracket.format == Format.DOUBLE_KNOCKOUT:
        return double_knockout(teams)
    return single_knockout(teams, third_place=bracket.third_place)


def _winners(bracket: Bracket, after: Round | None) -> dict[str, int | None]:
    """In one query, so that a page which holds no lock never reads half a change."""
    sides = Side.objects.filter(round__number__lte=after.number) if after else Side.objects.all()
    decided = sides.filter(
        round__bracket=bracket, match__results__state=Result.State.COUNTED
    ).values_list(
        "match__node",
        "position",
        "team__number",
        *(f"match__results__{name}" for name in ("games", "absent", "winner")),
    )
    winners: dict[str, int | None] = {}
    for node, position, team, games, absent, winner in decided:
        winners.setdefault(node, None)
        if position == (_ahead(games, absent) if winner is None else winner):
            winners[node] = team
    return winners


def _ahead(games: Sequence[Sequence[int]], absent: Sequence[int]) -> int | None:
    """Of a result that names no winner: one between two teams, or one to which nobody came."""
    came = [side for side in (0, 1) if side not in absent]
    return max(came, key=games_won(games).__getitem__, default=None)
