"""What a tournament's brackets need, and in plain words why they may make no sense."""

from collections.abc import Sequence
from copy import copy

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament.disciplines import DISCIPLINES
from tournament.formats import Format
from tournament.formats.plan import BracketSettings, Plan, Problem, ProblemCode, most_rounds, plan
from tournament.models import Bracket, Tournament
from tournament.refusals import BadValue

USUAL_ROUNDS = 3

SENTENCES = {
    ProblemCode.NO_BRACKETS: _("A tournament needs at least one stage."),
    ProblemCode.FORMAT_NEEDS_PAIRS: _(
        "Dice is played by lot, in the Swiss system or as a knockout. Choose one of those."
    ),
    ProblemCode.THIRD_PLACE_NEEDS_PAIRS: _("Dice has no match for third place."),
    ProblemCode.NO_ROUNDS: _("It needs at least one round."),
    ProblemCode.NO_GAMES: _("A match needs at least one game."),
    ProblemCode.NO_GROUPS: _("It needs at least one group."),
    ProblemCode.TOO_FEW_TEAMS: _("It needs at least two teams."),
    ProblemCode.MORE_ROUNDS_THAN_OPPONENTS: _(
        "There are more rounds than opponents. With these teams the most is %(limit)s."
    ),
    ProblemCode.EVEN_GAMES_IN_KNOCKOUT: _(
        "A knockout match needs a winner, and so an odd number of games, such as %(limit)s."
    ),
    ProblemCode.MORE_GROUPS_THAN_PAIRS: _(
        "Each group needs two teams. With these teams the most is %(limit)s."
    ),
    ProblemCode.GROUPS_NEED_ROUND_ROBIN: _("Only a round robin can have several groups."),
    ProblemCode.THIRD_PLACE_NEEDS_KNOCKOUT: _(
        "Only a single knockout has a match for third place."
    ),
    ProblemCode.TAKE_IN_FIRST_BRACKET: _("The first stage takes all teams: none comes before it."),
    ProblemCode.TAKE_LARGER_THAN_FIELD: _("More teams are to go on than there are: %(limit)s."),
}


def field_size(tournament: Tournament) -> int:
    """The teams that a first round would be drawn from."""
    return tournament.teams.filter(stand_in=False, withdrawn=False).count()


def round_count(bracket: Bracket, teams: int | None, game: str) -> int:
    """Of a format whose length the organizer sets."""
    if bracket.round_count is not None:
        return bracket.round_count
    if teams is None or teams < 2 or DISCIPLINES[game].table_size > 2:
        return USUAL_ROUNDS
    return min(USUAL_ROUNDS, most_rounds(Format(bracket.format), teams))


def plan_for(brackets: Sequence[Bracket], teams: int | None, game: str) -> Plan:
    """The brackets need not be stored. With `teams` unknown, it judges their settings alone."""
    settings, remaining, discipline = [], teams, DISCIPLINES[game]
    for bracket in map(copy, brackets):
        discipline.fit_bracket(bracket)
        remaining = bracket.take or remaining
        settings.append(
            BracketSettings(
                format=Format(bracket.format),
                rounds=round_count(bracket, remaining, game),
                games=bracket.games,
                groups=bracket.groups,
                take=bracket.take,
                third_place=bracket.third_place,
                table_size=discipline.table_size,
            )
        )
    return plan(settings, teams)


def sentence(problem: Problem, brackets: Sequence[Bracket]) -> str:
    reason = str(SENTENCES[problem.code] % {"limit": problem.limit})
    if not brackets:
        return reason
    where = {"number": problem.bracket + 1, "format": brackets[problem.bracket], "reason": reason}
    return gettext("Stage %(number)s (%(format)s): %(reason)s") % where


def require_sense(brackets: Sequence[Bracket], teams: int | None, game: str) -> None:
    if problems := plan_for(brackets, teams, game).problems:
        raise BadValue(problems[0].code, sentence(problems[0], brackets))
