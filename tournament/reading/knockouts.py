"""A knockout's tree. It follows from the seeds and the results, so only its matches are stored."""

from collections import defaultdict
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
    teams = defaultdict(list)
    sides = Side.objects.filter(match__round__bracket=bracket)
    for node, team in sides.values_list("match__node", "team__number"):
        teams[node].append(team)

    winners: dict[str, int | None] = {}
    counted = Result.objects.filter(match__round__bracket=bracket, state=Result.State.COUNTED)
    for node, games, absent in counted.values_list("match__node", "games", "absent"):
        came = [side for side in (0, 1) if side not in absent]
        winner = max(came, key=games_won(games).__getitem__, default=None)
        winners[node] = None if winner is None else teams[node][winner]
    return winners
