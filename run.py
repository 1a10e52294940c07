#!/usr/bin/env python3
"""Runs Hauptschlag from a clone, with nothing but Python.

    python3 run.py             start the site
    python3 run.py ARGUMENTS   the same as `hauptschlag ARGUMENTS`
    python3 run.py test        every check and test

Old Pythons must get as far as the message that they are too old, hence the quoted annotations.
"""

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
SITE_PINS = ROOT / "requirements.txt"
DEVELOPMENT_PINS = ROOT / "requirements-dev.txt"
RECEIPT = VENV / "installed.txt"


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*v) for v in (OLDEST_PYTHON, sys.version_info))
        sys.exit(
            f"Hauptschlag needs Python {needed} or later, and this is {found}.\n"
            f"Hauptschlag braucht Python {needed} oder neuer; das hier ist {found}."
        )
    testing = arguments[:1] == ["test"]
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)  # A second start waits for the first one's install.
        install(DEVELOPMENT_PINS if testing else SITE_PINS)
        compile_translations()
    if testing:
        os.chdir(ROOT)
        hand_over(["-m", "checks", *arguments[1:]])
    else:
        os.environ["STARTED_AS"] = "py run.py" if sys.platform == "win32" else "python3 run.py"
        hand_over([str(ROOT / "manage.py"), *with_command(arguments)])


def with_command(arguments: "list[str]") -> "list[str]":
    """Options without a command, as in `run.py --lan`, are those of `serve`."""
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        return ["serve", *arguments]
    return arguments


def install(pins: Path) -> None:
    """Install, unless the receipt says that exactly this was installed, and to the end."""
    installed = RECEIPT.read_text("ascii").split() if RECEIPT.exists() else []
    if PYTHON.exists() and fingerprint(pins) in installed:
        return
    notice = pick(
        "Installing what Hauptschlag needs; this takes a minute or two ",
        "Was Hauptschlag braucht, wird installiert; das dauert ein, zwei Minuten ",
    )
    print(notice, end="", file=sys.stderr, flush=True)
    RECEIPT.unlink(missing_ok=True)
    if not PYTHON.exists() or work([PYTHON, "-m", "pip", "--version"]) is not None:
        make_environment()
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps", "--quiet")
    reason = work([*pip, "-r", pins]) or work([*pip, "--no-build-isolation", "-e", ROOT])
    print(file=sys.stderr)
    if reason:
        sys.exit(
            pick(
                "The installation failed ({}); check the internet connection and start again.",
                "Die Installation ist gescheitert ({}); prüfe das Internet und starte neu.",
            ).format(reason)
        )
    # The development pins hold the site's too.
    RECEIPT.write_text(f"{fingerprint(SITE_PINS)}\n{fingerprint(pins)}\n", "ascii")


def fingerprint(pins: Path) -> str:
    """Changes with the pins, when the clone moves, and when the system replaces its Python."""
    places = os.fsencode(ROOT) + os.fsencode(PYTHON.resolve())
    files = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(places + files).hexdigest()


def make_environment() -> None:
    if work([sys.executable, "-c", "import ensurepip, venv"]):
        sys.exit(
            pick(
                "\nThis Python cannot make environments; on Debian or Ubuntu install python3-venv.",
                "\nDiesem Python fehlt venv; installiere unter Debian oder Ubuntu python3-venv.",
            )
        )
    reason = work([sys.executable, "-m", "venv", "--clear", VENV])
    if reason:
        sys.exit(
            pick(
                "\nCannot make {} ({}); move Hauptschlag to a folder that you may write to.",
                "\n{} lässt sich nicht anlegen ({}); schiebe Hauptschlag in einen deiner Ordner.",
            ).format(VENV, reason)
        )


def compile_translations() -> None:
    def is_stale(source: Path) -> bool:
        target = source.with_suffix(".mo")
        return not target.exists() or target.stat().st_mtime <= source.stat().st_mtime

    if any(map(is_stale, ROOT.glob("hauptschlag/locale/*/LC_MESSAGES/*.po"))):
        reason = work([PYTHON, ROOT / "hatch_build.py"])
        if reason:
            sys.exit(
                pick(
                    "The translations cannot be compiled ({}).",
                    "Die Übersetzungen lassen sich nicht aufbereiten ({}).",
                ).format(reason)
            )


def work(command: "Sequence[str | Path]") -> "str | None":
    """Run a command, with a dot for every few seconds. If it fails, return its last words."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            while True:
                try:
                    output = process.communicate(timeout=3)[0].decode(errors="replace")
                    break
                except subprocess.TimeoutExpired:
                    print(".", end="", file=sys.stderr, flush=True)
        finally:
            process.kill()
    if process.returncode == 0:
        return None
    return output.strip().rpartition("\n")[2].strip() or f"exit code {process.returncode}"


def hand_over(arguments: "list[str]") -> None:
    """Become the environment's Python, so that signals and the exit code are its own."""
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no exec, but its console sends Ctrl-C to both processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def pick(english: str, german: str) -> str:
    """The catalogues cannot help here: they are compiled by what is being installed."""
    from hauptschlag.language import system_language

    return german if system_language() == "de" else english


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that pip ends with us.
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        print(pick("\nInterrupted.", "\nAbgebrochen."), file=sys.stderr)
        sys.exit(130)
    except OSError as error:
        sys.exit(pick("Cannot start ({}).", "Der Start ist gescheitert ({}).").format(error))
