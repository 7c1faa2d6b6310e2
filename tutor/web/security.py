"""What guards every page: cookies, form tokens, limits and headers."""

from datetime import timedelta

from flask import Flask, Response
from flask_wtf.csrf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

CONFIG = {
    "SESSION_COOKIE_NAME": "tutor_session",
    "SESSION_COOKIE_SAMESITE": "Lax",
    # The longest that browsers keep a cookie. Each answer renews it.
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
}


def protect(app: Flask) -> None:
    CSRFProtect(app)
    app.after_request(_with_headers)
    if app.config.get("BEHIND_PROXY"):
        app.config["SESSION_COOKIE_SECURE"] = True
        app.wsgi_app = ProxyFix(app.wsgi_app, x_proto=1, x_host=1)  # type: ignore[method-assign]


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "private, no-cache")
    if response.mimetype == "text/html":
        response.vary.add("HX-Request")
    return response
