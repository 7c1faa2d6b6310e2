"""Passwords: what may be one, and how it is kept."""

import unicodedata
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

from tutor.rules.errors import Invalid

SHORTEST, LONGEST = 8, 1000


class Passwords(NamedTuple):
    secret: str
    """The site's key."""
    method: str = "scrypt"

    def hashed(self, password: str, field: str = "password") -> str:
        if len(password) < SHORTEST:
            raise Invalid(f"A password needs at least {SHORTEST} characters.", field)
        if len(password) > LONGEST:
            raise Invalid(f"A password can have at most {LONGEST:,} characters.", field)
        return generate_password_hash(_normal(password), self.method)

    def matches(self, kept: str, typed: str) -> bool:
        return check_password_hash(kept, _normal(typed))


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password)
