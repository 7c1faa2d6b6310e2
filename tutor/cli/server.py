"""The web server, which is granian."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels


def run_server(load: Callable[[], Any], address: str, port: int, log: bool = False) -> None:
    """Serve the WSGI app that `load` makes, in a worker process, until a signal stops it."""
    server = Granian(
        "tutor",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=4,
        websockets=False,
        log_level=LogLevels.error,
        log_access=log,
        workers_kill_timeout=3,
    )
    server.serve(target_loader=partial(_start_worker, load), wrap_loader=False)


def _start_worker(load: Callable[[], Any]) -> Any:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    return load()


def _die_with_parent() -> None:
    """A worker that outlived a killed command would hold the port, unseen."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
