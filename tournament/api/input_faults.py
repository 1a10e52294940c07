"""Says in plain words why a request could not be read."""

from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from pydantic_core import from_json

from tournament.nesting import MOST_LEVELS, is_too_deep
from tournament.refusals import BadValue


class StrictParser(Parser):
    """Unlike Python's own, it refuses NaN, lone surrogates and deep nesting."""

    def parse_body(self, request: HttpRequest) -> Any:
        if is_too_deep(request.body):
            raise ValueError(_("it nests more than %(limit)s levels deep") % {"limit": MOST_LEVELS})
        return from_json(request.body, allow_inf_nan=False)


def unparsable(error: HttpError) -> BadValue:
    message = _("The body is not valid JSON in UTF-8: %(reason)s.")
    return BadValue("bad_json", message % {"reason": error.__cause__})


def too_large(error: RequestDataTooBig) -> BadValue:
    message = _("A body can have %(limit)s bytes.")
    return BadValue("body_too_large", message % {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE})


def too_many_parameters(error: TooManyFieldsSent) -> BadValue:
    message = _("A query can have %(limit)s parameters.")
    limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
    return BadValue("too_many_parameters", message % {"limit": limit})


def invalid(error: ValidationError) -> BadValue:
    """The first of the faults that pydantic found."""
    fault = error.errors[0]
    source, *location = fault["loc"]
    # A body's location begins with the name of the view's argument.
    field = ".".join(map(str, location[1:] if source == "body" else location))[:80] or source
    limit = next(iter(fault.get("ctx", {}).values()), None)
    code, message = _explained(fault["type"])
    return BadValue(code, message % {"field": field, "limit": limit})


def _explained(kind: str) -> tuple[str, str]:
    match kind:
        case "missing":
            return "missing_field", _("“%(field)s” is missing.")
        case "extra_forbidden":
            return "unknown_field", _("This call has no field “%(field)s”. Check the spelling.")
        case "int_type" | "int_parsing" | "int_parsing_size":
            return "wrong_type", _("“%(field)s” must be an integer.")
        case "string_type":
            return "wrong_type", _("“%(field)s” must be a string.")
        case "bool_type":
            return "wrong_type", _("“%(field)s” must be true or false.")
        case "list_type":
            return "wrong_type", _("“%(field)s” must be a list.")
        case "model_type" | "model_attributes_type":
            return "wrong_type", _("“%(field)s” must be a JSON object.")
        case "live_type":
            return "wrong_type", _("“%(field)s” must be true, false or a list of table numbers.")
        case "win_type":
            return "bad_choice", _('“%(field)s” must be "trophy" or an integer from 1 to 99.')
        case "greater_than_equal":
            return "out_of_range", _("“%(field)s” must be at least %(limit)s.")
        case "less_than_equal":
            return "out_of_range", _("“%(field)s” can be at most %(limit)s.")
        case "string_too_long":
            return "too_long", _("“%(field)s” can have %(limit)s characters.")
        case "too_long":
            return "too_long", _("The list “%(field)s” is too long.")
        case "enum" | "literal_error":
            return "bad_choice", _("“%(field)s” must be one of: %(limit)s.")
        case "nul":
            return "bad_text", _("“%(field)s” must not contain the character NUL.")
        case "date":
            return "bad_date", _("“%(field)s” must be a date such as 2027-03-13.")
        case "string_pattern_mismatch":
            return "bad_slug", _("“%(field)s” must consist of a–z, A–Z, 0–9, “-” and “_”.")
    return "bad_value", _("“%(field)s” cannot have this value.")
