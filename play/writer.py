"""The one thread that stores moves. Whatever gathers during a commit goes into the next."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from django.db import InterfaceError, OperationalError, connection, transaction
from django.utils import translation

from play.course import Course
from play.database_thread import DatabaseThread
from play.models import Event, Table
from rules_engine.contract import Json
from tournament.models import Match, Tournament
from tournament.operations.results import enter_result
from tournament.scores import HIGHEST_SCORE


@dataclass(frozen=True, slots=True)
class Step:
    """What is stored as a whole or not at all: a move, and all that it causes."""

    table_id: int
    tournament_id: int | None
    before: Course
    after: Course
    events: Sequence[Json]
    # Of the first event.
    move_id: str = ""


class Writer:
    def __init__(self) -> None:
        self._thread = DatabaseThread("writer")
        self._gathered: list[tuple[Step, asyncio.Future[Exception | None]]] = []
        self._working: asyncio.Task[None] | None = None

    async def store(self, step: Step) -> None:
        """Return once the step is committed.

        An `IntegrityError` says that something else took its `seq`. After any other error of the
        database, the step may or may not be stored.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._gathered.append((step, outcome))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        if error := await outcome:
            raise error

    async def close(self) -> None:
        if self._working:
            await self._working
        await self._thread.close()

    async def _work(self) -> None:
        while self._gathered:
            batch, self._gathered = self._gathered, []
            errors = await self._try([step for step, _outcome in batch])
            for (_step, outcome), error in zip(batch, errors, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(error)
            # Those tables go first: their views are due, and a bot's next move can join the batch.
            await asyncio.sleep(0)

    async def _try(self, steps: Sequence[Step]) -> Sequence[Exception | None]:
        try:
            await self._thread.run(commit, steps)
        except Exception as error:
            if len(steps) == 1 or isinstance(error, OperationalError | InterfaceError):
                return [error] * len(steps)
            # One step is at fault, and must not take the others with it.
            return [(await self._try([step]))[0] for step in steps]
        return [None] * len(steps)


@transaction.atomic
def commit(steps: Sequence[Step]) -> None:
    _lock_tournaments({step.tournament_id for step in steps if step.tournament_id})
    Event.objects.bulk_create(
        Event(
            table_id=step.table_id,
            seq=step.before.seq + number,
            content=event,
            seat=event.get("seat"),
            move_id=step.move_id if number == 1 else "",
        )
        for step in sorted(steps, key=lambda step: step.table_id)
        for number, event in enumerate(step.events, start=1)
    )
    for step in steps:
        if (step.before.games, step.before.score) != (step.after.games, step.after.score):
            table = Table.objects.filter(pk=step.table_id)
            table.update(is_open=not step.after.finished, **asdict(step.after.progress))
        if step.after.finished and step.tournament_id:
            _enter_result(step)


def _lock_tournaments(ids: set[int]) -> None:
    """As operations do, and before anything else: then neither can wait for the other's rows."""
    if connection.features.has_select_for_update:
        tournaments = Tournament.objects.filter(pk__in=ids).order_by("pk")
        list(tournaments.select_for_update(no_key=True).values_list("pk"))


def _enter_result(step: Step) -> None:
    match = Match.objects.select_related("round").get(live_tables=step.table_id)
    # With no cap on the stake a winner can pass any bound, and is booked at the target anyway.
    games = [[min(points, HIGHEST_SCORE) for points in game] for game in step.after.games]
    with translation.override("en"):  # A refusal would go to the socket.
        enter_result(match, games, by=None, insist=True)
