"""Why a file is refused. A fault's place is written as a path: `teams[3].players[0].name`."""

from collections.abc import Container, Hashable, Iterable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from pydantic import ValidationError

from rules_engine.contract import RuleError
from tournament.refusals import BadValue, Refusal

# What the site's own code raises when it meets data that no operation would have stored.
MISREADINGS = (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError)


class BadExport(BadValue):
    """The file is at fault, and no other short name would help."""


def damaged(place: str, reason: str) -> BadExport:
    message = _(
        "The file is damaged at “%(place)s”. %(reason)s Export the tournament again, and import"
        " that file unchanged."
    )
    return BadExport("damaged_export", message % {"place": place, "reason": reason})


def too_deep() -> BadExport:
    message = _("The file is nested more deeply than any export. Export the tournament again.")
    return BadExport("export_too_deep", message)


def invalid(error: ValidationError) -> BadExport:
    fault = error.errors(include_url=False, include_input=False)[0]
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    place = "".join(steps)
    match fault["type"]:
        case "too_deep":
            return too_deep()
        case "unknown_key":
            key = ascii(fault["ctx"]["key"][:40])[1:-1]
            place, reason = f"{place}.{key}", _("An export has no such key.")
        case "time":
            reason = _("That must be a real time, written like %(example)s.") % fault["ctx"]
        case "missing":
            reason = _("That value is missing.")
        case "too_long" | "string_too_long":
            reason = _("That value is too long.")
        case _:
            reason = _("That value is of the wrong kind, or out of range.")
    return damaged(place.lstrip("."), reason)


def require(holds: object, place: str) -> None:
    if not holds:
        raise _misfit(place)


def require_known(references: Iterable[Hashable], known: Container[object], place: str) -> None:
    """None refers to nothing, and passes."""
    for reference in references:
        if reference is not None and reference not in known:
            reason = _("It refers to no. %(number)s, which the file does not have.")
            raise damaged(place, reason % {"number": reference})


def require_distinct(values: Iterable[Hashable], place: str) -> None:
    seen = set()
    for value in values:
        if value is not None and value in seen:
            raise damaged(place, _("%(value)s is there twice.") % {"value": value})
        seen.add(value)


@contextmanager
def tried(place: str) -> Iterator[None]:
    """For the site's own code at work on the file's values: what fails here would fail a page."""
    try:
        yield
    except BadExport:
        raise
    except (Refusal, RuleError) as error:
        raise damaged(place, error.message) from None
    except MISREADINGS as error:
        raise _misfit(place) from error


def _misfit(place: str) -> BadExport:
    return damaged(place, _("That does not fit the rest of the tournament."))
