"""A knockout's tree. It follows from the seeds and the results, so only its matches are stored."""

from collections.abc import Mapping, Sequence

from tournament.formats import Format
from tournament.formats.knockout import (
    Node,
    Pairing,
    State,
    double_knockout,
    ranking,
    resolve,
    single_knockout,
)
from tournament.models import Bracket, Result, Side
from tournament.models.brackets import games_won
from tournament.reading.fields import Field

Tree = Mapping[str, Pairing]


def tree_of(bracket: Bracket, field: Field) -> Tree:
    """Who stands in each match, by node key and in playing order."""
    if len(field.seeded) < 2:
        return {}
    return resolve(
        _nodes(bracket, len(field.seeded)), field.seeded, _winners(bracket), field.withdrawn
    )


def opponents(pairing: Pairing) -> tuple[int, ...]:
    """Both teams if the node makes a match now, be it a walkover; else none."""
    teams = tuple(team for team in pairing.teams if team is not None)
    return teams if len(teams) == 2 and pairing.state is not State.WAITING else ()


def still_in(tree: Tree, field: Field) -> list[int]:
    alive = {place.team for place in ranking(tree, field.seeded) if place.still_in}
    return [team for team in field.active if team in alive]


def _nodes(bracket: Bracket, teams: int) -> Sequence[Node]:
    if bracket.format == Format.DOUBLE_KNOCKOUT:
        return double_knockout(teams)
    return single_knockout(teams, third_place=bracket.third_place)


def _winners(bracket: Bracket) -> dict[str, int | None]:
    """In one query, so that a page which holds no lock never reads half a change."""
    decided = Side.objects.filter(
        round__bracket=bracket, match__results__state=Result.State.COUNTED
    ).values_list(
        "match__node", "position", "team__number", "match__results__games", "match__results__absent"
    )
    winners: dict[str, int | None] = {}
    for node, position, team, games, absent in decided:
        came = [side for side in (0, 1) if side not in absent]
        winners.setdefault(node, None)
        if position == max(came, key=games_won(games).__getitem__, default=None):
            winners[node] = team
    return winners
