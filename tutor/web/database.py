"""The request's database. Each of the server's threads keeps a connection of its own."""

import threading

from flask import current_app
from sqlite_utils import Database

from tutor.store.database import connect


def get_db() -> Database:
    local = current_app.extensions.get("db") or current_app.extensions.setdefault(
        "db", threading.local()
    )
    if not hasattr(local, "db"):
        local.db = connect(current_app.config["DATA_FOLDER"])
    db: Database = local.db
    return db
