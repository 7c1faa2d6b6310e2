from tutor.course.checking import untaught
from tutor.course.library import load_course


def test_every_yaku_skill_and_mistake_is_taught():
    assert untaught(load_course()) == {"skills": [], "mistakes": []}
