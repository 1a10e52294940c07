"""The rotation: one team stays at each table, and the other moves up one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from random import Random

from tournament.formats.draws import (
    Draw,
    Entrant,
    Note,
    NoteCode,
    Past,
    TooFewTeams,
    assign_tables,
    reviewed,
)
from tournament.formats.matching import OUT_OF_ROTATION, Pair, cheapest_pairs, meeting_cost

_PAIRS_THAT_MAY_BE_SPLIT = 64


def rounds_without_rematch(teams: int) -> int:
    """How many rounds it takes the moving teams to go once round the hall."""
    return (teams + 1) // 2


def draw_rotation(entrants: Sequence[Entrant], history: Sequence[Draw], *, seed: int) -> Draw:
    """Draw the next round for `entrants` in seeded order. The team that stays is named first.

    The rotation carries on from where the teams really sat. It is left only to seat teams that
    have no opponent, to avoid a rematch, or to give the bye to a team that is due one.
    """
    if len(entrants) < 2:
        raise TooFewTeams
    if not history:
        return reviewed(_first_round(entrants), entrants, history)
    past = Past(history)
    hall = _Hall()
    for draw in history:
        hall = hall.as_seated_in(draw, entrants).moved_up()
    teams = [entrant.number for entrant in entrants]
    planned = hall.pairs(set(teams))

    byes: tuple[int, ...] = ()
    if len(teams) % 2:
        due, paired = past.due_a_bye(teams), set(chain(*planned))
        byes = (next((team for team in due if team not in paired), due[-1]),)
    playing = [entrant for entrant in entrants if entrant.number not in byes]

    staying = set(hall.stayers.values())
    matches = [
        tuple(sorted(pair, key=lambda team: team not in staying))
        for pair in _mended(planned, playing, past, Random(seed))
    ]
    intact = set(map(frozenset, planned))
    # Teams that keep to the rotation have the first claim to their table.
    matches.sort(key=lambda match: frozenset(match) not in intact)
    notes = tuple(Note(NoteCode.OUT_OF_ROTATION, m) for m in matches if frozenset(m) not in intact)
    usual = {team: table for table, team in chain(hall.stayers.items(), hall.movers.items())}
    return reviewed(Draw(assign_tables(matches, entrants, usual), byes, notes), entrants, history)


def _first_round(entrants: Sequence[Entrant]) -> Draw:
    """Teams that stay never meet each other, nor do those that move: a club joins one side."""
    stayers: list[int] = []
    movers: list[int] = []
    tables = len(entrants) // 2
    clubs: defaultdict[str | int, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        clubs[entrant.club_key or entrant.number].append(entrant)

    def has_fixed_table(club: Sequence[Entrant]) -> bool:
        return any(entrant.fixed_table for entrant in club)

    stayers += [entrant.number for entrant in entrants if entrant.fixed_table][:tables]
    for club in sorted(clubs.values(), key=lambda c: (has_fixed_table(c), len(c)), reverse=True):
        stays = has_fixed_table(club) or len(stayers) <= len(movers)
        for team in [entrant.number for entrant in club if entrant.number not in stayers]:
            no_room_to_move = len(movers) == len(entrants) - tables
            side = stayers if no_room_to_move or (stays and len(stayers) < tables) else movers
            side.append(team)
    matches = list(zip(stayers, movers, strict=False))
    return Draw(assign_tables(matches, entrants), tuple(movers[tables:]))


def _mended(
    planned: Sequence[Pair], playing: Sequence[Entrant], past: Past, rng: Random
) -> list[Pair]:
    """The planned pairs, changed as little as it takes to seat everyone with no rematch."""
    teams = {entrant.number for entrant in playing}
    sound = [pair for pair in planned if teams.issuperset(pair) and not past.meetings(*pair)]
    loose = sorted(teams.difference(*sound))
    if not loose:
        return sound
    rng.shuffle(sound)
    split, kept = sound[:_PAIRS_THAT_MAY_BE_SPLIT], sound[_PAIRS_THAT_MAY_BE_SPLIT:]
    intact = set(map(frozenset, planned))
    cost = meeting_cost(playing, past)
    return kept + cheapest_pairs(
        [*loose, *chain(*split)],
        lambda *pair: cost(*pair) + (0 if frozenset(pair) in intact else OUT_OF_ROTATION),
    )


@dataclass(frozen=True)
class _Hall:
    """Who stays at each table, and who is passing through it. A team alone at one has the bye."""

    stayers: dict[int, int] = field(default_factory=dict)
    movers: dict[int, int] = field(default_factory=dict)

    def pairs(self, present: set[int]) -> list[Pair]:
        return [
            (stayer, self.movers[table])
            for table, stayer in self.stayers.items()
            if stayer in present and self.movers.get(table) in present
        ]

    def moved_up(self) -> "_Hall":
        ring = sorted(self.stayers.keys() | self.movers.keys())
        above = dict(zip(ring, ring[1:] + ring[:1], strict=True))
        return _Hall(self.stayers, {above[table]: team for table, team in self.movers.items()})

    def as_seated_in(self, draw: Draw, entrants: Sequence[Entrant]) -> "_Hall":
        """The hall as `draw` really filled it, each team keeping its part where it can."""
        fixed = {entrant.number: entrant.fixed_table for entrant in entrants}
        stayed = {team: table for table, team in self.stayers.items()}
        arrived = {team: table for table, team in self.movers.items()}
        hall = _Hall()
        for table, teams in draw.tables.items():
            hall.stayers[table], hall.movers[table] = sorted(
                teams, key=lambda t: (fixed.get(t) != table, stayed.get(t) != table, t in arrived)
            )
        for team in draw.byes:
            taken = hall.stayers.keys() | hall.movers.keys()
            table = stayed.get(team) or arrived.get(team) or 0
            if not table or table in taken:
                table = next(number for number in count(1) if number not in taken)
            (hall.stayers if team in stayed else hall.movers)[table] = team
        return hall
