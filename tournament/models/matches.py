from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Self

from django.db import models
from django.utils.translation import gettext as _

from tournament.models.links import Link
from tournament.models.results import Reply, Result
from tournament.models.rounds import Round
from tournament.models.teams import Player, Team
from tournament.models.tournaments import Tournament


class MatchQuerySet(models.QuerySet["Match"]):
    def published(self) -> Self:
        return self.filter(round__state=Round.State.PUBLISHED)

    def open_to(self, link: Link) -> Self:
        """The matches that are the business of the link's holder."""
        matches = self.published().filter(round__tournament=link.tournament_id)
        if link.player_id:
            return matches.filter(seats__player=link.player_id)
        at_table = matches.filter(table=link.table)
        # A later match is not at the table yet while an earlier one is still playing.
        earlier = at_table.filter(
            models.Q(round__number__lt=models.OuterRef("round__number"))
            | models.Q(round=models.OuterRef("round"), sitting__lt=models.OuterRef("sitting")),
            results=None,
        )
        return at_table.filter(~models.Exists(earlier))

    def without_result(self) -> Self:
        return self.filter(~_has_result(Result.State.COUNTED))

    def unsettled(self) -> Self:
        """Those that hold their round open: the opposite of `Match.Status.DONE`."""
        disputes = Reply.objects.filter(
            result__match=models.OuterRef("pk"), result__state=Result.State.COUNTED, agrees=False
        )
        return self.filter(
            ~_has_result(Result.State.COUNTED)
            | _has_result(Result.State.PENDING)
            | models.Exists(disputes)
        )

    def in_full(self) -> Self:
        """With all that a page shows of a match, in a fixed number of queries."""
        matches = self._with_teams().select_related("round__bracket", "round__tournament")
        return matches.with_seats().with_authors()

    def for_a_list(self) -> Self:
        """With teams and results. The matches of a round share it."""
        rounds = Round.objects.select_related("bracket", "tournament")
        return self._with_teams().prefetch_related(
            models.Prefetch("round", rounds), "results__replies"
        )

    def with_seats(self) -> Self:
        return self.prefetch_related(
            models.Prefetch("seats", Seat.objects.select_related("player"))
        )

    def _with_teams(self) -> Self:
        later = Match.objects.filter(round=models.OuterRef("round"), sitting__gt=1)
        matches = self.annotate(round_has_sittings=models.Exists(later))
        return matches.select_related("arrangement").prefetch_related(
            models.Prefetch("sides", Side.objects.select_related("team")), "sides__team__players"
        )

    def with_authors(self) -> Self:
        return self.prefetch_related(
            models.Prefetch(
                "results", Result.objects.select_related("by_account", "by_link__player")
            ),
            models.Prefetch(
                "results__replies", Reply.objects.select_related("by_account", "by_link__player")
            ),
        )


def _has_result(state: str) -> models.Exists:
    return models.Exists(Result.objects.filter(match=models.OuterRef("pk"), state=state))


class Match(models.Model):
    """The games that teams play at one table in one round, on paper or live."""

    class Status(StrEnum):
        OUT = "out"
        UNCONFIRMED = "unconfirmed"
        CONFLICT = "conflict"
        DONE = "done"

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    # Its place in the draw: the table that it would have in a hall with tables for all.
    number = models.PositiveIntegerField()
    table = models.PositiveIntegerField()
    # Counts from 1. With fewer tables than matches, a table has one match in each sitting.
    sitting = models.PositiveSmallIntegerField(default=1)
    live = models.BooleanField(default=False)
    # In a knockout, the key of the match's node in the tree.
    node = models.CharField(max_length=20, blank=True)

    # Seat numbers. The dealer is who deals first. The two are assigned to different players, but
    # at a paper table anyone may take the pad over. At dice nobody deals.
    dealer = models.PositiveSmallIntegerField(null=True)
    scribe = models.PositiveSmallIntegerField(null=True)
    # Whether the players cut for those two with their own cards.
    cut_at_table = models.BooleanField(default=False)
    # What was cut: one {seat: card or rank} for the first cut, and one for each after a tie.
    cut = models.JSONField(default=list)

    objects = MatchQuerySet.as_manager()
    # Filled in by `in_full`.
    round_has_sittings = False

    class Meta:
        ordering = ["round_id", "sitting", "table"]
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="one_match_per_number"),
            models.UniqueConstraint(
                fields=["round", "sitting", "table"], name="one_match_per_table_and_sitting"
            ),
        ]

    def __str__(self) -> str:
        where = {"round": self.round.number, "sitting": self.sitting, "table": self.table}
        if self.is_in_sittings:
            return _("Round %(round)s, sitting %(sitting)s, table %(table)s") % where
        return _("Round %(round)s, table %(table)s") % where

    @property
    def is_in_sittings(self) -> bool:
        """Whether it takes its sitting, too, to say where it is played."""
        return self.sitting > 1 or (self.round_has_sittings and not self.live)

    @property
    def tournament(self) -> Tournament:
        return self.round.tournament

    @property
    def tournament_id(self) -> int:
        return self.round.tournament_id

    @property
    def teams(self) -> list[Team]:
        """In the order of the sides, which is the order of every score."""
        return [side.team for side in self.sides.all()]

    @property
    def present(self) -> list[int]:
        """The positions of the sides that are not marked as absent."""
        return [side.position for side in self.sides.all() if not side.absent]

    @property
    def missing(self) -> list[int]:
        """The positions of the sides that are marked as absent, or have withdrawn."""
        return [side.position for side in self.sides.all() if side.absent or side.team.withdrawn]

    @property
    def winner(self) -> Team | None:
        """Who took a dice table, by the result that counts."""
        position = self.result.winner if self.result else None
        return None if position is None else self.teams[position]

    def set_roles(
        self, dealer: int | None, scribe: int | None, cut: Sequence[Mapping[int, str]]
    ) -> None:
        self.dealer, self.scribe = dealer, scribe
        self.cut = [{str(seat): card for seat, card in cards.items()} for cards in cut]

    @property
    def dealer_name(self) -> str:
        return self._name_at(self.dealer)

    @property
    def scribe_name(self) -> str:
        return self._name_at(self.scribe)

    def _name_at(self, number: int | None) -> str:
        return next((seat.player.name for seat in self.seats.all() if seat.number == number), "")

    def seat_of(self, link: Link) -> "Seat | None":
        return next((seat for seat in self.seats.all() if seat.player_id == link.player_id), None)

    @property
    def result(self) -> Result | None:
        """The version that counts."""
        return next((result for result in self.results.all() if result.counts), None)

    @property
    def latest_version(self) -> int:
        return max((result.version for result in self.results.all()), default=0)

    @property
    def standing_results(self) -> list[Result]:
        """The versions that count or still might, oldest first."""
        return [r for r in self.results.all() if r.state in Result.STANDING]

    @property
    def has_entered_result(self) -> bool:
        """Whether it has any but the walkover that a withdrawal brings by itself."""
        return any(not result.by_withdrawal for result in self.standing_results)

    @property
    def status(self) -> "Match.Status":
        results = self.standing_results
        if not results:
            return self.Status.OUT
        if len(results) > 1 or results[0].disputes:
            return self.Status.CONFLICT
        return self.Status.DONE if results[0].counts else self.Status.UNCONFIRMED


class Side(models.Model):
    """A team's part in a round: one side of a match or, with no match, a bye."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sides")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="sides")
    position = models.PositiveSmallIntegerField(default=0)
    team = models.ForeignKey(Team, models.RESTRICT, related_name="sides")
    # A dice table plays on without a player who has not come, or has left.
    absent = models.BooleanField(default=False)
    # Online, from the match's start on: when one of the team was last seen at the table.
    seen_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["round", "team"], name="team_once_per_round"),
            models.UniqueConstraint(fields=["match", "position"], name="one_side_per_position"),
        ]

    def __str__(self) -> str:
        return str(self.team)


class Seat(models.Model):
    """Seats run clockwise from 0. The sides alternate, so partners sit opposite."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return self.player.name

    @property
    def side(self) -> int:
        return self.number % len(self.match.sides.all())
