import pytest

from tests.learning.studying import Clock, Student


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def student(db, clock):
    return Student(db, clock)
