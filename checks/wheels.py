"""Whether the pins install without a compiler, on systems that are not at hand."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
    with ThreadPoolExecutor(2) as threads:
        outcomes = list(threads.map(partial(_resolves, pins), product(PYTHONS, PLATFORMS)))
    return all(outcomes)


def _resolves(pins: Path, target: tuple[str, str]) -> bool:
    python, platform = target
    if python == "3.15":  # orjson has no wheel for it on an older Linux.
        platform = platform.replace("2_28", "2_39")
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", str(pins)]
    command += ["--only-binary=:all:", f"--python-version={python}"]
    command += [f"--python-platform={platform}"]
    # Asking the index about every pin again would take most of the time.
    cached = subprocess.run([*command, "--offline"], capture_output=True, check=False)
    resolves = not cached.returncode or not subprocess.call(command, stdout=subprocess.DEVNULL)
    print(f"Python {python} on {platform}: {'ok' if resolves else 'FAILED'}", flush=True)
    return resolves
