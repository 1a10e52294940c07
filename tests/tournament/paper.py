"""A paper match of either game, as its scribe's phone reaches it."""

import json
import secrets

import pytest
from django.urls import reverse

from tests.builders import fresh, holding, link_of
from tournament.operations import pad
from tournament.reading import pads
from tournament.refusals import Refusal


class PaperTable:
    def __init__(self, match):
        self.match = fresh(match)
        self.scribe = link_of(match, self.match.scribe)

    @property
    def last(self):
        return ["", *(line["id"] for line in pads.lines_of(self.match))][-1]

    def line(self, kind, **fields):
        return {"id": secrets.token_hex(8), "type": kind, "after": self.last} | fields

    def write(self, kind, by=None, **fields):
        line = self.line(kind, **fields)
        pad.write_lines(self.match, [line], by=by or self.scribe)
        return line["id"]

    def send(self):
        return pad.send_result(self.match, after=self.last, by=self.scribe)

    def url(self, name="pad", link=None, *more):
        return reverse(f"player:{name}", args=[(link or self.scribe).pk, self.match.pk, *more])

    def get(self, name="pad", link=None, **query):
        return holding(link or self.scribe).get(self.url(name, link), query)

    def submit(self, *games, **fields):
        for number, score in enumerate(games, start=1):
            fields |= {f"game{number}_side{side}": points for side, points in enumerate(score)}
        client = holding(self.scribe)
        return client.post(self.url("pad_scores"), {"after": self.last} | fields, follow=True)

    def call(self, name, body):
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        return holding(self.scribe).post(self.url(name), text, content_type="application/json")


def refusal_of(operation, *args, **kwargs):
    with pytest.raises(Refusal) as refused:
        operation(*args, **kwargs)
    return refused.value.code
