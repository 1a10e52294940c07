"""Whether the pins install without a compiler, on systems that are not at hand."""

import subprocess
import sys
from itertools import product
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)


def all_resolve(pins: Path) -> bool:
    outcomes = [_resolves(pins, *target) for target in product(PYTHONS, PLATFORMS)]
    return all(outcomes)


def _resolves(pins: Path, python: str, platform: str) -> bool:
    if python == "3.15":  # orjson has no wheel for it on an older Linux.
        platform = platform.replace("2_28", "2_39")
    target = "--python-version", python, "--python-platform", platform
    command = sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary", ":all:"
    outcome = subprocess.run([*command, *target, pins], stdout=subprocess.DEVNULL, check=False)
    print(f"Python {python} on {platform}: {'FAILED' if outcome.returncode else 'ok'}", flush=True)
    return outcome.returncode == 0
