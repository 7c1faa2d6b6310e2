"""A course plan. The clock starts at noon on Monday 2 March 2026."""

from datetime import datetime
from itertools import combinations, pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.web.classroom.assigning import Room, begin
from tests.web.classroom.people import confirm, press
from tutor.classroom.assignments.planning import even_cuts
from tutor.course.library import load_course
from tutor.store import allowances, assignments

LONDON = ZoneInfo("Europe/London")


@pytest.fixture
def room(app, db, clock):
    return Room(app, db, timezone="Europe/London")


def wall(at):
    return f"{datetime.fromtimestamp(at, LONDON):%d %b %H:%M}"


def times(room):
    return [(wall(a.terms.opens), wall(a.terms.due)) for a in assignments.of_class(room.db, 1)]


def published(room):
    return [bool(each.published) for each in assignments.of_class(room.db, 1)]


def test_no_other_cuts_are_more_even():
    def spread(minutes, cuts):
        return sum(sum(minutes[start:end]) ** 2 for start, end in pairwise(cuts))

    rng = Random(1)
    for _ in range(200):
        minutes = [rng.randint(2, 20) for _ in range(rng.randint(1, 9))]
        count, weeks = len(minutes), rng.randint(1, len(minutes))
        every = [(0, *inner, count) for inner in combinations(range(1, count), weeks - 1)]
        assert (cuts := even_cuts(minutes, weeks)) in every
        assert spread(minutes, cuts) == min(spread(minutes, each) for each in every)


def test_six_weeks_cover_the_course_in_order_and_take_about_as_long(room):
    student = room.student()
    page = room.teacher.get(room.address).follow("Plan a course").submit("#plan")
    weeks, lessons = assignments.of_class(room.db, 1), load_course(None).track("riichi")
    assert [(each.week, each.title[:7]) for each in weeks] == [
        (n, f"Week {n}:") for n in range(1, 7)
    ]
    assert [task.subject for each in weeks for task in each.tasks if task.kind == "lesson"] == [
        lesson.slug for lesson in lessons
    ]
    assert all(each.length for each in weeks)
    minutes = [int(each["data-minutes"]) for each in page.select("[data-minutes]")]
    assert sum(minutes) == sum(lesson.minutes for lesson in lessons)
    assert max(minutes) - min(minutes) <= max(lesson.minutes for lesson in lessons)
    assert times(room)[::5] == [("02 Mar 00:00", "08 Mar 23:59"), ("06 Apr 00:00", "12 Apr 23:59")]
    assert "Week" not in student.get(room.address).text

    press(page, "Publish 6 weeks")
    badges = [each.get_text() for each in student.get(room.address).select(".work-list .badge")]
    assert badges == ["To do", *["Not open yet"] * 5]
    overview = room.teacher.get(room.address).text
    assert ("Week 1" in overview, "Week 6" in overview) == (True, False)


def test_a_class_of_another_game_is_offered_its_own_units(app, db, clock):
    room = Room(app, db, rules="hong-kong")
    page = room.teacher.get(f"{room.address}/plans/new")
    ticked = {each["value"] for each in page.select("[name=units][checked]")}
    assert ("hong-kong" in ticked, "yaku" in ticked) == (True, False)


def test_moving_keeps_the_times_of_day_when_the_clocks_change(room):
    room.student()
    page = room.plan(first_day="2026-03-09")
    second = f"{room.address}/assignments/2"
    assert room.change(second, due="2026-03-20", due_time="18:30").path == page.path
    room.extend(second, "Aiko", until="2026-03-21", until_time="09:00")
    other = room.draft(due="2026-03-10")
    # London's clocks go forward on 29 March.
    page.submit("#move", first_day="2026-03-25")
    *weeks, apart = assignments.of_class(room.db, 1)
    assert [(wall(each.terms.opens), wall(each.terms.due)) for each in weeks] == [
        ("25 Mar 00:00", "31 Mar 23:59"),
        ("01 Apr 00:00", "05 Apr 18:30"),
    ]
    assert [wall(each.due) for each in allowances.extensions(room.db, 2).values()] == [
        "06 Apr 09:00"
    ]
    assert (other.status, wall(apart.terms.due)) == (200, "10 Mar 23:59")


def test_the_same_move_from_a_second_tab_moves_nothing_more(room):
    first = room.plan(weeks=1)
    second = room.teacher.get(first.path)
    for page in (first, second):
        page.submit("#move", first_day="2026-03-16")
    assert times(room) == [("16 Mar 00:00", "22 Mar 23:59")]


@pytest.mark.parametrize(
    ("day", "effect"), [("2026-02-09", "past its due time"), ("2026-03-09", "shut until it opens")]
)
def test_a_move_that_stops_work_asks_first(room, day, effect):
    page = press(room.plan(weeks=1), "Publish 1 week")
    begin(room.student(), f"{room.address}/assignments/1")
    before, asked = times(room), page.submit("#move", first_day=day)
    assert (effect in asked.text, asked.one("#touched bdi").get_text()) == (True, "Aiko")
    assert times(room) == before
    confirm(asked)
    assert times(room) != before


def test_all_weeks_are_published_or_none(room):
    page = room.plan()
    room.change(f"{room.address}/assignments/2", opens="", due="2026-03-01")
    refused = press(page, "Publish 2 weeks")
    assert (refused.status, published(room)) == (422, [False, False])
    assert "“Week 2: Furiten”. The due time has passed" in refused.one(".error").get_text()


def test_deleting_a_plan_keeps_what_is_published(room):
    page = room.plan()
    room.quiz(room.teacher.get(f"{room.address}/assignments/1/edit"))
    asked = press(page, "Delete the plan")
    assert ("deletes 1 draft" in asked.text, room.count("assignments")) == (True, 2)
    confirm(asked)
    assert [(each.id, each.plan_id) for each in assignments.of_class(room.db, 1)] == [(1, None)]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"weeks": 5}, "these units have 4 lessons"),
        ({"weeks": 0}, "from 1 to 52"),
        ({"weeks": ""}, "from 1 to 52"),
        ({"units": []}, "at least one unit"),
        ({"first_day": ""}, "Give a day"),
        ({"first_day": "2026-02-30"}, "Give a day"),
        ({"first_day": "9999-12-31"}, "year 9999"),
    ],
)
def test_a_plan_that_cannot_be_made_names_the_cause(room, typed, cause):
    page = room.plan(**typed)
    assert (page.status, room.count("plans"), room.count("assignments")) == (422, 0, 0)
    assert cause in page.one(".error").get_text()
    ticked = [each["value"] for each in page.select("[name=units][checked]")]
    assert ticked == typed.get("units", ["furiten"])
