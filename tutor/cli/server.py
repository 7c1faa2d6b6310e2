"""The web server, which is granian."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from tutor.cli.gateway import SILENT_SECONDS, Gateway

# Each holds the whole site in memory. Granian can run only one on Windows.
_WORKERS = 1 if sys.platform == "win32" else min(2, os.cpu_count() or 1)
# In all, for pages, and as many again for forms. More would only queue for the interpreter.
_THREADS = 4
# When the site is stopped, requests under way get this long to finish.
_STOPPING_SECONDS = 0.5


def run_server(load: Callable[[], Any], address: str, port: int, log: bool = False) -> None:
    """Serve the WSGI app that `load` makes, in worker processes, until a signal stops it."""
    server = Granian(
        "tutor",
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        workers=_WORKERS,
        http1_settings=HTTP1Settings(header_read_timeout=SILENT_SECONDS * 1000),
        websockets=False,
        log_level=LogLevels.error,
        log_access=log,
        workers_kill_timeout=_STOPPING_SECONDS,  # type: ignore[arg-type]
    )
    if sys.platform != "win32":
        # A closed terminal sends SIGHUP, on which granian would restart. `nohup` has it ignored.
        ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if ignored else server.signal_handler_interrupt
        server.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
    started = multiprocessing.Value("i")
    server.serve(target_loader=partial(_start_worker, load, started), wrap_loader=False)


def _start_worker(load: Callable[[], Any], started: Any) -> Gateway:
    # Ctrl+C reaches the workers too, and must not raise an exception in one that is loading.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _keep_to_own_cores(started)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    app = load()
    settle_collector()
    # A thread with the database's write lock waits this long for its turn after each statement.
    sys.setswitchinterval(0.0005)
    return Gateway(app, _THREADS // _WORKERS)


def settle_collector() -> None:
    """Keep the garbage collector away from all that is loaded, which stays for good.

    That includes the shanten caches, which take it a tenth of a second to walk when they are full.
    """
    gc.freeze()
    gc.set_threshold(10_000)


def _keep_to_own_cores(started: Any) -> None:
    """Give this worker its share of the cores. `started` counts the workers that have theirs.

    Only one of a worker's threads runs at a time, and they lose time by moving between cores.
    """
    if sys.platform == "linux":
        with started.get_lock():
            place = started.value % _WORKERS
            started.value += 1
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[place::_WORKERS] or cores)


def _die_with_parent() -> None:
    """A worker that outlived a killed command would hold the port, unseen."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
