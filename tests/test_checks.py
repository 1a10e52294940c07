import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from checks import __main__ as checks

CONTRACT = """
[importlinter]
root_package = engine
include_external_packages = True
contract_types =
    pure: checks.imports.StandardLibraryOnly

[importlinter:contract:1]
name = Pure
type = pure
package = engine
"""


def test_steps_go_on_after_one_has_failed_or_crashed(capsys):
    steps = {
        "fails": lambda: checks.Outcome(passed=False),
        "crashes": lambda: subprocess.run(["no-such-program"]),
        "passes": checks.Outcome,
    }
    assert not checks.run(steps, skips_fail=False)
    summary = capsys.readouterr().out.partition("== summary\n")[2]
    assert [line.split()[1] for line in summary.splitlines()] == ["FAILED", "FAILED", "ok"]


@pytest.mark.parametrize("in_ci", [False, True])
@pytest.mark.parametrize(("step", "advice"), [("tsc", "Node.js"), ("postgresql", "apt install")])
def test_missing_tool_is_named_and_fails_only_in_ci(monkeypatch, capsys, step, advice, in_ci):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(checks.postgresql, "USUAL_FOLDERS", ())
    assert checks.run({step: checks.STEPS[step]}, skips_fail=in_ci) is not in_ci
    assert advice in capsys.readouterr().out


def test_test_that_skips_itself_is_reported(tmp_path):
    file = tmp_path / "test_one.py"
    file.write_text("import pytest\ndef test_one(): pytest.skip('No Chromium')")
    (tmp_path / "pytest.ini").touch()
    outcome = checks.pytest(str(file), "-p", "no:django")
    assert outcome == checks.Outcome(passed=True, skipped=("No Chromium",))


def test_engine_that_imports_a_library_breaks_its_contract(tmp_path):
    """In a process of its own: import-linter can crash in one that has imported Twisted."""
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine/__init__.py").touch()
    (tmp_path / "engine/cards.py").touch()
    (tmp_path / "engine/bot.py").write_text("import json, numpy, engine.cards")
    (tmp_path / ".importlinter").write_text(CONTRACT)

    linted = subprocess.run(
        [Path(sysconfig.get_path("scripts"), "lint-imports"), "--no-logo"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(checks.__file__).parents[1]), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )

    strays = re.findall(r"\S+ -> \S+", linted.stdout)
    assert (linted.returncode, strays) == (1, ["engine.bot -> numpy"]), linted
