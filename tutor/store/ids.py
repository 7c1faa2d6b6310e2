"""Ids that come from outside the database."""


def could_be_id(number: int) -> bool:
    """Whether SQLite can hold this number. An address or a form can send a larger one."""
    return number.bit_length() < 64
