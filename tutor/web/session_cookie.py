"""Flask's session cookie, made to outlast a clock that is set back."""

from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import SignatureExpired, TimestampSigner, URLSafeTimedSerializer


class _ClockTolerantSigner(TimestampSigner):
    """Accepts a signature from the future, as the newest are after the clock is set back."""

    def unsign(self, signed_value: Any, max_age: Any = None, return_timestamp: Any = False) -> Any:
        try:
            return super().unsign(signed_value, max_age, return_timestamp)
        except SignatureExpired as error:
            if error.date_signed and error.date_signed.timestamp() + max_age < self.get_timestamp():
                raise
            return super().unsign(signed_value, None, return_timestamp)


class ClockTolerantSessions(SecureCookieSessionInterface):
    """Keeps one serializer for the app's life, where Flask would make one for each request."""

    def __init__(self, app: Flask) -> None:
        serializer = super().get_signing_serializer(app)
        assert serializer, "the app has a secret key"
        serializer.signer = _ClockTolerantSigner
        self._serializer = serializer

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return self._serializer
