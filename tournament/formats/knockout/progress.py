"""A knockout under way: who stands in each match, and how far each team has got."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from tournament.formats.knockout.tree import Loser, Node, Part, Seed, Source, Winner


class State(StrEnum):
    WAITING = "waiting"  # A match that feeds it is still open.
    READY = "ready"
    DECIDED = "decided"
    WALKOVER = "walkover"  # One team goes on unopposed, and no outcome says so yet.
    VOID = "void"  # Nobody goes on: nobody came, nobody is left, or the match is not needed.


@dataclass(frozen=True)
class Pairing:
    """`teams` follows the node's sources, with None for a team unknown so far or missing."""

    node: Node
    teams: tuple[int | None, ...]
    state: State
    winner: int | None = None

    @property
    def loser(self) -> int | None:
        """Of a match of two."""
        if self.winner is None:
            return None
        return self.teams[1] if self.teams[0] == self.winner else self.teams[0]

    @property
    def is_open(self) -> bool:
        return self.state in (State.WAITING, State.READY)


@dataclass(frozen=True)
class Place:
    """`reached` is the last match that the team stands in."""

    rank: int
    team: int
    reached: Node
    still_in: bool


def resolve(
    nodes: Sequence[Node],
    seeded: Sequence[int],
    outcomes: Mapping[str, int | None],
    withdrawn: Collection[int] = (),
) -> dict[str, Pairing]:
    """Every node's pairing, by key and in playing order. `seeded` has the top seed first.

    `outcomes` holds the winning team by key, or None where nobody came. One that names a team
    which no longer stands in that node is ignored. A walkover against a withdrawn team holds only
    while that team alone is withdrawn, so add it to `outcomes` before its winner plays on.
    """
    pairings: dict[str, Pairing] = {}

    def team_from(source: Source) -> int | None:
        if isinstance(source, Seed):
            return seeded[source.number - 1]
        feeder = pairings[source.key]
        return feeder.winner if isinstance(source, Winner) else feeder.loser

    for node in sorted(nodes, key=lambda node: node.round):
        feeders = [pairings[source.key] for source in node.sources if not isinstance(source, Seed)]
        teams = tuple(map(team_from, node.sources))
        if any(feeder.is_open for feeder in feeders):
            pairings[node.key] = Pairing(node, teams, State.WAITING)
        elif node.part is Part.SECOND_FINAL and not _calls_for_a_second(feeders[0]):
            pairings[node.key] = Pairing(node, (None, None), State.VOID)
        else:
            pairings[node.key] = Pairing(node, teams, *_judge(node, teams, outcomes, withdrawn))
    return pairings


def _calls_for_a_second(final: Pairing) -> bool:
    return final.loser is not None and final.loser == final.teams[0]


def _judge(
    node: Node,
    teams: Sequence[int | None],
    outcomes: Mapping[str, int | None],
    withdrawn: Collection[int],
) -> tuple[State, int | None]:
    if node.key in outcomes:
        winner = outcomes[node.key]
        if winner is None:
            return State.VOID, None
        if winner in teams:
            return State.DECIDED, winner
    present = [team for team in teams if team is not None]
    # A team with no opponent goes on even if it has withdrawn: it may have played on first.
    if len(present) > 1:
        present = [team for team in present if team not in withdrawn]
    if len(present) > 1:
        return State.READY, None
    return (State.WALKOVER, present[0]) if present else (State.VOID, None)


def ranking(pairings: Mapping[str, Pairing], seeded: Sequence[int]) -> list[Place]:
    """Teams by how far they got. Those that share a rank stay in seeded order.

    A team that is still in stands just above those that went out where it would go out if it
    lost from now on.
    """
    last = {team: pairing for pairing in pairings.values() for team in pairing.teams}
    after_losing = {
        source.key: pairing.node
        for pairing in pairings.values()
        for source in pairing.node.sources
        if isinstance(source, Loser)
    }

    def progress(team: int) -> tuple[int, int, bool]:
        pairing = last[team]
        node = pairing.node
        while node.key in after_losing:
            node = after_losing[node.key]
        stage = node.round - 1 if node.part is Part.THIRD else node.round
        return stage, pairing.winner == team, pairing.is_open

    places: list[Place] = []
    for _, tied in groupby(sorted(seeded, key=progress, reverse=True), key=progress):
        rank = len(places) + 1
        places += [Place(rank, team, last[team].node, last[team].is_open) for team in tied]
    return places
