import pytest

from tutor.course.checking import untaught
from tutor.course.library import load_course


@pytest.mark.xfail(reason="some lessons are not written yet")
def test_every_yaku_skill_and_mistake_is_taught():
    assert untaught(load_course()) == {"skills": [], "mistakes": []}
