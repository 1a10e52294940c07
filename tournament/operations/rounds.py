"""A round's life: drawn or typed in, published, and perhaps taken back or cut short."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.formats import rounds as formats
from tournament.formats.draws import Draw, Note, NoteCode, TooFewTeams
from tournament.live_tables import live_tables
from tournament.models import Action, Actor, Bracket, Entry, Round, Tournament
from tournament.operations.steps import lock, log, placing, require_published
from tournament.reading import draws, typed_draws
from tournament.reading.draws import DueRound
from tournament.reading.evening import Evening
from tournament.reading.snapshots import only_reading
from tournament.refusals import WrongMoment
from tournament.workers import errands

Answer = TypeVar("Answer")

ATTEMPTS = 3
# Where just one other draw exists, each try finds it with an even chance.
REDRAW_TRIES = 30
# A smaller one is drawn before anyone notices, and sooner than a process starts.
LARGE_FIELD = 64


def draw_round(
    tournament: Tournament,
    number: int,
    *,
    seed: int | None = None,
    then: Callable[[Round], None] | None = None,
    by: Actor,
) -> Round:
    """Draw the next round as a draft. Of two who ask for the same number, one is refused.

    `then` is for further operations that must be stored with the draft, or not at all.
    """
    seeds = [_new_seed() if seed is None else seed]
    return _aside(tournament, partial(_draw, tournament, number, seeds, then=then, by=by))


def redraw_round(draft: Round, *, by: Actor) -> Round:
    """Replace the draft: with different pairings, if the lot finds any as good."""
    seeds = [_new_seed() for _try in range(REDRAW_TRIES)]
    tournament = draft.tournament
    work = partial(_draw, tournament, draft.number, seeds, replacing=draft, by=by)
    return _aside(tournament, work)


@transaction.atomic
def draw_all_rounds(tournament: Tournament, *, by: Actor) -> list[Round]:
    """Draw, as drafts, every round that does not depend on a result still to come."""
    tournament = lock(tournament)
    drawn = [draw_round(tournament, tournament.rounds.count() + 1, by=by)]
    while (evening := Evening.of(tournament)).may_draw_ahead:
        drawn.append(draw_round(tournament, len(evening.rounds) + 1, by=by))
    return drawn


@transaction.atomic
def type_in_round(
    tournament: Tournament,
    number: int,
    tables: Sequence[Sequence[int]],
    byes: Sequence[int] = (),
    *,
    by: Actor,
) -> Round:
    """A draft from team numbers. A team at no table and without a bye misses the round."""
    due = draws.next_round(lock(tournament), number)
    round_ = _store(*typed_draws.checked(due, tables, byes), seed=None)
    log(round_, Action.TYPED_IN, by)
    return round_


def _aside(tournament: Tournament, work: Callable[[], Answer]) -> Answer:
    return errands.write(work) if tournament.teams.count() >= LARGE_FIELD else work()


def _draw(
    tournament: Tournament,
    number: int,
    seeds: Sequence[int],
    *,
    replacing: Round | None = None,
    then: Callable[[Round], None] | None = None,
    by: Actor,
) -> Round:
    """Pairing can take seconds, so it runs with no lock held, and is checked afterwards."""
    for _attempt in range(ATTEMPTS):
        with only_reading():
            before = lock(tournament)
            due = _due(before, number, replacing)
            unwanted = draws.stored_draw(replacing) if replacing else None
        seed, draw = _pair(due, seeds, unwanted)
        with transaction.atomic():
            now = lock(tournament)
            still_due = due if now.version == before.version else _due(now, number, replacing)
            if still_due == due:
                if replacing:
                    Round.objects.filter(pk=replacing.pk).delete()
                round_ = _store(still_due, draw, seed=seed)
                log(round_, Action.DRAWN, by)
                if then:
                    then(round_)
                return round_
    raise WrongMoment("field_changing", _("The teams kept changing during the draw. Try again."))


def _due(tournament: Tournament, number: int, replacing: Round | None) -> DueRound:
    if replacing:
        replacing = lock(replacing)
        _require_draft(replacing)
        _require_latest(replacing)
    return draws.next_round(tournament, number, replacing=replacing)


def _pair(due: DueRound, seeds: Sequence[int], unwanted: Draw | None) -> tuple[int, Draw]:
    """The first of the seeds that gives other pairings than the unwanted ones, or else the last."""
    for seed in seeds:
        try:
            draw = formats.draw(due.task, seed)
        except TooFewTeams:
            raise draws.too_few_teams(due.sitting_out) from None
        if unwanted is None or draw.pairs != unwanted.pairs:
            break
    return seed, draw


def _new_seed() -> int:
    return secrets.randbits(53)


def _store(due: DueRound, draw: Draw, *, seed: int | None) -> Round:
    bracket, teams, notes = due.bracket, due.teams, draw.notes
    if due.begins_bracket:
        _forget_field(bracket)
    if due.qualifying:
        Bracket.objects.filter(pk=bracket.pk).update(qualified=due.qualifying.qualified)
        if due.qualifying.tied_at_cut:
            notes = (Note(NoteCode.TIE_AT_CUT, due.qualifying.tied_at_cut), *notes)
    entered, groups = set(bracket.entries.values_list("team", flat=True)), due.field.group_of
    Entry.objects.bulk_create(
        Entry(bracket=bracket, team=teams[number], seed=place, group=groups[number])
        for place, number in enumerate(due.field.seeded, start=1)
        if teams[number].pk not in entered
    )
    round_ = Round.objects.create(
        tournament=bracket.tournament,
        bracket=bracket,
        number=due.number,
        stage=due.task.stage,
        seed=seed,
        notes=draws.notes_as_json(notes),
    )
    keys = {frozenset(pair): key for key, pair in due.task.due.items()}
    placing.add_matches(
        round_,
        {table: [teams[number] for number in pair] for table, pair in draw.tables.items()},
        {table: keys.get(frozenset(pair), "") for table, pair in draw.tables.items()},
    )
    placing.add_byes(round_, (teams[number] for number in draw.byes))
    return round_


@transaction.atomic
def publish_round(round_: Round, *, by: Actor) -> None:
    round_ = lock(round_)
    _require_draft(round_)
    drafts = round_.tournament.rounds.filter(state=Round.State.DRAFT)
    if earlier := drafts.filter(number__lt=round_.number).first():
        message = _("Publish round %(round)s first.") % {"round": earlier.number}
        raise WrongMoment("draft_waiting", message)
    round_.state, round_.published_at = Round.State.PUBLISHED, timezone.now()
    round_.save()
    Tournament.objects.filter(pk=round_.tournament_id).update(published=True, sign_up_open=False)
    log(round_, Action.PUBLISHED, by)
    placing.make_ready(round_.matches.all(), by)


@transaction.atomic
def publish_all_rounds(tournament: Tournament, *, by: Actor) -> None:
    for draft in lock(tournament).rounds.filter(state=Round.State.DRAFT):
        publish_round(draft, by=by)


def take_back_round(round_: Round, *, by: Actor) -> None:
    """Forget the latest round, with its pairings and its bye, if nothing was played in it."""
    _aside(round_.tournament, partial(_take_back, round_, by))


@transaction.atomic
def _take_back(round_: Round, by: Actor) -> None:
    round_ = lock(round_)
    _require_latest(round_)
    with_results = round_.matches.exclude(results=None).prefetch_related("results")
    if any(match.has_entered_result for match in with_results) or live_tables().has_begun(
        list(round_.matches.values_list("pk", flat=True))
    ):
        message = _("Round %(round)s has a result or a live move, and so cannot be taken back.")
        raise WrongMoment("round_begun", message % {"round": round_.number})
    for match in round_.matches.filter(live=True):
        live_tables().stop(match)
    log(round_, Action.TAKEN_BACK, by)
    round_.delete()
    if not round_.bracket.rounds.exists():
        _forget_field(round_.bracket)


@transaction.atomic
def call_time(round_: Round, called: bool = True, *, by: Actor) -> None:
    """Each table finishes its hand and closes its game as it stands. It can be called off."""
    round_ = lock(round_)
    require_published(round_)
    if round_.time_called != called:
        round_.time_called = called
        round_.save()
        for match in round_.matches.filter(live=True).without_result():
            live_tables().call_time(match)
        log(round_, Action.TIME_CALLED if called else Action.TIME_UNCALLED, by)


def _forget_field(bracket: Bracket) -> None:
    bracket.entries.all().delete()
    Bracket.objects.filter(pk=bracket.pk).update(qualified=[])


def _require_draft(round_: Round) -> None:
    if round_.is_published:
        message = _("Round %(round)s has been published already.") % {"round": round_.number}
        raise WrongMoment("already_published", message)


def _require_latest(round_: Round) -> None:
    if later := round_.tournament.rounds.filter(number__gt=round_.number).last():
        message = _("Take back round %(round)s first.") % {"round": later.number}
        raise WrongMoment("later_round", message)
