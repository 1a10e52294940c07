"""The same evening at dice: its own mishaps, and what must hold of its tables."""

from collections import Counter
from itertools import combinations

from tests.builders import table_link_of
from tests.tournament.evenings import soundness
from tests.tournament.evenings.any_evening import AnyEvening
from tournament.models import Match
from tournament.operations import absences, mending, pad, results, rounds
from tournament.reading.evening import Evening
from tournament.reading.stages import Stage


class DiceEvening(AnyEvening):
    third_places = 0

    def settings_of_game(self):
        return {"game": "dice", "rules": {"win": self.rng.choice(["trophy", 3])}}

    def check(self):
        evening = Evening.of(self.tournament)
        assert [r.number for r in evening.rounds] == list(range(1, len(evening.rounds) + 1))
        soundness.check_hall(self.tournament)
        soundness.check_timetable(self.tournament)
        for bracket in {round_.bracket for round_ in evening.rounds}:
            matches = list(Match.objects.filter(round__bracket=bracket).in_full())
            for match in matches:
                check_table(match)
            check_standings(Stage(evening, bracket), matches)
            if bracket.is_knockout:
                check_only_winners_go_on(matches)
            else:
                assert not bracket.rounds.filter(sides__isnull=False, sides__match=None).exists()
                check_repeats_are_told(matches)

    def games(self, match):
        winner = self.rng.choice(match.present)
        return [[3 if n == winner else self.rng.randrange(3) for n in range(len(match.teams))]]

    def winner_turned_round(self):
        """The trophy may go to one who has fewer rounds."""
        if match := self.a_match(results__state="counted"):
            won = [self.rng.randint(3, 6) for _team in match.teams]
            self.attempt(results.enter_result, match, [won], winner=self.rng.randrange(len(won)))

    def games_on_the_pad(self):
        if match := self.a_match(live=False, results=None, pad_lines=None):
            good, by = (
                {"type": "good", "seat": self.rng.choice(match.present)},
                table_link_of(match),
            )
            ids = ["", "first", "second", "third"][: self.rng.randint(2, 4)]
            lines = [good | {"id": ids[n], "after": ids[n - 1]} for n in range(1, len(ids))]
            self.attempt(pad.write_lines, match, lines, by=by)

    def no_show(self):
        if match := self.a_match(**self.rng.choice([{}, {"results": None}])):
            sides = range(len(match.teams))
            absent = self.rng.sample(sides, self.rng.choice([1, 1, 2, len(sides)]))
            self.attempt(absences.record_no_show, match, absent)
            if self.rng.random() < 0.3:
                self.attempt(absences.record_arrival, match, absent[0])

    def time_called(self):
        if match := self.a_match():
            self.attempt(rounds.call_time, match.round)
            won = [self.rng.randrange(3) for _team in match.teams]
            self.attempt(results.enter_result, match, [won])

    def withdrawal(self):
        if team := self.a_team(withdrawn=False):
            assert self.attempt(absences.withdraw_team, team)
            for match in self.matches().filter(sides__team=team).without_result():
                assert match.standing_results or match.teams.index(team) not in match.present

    def typed_draw(self):
        """The site's own tables, with the players shuffled."""
        if draft := self.tournament.rounds.filter(state="draft").last():
            drawn = [match.teams for match in draft.matches.in_full()]
            order = [team.number for teams in drawn for team in teams]
            self.rng.shuffle(order)
            rounds.take_back_round(draft, by=None)
            tables = [[order.pop() for _team in teams] for teams in drawn]
            self.attempt(rounds.type_in_round, self.tournament, draft.number, tables)

    def mend(self):
        super().mend()
        table, sitting = self.rng.randint(1, 3), self.rng.choice([1, 1, 2])
        self.attempt(mending.seat_at_table, self.a_round(), self.a_team(), table, sitting)


def check_table(match):
    assert 2 <= len(match.present) <= len(match.teams) <= 4
    assert [seat.player.team_id for seat in match.seats.all()] == [t.pk for t in match.teams]
    assert match.dealer is None
    if match.round.is_published and not match.standing_results:
        assert match.scribe is not None
    if result := match.result:
        assert (result.winner is None) == (result.kind == "nobody_came")
        assert result.winner not in result.absent
        assert [len(won) for won in result.games] in ([], [len(match.teams)])


def check_standings(stage, matches):
    tables, rounds_won = Counter(), Counter()
    for match in matches:
        tables[match.winner] += 1
        for won in match.result.games if match.result else []:
            rounds_won.update(dict(zip(match.teams, won, strict=True)))
    for adjustment in stage.bracket.adjustments.all():
        rounds_won[adjustment.team] += adjustment.points
    figures = {place.team: (tables[place.team], rounds_won[place.team]) for place in stage.places}
    for place in stage.places:
        assert (place.row.games_won, place.row.points_for) == figures[place.team]
        if not stage.bracket.is_knockout:
            above = sum(other > figures[place.team] for other in figures.values())
            assert place.row.rank == above + 1
    assert sum(len(group.standings) for group in stage.groups) == len(stage.places)
    assert bool(stage.levels) == stage.bracket.is_knockout


def check_only_winners_go_on(matches):
    for earlier, later in combinations(matches, 2):
        assert earlier.node != later.node
        assert set(earlier.teams) & set(later.teams) <= {earlier.winner}


def check_repeats_are_told(matches):
    met = set()
    for match in matches:
        told = [set(note["teams"]) for note in match.round.notes if note["code"] == "rematch"]
        for pair in map(frozenset, combinations([team.number for team in match.teams], 2)):
            assert (pair in told) == (pair in met)
            met.add(pair)
