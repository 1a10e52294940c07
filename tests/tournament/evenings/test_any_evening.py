"""Whole tournaments in which anything may go wrong.

`EVENINGS=40 pytest -s` on this file plays 40 of each kind, and prints what they came across.
"""

import os
import secrets
from collections import Counter
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import (
    run_state_machine_as_test,
)

from tests.tournament.evenings.any_evening import AnyEvening
from tests.tournament.evenings.dice_evening import DiceEvening

EVENINGS = int(os.environ.get("EVENINGS", "3"))
KINDS = [
    "random",
    "swiss",
    "rotation",
    "round_robin",
    "knockout",
    "double_knockout",
    "round_robin knockout",
    "swiss double_knockout",
    "knockout round_robin random",
]
DICE_KINDS = ["random", "swiss", "knockout", "swiss knockout"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("evening", "kind"),
    [
        *(pytest.param(AnyEvening, kind, id=kind) for kind in KINDS),
        *(pytest.param(DiceEvening, kind, id=f"dice {kind}") for kind in DICE_KINDS),
    ],
)
def test_whatever_goes_wrong_the_tournament_stays_sound_and_finishes(evening, kind, monkeypatch):
    rng, seen = Random(), Counter()
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)

    run_state_machine_as_test(
        lambda: evening(kind.split(), rng, seen),
        settings=settings(
            max_examples=EVENINGS,
            stateful_step_count=24,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        ),
    )

    print(kind, dict(sorted(seen.items())))
    assert all(seen[f"{format_} played"] for format_ in kind.split())
