"""An address for monitors, which answers only if the database does."""

from flask import Blueprint

from tutor.store.database import ping
from tutor.web.database import get_db

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> dict[str, str]:
    ping(get_db())
    return {"status": "ok"}
