import secrets

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import draws
from tournament.formats.draws import Draw
from tournament.live_tables import Progress, live_tables
from tournament.models import Action, Actor, Entry, Match, Result, Round, Side, Tournament
from tournament.operations.links import issue_table_links
from tournament.operations.roles import cut_where_due
from tournament.operations.seating import seat_teams
from tournament.operations.steps import lock, log
from tournament.refusals import WrongMoment

ATTEMPTS = 3


def draw_round(tournament: Tournament, number: int, *, seed: int | None = None, by: Actor) -> Round:
    """Draw the next round as a draft. Of two who ask for the same number, one is refused."""
    return _draw(tournament, number, seed=seed, replacing=None, by=by)


def redraw_round(draft: Round, *, by: Actor) -> Round:
    return _draw(draft.tournament, draft.number, seed=None, replacing=draft, by=by)


def _draw(
    tournament: Tournament, number: int, *, seed: int | None, replacing: Round | None, by: Actor
) -> Round:
    """Pairing can take seconds, so it runs with no lock held, and is checked afterwards."""
    seed = secrets.randbits(62) if seed is None else seed
    for _attempt in range(ATTEMPTS):
        task = draws.task_for(tournament, number, replacing=replacing)
        draw = task.draw(seed)
        with transaction.atomic():
            tournament = lock(tournament)
            if replacing:
                _require_draft(lock(replacing))
            if draws.task_for(tournament, number, replacing=replacing) == task:
                if replacing:
                    Round.objects.filter(pk=replacing.pk).delete()
                round_ = _store(task, draw, seed)
                log(round_, Action.DRAWN, by)
                return round_
    raise WrongMoment("field_changing", _("The teams kept changing during the draw. Try again."))


def _store(task: draws.Task, draw: Draw, seed: int | None) -> Round:
    bracket, tournament = task.bracket, task.bracket.tournament
    round_ = Round.objects.create(
        tournament=tournament,
        bracket=bracket,
        number=task.number,
        seed=seed,
        notes=draws.notes_as_json(draw.notes),
    )
    Entry.objects.bulk_create(
        (Entry(bracket=bracket, team=team, seed=team.number) for team in task.teams.values()),
        ignore_conflicts=True,
    )
    matches = Match.objects.bulk_create(
        Match(round=round_, table=table, cut_at_table=tournament.cut_at_table)
        for table in draw.tables
    )
    sides = [
        Side(round=round_, match=match, position=position, team=task.teams[number])
        for match in matches
        for position, number in enumerate(draw.tables[match.table])
    ]
    Side.objects.bulk_create([*sides, *(Side(round=round_, team=task.teams[n]) for n in draw.byes)])
    seat_teams(sides)
    issue_table_links(tournament, draw.tables)
    return round_


@transaction.atomic
def publish_round(round_: Round, *, by: Actor) -> None:
    round_ = lock(round_)
    _require_draft(round_)
    round_.state, round_.published_at = Round.State.PUBLISHED, timezone.now()
    round_.save()
    Tournament.objects.filter(pk=round_.tournament_id).update(published=True)
    matches = list(round_.matches.in_full())
    cut_where_due(matches)
    for match in matches:
        if match.live:
            live_tables().open(match, Progress(dealer=match.dealer or 0))
    log(round_, Action.PUBLISHED, by)


@transaction.atomic
def take_back_round(round_: Round, *, by: Actor) -> None:
    """Forget the latest round, with its pairings and its bye, if nothing was played in it."""
    round_ = lock(round_)
    if later := round_.tournament.rounds.filter(number__gt=round_.number).last():
        message = _("Take back round %(round)s first.") % {"round": later.number}
        raise WrongMoment("later_round", message)
    live = list(round_.matches.filter(live=True))
    # Stopped first, so that no move can slip in behind the check.
    for match in live:
        live_tables().stop(match)
    if Result.objects.filter(match__round=round_).exists() or live_tables().has_begun(
        list(round_.matches.values_list("pk", flat=True))
    ):
        message = _("Round %(round)s has a result or a live move, and so cannot be taken back.")
        raise WrongMoment("round_begun", message % {"round": round_.number})
    log(round_, Action.TAKEN_BACK, by)
    round_.delete()


def _require_draft(round_: Round) -> None:
    if round_.is_published:
        message = _("Round %(round)s has been published already.") % {"round": round_.number}
        raise WrongMoment("already_published", message)
