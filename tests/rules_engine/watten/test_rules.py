import pytest

from rules_engine.contract import RuleError
from rules_engine.watten.rules import Rules


def test_the_defaults_are_those_of_record_version_1():
    assert Rules.from_json({}).to_json() == {
        "target": 15,
        "max_stake": 4,
        "keep_criticals": True,
        "other_schlaege": True,
        "duty": "first_trick",
        "signals": True,
    }


def test_every_rule_survives_json():
    rules = Rules(21, None, keep_criticals=False, other_schlaege=False, duty="never", signals=False)
    assert Rules.from_json(rules.to_json()) == rules


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("target", 6),
        ("target", 22),
        ("target", 15.0),
        ("max_stake", 3),
        ("max_stake", "4"),
        ("keep_criticals", 1),
        ("other_schlaege", None),
        ("duty", ["never"]),
        ("signals", "no"),
        ("schneider", True),
    ],
)
def test_a_bad_rule_is_malformed_and_named(key, value):
    with pytest.raises(RuleError, match=f"'{key}'") as refusal:
        Rules.from_json({key: value})
    assert refusal.value.code == "malformed"
