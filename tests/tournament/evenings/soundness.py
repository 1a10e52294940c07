"""What must hold of a tournament at any moment."""

from collections import Counter
from itertools import chain, combinations, pairwise
from math import ceil

from tests.tournament.evenings.recount import KNOCKOUTS, Recount, seatings, won
from tournament.formats.knockout import Seed, Winner, double_knockout, single_knockout
from tournament.models import Match, Seat
from tournament.reading.standings import by_group, places
from tournament.reading.timetable import Timetable

FIGURES = ("games_won", "points_for", "points_against", "matches_won", "buchholz")


def check_rounds(tournament):
    rounds = list(tournament.rounds.all())
    assert [round_.number for round_ in rounds] == list(range(1, len(rounds) + 1))
    assert rounds == sorted(rounds, key=lambda round_: round_.is_draft)
    filled = tournament.rounds.filter(matches__isnull=False)
    assert set(filled) == set(rounds), "a round is empty"

    seats = Seat.objects.filter(match__round__tournament=tournament)
    sitting = list(seats.values_list("match__round", "player", "match", "player__team", "number"))
    assert len({seat[:2] for seat in sitting}) == len(sitting), "a player sits at two tables"
    sides = tournament.rounds.filter(sides__match__isnull=False).values_list(
        "sides__match", "sides__team", "sides__position"
    )
    assert set(Counter(match for match, _, _ in sides).values()) <= {2}
    seated = Counter((match, team, number % 2) for _, _, match, team, number in sitting)
    assert seated == dict.fromkeys(sides, tournament.team_size)


def check_hall(tournament):
    """No table has two matches at once, or shares its number with a live one. No sitting idles."""
    size = tournament.table_count
    for round_ in tournament.rounds.prefetch_related("matches"):
        paper = [match for match in round_.matches.all() if not match.live]
        live = [match for match in round_.matches.all() if match.live]
        assert len({(match.sitting, match.table) for match in paper}) == len(paper)
        assert all(match.sitting >= 1 and 1 <= match.table <= (size or 9999) for match in paper)
        assert {match.table for match in paper}.isdisjoint(match.table for match in live)
        assert all(match.sitting == 1 for match in (live if size else [*paper, *live]))
        if size and paper and round_.is_draft:
            assert max(match.sitting for match in paper) == ceil(len(paper) / size)


def check_timetable(tournament):
    """Every match has a time, and no round or sitting begins before the one ahead has ended."""
    timetable = Timetable(tournament)
    assert all(one.end <= other.start for one, other in pairwise(timetable.lines))
    matches = Match.objects.filter(round__tournament=tournament).select_related("round")
    assert all(timetable.start_of(match.round.number, match.sitting) for match in matches)


def check_standings(bracket):
    ranking, recount = places(bracket), Recount(bracket)
    entered = set(bracket.entries.values_list("team", flat=True))
    assert entered <= {place.team.pk for place in ranking if not place.team.stand_in}
    for group in by_group(ranking):
        numbers = [place.team.number for place in group]
        for place in group:
            team = place.team.number
            for figure in FIGURES:
                assert getattr(place.row, figure) == getattr(recount, figure)(team), (team, figure)
            if bracket.format not in KNOCKOUTS:
                assert place.row.rank == recount.rank(team, numbers)


def check_rematches_are_told(bracket):
    met = Counter()
    stand_ins = bracket.tournament.teams.filter(stand_in=True).values_list("number", flat=True)
    for round_, match, teams, _, _ in seatings(bracket):
        if match and set(teams).isdisjoint(stand_ins):
            told = [set(note["teams"]) for note in round_.notes if note["code"] == "rematch"]
            assert (set(teams) in told) == (met[frozenset(teams)] > 0)
            met[frozenset(teams)] += 1


def check_tree(bracket):
    """Each match has the teams that earlier rounds sent to it, and nobody plays on once out."""
    seeds = list(bracket.entries.values_list("team__number", flat=True))
    if bracket.format == "knockout":
        nodes = single_knockout(len(seeds), third_place=bracket.third_place)
    else:
        nodes = double_knockout(len(seeds))
    sources = {node.key: node.sources for node in nodes}
    rows = [row for row in seatings(bracket) if row[1]]
    stored = {row[1].node: row for row in rows}
    assert len(stored) == len(rows), "a match of the tree is played twice"

    def sent_by(source, round_number):
        if isinstance(source, Seed):
            return [seeds[source.number - 1]]
        if source.key not in stored:
            unopposed = sent_to(source.key, round_number)
            assert len(unopposed) < 2, f"{source.key} was skipped"
            return unopposed if isinstance(source, Winner) else []
        round_, _, teams, games, absent = stored[source.key]
        assert round_.number < round_number
        assert games is not None, f"{source.key} has no result"
        if len(absent) == 2:
            return []
        first_won = absent == [1] if absent else 2 * won(games) > len(games)
        return [teams[0] if first_won == isinstance(source, Winner) else teams[1]]

    def sent_to(key, round_number):
        return list(chain(*(sent_by(source, round_number) for source in sources[key])))

    for key, (round_, _, teams, _, _) in stored.items():
        assert sorted(teams) == sorted(sent_to(key, round_.number)), key


def check_all_have_met(tournament):
    """Of a tournament that has ended with a round robin."""
    last = tournament.rounds.last()
    if last and last.bracket.format == "round_robin":
        met = {frozenset(teams) for _, match, teams, _, _ in seatings(last.bracket) if match}
        for group in by_group(places(last.bracket)):
            active = [place.team.number for place in group if not place.team.withdrawn]
            assert set(map(frozenset, combinations(active, 2))) <= met
