"""A few plain ways to run a tournament, each fitted to a number of teams."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournament.disciplines import DISCIPLINES
from tournament.formats import Format
from tournament.formats.plan import MINUTES_PER_GAME
from tournament.formats.round_robin import rounds_needed
from tournament.models import Bracket, Tournament
from tournament.reading import planning

SMALLEST_GROUP = 3
# The dice house rule `win` that is offered where a timetable must hold.
TIMETABLE_WIN = 3


@dataclass(frozen=True)
class Preset:
    name: StrOrPromise
    description: StrOrPromise
    brackets: Callable[[int], list[Bracket]]


def _swiss(teams: int) -> list[Bracket]:
    """Enough rounds to leave one team unbeaten, and at least three."""
    rounds = min(max((teams - 1).bit_length(), 3), rounds_needed(teams))
    return [Bracket(format=Format.SWISS, round_count=rounds, games=2)]


def _groups_then_knockout(teams: int) -> list[Bracket]:
    """A power of two of groups, so that their best two fill the tree without a bye."""
    groups = 1 << max((teams // SMALLEST_GROUP).bit_length() - 1, 0)
    return [
        Bracket(format=Format.ROUND_ROBIN, groups=groups, games=2),
        Bracket(format=Format.KNOCKOUT, take=2 * groups, third_place=True),
    ]


WATTEN_PRESETS = {
    "pub_evening": Preset(
        _("Pub evening"),
        _("New opponents by lot each round, three games a match."),
        lambda teams: [Bracket()],
    ),
    "swiss": Preset(
        _("Swiss system"),
        _("Strong teams meet strong teams, two games a match."),
        _swiss,
    ),
    "groups": Preset(
        _("Groups, then knockout"),
        _("Two games against everyone in the group. The best two go on."),
        _groups_then_knockout,
    ),
    "knockout": Preset(
        _("Knockout"),
        _("Whoever wins two games goes on. With a match for third place."),
        lambda teams: [Bracket(format=Format.KNOCKOUT, third_place=True)],
    ),
    "round_robin": Preset(
        _("Round robin"),
        _("Two games against every other team. For a small field."),
        lambda teams: [Bracket(format=Format.ROUND_ROBIN, games=2)],
    ),
}


def _rounds_then_final(players: int) -> list[Bracket]:
    finalists = min(DISCIPLINES[Tournament.Game.DICE].table_size, max(players, 2))
    return [Bracket(), Bracket(format=Format.KNOCKOUT, take=finalists)]


DICE_PRESETS = {
    "pub_evening": Preset(
        _("Pub evening"),
        _("Three rounds, with new neighbours by lot each round."),
        lambda players: [Bracket()],
    ),
    "swiss": Preset(
        _("Swiss system"),
        _("Four rounds, in which those who win tables meet each other."),
        lambda players: [Bracket(format=Format.SWISS, round_count=4)],
    ),
    "final_table": Preset(
        _("Three rounds, then a final"),
        _("Three rounds by lot. The best four meet at the final table."),
        _rounds_then_final,
    ),
    "knockout": Preset(
        _("Knockout"),
        _("Each table’s winner goes on, until one table is left."),
        lambda players: [Bracket(format=Format.KNOCKOUT)],
    ),
}

PRESETS_BY_GAME: Mapping[str, Mapping[str, Preset]] = {
    Tournament.Game.WATTEN: WATTEN_PRESETS,
    Tournament.Game.DICE: DICE_PRESETS,
}


def overrun_warning(tournament: Tournament) -> str:
    """Why the plan's minutes may not hold, if there is a reason to doubt them."""
    if tournament.rules.get("win") != "trophy":
        return ""
    return gettext(
        "A round is planned at %(minutes)s minutes, but a game for the trophy can run far longer."
        " To keep to the timetable, play to %(rounds)s rounds won, or call time."
    ) % {"minutes": MINUTES_PER_GAME, "rounds": TIMETABLE_WIN}


def needs(brackets: Sequence[Bracket], teams: int, game: str) -> str:
    """The rounds, tables and time that these brackets take, or why they make no sense."""
    plan = planning.plan_for(brackets, teams, game)
    if plan.rounds is None or plan.tables is None or plan.minutes is None:
        return " ".join(planning.sentence(problem, brackets) for problem in plan.problems)
    hours = max(round(plan.minutes / 30), 1) / 2
    return gettext("%(rounds)s, %(tables)s, about %(hours)s h") % {
        "rounds": ngettext("%(count)s round", "%(count)s rounds", plan.rounds)
        % {"count": plan.rounds},
        "tables": ngettext("%(tables)s table", "%(tables)s tables", plan.tables)
        % {"tables": plan.tables},
        "hours": number_format(hours, decimal_pos=0 if hours.is_integer() else 1),
    }
