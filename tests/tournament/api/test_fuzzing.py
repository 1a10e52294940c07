"""Schemathesis against every call. TEST_API_EXAMPLES=100 makes a long run of it."""

import os

import pytest
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.builders import a_draft, a_round, a_tournament, finish
from tournament.models import Match

EXAMPLES = int(os.environ.get("TEST_API_EXAMPLES", 8))
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture
def site(db):
    """As Django's test client does, this keeps requests from closing the test's connection."""
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield get_wsgi_application()
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


@pytest.fixture
def real_values(db):
    """For path parameters, in tournaments at several stages."""
    lots = a_tournament(5, slug="lots")
    a_round(lots, live=[1])
    a_draft(lots)
    cup = a_tournament(
        4, {"format": "round_robin", "groups": 2}, "double_knockout", slug="cup", games=1
    )
    finish(a_round(cup), [[15, 8]])
    a_round(cup)
    a_tournament(4, "swiss", slug="new")
    a_round(a_tournament(7, game="dice", slug="dice"), live=[1])
    matches = list(Match.objects.values_list("pk", flat=True))
    return {"slug": ["lots", "cup", "new", "dice"], "number": [1, 2], "match_id": matches}


def with_small_numbers(value):
    """Numbers that name teams, rounds, seats and versions which exist."""
    match value:
        case dict():
            return {key: with_small_numbers(item) for key, item in value.items()}
        case list():
            return [with_small_numbers(item) for item in value]
    return value % 4 + 1 if type(value) is int else value


def fuzz(operation, token, real_values):
    """The statuses of all answers. Each call finds the tournaments as they were made."""
    statuses = set()
    if "/rounds/" in operation.path:
        real_values = real_values | {"slug": ["lots", "cup", "dice"]}

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(
        case=st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode),
        chance=st.randoms(use_true_random=True),
    )
    def call(case, chance):
        for name in case.path_parameters:
            if chance.random() < 0.9:
                case.path_parameters[name] = chance.choice(real_values[name])
        if chance.random() < 0.5:
            case.body = with_small_numbers(case.body)
        with transaction.atomic():
            response = case.call(headers={"Authorization": f"Bearer {token}"})
            transaction.set_rollback(True)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    call()
    return statuses


def test_no_request_gets_a_server_error_or_an_undocumented_answer(site, api, real_values):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", site)
    operations = [result.ok() for result in schema.get_all_operations()]

    statuses = {op.label: fuzz(op, api.token, real_values) for op in operations}

    assert [call for call, seen in statuses.items() if seen <= {401, 403, 404}] == []
    assert sum(min(seen) < 300 for seen in statuses.values()) > len(statuses) / 2
