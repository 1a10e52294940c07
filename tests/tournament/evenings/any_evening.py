"""A tournament as a state machine, in which anything may go wrong."""

from datetime import UTC, datetime

import pytest
from django.apps import apps
from django.db import transaction
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    rule,
)

from tests.builders import a_tournament, link_of, table_link_of
from tests.tournament.evenings import soundness
from tournament.models import Action, Match, Result
from tournament.operations import absences, mending, pad, results, rounds, rulings, seating, teams
from tournament.operations.timetables import propose_timetable
from tournament.operations.tournaments import close_tournament
from tournament.reading import draw_notes, prizes, qualifying
from tournament.reading.evening import Evening, Step
from tournament.refusals import Refusal

CRITERIA = [
    ["games_won", "points_for", "point_difference", "head_to_head"],
    ["matches_won", "head_to_head", "buchholz"],
]
MISHAPS = []


def mishap(method):
    MISHAPS.append(method.__name__)
    return method


class AnyEvening(RuleBasedStateMachine):
    third_places = 0.6

    def __init__(self, formats, rng, seen):
        super().__init__()
        self.formats, self.rng, self.seen = formats, rng, seen
        self.is_sound = False
        self.transaction = transaction.atomic()
        self.transaction.__enter__()

    def teardown(self):
        try:
            if self.is_sound:
                self.play_to_the_end()
        finally:
            transaction.set_rollback(True)
            self.transaction.__exit__(None, None, None)

    @initialize(seed=st.integers(0, 2**32))
    def create(self, seed):
        rng = self.rng
        # Hypothesis likes to repeat a seed. The count stands still when it replays a failure.
        rng.seed(f"{self.formats}/{seed}/{self.seen['finished']}")
        size = left = rng.randint(2, rng.choice([6, 12, 33]))
        brackets = []
        for format_ in self.formats:
            take = rng.randint(2, min(left, 12)) if brackets else None
            left = take or left
            fewest_groups = (left + 6) // 7
            groups = rng.randint(fewest_groups, max(left // 3, fewest_groups))
            brackets.append(
                {
                    "format": format_,
                    "take": take,
                    "games": rng.choice([1, 3, 3] if "knockout" in format_ else [1, 2, 3, 4]),
                    "groups": groups if format_ == "round_robin" else 1,
                    "third_place": format_ == "knockout" and rng.random() < self.third_places,
                }
            )
        note(f"{size} teams: {brackets}")
        self.seen[f"{size:02} teams"] += 1
        self.tournament = a_tournament(
            size,
            *brackets,
            **self.settings_of_game(),
            needs_confirmation=rng.random() < 0.3,
            joke_prize=1,
            table_count=rng.choice([None, rng.randint(1, 4)]),
        )
        propose_timetable(self.tournament, datetime(2027, 3, 27, 18, tzinfo=UTC), by=None)
        self.attempt(rounds.draw_round, self.tournament, 1)
        self.is_sound = True

    def settings_of_game(self):
        return {
            "team_size": self.rng.choice([1, 2]),
            "criteria": self.rng.choice(CRITERIA),
            "schneider_bonus": self.rng.choice([0, 3]),
        }

    @rule(seed=st.integers(0, 2**32))
    def something_happens(self, seed):
        """One rule, so that every evening mixes all mishaps and still moves on."""
        self.is_sound = False
        self.rng.seed(f"{self.rng.random()}/{seed}")
        if self.rng.random() < 0.45:
            self.move_on(share=self.rng.choice([0.5, 1, 1]))
        version = self.version()
        getattr(self, self.rng.choice(MISHAPS))()
        if self.version() != version:
            self.check()
        self.is_sound = True

    def attempt(self, operation, *arguments, by=None, **options):
        """True if it was done. A subject that the evening does not offer is None."""
        if any(argument is None for argument in arguments):
            return False
        note(f"{operation.__name__} {arguments} {options}")
        before = everything_stored()
        try:
            operation(*arguments, by=by, **options)
        except Refusal as refusal:
            note(f"  refused: {refusal.message}")
            assert everything_stored() == before
            self.seen[f"{operation.__name__} refused: {refusal.code}"] += 1
            return False
        self.seen[operation.__name__] += 1
        return True

    def version(self):
        self.tournament.refresh_from_db()
        return self.tournament.version

    def check(self):
        soundness.check_rounds(self.tournament)
        soundness.check_hall(self.tournament)
        soundness.check_timetable(self.tournament)
        for bracket in self.tournament.brackets.filter(rounds__isnull=False).distinct():
            soundness.check_standings(bracket)
            if bracket.is_knockout:
                soundness.check_tree(bracket)
            else:
                soundness.check_rematches_are_told(bracket)

    def move_on(self, share=1):
        """Once a round is drawn, what the site names as the next step must not be refused."""
        evening = Evening.of(self.tournament)
        note(f"move on: {evening.step}")
        if evening.step == Step.DRAW and not evening.rounds:
            # Before the first draw, withdrawals may leave a field too small for the brackets.
            if not self.attempt(rounds.draw_round, self.tournament, 1):
                self.late_team()
        elif evening.step == Step.DRAW:
            for team in self.tournament.teams.filter(sits_out=evening.next_number):
                if self.attempt(rounds.draw_round, self.tournament, evening.next_number):
                    return
                absences.sit_out(team, False, by=None)
            rounds.draw_round(self.tournament, evening.next_number, by=None)
        elif evening.step == Step.PUBLISH:
            rounds.publish_round(evening.draft, by=None)
        elif evening.step == Step.COLLECT_RESULTS:
            first = min(evening.unsettled)
            for match in self.matches().filter(round__number=first).unsettled().in_full():
                if self.rng.random() < share:
                    games = match.result or self.games(match)
                    if isinstance(games, Result):
                        results.confirm_result(match, games.version, by=None)
                    else:
                        assert results.enter_result(match, games, by=None).games == games

    def play_to_the_end(self):
        for _step in range(120):
            if Evening.of(self.tournament).step in (Step.CLOSE, Step.ADD_TEAMS):
                break
            self.move_on()
        else:
            pytest.fail("The tournament does not finish.")
        close_tournament(self.tournament, by=None)
        self.check()
        soundness.check_all_have_met(self.tournament)

        ranking = prizes.final_ranking(self.tournament)
        ranked = [final.team for final in ranking]
        assert len(set(ranked)) == len(ranked)
        assert set(self.tournament.teams.filter(entries__isnull=False)) <= set(ranked)
        assert prizes.joke_prize(self.tournament, ranking) in [None, *ranked[1:]]
        self.seen["seeding outdated"] += len(qualifying.outdated_seedings(self.tournament))
        played = self.tournament.brackets.filter(rounds__isnull=False).distinct()
        self.seen.update(f"{bracket.format} played" for bracket in played)
        self.seen.update(
            self.matches().filter(node__in=["third", "second_final"]).values_list("node", flat=True)
        )
        for round_ in self.tournament.rounds.all():
            assert all([draw_notes.explanation(round_), *draw_notes.sentences(round_)])
        for entry in self.tournament.history.all():
            assert str(entry)
            self.seen["tree followed"] += entry.action == Action.TREE_FOLLOWED
        self.seen["finished"] += 1

    def games(self, match):
        bracket, games = match.round.bracket, []
        while bracket.games_left(games):
            games.append(self.rng.sample([15, self.rng.choice([0, 8, 8, 13])], 2))
        return games

    def pick(self, things):
        things = list(things)
        return self.rng.choice(things) if things else None

    def matches(self):
        return Match.objects.published().filter(round__tournament=self.tournament)

    def a_match(self, **wanted):
        """More often than not, from one of the last two rounds."""
        matches = self.matches().filter(**wanted).select_related("round__bracket")
        if self.rng.random() < 0.8:
            matches = matches.filter(round__number__gte=self.tournament.rounds.count() - 1)
        return self.pick(matches)

    def a_round(self):
        latest = self.tournament.rounds.last()
        return latest if self.rng.random() < 0.7 else self.pick(self.tournament.rounds.all())

    def a_team(self, **wanted):
        """More often than not, from the latest round."""
        teams = self.tournament.teams.filter(**wanted)
        playing = teams.filter(sides__round=self.tournament.rounds.last())
        return (self.rng.random() < 0.7 and self.pick(playing)) or self.pick(teams)

    @mishap
    def correction(self):
        if match := self.a_match():
            self.attempt(results.enter_result, match, self.games(match))

    @mishap
    def winner_turned_round(self):
        if match := self.a_match(results__state="counted", results__kind="played"):
            self.attempt(results.enter_result, match, [game[::-1] for game in match.result.games])

    @mishap
    def word_from_the_table(self):
        match = self.a_match(live=False)
        seat = match and self.pick(match.seats.exclude(player__position=None))
        if seat:
            by = link_of(match, seat.number)
            if (result := self.pick(match.standing_results)) and self.rng.random() < 0.5:
                reply = self.rng.choice([results.dispute_result, results.confirm_result])
                self.attempt(reply, match, result.version, by=by)
            else:
                self.attempt(results.enter_result, match, self.games(match), by=by)

    @mishap
    def games_on_the_pad(self):
        match = self.a_match(live=False, results=None, pad_lines=None)
        if match:
            games, by = self.games(match)[: self.rng.randint(1, 2)], table_link_of(match)
            self.attempt(pad.write_scores, match, games, after="", by=by)

    @mishap
    def no_show(self):
        if match := self.a_match():
            games = self.games(match)
            played = self.rng.choice([None, games[: self.rng.randrange(len(games))]])
            absent = self.rng.choice([[0], [1], [0, 1]])
            self.attempt(absences.record_no_show, match, absent, games=played)

    @mishap
    def time_called(self):
        if match := self.a_match():
            games = self.games(match)
            games[self.rng.randrange(len(games)) :] = [self.rng.sample([0, 4, 9], 2)]
            self.attempt(rounds.call_time, match.round)
            self.attempt(results.enter_result, match, games)

    @mishap
    def reopening(self):
        self.attempt(absences.reopen_match, self.a_match(results__state="counted"))

    @mishap
    def withdrawal(self):
        if team := self.a_team(withdrawn=False):
            assert self.attempt(absences.withdraw_team, team)
            for match in self.matches().filter(sides__team=team).without_result():
                assert match.standing_results, "its open match is no walkover"

    @mishap
    def reinstatement(self):
        if not self.tournament.teams.filter(withdrawn=True).exists():
            self.withdrawal()
            self.move_on()
        self.attempt(absences.reinstate_team, self.a_team(withdrawn=True))

    @mishap
    def take_back(self):
        self.attempt(rounds.take_back_round, self.a_round())

    @mishap
    def other_draw(self):
        if self.tournament.rounds.filter(state="draft").exists() and self.rng.random() < 0.5:
            self.attempt(rounds.redraw_round, self.a_round())
        elif self.attempt(rounds.draw_all_rounds, self.tournament) and self.rng.random() < 0.6:
            self.attempt(rounds.publish_all_rounds, self.tournament)

    @mishap
    def typed_draw(self):
        """The site's own draw, with two teams exchanged."""
        if draft := self.tournament.rounds.filter(state="draft").last():
            order = [team.number for match in draft.matches.in_full() for team in match.teams]
            byes = [side.team.number for side in draft.byes()]
            one, other = self.rng.sample(range(len(order)), 2)
            order[one], order[other] = order[other], order[one]
            rounds.take_back_round(draft, by=None)
            tables = list(zip(order[::2], order[1::2], strict=True))
            self.attempt(rounds.type_in_round, self.tournament, draft.number, tables, byes)

    @mishap
    def late_team(self):
        players = ["Vroni", "Wastl"][: self.tournament.team_size]
        self.attempt(teams.add_team, self.tournament, players, stand_in=self.rng.random() < 0.3)
        if self.rng.random() < 0.3:
            self.attempt(teams.remove_team, self.pick(self.tournament.teams.all()))

    @mishap
    def sit_out(self):
        self.attempt(absences.sit_out, self.a_team())

    @mishap
    def swap(self):
        keep = self.rng.random() < 0.4
        self.attempt(
            mending.swap_teams, self.a_round(), self.a_team(), self.a_team(), keep_scores=keep
        )

    @mishap
    def mend(self):
        operation = self.rng.choice([mending.pair_teams, mending.give_bye, mending.take_out])
        chosen = [self.a_team() for _ in range(2 if operation is mending.pair_teams else 1)]
        self.attempt(operation, self.a_round(), *chosen)

    @mishap
    def penalty(self):
        self.attempt(rulings.adjust_points, self.a_team(), self.rng.choice([-5, 2]), "Talking")

    @mishap
    def change_at_a_table(self):
        if self.rng.random() < 0.5:
            self.attempt(seating.set_live, self.a_match(), self.rng.random() < 0.7)
        else:
            name = self.rng.choice(["Vroni", "Wastl"])
            self.attempt(absences.substitute, self.a_team(), self.rng.randrange(2), name)


def everything_stored():
    labels = ("tournament", "play")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    return [list(model.objects.order_by("pk").values_list()) for model in models]
