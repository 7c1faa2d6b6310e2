"""The ways in which the rules refuse a hand. Each message is written for a learner."""

from typing import ClassVar


class Refusal(ValueError):
    """The rules give no result. `code` says which kind of refusal this is."""

    code: ClassVar[str]

    @property
    def message(self) -> str:
        """The message as it was given. `str` would lose the tiles and names of a `Sentence`."""
        message: str = self.args[0]
        return message


class Invalid(Refusal):
    """The input cannot be read, or could not happen at a table."""

    code = "invalid"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class NotComplete(Refusal):
    """The tiles do not make a complete hand."""

    code = "not_complete"


class Furiten(Refusal):
    """The hand is complete, but its owner's discards bar a win by ron."""

    code = "furiten"
