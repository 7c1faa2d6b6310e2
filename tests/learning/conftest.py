import pytest

from tests.learning.studying import Student


@pytest.fixture
def student(db, clock):
    return Student(db, clock)
