"""What guards every page: cookies, form tokens, limits and headers."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache
from typing import Any, TypeVar

from flask import Flask, Response, current_app, g, request, session
from flask_wtf.csrf import CSRFProtect, generate_csrf
from werkzeug.middleware.proxy_fix import ProxyFix

from tutor.web.session_cookie import ClockTolerantSessions

CONFIG = {
    "SESSION_COOKIE_NAME": "tutor_session",
    "SESSION_COOKIE_SAMESITE": "Lax",
    # The longest that browsers keep a cookie. Each day's first answer renews it.
    "PERMANENT_SESSION_LIFETIME": timedelta(days=400),
    "SESSION_REFRESH_EACH_REQUEST": False,
    # A question left open overnight can still be answered.
    "WTF_CSRF_TIME_LIMIT": None,
    "MAX_CONTENT_LENGTH": 256 * 1024,
    "PASSWORD_METHOD": "scrypt",
    "SIGNUPS": True,
}

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # By this, `trouble.js` tells our own error pages from a proxy's.
    "Mahjong-Tutor": "1",
}

# Browsers take `//host` and `/\host` for another site, and skip tabs and line ends.
_WITHIN_THE_SITE = re.compile(r"/(?!/)[^\\\x00-\x1f\x7f]{0,2000}")

_View = TypeVar("_View", bound=Callable[..., Any])
_upload_limits: dict[object, int] = {}


def protect(app: Flask) -> None:
    app.session_interface = ClockTolerantSessions(app)
    # The check of the form's token reads the whole request, so the limit must be set before it.
    app.before_request(_raise_limit)
    CSRFProtect(app)
    app.add_template_global(_form_token, "csrf_token")
    app.after_request(_with_headers)
    if app.config.get("BEHIND_PROXY"):
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_proto=1, x_host=1)  # type: ignore[method-assign]


def takes_up_to(size: int) -> Callable[[_View], _View]:
    """Lets one view take a request of this many bytes. It goes below the route's decorator."""

    def mark(view: _View) -> _View:
        _upload_limits[view] = size
        return view

    return mark


def never_cache() -> None:
    """Have the browser keep no copy of this reply, so that Back asks for the page as it now is."""
    g.never_cache = True


def local_address(address: str | None) -> str | None:
    """An address that a visitor gave, if it leads nowhere but this site."""
    return address if address and _WITHIN_THE_SITE.fullmatch(address) else None


def _form_token() -> str:
    """A token never expires, so each session's is signed once."""
    unsigned = session.get("csrf_token")
    return _signed_token(current_app.secret_key, unsigned) if unsigned else str(generate_csrf())


@lru_cache(maxsize=2048)
def _signed_token(secret: str, unsigned: str) -> str:
    return str(generate_csrf(secret))


def _raise_limit() -> None:
    if size := _upload_limits.get(current_app.view_functions.get(request.endpoint or "")):
        request.max_content_length = request.max_form_memory_size = size


def _with_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    if "never_cache" in g:
        response.headers["Cache-Control"] = "no-store"
    response.headers.setdefault("Cache-Control", "private, no-cache")
    if response.mimetype == "text/html":
        response.vary.add("HX-Request")
    return response
