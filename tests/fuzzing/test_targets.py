"""The fuzzers' targets at work without atheris, so that they keep up with the readers."""

from random import Random

import pytest

from tests.fuzzing.mutating import mutated
from tests.fuzzing.targets import TARGETS


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.django_db] * target.uses_database)
        for name, target in TARGETS.items()
    ],
)
def test_a_reader_takes_good_input_and_refuses_the_rest_in_good_order(name):
    target, rng = TARGETS[name], Random(1)
    seeds = list(target.seeds())

    taken = [seed for seed in seeds if target.read(seed)]
    for _ in range(10 if target.uses_database else 300):
        seed = rng.choice(seeds)
        target.read(mutated(seed, rng) or seed[: rng.randrange(len(seed))])

    assert len(taken) > len(seeds) / 4
    assert not target.read(b"\xff\xfe{")
