"""How soon `serve` answers, and the memory it then holds: `python -m benchmarks.startup`.

Needs `ps`, so Linux or macOS.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from urllib.request import ProxyHandler, build_opener

RUNS = 5
IDLE_SECONDS = 2


def measure(data_dir: str) -> tuple[float, float]:
    """Seconds from the start of the process to a whole page, and resident MB after a rest."""
    env = os.environ | {"HAUPTSCHLAG_DATA_DIR": data_dir}
    env |= {"DATABASE_URL": "", "HAUPTSCHLAG_PUBLIC_URL": ""}
    command = [sys.executable, "-m", "hauptschlag", "serve", "--port", "0"]
    start = time.perf_counter()
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
    ) as server:
        try:
            links = (re.search(r"http://\S+/setup/\S+", line) for line in server.stdout or ())
            link = next(filter(None, links), None) or sys.exit("The server did not start.")
            build_opener(ProxyHandler({})).open(link[0]).read()
            seconds = time.perf_counter() - start
            time.sleep(IDLE_SECONDS)
            kibibytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)]))
        finally:
            server.terminate()
    return seconds, kibibytes * 1024 / 1e6


def main() -> None:
    results: dict[str, list[tuple[float, float]]] = {"first start": [], "later start": []}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as data_dir:
            for runs in results.values():
                runs.append(measure(data_dir))
    for name, runs in results.items():
        seconds, megabytes = zip(*runs, strict=True)
        print(
            f"{name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s,"
            f" at most {max(megabytes):.0f} MB idle"
        )


if __name__ == "__main__":
    main()
