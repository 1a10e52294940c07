"""A knockout as it is drawn: each match with the matches whose winners come to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from tournament.formats import Format
from tournament.formats.knockout import Pairing, Part, Seed, State, Winner
from tournament.models import Bracket, Team
from tournament.reading import knockouts
from tournament.reading.fields import Field
from tournament.reading.meetings import Meeting, meetings
from tournament.reading.stage_names import node_name


@dataclass(frozen=True)
class Slot:
    team: Team | None
    # What is shown for want of a team.
    placeholder: str = ""
    # At dice, the rounds won.
    games_won: int | None = None
    won: bool = False


@dataclass(frozen=True)
class Fixture:
    """A match of the tree, whether it has been drawn or not."""

    # Counts from 1 in playing order, so that "winner of match 3" can be looked up.
    number: int
    stage: str
    pairing: Pairing
    slots: list[Slot]
    remark: str


@dataclass(frozen=True)
class Fork:
    fixture: Fixture
    upper: "Fork | None"
    lower: "Fork | None"


@dataclass(frozen=True)
class Drawing:
    title: str
    root: Fork


def fixtures(bracket: Bracket, teams: Mapping[int, Team]) -> dict[str, Fixture]:
    """By node key. They say nothing of a draft."""
    field = Field.of(bracket)
    tree = knockouts.tree_of(bracket, field)
    numbers = {key: number for number, key in enumerate(tree, 1)}
    published = {meeting.node: meeting for meeting in meetings(bracket)}

    def slot(pairing: Pairing, side: int, meeting: Meeting | None) -> Slot:
        team, source = pairing.teams[side], pairing.node.sources[side]
        if team is not None:
            scored = meeting and meeting.result and meeting.result.games
            games = meeting.tally_of(team) if meeting and scored else None
            return Slot(teams[team], games_won=games, won=pairing.winner == team)
        if isinstance(source, Seed) or not tree[source.key].is_open:
            return Slot(None, _("nobody"))
        if isinstance(source, Winner):
            return Slot(None, _("Winner of match %(number)s") % {"number": numbers[source.key]})
        return Slot(None, _("Loser of match %(number)s") % {"number": numbers[source.key]})

    def fixture(key: str, pairing: Pairing) -> Fixture:
        meeting = published.get(key)
        if meeting and set(meeting.teams) != set(pairing.teams) - {None}:
            meeting = None  # A correction has come in since the tree was read.
        slots = [slot(pairing, side, meeting) for side in range(len(pairing.teams))]
        stage = node_name(key, bracket, len(field.seeded))
        return Fixture(numbers[key], stage, pairing, slots, _remark(pairing, meeting))

    return {key: fixture(key, pairing) for key, pairing in tree.items()}


def levels(by_key: Mapping[str, Fixture]) -> list[list[Fixture]]:
    by_round = groupby(by_key.values(), key=lambda fixture: fixture.pairing.node.round)
    return [list(level) for _round, level in by_round]


def drawings(bracket: Bracket, by_key: Mapping[str, Fixture]) -> list[Drawing]:
    """One tree, or for a double knockout one for each side and one for the finals."""

    def fork(key: str, *parts: Part) -> Fork:
        upper, lower = (
            fork(source.key, *parts)
            if isinstance(source, Winner) and by_key[source.key].pairing.node.part in parts
            else None
            for source in by_key[key].pairing.node.sources
        )
        return Fork(by_key[key], upper, lower)

    if not by_key:
        return []
    if bracket.format == Format.KNOCKOUT:
        roots = [fork(Part.FINAL, Part.WINNERS)]
        roots += [fork(Part.THIRD)] if Part.THIRD in by_key else []
        return [Drawing("", root) for root in roots]
    sides = [
        fork(source.key, by_key[source.key].pairing.node.part)
        for source in by_key[Part.FINAL].pairing.node.sources
        if isinstance(source, Winner)
    ]
    is_needless = by_key[Part.SECOND_FINAL].pairing.teams == (None, None) and not (
        by_key[Part.FINAL].pairing.is_open
    )
    finals = fork(Part.FINAL if is_needless else Part.SECOND_FINAL, Part.FINAL)
    return [*(Drawing(side.fixture.stage, side) for side in sides), Drawing(_("Final"), finals)]


def _remark(pairing: Pairing, meeting: Meeting | None) -> str:
    if meeting and (result := meeting.result):
        first = next(team for team in pairing.teams if team is not None)
        # The slots of a dice table say all of its one game.
        is_of_pairs = result.winner is None and len(meeting.teams) == 2
        games = meeting.games_of(first) if is_of_pairs else []
        kind = [] if result.kind == result.Kind.PLAYED else [result.get_kind_display()]
        return ", ".join([*games, *kind])
    if meeting:
        where = {"round": meeting.round, "sitting": meeting.sitting, "table": meeting.table}
        if meeting.sitting > 1:
            return _("Round %(round)s, sitting %(sitting)s, table %(table)s") % where
        return _("Round %(round)s, table %(table)s") % where
    if pairing.state is State.WALKOVER:
        return _("walkover")
    if pairing.state is State.WAITING and pairing.node.part is Part.SECOND_FINAL:
        return _("Only if the team from the losers’ side wins the final.")
    return ""
