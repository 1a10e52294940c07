"""A few plain ways to run a tournament, each fitted to a number of teams."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from tournament.formats import Format
from tournament.formats.round_robin import rounds_needed
from tournament.models import Bracket
from tournament.reading import planning

SMALLEST_GROUP = 3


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


PRESETS = {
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


def needs(brackets: Sequence[Bracket], teams: int) -> str:
    """The rounds, tables and time that these brackets take, or why they make no sense."""
    plan = planning.plan_for(brackets, teams)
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
