"""The web server, which is granian."""

import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

# Each holds the whole site in memory. Granian can run only one on Windows.
_WORKERS = 1 if sys.platform == "win32" else min(2, os.cpu_count() or 1)
# In all. More would only queue for the interpreter.
_THREADS = 4


def run_server(load: Callable[[], Any], address: str, port: int, log: bool = False) -> None:
    """Serve the WSGI app that `load` makes, in worker processes, until a signal stops it."""
    server = Granian(
        "tutor",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=_WORKERS,
        blocking_threads=_THREADS // _WORKERS,
        websockets=False,
        log_level=LogLevels.error,
        log_access=log,
        workers_kill_timeout=3,
    )
    server.serve(target_loader=partial(_start_worker, load), wrap_loader=False)


def _start_worker(load: Callable[[], Any]) -> Any:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    app = load()
    # What was loaded stays for good, so the collector need never look at it.
    gc.freeze()
    gc.set_threshold(10_000)
    # A thread with the database's write lock waits this long for its turn after each statement.
    sys.setswitchinterval(0.0005)
    return app


def _die_with_parent() -> None:
    """A worker that outlived a killed command would hold the port, unseen."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
