import pytest

from tests.web.classroom.people import new_class, signed_up


@pytest.fixture
def teacher(app):
    return signed_up(app, "Sensei")


@pytest.fixture
def address(teacher):
    return new_class(teacher)
