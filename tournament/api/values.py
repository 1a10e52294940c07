"""What bodies are made of. These bounds are wide: the operations know the real ones."""

import datetime
from types import NoneType
from typing import Annotated, LiteralString, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

LONGEST_LIST = 9999


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, data: object) -> object:
        """Many clients send null for what they have no value for."""
        if not isinstance(data, dict):
            return data
        fields = cls.model_fields
        never_null = {
            name
            for name, field in fields.items()
            if not field.is_required() and NoneType not in get_args(field.annotation)
        }
        return {k: value for k, value in data.items() if value is not None or k not in never_null}


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


def as_one_fault(kind: LiteralString) -> WrapValidator:
    """A union would report a fault for each of its members."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError:
            raise PydanticCustomError(kind, "fits no member of the union") from None

    return WrapValidator(validate)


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
