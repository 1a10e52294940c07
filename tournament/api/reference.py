"""Reads the OpenAPI description into what the documentation page shows."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

Schema = Mapping[str, Any]

# Shown under their names in JSON Schema, which the reader can look up.
CONSTRAINTS = ("format", "pattern", "minimum", "maximum", "maxLength", "maxItems", "default")


@dataclass(frozen=True)
class Field:
    name: str
    kind: SafeString
    is_required: bool
    description: SafeString
    constraints: list[str]


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    summary: str
    description: SafeString
    parameters: list[Field]
    body: SafeString | None
    status: int
    answer: SafeString | None


@dataclass(frozen=True)
class Shape:
    name: str
    description: SafeString
    # An object has fields, and an enumeration has values.
    fields: list[Field]
    values: SafeString | None
    examples: list[str]


def calls_by_topic(openapi: Schema) -> dict[str, list[Call]]:
    topics: dict[str, list[Call]] = {}
    for path, calls in openapi["paths"].items():
        for method, call in calls.items():
            topics.setdefault(call["tags"][0], []).append(_call(method, path, call))
    return topics


def shapes(openapi: Schema) -> Iterator[Shape]:
    for name, schema in sorted(openapi["components"]["schemas"].items()):
        required = schema.get("required", ())
        yield Shape(
            name=name,
            description=_description(schema),
            fields=[
                _field(key, value, is_required=key in required)
                for key, value in schema.get("properties", {}).items()
            ],
            values=_kind(schema) if "enum" in schema else None,
            examples=[_as_json(example) for example in schema.get("examples", ())],
        )


def _call(method: str, path: str, call: Schema) -> Call:
    status = min(call["responses"])
    return Call(
        method=method.upper(),
        path=path,
        summary=call["summary"],
        description=_description(call),
        parameters=[
            _field(each["name"], each["schema"], is_required=each["required"])
            for each in call["parameters"]
        ],
        body=_content(call.get("requestBody", {})),
        status=status,
        answer=_content(call["responses"][status]),
    )


def _content(message: Schema) -> SafeString | None:
    content = message.get("content")
    return _kind(content["application/json"]["schema"]) if content else None


def _field(name: str, schema: Schema, *, is_required: bool) -> Field:
    constraints = [
        f"{key}: {_as_json(option[key])}"
        for option in (*schema.get("anyOf", ()), schema)
        for key in CONSTRAINTS
        # An object's default is those of its fields.
        if key in option and not isinstance(option[key], dict)
    ]
    return Field(name, _kind(schema), is_required, _description(schema), constraints)


def _kind(schema: Schema) -> SafeString:
    """As TypeScript would write it, with a link for each named shape."""
    match schema:
        case {"$ref": reference}:
            return format_html('<a href="#shape-{0}">{0}</a>', reference.rpartition("/")[2])
        case {"anyOf": options} | {"allOf": [_] as options}:
            return format_html_join(" | ", "{}", ((_kind(option),) for option in options))
        case {"enum": values}:
            return format_html_join(" | ", "{}", ((_as_json(value),) for value in values))
        case {"const": value}:
            return format_html("{}", _as_json(value))
        case {"items": item}:
            return format_html("({})[]" if {"anyOf", "enum"} & item.keys() else "{}[]", _kind(item))
        case _:
            return format_html("{}", schema.get("type", "any"))


def _description(part: Schema) -> SafeString:
    """Of Markdown, the descriptions use only backticks."""
    pieces = re.findall("([^`]+)|`([^`]+)`", part.get("description", ""))
    marked = ((format_html("<code>{}</code>", code) if code else text,) for text, code in pieces)
    return format_html_join("", "{}", marked)


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
