"""Every check and test: `python3 run.py test [STEP ...]`."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from checks import postgresql, wheels

ROOT = Path(__file__).resolve().parent.parent
# Each worker may start servers, and all share one PostgreSQL's connections.
SIDE_BY_SIDE = ("--numprocesses=auto", "--maxprocesses=4")


@dataclass(frozen=True)
class Outcome:
    passed: bool = True
    skipped: tuple[str, ...] = ()


Step = Callable[[], Outcome]


def call(*command: str | Path, **variables: str) -> Outcome:
    return Outcome(subprocess.call(command, cwd=ROOT, env=os.environ | variables) == 0)


def python(*arguments: str, **variables: str) -> Outcome:
    return call(sys.executable, "-m", *arguments, **variables)


def types_on_windows() -> Outcome:
    """Without the benchmarks, which read Linux's own figures."""
    sources = "run.py", "checks", "hauptschlag", "play", "rules_engine", "tournament"
    return python("mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32", *sources)


def import_rules() -> Outcome:
    return call(Path(sysconfig.get_path("scripts"), "lint-imports"), "--no-logo")


def django(*arguments: str) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        return python("hauptschlag", *arguments, HAUPTSCHLAG_DATA_DIR=folder, DATABASE_URL="")


def node(*arguments: str) -> Outcome:
    npm = shutil.which("npm")
    if not npm:
        return Outcome(skipped=("No Node: install Node.js 20 or later, with npm.",))
    installed = ROOT / "node_modules" / ".package-lock.json"
    pinned = ROOT / "package-lock.json"
    is_stale = not installed.exists() or installed.stat().st_mtime + 1 < pinned.stat().st_mtime
    if is_stale and not call(npm, "ci", "--no-audit", "--no-fund").passed:
        return Outcome(passed=False)
    return call(npm, "exec", "--no", "--", *arguments)


def pytest(*arguments: str, database_url: str = "") -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.xml")
        outcome = python(
            "pytest", "-q", f"--junit-xml={report}", *arguments, TEST_DATABASE_URL=database_url
        )
        skips = ElementTree.parse(report).iter("skipped") if report.exists() else ()
        return Outcome(outcome.passed, tuple(sorted({skip.get("message", "") for skip in skips})))


def pytest_on_postgresql() -> Outcome:
    programs = postgresql.find_programs()
    if not programs:
        advice = "install its server (apt install postgresql, brew install postgresql)"
        return Outcome(skipped=(f"No PostgreSQL: {advice}, or put its initdb on the PATH.",))
    with postgresql.running(programs) as server:
        return pytest(*SIDE_BY_SIDE, "-m", "database and not browser", database_url=server.url)


STEPS: Mapping[str, Step] = {
    "lint": lambda: python("ruff", "check"),
    "format": lambda: python("ruff", "format", "--check"),
    "mypy": lambda: python("mypy"),
    "windows": types_on_windows,
    "wheels": lambda: Outcome(wheels.all_resolve(ROOT / "requirements-dev.txt")),
    "imports": import_rules,
    "django": lambda: django("check", "--fail-level=WARNING"),
    "migrations": lambda: django("makemigrations", "--check", "--dry-run"),
    "biome": lambda: node("biome", "check", "--error-on-warnings"),
    "tsc": lambda: node("tsc"),
    "sqlite": lambda: pytest(*SIDE_BY_SIDE, "-m", "not browser"),
    "postgresql": pytest_on_postgresql,
    "browser": lambda: pytest("-m", "browser"),
}


def run(steps: Mapping[str, Step], *, skips_fail: bool) -> bool:
    """Run every step, whatever became of the ones before, and sum up."""
    summary, good = [], True
    for name, step in steps.items():
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        try:
            outcome = step()
        except (OSError, subprocess.SubprocessError) as error:
            print(error, flush=True)
            outcome = Outcome(passed=False)
        failed = not outcome.passed or (skips_fail and bool(outcome.skipped))
        verdict = "FAILED" if failed else "incomplete" if outcome.skipped else "ok"
        summary.append(f"{name:12}{verdict:12}{time.monotonic() - start:4.0f} s")
        summary += [f"    skipped: {reason}" for reason in outcome.skipped]
        good = good and not failed
    print("\n== summary", *summary, sep="\n")
    return good


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py test", description="Run every check and test.")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"only these: {', '.join(STEPS)}")
    names = parser.parse_args().steps or list(STEPS)
    if unknown := [name for name in names if name not in STEPS]:
        parser.error(f"there is no step {unknown[0]}; the steps are {', '.join(STEPS)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that PostgreSQL is stopped.
    in_ci = os.environ.get("CI", "").lower() in {"true", "1"}
    try:
        sys.exit(0 if run({name: STEPS[name] for name in names}, skips_fail=in_ci) else 1)
    except KeyboardInterrupt:
        sys.exit("Interrupted.")


if __name__ == "__main__":
    main()
