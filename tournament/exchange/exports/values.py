"""What an export is made of. Each value is bounded, and fits its column in either database."""

import datetime
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from tournament.typed_text import tidy

DEEPEST_VALUE = 4
LONGEST_LIST = 9999
LONGEST_NAME = 80
LONGEST_TEXT = 1_000_000
YEARS = range(1970, 2200)

Item = TypeVar("Item")


class Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _has_known_keys(cls, data: object) -> object:
        """Pydantic would report each of a million unknown keys."""
        if isinstance(data, dict) and (unknown := data.keys() - cls.__pydantic_fields__):
            raise PydanticCustomError("unknown_key", "", {"key": min(unknown)})
        return data


def _date(value: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise PydanticCustomError("time", "", {"example": "2027-03-27"}) from None


def _moment(value: object) -> datetime.datetime:
    with suppress(ValueError):
        moment = datetime.datetime.fromisoformat(str(value))
        if moment.tzinfo and moment.year in YEARS:
            return moment.astimezone(datetime.UTC)
    raise PydanticCustomError("time", "", {"example": "2027-03-27T18:00:00Z"})


def _tidy(name: str) -> str:
    """As operations store names, or the all-time table would take one person for two."""
    if len(name := tidy(name)) > LONGEST_NAME:
        raise PydanticCustomError("too_long", "")
    return name


def _plain(value: Item, depth: int = 0) -> Item:
    if isinstance(value, str):
        if "\0" in value or len(value) > LONGEST_TEXT:
            raise ValueError
    elif isinstance(value, list | dict):
        if depth == DEEPEST_VALUE:
            raise PydanticCustomError("too_deep", "")
        if len(value) > LONGEST_LIST:
            raise ValueError
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            _plain(each, depth + 1)
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) >= 2**53):
        raise ValueError
    return value


Text = Annotated[str, Field(pattern=r"^([^\p{Cc}\u2028-\u202e\u2066-\u2069]|\n)*$")]
# It goes into the subjects of mails and the names of files.
Line = Annotated[str, Field(pattern=r"^[^\p{Cc}\u2028-\u202e\u2066-\u2069]*$")]
Name = Annotated[Line, Field(max_length=LONGEST_NAME), AfterValidator(_tidy)]
Mail = Annotated[Line, Field(max_length=254)]
Reason = Annotated[Text, Field(max_length=200)]
Number = Annotated[int, Field(ge=0, le=32767)]
Ordinal = Annotated[int, Field(ge=1, le=32767)]
Id = Annotated[int, Field(ge=1, le=2**31 - 1)]
Position = Annotated[int, Field(ge=0, le=3)]
Date = Annotated[datetime.date, BeforeValidator(_date)]
Moment = Annotated[datetime.datetime, BeforeValidator(_moment)]

Many = Annotated[list[Item], Field(fail_fast=True)]
Some = Annotated[list[Item], Field(fail_fast=True, max_length=LONGEST_LIST)]
Positions = Annotated[list[Position], Field(fail_fast=True, max_length=4)]
Score = Annotated[Many[Annotated[int, Field(ge=0, le=32767)]], Field(min_length=2, max_length=4)]
Games = Annotated[Many[Score], Field(max_length=15)]
# An object of whole numbers, text, flags, and shallow lists and objects of those.
Plain = Annotated[dict[str, Any], AfterValidator(_plain)]
