"""Which of a part's values are stored as they stand: those that have a column of their name."""

from functools import cache
from typing import Any

from django.db.models import Model

from .values import Part

# These have a column too, but name things in another way there.
CONVERTED = {"id", "notes", "supporters"}


@cache
def shared(part: type[Part], model: type[Model]) -> tuple[str, ...]:
    columns = {field.name for field in model._meta.fields if not field.is_relation} - CONVERTED
    return tuple(name for name in part.model_fields if name in columns)


def of_row(part: type[Part], row: Model) -> dict[str, Any]:
    return {name: getattr(row, name) for name in shared(part, type(row))}


def of_part(model: type[Model], part: Part) -> dict[str, Any]:
    return {name: getattr(part, name) for name in shared(type(part), model)}
