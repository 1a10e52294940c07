"""Fuzzes each reader in turn, with atheris, for a bounded time."""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import traceback
from importlib.util import find_spec
from pathlib import Path
from random import Random

NAMES = ("team_lists", "records", "frames", "exports", "imports")
LONGEST_INPUT = 200_000
# For one input. After that libFuzzer keeps it as a find.
PATIENCE = 20


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzzing", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"some of: {', '.join(NAMES)}")
    parser.add_argument("--seconds", type=int, default=120, help="for each target")
    parser.add_argument("--finds", type=Path, help="the folder for inputs that fail")
    parser.add_argument("--corpus", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not set(options.targets) <= set(NAMES) or options.seconds < 1:
        parser.error(f"give at least one second, and targets out of: {', '.join(NAMES)}")
    if not find_spec("atheris"):
        sys.exit("atheris is missing: uv pip install --group fuzz")
    if options.corpus:
        fuzz(*options.targets, options.seconds, options.corpus, options.finds)

    finds = options.finds or Path(tempfile.mkdtemp(prefix="hauptschlag-finds-"))
    finds.mkdir(parents=True, exist_ok=True)
    failed = [name for name in options.targets or NAMES if run(name, options.seconds, finds)]
    found = sorted(finds.iterdir())
    print(f"{len(found)} finds", *found, *(f"{name} broke off" for name in failed), sep="\n")
    sys.exit(bool(found or failed))


def run(name, seconds, finds):
    """In a process of its own, since libFuzzer ends the one that it runs in."""
    print(f"Fuzzing {name} for {seconds} s", flush=True)
    with tempfile.TemporaryDirectory() as corpus:
        options = [name, f"--seconds={seconds}", f"--finds={finds}", f"--corpus={corpus}"]
        # Its database is a SQLite file in that folder, and goes with it.
        own = {
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "TEST_DATABASE_URL": "",
            "TMPDIR": corpus,
        }
        environment = os.environ | own
        before = os.times().children_user
        code = subprocess.call([sys.executable, "-m", __package__, *options], env=environment)
    print(f"{name} had {os.times().children_user - before:.0f} s of the processor", flush=True)
    return code


def fuzz(name, seconds, folder, finds):
    import atheris
    import django
    from django.conf import settings
    from django.test.utils import setup_databases, setup_test_environment

    with atheris.instrument_imports(include=["play", "rules_engine", "tournament"]):
        django.setup()
        from tests.fuzzing.mutating import mutated
        from tests.fuzzing.targets import TARGETS

    target, corpus, seen = TARGETS[name], folder / "corpus", set()
    setup_test_environment()
    if target.uses_database:
        settings.DATA_DIR.mkdir(mode=0o700, exist_ok=True)
        setup_databases(verbosity=0, interactive=False, serialized_aliases=())
    corpus.mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)

    def try_one(data):
        """It goes on after a find, and keeps one input for each place that fails."""
        try:
            target.read(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (type(error), last.filename, last.lineno)) not in seen:
                seen.add(place)
                (finds / f"{name}-{hashlib.sha256(data).hexdigest()[:12]}").write_bytes(data)
                traceback.print_exc()

    def mutate(data, longest, seed):
        rng = Random(seed)
        if rng.random() < target.share_of_json and (other := mutated(data, rng)):
            return other[:longest]
        return atheris.Mutate(data, longest)

    flags = [f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", f"-timeout={PATIENCE}"]
    flags += [f"-artifact_prefix={finds / name}-", "-print_final_stats=1", "-verbosity=0"]
    atheris.Setup([name, *flags, str(corpus)], try_one, custom_mutator=mutate)
    atheris.Fuzz()


main()
