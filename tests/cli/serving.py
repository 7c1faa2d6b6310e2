"""The real server, in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

TUTOR = (sys.executable, "-m", "tutor")


@contextmanager
def serving(folder, *arguments, command=TUTOR, **popen):
    """Yields the process and the site's address, once the site answers."""
    options = ["--port", "0", "--data", str(folder), "--no-browser", *arguments]
    with subprocess.Popen(
        [*command, "serve", *options],
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        **popen,
    ) as process:
        try:
            address = re.search(r"http://[\d.:]+", process.stdout.readline())[0]
            _wait_for(address)
            yield process, address
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def fetch(address):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        address, timeout=60
    ) as reply:
        return reply.read().decode()


def _wait_for(address):
    for _ in range(600):
        with suppress(OSError):
            return fetch(address)
        time.sleep(0.1)
    raise AssertionError(f"{address} never answered")
