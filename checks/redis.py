"""A Redis server that lives for one test, or one benchmark."""

import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from checks.ports import free_port

PATIENCE = 30


def find_program() -> Path | None:
    found = shutil.which("redis-server") or shutil.which("valkey-server")
    return Path(found) if found else None


class Redis:
    def __init__(self, program: Path, folder: str) -> None:
        self._program, self._folder, self._port = program, folder, free_port()
        self._process: subprocess.Popen[bytes] | None = None
        self.url = f"redis://127.0.0.1:{self._port}"

    def start(self) -> None:
        options = "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""
        self._process = subprocess.Popen(
            [self._program, *options], cwd=self._folder, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
                return
            time.sleep(0.02)
        raise OSError("Redis did not start.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


@contextmanager
def running(program: Path) -> Iterator[Redis]:
    with tempfile.TemporaryDirectory(prefix="hauptschlag-redis-") as folder:
        server = Redis(program, folder)
        try:
            server.start()
            yield server
        finally:
            server.kill()
