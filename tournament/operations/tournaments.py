from collections.abc import Sequence
from itertools import zip_longest

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from rules_engine.contract import RuleError
from tournament.disciplines import DISCIPLINES, discipline_of
from tournament.live_tables import live_tables
from tournament.models import Account, Action, Actor, Bracket, Entry, Match, Round, Tournament
from tournament.operations.steps import check_fields, lock, log, sittings
from tournament.operations.timetables import move_slots
from tournament.reading import draws, planning
from tournament.refusals import BadValue, WrongMoment
from tournament.slugs import free_slug
from tournament.typed_text import tidy
from tournament.words.typed import read_words

LIVE_SETTINGS = [
    *("move_seconds", "round_seconds", "vote_seconds", "countdown_seconds"),
    *("extra_words", "full_names"),
]
SETTINGS = [
    *("name", "slug", "date", "place", "team_size", "rules", "cut_at_table", "needs_confirmation"),
    *("criteria", "schneider_bonus", "hide_standings", "joke_prize"),
    *("bye_games", "bye_points", "walkover_games", "walkover_points"),
    *("time_zone", "table_count", "online"),
    *LIVE_SETTINGS,
]
BRACKET_SETTINGS = ["format", "round_count", "games", "groups", "take", "third_place"]
MOST_BRACKETS = 6


@transaction.atomic
def create_tournament(
    tournament: Tournament, brackets: Sequence[Bracket] = (), *, by: Actor
) -> Tournament:
    """Store a new tournament. With no brackets it is a pub evening: three rounds by lot."""
    tournament.slug = tournament.slug or free_slug(tournament.name)
    store_settings(tournament)
    _store_brackets(tournament, _fitted(tournament, brackets or [Bracket()]), teams=None)
    if isinstance(by, Account):
        tournament.organizers.add(by)
    log(tournament, Action.CREATED, by)
    return tournament


@transaction.atomic
def change_settings(edited: Tournament, *, by: Actor) -> None:
    """Store the `SETTINGS` of this copy, and nothing else that it may carry."""
    tournament = lock(edited, even_if_closed=True)
    rules_before, zone_before = tournament.house_rules, tournament.zone
    if edited.team_size != tournament.team_size and (
        tournament.teams.exists() or tournament.sign_ups.exists()
    ):
        message = _("The number of players in a team cannot change once there are teams.")
        raise WrongMoment("team_size_fixed", message)
    changed = [name for name in SETTINGS if getattr(tournament, name) != getattr(edited, name)]
    for name in changed:
        setattr(tournament, name, getattr(edited, name))
    store_settings(tournament)
    if tournament.house_rules != rules_before and rules_are_fixed(tournament):
        raise WrongMoment(
            "rules_fixed", _("The house rules cannot change once a round has been published.")
        )
    if "online" in changed:
        drafts = Match.objects.filter(round__tournament=tournament, round__state=Round.State.DRAFT)
        drafts.update(live=tournament.online)
    if "table_count" in changed or "online" in changed:
        _refit_hall(tournament)
    if "date" in changed or "time_zone" in changed:
        move_slots(list(tournament.slots.all()), zone_before, to=tournament)
    if not set(changed).isdisjoint(LIVE_SETTINGS):
        live_tables().heed_settings(tournament)
    log(tournament, Action.SETTINGS_CHANGED, by, settings=changed)


def _refit_hall(tournament: Tournament) -> None:
    """Published rounds stay as they are: their players have been told where to sit."""
    for team in tournament.teams.filter(withdrawn=False):
        if team.fixed_table and not tournament.has_table(team.fixed_table):
            message = _("%(team)s has the fixed table %(table)s. Change that, or keep more tables.")
            raise BadValue("bad_table", message % {"team": team, "table": team.fixed_table})
    for draft in tournament.rounds.filter(state=Round.State.DRAFT):
        sittings.arrange(draft)


@transaction.atomic
def change_format(
    tournament: Tournament, brackets: Sequence[Bracket], *, expected_teams: int = 0, by: Actor
) -> None:
    """Replace the brackets with these unsaved ones.

    Those that have begun must stay as they are, but for the number of rounds of the running one.
    They must make sense for the teams that there are or, before the first draw, that are expected.
    """
    tournament = lock(tournament)
    brackets = _fitted(tournament, brackets)
    begun = list(tournament.brackets.filter(rounds__isnull=False).distinct())
    for old, new in zip_longest(begun, brackets[: len(begun)]):
        if new is None or not _may_become(old, new, is_running=old == begun[-1]):
            message = _("Stage %(number)s has begun. Only rounds not yet drawn can be changed.")
            raise WrongMoment("bracket_begun", message % {"number": old.number})
    entered = Entry.objects.filter(bracket__tournament=tournament, bracket__number=1).count()
    teams = max(entered or expected_teams, planning.field_size(tournament))
    _store_brackets(tournament, brackets, teams if teams > 1 else None)
    log(tournament, Action.FORMAT_CHANGED, by)


def _fitted(tournament: Tournament, brackets: Sequence[Bracket]) -> Sequence[Bracket]:
    for bracket in brackets:
        discipline_of(tournament).fit_bracket(bracket)
    return brackets


def _may_become(begun: Bracket, new: Bracket, *, is_running: bool) -> bool:
    fixed = (name for name in BRACKET_SETTINGS if name != "round_count")
    if any(getattr(begun, name) != getattr(new, name) for name in fixed):
        return False
    if begun.has_schedule or begun.round_count == new.round_count:
        return True
    wanted = planning.round_count(new, begun.entries.count(), begun.tournament.game)
    drawn = begun.rounds.count()
    return wanted >= drawn if is_running else wanted == drawn


def rules_are_fixed(tournament: Tournament) -> bool:
    return tournament.rounds.published().exists()


@transaction.atomic
def close_tournament(tournament: Tournament, *, by: Actor) -> None:
    tournament = lock(tournament)
    draws.require_settled(tournament.rounds.all())
    tournament.closed = True
    tournament.save(update_fields=["closed"])
    log(tournament, Action.CLOSED, by)


@transaction.atomic
def reopen_tournament(tournament: Tournament, *, by: Actor) -> None:
    tournament = lock(tournament, even_if_closed=True)
    tournament.closed = False
    tournament.save(update_fields=["closed"])
    log(tournament, Action.REOPENED, by)


def store_settings(tournament: Tournament) -> None:
    """A step of other operations."""
    if tournament.game not in DISCIPLINES:
        message = _("The game is one of: %(games)s.") % {"games": ", ".join(DISCIPLINES)}
        raise BadValue("bad_value", message)
    discipline = discipline_of(tournament)
    try:
        # All keys, so that a default that changes later does not change this tournament.
        tournament.rules = tournament.house_rules.to_json()
    except RuleError as error:
        raise BadValue("bad_rules", error.message) from None
    discipline.fit_settings(tournament)
    tournament.extra_words = read_words("\n".join(tournament.extra_words))
    tournament.name, tournament.place = tidy(tournament.name), tidy(tournament.place)
    check_fields(tournament)
    criteria, offered = tournament.criteria, list(discipline.criteria)
    if not all(name in offered for name in criteria) or len(set(criteria)) < len(criteria):
        message = _("Each ranking criterion can be named once, out of: %(criteria)s.")
        raise BadValue("bad_criteria", message % {"criteria": ", ".join(offered)})
    try:
        with transaction.atomic():
            tournament.save()
    except IntegrityError:
        message = _("Another tournament has the short name “%(slug)s”. Choose a different one.")
        raise BadValue("slug_taken", message % {"slug": tournament.slug}) from None


def _store_brackets(tournament: Tournament, brackets: Sequence[Bracket], teams: int | None) -> None:
    if len(brackets) > MOST_BRACKETS:
        message = _("A tournament can have %(limit)s stages.") % {"limit": MOST_BRACKETS}
        raise BadValue("too_many_brackets", message)
    for number, bracket in enumerate(brackets, start=1):
        bracket.tournament, bracket.number = tournament, number
        check_fields(bracket)
    planning.require_sense(brackets, teams, tournament.game)
    tournament.brackets.filter(number__gt=len(brackets)).delete()
    for bracket in brackets:
        settings = {name: getattr(bracket, name) for name in BRACKET_SETTINGS}
        tournament.brackets.update_or_create(number=bracket.number, defaults=settings)
