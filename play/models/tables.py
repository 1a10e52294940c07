"""What is stored of live play. A table's state is not: it is a fold over the table's events."""

import time
from typing import Self

from django.db import models
from django.utils.crypto import salted_hmac

from play.models.friendlies import Friendly
from tournament.live_tables import Progress
from tournament.models import Match

MOVE_ID_LENGTH = 64


class Control(models.TextChoices):
    """What happens to a table apart from its game. It takes a `seq`, but is in no record."""

    # Only where a countdown comes before the first chance event.
    BEGUN = "begun"
    STOPPED = "stopped"
    RESEATED = "reseated"  # With the seats that are now `absent`.
    TIME_CALLED = "time_called"
    TIME_UNCALLED = "time_uncalled"
    TERMS_CHANGED = "terms_changed"
    PAUSED = "paused"  # By `side`, or with none by the desk.
    RESUMED = "resumed"
    BOT_SEATED = "bot_seated"  # `bot` on `seat`.
    BOT_LEFT = "bot_left"  # From `seat`.
    CALLED = "called"  # The organizer, by `seat`.
    CALL_ENDED = "call_ended"  # Of `seats`.


class TableQuerySet(models.QuerySet["Table"]):
    def open(self) -> Self:
        return self.filter(is_open=True)


class Table(models.Model):
    """Where a match, or a friendly's game, is played. A match back from paper gets a new one."""

    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="live_tables")
    friendly = models.ForeignKey(Friendly, models.CASCADE, null=True, related_name="tables")
    is_open = models.BooleanField(default=True)

    # The first game's record without its events, and the scores of the games before that one.
    setup = models.JSONField()
    earlier_games = models.JSONField(default=list)

    # Written with the events that change them, so that the desk need not replay every table.
    dealer = models.PositiveSmallIntegerField()
    games = models.JSONField()
    score = models.JSONField()
    trophy = models.JSONField(null=True)
    winner = models.PositiveSmallIntegerField(null=True)

    objects = TableQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["match"], condition=models.Q(is_open=True), name="one_open_table_per_match"
            ),
            models.CheckConstraint(
                condition=models.Q(match=None) | models.Q(friendly=None),
                name="table_is_not_of_both",
            ),
        ]

    def __str__(self) -> str:
        return f"live table {self.pk}"

    @property
    def key(self) -> str:
        """Under which a browser keeps what it saw here. A new site would use the same ids again."""
        return salted_hmac("play.Table.key", str(self.pk), algorithm="sha256").hexdigest()[:16]

    @property
    def progress(self) -> Progress:
        games = tuple(map(tuple, self.games))
        return Progress(self.dealer, games, tuple(self.score), self.trophy, self.winner)


class Event(models.Model):
    """A move, a chance event or a control event. Rows are only ever added."""

    # The first constraint's index begins with this column.
    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    # Counts from 1, with no gaps.
    seq = models.PositiveIntegerField()
    # As a record holds it, or a control event's details.
    content = models.JSONField(default=dict)
    control = models.CharField(max_length=20, blank=True)
    # In seconds since 1970. Clocks run from it.
    at = models.FloatField(default=time.time)
    # Of a move.
    seat = models.PositiveSmallIntegerField(null=True)
    move_id = models.CharField(max_length=MOVE_ID_LENGTH, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["table"], condition=models.Q(control__gt=""), name="control_events"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["table", "seq"], name="one_event_per_seq"),
            models.UniqueConstraint(
                fields=["table", "seat", "move_id"],
                condition=~models.Q(move_id=""),
                name="move_made_once",
            ),
        ]

    def __str__(self) -> str:
        return f"event {self.seq}"
