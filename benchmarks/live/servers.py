"""A server in a process of its own, and what the system says of it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.live import LOOPBACK, Spoiled

ROOT = Path(__file__).parents[2]
PATIENCE = 120
PROFILE_FORMATS = {".svg": "flamegraph", ".json": "speedscope"}


class Server(NamedTuple):
    process: subprocess.Popen[bytes]
    port: int

    @property
    def cpu_seconds(self) -> float:
        """User and system time of all its threads, but not of its child processes."""
        fields = (
            Path(f"/proc/{self.process.pid}/stat").read_text("utf-8").rpartition(")")[2].split()
        )
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    @property
    def resident_kib(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text("utf-8").split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def started(name: str, command: Sequence[str | Path], env: Mapping[str, str]) -> Iterator[Server]:
    """The command must print its address once it listens. Its standard error is ours."""
    with tempfile.NamedTemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output, env=env, cwd=ROOT)
        try:
            port = _announced_port(name, process, Path(output.name))
            print(f"{name}: pid {process.pid}, port {port}", file=sys.stderr)
            yield Server(process, port)
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextmanager
def profiled(server: Server, file: Path | None) -> Iterator[None]:
    if file is None:
        yield
        return
    program = shutil.which("py-spy", path=Path(sys.executable).parent) or shutil.which("py-spy")
    if program is None:
        raise Spoiled("--profile needs py-spy; install it with pip.")
    options = ["--threads", "--nonblocking", "--format", PROFILE_FORMATS.get(file.suffix, "raw")]
    command = [program, "record", "--pid", str(server.process.pid), "--output", str(file), *options]
    with subprocess.Popen(command, stdout=sys.stderr) as spy:
        try:
            yield
        finally:
            spy.send_signal(signal.SIGINT)
    if spy.returncode:
        raise Spoiled(f"py-spy ended with {spy.returncode}.")


def _announced_port(name: str, process: subprocess.Popen[bytes], output: Path) -> int:
    address = re.compile(rf"http://{re.escape(LOOPBACK)}:(\d+)/")
    deadline = time.monotonic() + PATIENCE
    while not (found := address.search(output.read_text("utf-8", "replace"))):
        if process.poll() is not None or time.monotonic() > deadline:
            raise Spoiled(f"{name} did not start.")
        time.sleep(0.02)
    return int(found[1])
