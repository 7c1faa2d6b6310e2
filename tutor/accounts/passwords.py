"""Passwords: what may be one, and how it is kept."""

import hmac
import secrets
import threading
import unicodedata
from typing import NamedTuple

from werkzeug.security import check_password_hash, generate_password_hash

from tutor.rules.core.errors import Invalid

SHORTEST, LONGEST = 8, 1000
_CARD = "card$"
# A hash takes 32 MB, so a class that logs in together has its hashes made in turn.
_HASHING = threading.Lock()
# 128 of them, so that a byte chooses evenly.
_WORDS = """
    ant ash bag bat bay bed bell bird boat book box bus cake camp cap car cat city clay coat
    coin cook corn crab cup dart day deer desk dish dog door dove drum duck east egg elm fan
    farm fern fig fish flag fog fork fox frog game gate gift goat gold grape green hall hand
    harp hat hawk hen hill home horse ice ink iron jade jam jar jet key king kite lake lamb lamp
    leaf lime lion map milk mint moon moss mouse nest net north oak oven owl palm park path pear
    pen pine plum pond rain red rice ring river road rock roof rope rose sail salt sand seed
    ship silk sky snow song soup star sun swan tea tent tile tree west
""".split()  # noqa: SIM905


class Passwords(NamedTuple):
    secret: str
    """The site's key."""
    method: str = "scrypt"

    def hashed(self, password: str, field: str = "password") -> str:
        if len(password) < SHORTEST:
            raise Invalid(f"A password needs at least {SHORTEST} characters.", field)
        if len(password) > LONGEST:
            raise Invalid(f"A password can have at most {LONGEST:,} characters.", field)
        with _HASHING:
            return generate_password_hash(_normal(password), self.method)

    def matches(self, kept: str, typed: str) -> bool:
        if printed := self.on_card(kept):
            return hmac.compare_digest(_loosely(printed), _loosely(typed))
        with _HASHING:
            return check_password_hash(kept, _normal(typed))

    def on_card(self, kept: str) -> str | None:
        """The password of a class's login, such as `tea-fox-moon-47`. None for a chosen one.

        It is worked out from the site's key and a seed, so the database alone cannot give it away.
        """
        if not kept.startswith(_CARD):
            return None
        drawn = hmac.digest(self.secret.encode(), kept.encode(), "sha256")
        words = [_WORDS[byte % len(_WORDS)] for byte in drawn[:3]]
        return "-".join([*words, "".join(str(2 + byte % 8) for byte in drawn[3:5])])


def new_card() -> str:
    """What is kept, in place of a hash, for a password that the site makes up."""
    return _CARD + secrets.token_urlsafe(16)


def _loosely(password: str) -> bytes:
    """Only the letters and digits, since a phone adds capitals and spaces and hides its hyphen."""
    return "".join(filter(str.isalnum, _normal(password).lower())).encode()


def _normal(password: str) -> str:
    """The password in one form of Unicode, since keyboards differ in how they spell an accent."""
    return unicodedata.normalize("NFKC", password)
