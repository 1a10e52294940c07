"""What bodies are made of. These bounds are wide: the operations know the real ones."""

import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

LONGEST_LIST = 9999


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", use_attribute_docstrings=True)


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


def _without_nul(text: str) -> str:
    if "\0" in text:
        raise PydanticCustomError("nul", "NUL in text")
    return text


def _date(value: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise PydanticCustomError("date", "not a date") from None


Text = Annotated[str, Field(max_length=1000), AfterValidator(_without_nul)]
Date = Annotated[datetime.date, BeforeValidator(_date)]
# Fits the smallest integer column of every database.
Number = Annotated[int, Field(ge=0, le=32767, examples=[1])]
Numbers = Annotated[list[Number], Field(max_length=LONGEST_LIST, fail_fast=True)]
Integer = Annotated[int, Field(ge=-(2**31), le=2**31 - 1, examples=[1])]
