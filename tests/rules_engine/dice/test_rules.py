import pytest

from rules_engine.contract import RuleError
from rules_engine.dice.rules import Rules


def test_the_defaults_are_those_of_record_version_1():
    assert Rules.from_json({}).to_json() == {"language": "de", "win": "trophy", "same_roll": False}


def test_every_rule_survives_json():
    rules = Rules("en", 3, same_roll=True)
    assert Rules.from_json(rules.to_json()) == rules


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("language", "fr"),
        *(("win", value) for value in (0, True, 3.0, "3", None)),
        ("same_roll", 1),
        ("target", 15),
    ],
)
def test_a_bad_rule_is_malformed_and_named(key, value):
    with pytest.raises(RuleError, match=f"'{key}'") as refusal:
        Rules.from_json({key: value})
    assert refusal.value.code == "malformed"
