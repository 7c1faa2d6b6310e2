"""A bare Flask page with one durable SQLite write, on the tutor's own server."""

import socket
import sqlite3
import sys
import threading
from contextlib import closing
from functools import partial
from pathlib import Path

from flask import Flask

from tutor.cli.server import run_server


def create_app(path: Path) -> Flask:
    app = Flask(__name__)
    local = threading.local()

    @app.get("/")
    def page() -> str:
        if not hasattr(local, "db"):
            local.db = sqlite3.connect(path, isolation_level=None)
        local.db.execute("INSERT INTO visits (page) VALUES ('/')")
        return "<p>Hello</p>"

    return app


if __name__ == "__main__":
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port = trial.getsockname()[1]
    print(f"127.0.0.1:{port}", flush=True)
    path = Path(sys.argv[sys.argv.index("--data") + 1], "bare.db")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("CREATE TABLE visits (id INTEGER PRIMARY KEY, page TEXT)")
    run_server(partial(create_app, path), "127.0.0.1", port)
