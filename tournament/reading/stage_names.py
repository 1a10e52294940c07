"""What people call a knockout's matches and rounds."""

from django.utils.translation import gettext as _

from tournament.disciplines import discipline_of
from tournament.formats import Format
from tournament.formats.knockout import Part
from tournament.models import Bracket, Match, Round


def stage_name(of: Match | Round) -> str:
    """Such as "Semi-final". Empty outside a knockout. In a list of matches, use `part_name`."""
    bracket = (of.round if isinstance(of, Match) else of).bracket
    if not bracket.is_knockout:
        return ""
    keys = [of.node] if isinstance(of, Match) else of.matches.values_list("node", flat=True)
    teams = bracket.entries.count()
    return " · ".join(dict.fromkeys(node_name(key, bracket, teams) for key in keys))


def part_name(match: Match) -> str:
    """What tells a match from others of its round, if anything does. It takes no query."""
    return _part_name(match.node, match.round.bracket)


def node_name(key: str, bracket: Bracket, teams: int) -> str:
    """`teams` is the size of the bracket's field."""
    if (name := _part_name(key, bracket)) or not key:
        return name
    stage = int(key.removeprefix("W").partition(".")[0])
    if (table_size := discipline_of(bracket.tournament).table_size) > 2:
        if teams <= table_size ** (stage + 1):
            return _("Semi-final")
        return _("Qualifying round %(number)s") % {"number": stage}
    left = 2 ** ((teams - 1).bit_length() - stage + 1)
    names = {4: _("Semi-final"), 8: _("Quarter-final"), 16: _("Round of 16")}
    return names.get(left) or _("Round of %(teams)s") % {"teams": left}


def _part_name(key: str, bracket: Bracket) -> str:
    if key.startswith("L"):
        return _("Losers’ side")
    if key.startswith("W") and bracket.format == Format.DOUBLE_KNOCKOUT:
        return _("Winners’ side")
    names = {
        Part.THIRD.value: _("Match for third place"),
        Part.FINAL.value: _("Final"),
        Part.SECOND_FINAL.value: _("Second final"),
    }
    return names.get(key, "")
