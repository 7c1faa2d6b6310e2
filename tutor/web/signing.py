"""Flask's and itsdangerous's own signatures, without the work that each request would repeat."""

from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import Serializer, URLSafeSerializer, URLSafeTimedSerializer, base64_encode

_WORTH_COMPRESSING = 600


class Signer(URLSafeSerializer):
    """Leaves a short payload uncompressed. It is read back as any other is."""

    def dump_payload(self, obj: Any) -> bytes:
        plain = Serializer.dump_payload(self, obj)
        short = len(plain) < _WORTH_COMPRESSING
        return base64_encode(plain) if short else super().dump_payload(obj)


class Sessions(SecureCookieSessionInterface):
    """Keeps one signer for the app's life."""

    def __init__(self, app: Flask) -> None:
        self._signer = super().get_signing_serializer(app)

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        return self._signer
