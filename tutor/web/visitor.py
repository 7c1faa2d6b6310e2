"""Who the visitor is: an account, or a guest, who enters the database with a first answer."""

import secrets
from typing import Any, NamedTuple
from urllib.parse import unquote

from flask import Blueprint, abort, current_app, g, request, session, url_for
from flask.blueprints import BlueprintSetupState
from flask_login import LoginManager, current_user, login_user, logout_user

from tutor.accounts.lifecycle import adopt_guest
from tutor.accounts.passwords import Passwords
from tutor.accounts.settings import Settings, read_settings
from tutor.learning import answers
from tutor.learning.mastery import DAY
from tutor.store import accounts, learners
from tutor.store.accounts import Account
from tutor.store.database import writing
from tutor.web.database import get_db
from tutor.web.htmx import go_to

blueprint = Blueprint("visitor", __name__)


class LoginEnded(Exception):
    """Something was sent from a page of an account that this browser is no longer logged in to."""


class _Login(NamedTuple):
    """A user, as Flask-Login wants one. Its id is the browser's, so that one login can end."""

    key: str
    account: Account
    is_active: bool = True
    is_authenticated: bool = True
    is_anonymous: bool = False

    def get_id(self) -> str:
        return self.key


@blueprint.record_once
def _manage_logins(state: BlueprintSetupState) -> None:
    manager = LoginManager(state.app, add_context_processor=False)
    # It goes by address, and a phone's changes all day.
    manager.session_protection = None
    manager.user_loader(_find_login)


def _find_login(key: str) -> _Login | None:
    found = accounts.logged_in(get_db(), key)
    return _Login(key, found) if found else None


@blueprint.app_template_global()
def account() -> Account | None:
    """The visitor's account, or None for a guest."""
    # Flask-Login keeps a login under this key, and is slow to find that there is none.
    return getattr(current_user, "account", None) if "_user_id" in session else None


def login_has_ended() -> bool:
    """Whether the browser holds a login that the site has since ended."""
    return "_user_id" in session and account() is None


def forget_login() -> None:
    logout_user()


def require_account() -> Account:
    """A guest is sent to log in, and comes back afterwards."""
    found = account()
    if found is None:
        g.login_needed = True
        back = request.full_path.rstrip("?") if request.method == "GET" else None
        abort(go_to(url_for("accounts.login", next=back)))
    return found


def learner_id() -> int | None:
    """The visitor's learner id, or None for a guest who has never answered."""
    if found := account():
        return found.learner_id
    return learners.find_guest(get_db(), session["guest"]) if "guest" in session else None


def ensure_learner() -> int:
    """The visitor's id, for a request that is about to store something of theirs."""
    if login_has_ended():
        raise LoginEnded
    # Any change renews the cookie, and signing it is too dear to do for every answer.
    today = int(answers.now() // DAY)
    if session.get("renewed") != today:
        session["renewed"] = today
    return learner_id() or learners.ensure_guest(get_db(), guest_key())


def guest_key() -> str:
    """The guest's key. It is given with the first question, so racing answers share a learner."""
    if "guest" not in session:
        session.permanent = True
        session["guest"] = secrets.token_urlsafe(18)
    key: str = session["guest"]
    return key


def log_in(learner: int) -> None:
    """Make this browser the account's, with all that it did and chose as a guest."""
    db = get_db()
    if account():
        log_out()
    with writing(db):
        found = accounts.get(db, learner) or abort(404, "That account has been deleted.")
        if "guest" in session:
            adopt_guest(db, session["guest"], learner)
        accounts.set_settings(db, learner, _joined(session.get("settings", {}), found.settings))
        key = accounts.start_login(db, learner)
    g.new_login = key
    resume_login(key)


def resume_login(key: str) -> None:
    """Give this browser a login that the database holds. One that has ended is ignored."""
    if login := _find_login(key):
        session.pop("guest", None)
        session.pop("settings", None)
        session.permanent = True
        login_user(login)
        g.pop("settings", None)


def _joined(guests: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """The account's choices win. Options go with their rule set."""
    return {**guests, **({"options": {}} if "rules" in own else {}), **own}


def log_out() -> None:
    if account():
        with writing(get_db()):
            accounts.end_login(get_db(), current_user.key)
    logout_user()
    session.clear()
    g.pop("settings", None)


def passwords() -> Passwords:
    return Passwords(current_app.config["SECRET_KEY"], current_app.config["PASSWORD_METHOD"])


@blueprint.app_template_global()
def settings() -> Settings:
    found: Settings | None = g.get("settings")
    if found is None:
        found = g.settings = read_settings(chosen_settings(), device_zone())
    return found


def device_zone() -> str:
    """What `settings.js` says, unchecked."""
    return unquote(request.cookies.get("tutor_zone", ""))


def chosen_settings() -> dict[str, Any]:
    found = account()
    return found.settings if found else session.get("settings", {})


def choose_settings(changes: dict[str, Any]) -> None:
    """A guest's go in their cookie, so that they leave nothing in the database."""
    chosen = chosen_settings()
    chosen.update(changes)
    if found := account():
        with writing(get_db()):
            accounts.set_settings(get_db(), found.learner_id, chosen)
    else:
        session.permanent = True
        session["settings"] = chosen
    g.pop("settings", None)
