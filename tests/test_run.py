"""run.py's decisions, on a small project that installs without a network."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import run

pytestmark = pytest.mark.server
BACKEND = """
import zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    files = {
        "METADATA": "Metadata-Version: 2.1\\nName: tiny\\nVersion: 1\\n",
        "WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "RECORD": "",
    }
    with zipfile.ZipFile(f"{folder}/tiny-1-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(f"tiny-1.dist-info/{name}", text)
    return "tiny-1-py3-none-any.whl"
"""
FILES = {
    "pyproject.toml": "[build-system]\nrequires=[]\nbuild-backend='backend'\nbackend-path=['.']",
    "backend.py": BACKEND,
    "requirements.txt": "pip\n",
    "manage.py": "import os, sys; print(os.getcwd(), *sys.argv[1:]); sys.exit(7)",
    "hauptschlag/__init__.py": "",
}


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "a clone"
    (folder / "hauptschlag").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    for name in ("run.py", "hauptschlag/language.py"):
        shutil.copy(run.ROOT / name, folder / name)
    return folder


def start(clone, *arguments, **variables):
    return subprocess.run(
        [sys.executable, clone / "run.py", *arguments],
        cwd=clone.parent,
        env=os.environ | {"LANGUAGE": "en", "PIP_NO_INDEX": "1"} | variables,
        capture_output=True,
        encoding="utf-8",
    )


def test_installs_once_and_again_after_new_pins_and_after_a_failed_install(clone):
    first = start(clone)
    assert (first.returncode, first.stdout) == (7, f"{clone.parent.resolve()} serve\n")
    assert "Installing" in first.stderr
    assert start(clone).stderr == ""

    (clone / "requirements.txt").write_text("./no-such-folder\n")
    failed = start(clone)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.splitlines()[-1].startswith("The installation failed")

    (clone / "requirements.txt").write_text(FILES["requirements.txt"])
    mended = start(clone, "demo", "--play")
    assert "Installing" in mended.stderr
    assert mended.stdout.endswith(" demo --play\n")


def test_python_without_ensurepip_is_told_what_to_install(clone, tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    result = start(clone, PYTHONPATH=str(tmp_path))
    assert result.returncode == 1
    assert result.stderr.endswith("install python3-venv.\n")


def test_old_python_is_told_which_it_needs(monkeypatch):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (4, 0))
    with pytest.raises(SystemExit, match=r"needs Python 4\.0 or later, and this is 3\."):
        run.main([])


@pytest.mark.parametrize(
    ("given", "meant"), [(["--lan"], ["serve", "--lan"]), (["--help"], ["--help"])]
)
def test_bare_options_are_those_of_serve(given, meant):
    assert run.with_command(given) == meant


def test_pins_meet_what_the_project_declares():
    def pins(file: Path):
        return {line for line in file.read_text("utf-8").splitlines() if not line.startswith("#")}

    assert pins(run.SITE_PINS) <= pins(run.DEVELOPMENT_PINS)
    versions = {
        pin.name: next(iter(pin.specifier)).version
        for pin in map(Requirement, pins(run.SITE_PINS))
        if not pin.marker or pin.marker.evaluate()
    }
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        if not needed.marker or needed.marker.evaluate():
            assert versions[needed.name] in needed.specifier, needed
