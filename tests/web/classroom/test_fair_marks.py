"""Excused work, unfinished marks and the order of assignments."""

import pytest

from tests.web.classroom.assigning import DUE, Room, begin
from tests.web.classroom.people import code_of, press
from tests.web.classroom.test_reports import spreadsheet, table

TWO_HOURS = 7200


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def grades(room):
    return room.teacher.get(f"{room.address}/grades")


def test_work_that_closed_before_a_student_joined_is_excused(room, clock):
    quiz = room.quiz(**DUE)
    room.student("Aiko")
    clock.wait(TWO_HOURS)
    ben = room.student("Ben")
    assert table(grades(room)) == [["Aiko", "0%", "0 missed"], ["Ben", "–", "– excused"]]
    assert ben.get(room.address).one(".work-list .badge").get_text() == "Excused"
    assert spreadsheet(room)[2] == ["Ben", "Ben", "", "", ""]
    assert "0 of 1 done" in room.teacher.get(room.address).text
    room.extend(quiz, "Ben", until="2026-03-04")
    room.sit(ben, quiz, "10")
    assert table(grades(room))[1] == ["Ben", "50%", "1"]


def test_work_that_was_due_before_a_student_joined_is_not_late(room, clock):
    quiz = room.quiz(late="1", **DUE)
    clock.wait(TWO_HOURS)
    ben = room.student("Ben")
    assert "Overdue" not in ben.get(quiz).text
    room.sit(ben, quiz, "11")
    assert table(grades(room)) == [["Ben", "100%", "2"]]


def test_leaving_and_joining_again_excuses_nothing(room, clock):
    room.quiz(**DUE)
    aiko = room.student()
    clock.wait(TWO_HOURS)
    press(aiko.get(room.address), "Leave the class")
    aiko.get(f"/join/{code_of(room.teacher, room.address)}").submit()
    assert table(grades(room)) == [["Aiko", "0%", "0 missed"]]


@pytest.mark.parametrize(("marks", "overall"), [("", "50%"), ("10", "75%")])
def test_a_teacher_excuses_any_work_and_can_count_it_again(room, clock, marks, overall):
    first, second, aiko = room.quiz(**DUE), room.quiz(), room.student()
    if marks:
        room.sit(aiko, first, marks)
    room.sit(aiko, second, "11")
    clock.wait(TWO_HOURS)
    page = press(room.teacher.get(grades(room).one("#mark-1-2")["href"]), "Excuse this work")
    assert table(grades(room)) == [["Aiko", "100%", "– excused", "2"]]
    press(page, "Count this work again")
    assert table(grades(room))[0][1] == overall


def test_the_spreadsheet_names_the_unfinished_marks_in_its_last_column(room):
    quizzes, aiko = [room.quiz(title=title) for title in ("=One", "Two", "Three")], room.student()
    for quiz, marks in zip(quizzes, ("1", "11", "0"), strict=True):
        room.sit(aiko, quiz, marks)
    header, row = spreadsheet(room)
    assert header[-2:] == ["Overall %", "Unfinished"]
    assert row == ["Aiko", "Aiko", "1", "2", "0", "100", "'=One; Three"]


def test_assignments_are_listed_oldest_first_everywhere(room):
    titles, aiko = ["Alpha", "Beta", "Gamma"], room.student()
    for title, due in zip(titles, ("2026-03-09", "", "2026-03-04"), strict=True):
        room.quiz(title=title, due=due)
    hand = "/classes/hand?hand=234m567p34678s99m&win=5s&tsumo=1"
    pages = [room.teacher.get(room.address + tab) for tab in ("", "/assignments", "/grades")]
    for page in (*pages, room.teacher.get(hand), aiko.get(room.address), aiko.get("/")):
        assert sorted(titles, key=page.text.index) == titles, page.path


@pytest.mark.parametrize(("options", "is_same"), [({}, False), ({"repeats": "1"}, True)])
def test_a_second_attempt_has_fresh_questions_unless_the_teacher_says(room, options, is_same):
    quiz, aiko = room.quiz(room.draft(count=1), attempts="2", **options), room.student()
    page = begin(aiko, quiz)
    first = room.asked(page)
    room.answer(page, right=False)
    assert (room.asked(begin(aiko, quiz)).data == first.data) == is_same
    assert room.asked(begin(room.student("Ben"), quiz)).data == first.data
