"""The real program, in a process of its own and on data of its own."""

import os
import re
import subprocess
import sys
import time
import uuid
from urllib.parse import urlsplit

import psycopg
import pytest

PROGRAM = (sys.executable, "-m", "hauptschlag")
PATIENCE = 60


class Server:
    """One site. `env` is the environment of all its processes, and may be changed."""

    def __init__(self, folder, *, program=PROGRAM, database_url=None):
        self.folder = folder
        self.program = program
        self.data_dir = folder / "data"
        self.process = None
        self.port = 0
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("HAUPTSCHLAG_", "DJANGO_", "DATABASE_URL", "PYTHONUNBUFFERED"))
        } | {"HAUPTSCHLAG_DATA_DIR": str(self.data_dir), "LANGUAGE": "en", "PYTHONUTF8": "1"}
        self._options = ()
        self._stdout = folder / "stdout.log"
        self._stderr = folder / "stderr.log"
        self._stderr.touch()
        self.env |= {"DATABASE_URL": database_url or "", "REDIS_URL": "", "EMAIL_URL": ""}
        self._postgresql = None if database_url else os.environ.get("TEST_DATABASE_URL")
        self._database = f"site_{uuid.uuid4().hex}"
        if self._postgresql:
            self._administer(f"CREATE DATABASE {self._database}")
            url = urlsplit(self._postgresql)._replace(path=f"/{self._database}")
            self.env["DATABASE_URL"] = url.geturl()

    @property
    def url(self):
        """The site's address, without a trailing slash."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def setup_url(self):
        """The owner's one-time link, if the latest start printed one."""
        path = re.search(r"/setup/\S+", self.output)
        return path and self.url + path[0]

    @property
    def output(self):
        """What the latest start printed."""
        return self._stdout.read_text("utf-8", "replace")

    @property
    def log(self):
        """The standard error of every start so far."""
        return self._stderr.read_text("utf-8", "replace")

    def start(self, *options):
        """Run `serve`, on the same port as before if there was one, and wait until it listens."""
        self._options = options
        command = [*self.program, "serve", "--port", str(self.port), *options]
        with self._stdout.open("wb") as stdout, self._stderr.open("ab") as stderr:
            self.process = subprocess.Popen(
                command, stdout=stdout, stderr=stderr, env=self.env, cwd=self.folder
            )
        deadline = time.monotonic() + PATIENCE
        while not (listening := re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop(kill=True)
                pytest.fail(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(listening[1])
        return self

    def stop(self, *, kill=False):
        """End the server, with `kill` as a power cut would, and return its exit code."""
        if not kill:
            self.process.terminate()
            try:
                return self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.stop(kill=True)
                pytest.fail(f"The server did not end when asked to:\n{self.log}")
        self.process.kill()
        return self.process.wait()

    def restart(self, *, kill=False):
        self.stop(kill=kill)
        return self.start(*self._options)

    def run(self, *arguments, check=True, timeout=120):
        """Run a command on this site's data; the result has `stdout`, `stderr` and `returncode`."""
        links = {"HAUPTSCHLAG_PUBLIC_URL": self.url} if self.port else {}
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=links | self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
        if check and result.returncode:
            pytest.fail(f"{arguments[0]} ended with {result.returncode}:\n{result.stderr}")
        return result

    def shell(self, code):
        """Run Python on this site's data, with the models imported; return what it printed."""
        script = f"import textwrap; exec(textwrap.dedent({code!r}), globals())"
        return self.run("shell", "--traceback", "-v", "0", "-c", script).stdout.strip()

    def close(self):
        try:
            if self.process:
                self.stop()
        finally:
            if self._postgresql:
                self._administer(f"DROP DATABASE {self._database} WITH (FORCE)")
        if "Traceback" in self.log:
            pytest.fail(f"The server logged a traceback:\n{self.log}", pytrace=False)

    def _administer(self, statement):
        with psycopg.connect(self._postgresql, autocommit=True) as connection:
            connection.execute(statement)


@pytest.fixture
def new_site(tmp_path_factory):
    """A `Server` that has not been started, and has no data yet."""
    site = Server(tmp_path_factory.mktemp("site"))
    yield site
    site.close()


@pytest.fixture
def server(new_site):
    """A running `Server`."""
    return new_site.start()
