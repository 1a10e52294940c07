"""A new site with its production settings, and the plans for what is to be on it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from benchmarks.live import Spoiled
from benchmarks.live.servers import ROOT, Server, started

PROGRAM = (sys.executable, "-m", "hauptschlag")
SETTINGS_OF_THE_SHELL = ("HAUPTSCHLAG_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


class Plan(NamedTuple):
    """A tournament whose first round is published."""

    tables: int
    # False: a Swiss tournament on paper, with the results of that round in.
    live: bool = True
    # True: one game to 7. Else 15 games to 15, which last some 2,500 moves.
    short: bool = False
    # Whether a strong bot has the last seat of each table.
    bots: bool = False


class Arranged(NamedTuple):
    pk: int
    slug: str
    # For each live table, the paths of the sockets that players have.
    sockets: list[list[str]]


class Owner(NamedTuple):
    token: str
    cookie: str


class Site:
    def __init__(self, env: dict[str, str]) -> None:
        self.env = env

    def arrange(self, *plans: Plan) -> tuple[Owner, list[Arranged]]:
        began = time.monotonic()
        token = self.new_token()
        code = "from benchmarks.live import arranging; arranging.main()"
        answer = self.shell(code, stdin=json.dumps(plans))
        print(f"set up in {time.monotonic() - began:.1f} s", file=sys.stderr)
        cookie, tournaments = json.loads(answer)
        return Owner(token, cookie), [Arranged(*tournament) for tournament in tournaments]

    def new_token(self) -> str:
        """Unlike `shell`, it makes the database."""
        return self._command("api_token").strip()

    def shell(self, code: str, stdin: str = "") -> str:
        return self._command("shell", "-v", "0", "-c", code, stdin=stdin)

    def served(self, port: int = 0) -> AbstractContextManager[Server]:
        return started("serve", [*PROGRAM, "serve", "--port", str(port)], self.env)

    def _command(self, name: str, *arguments: str, stdin: str = "") -> str:
        command = [*PROGRAM, name, "--traceback", *arguments]
        done = subprocess.run(
            command, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", env=self.env, cwd=ROOT
        )
        if done.returncode:
            raise Spoiled(f"The site could not be set up: `{name}` failed.")
        return done.stdout


@contextmanager
def new_site(**settings: str) -> Iterator[Site]:
    """Its data is under `TMPDIR`, which must be on a disk if commits are to cost what they do."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(SETTINGS_OF_THE_SHELL)}
    with tempfile.TemporaryDirectory(prefix="hauptschlag-live-") as folder:
        yield Site(env | {"HAUPTSCHLAG_DATA_DIR": folder, "LANGUAGE": "en"} | settings)
