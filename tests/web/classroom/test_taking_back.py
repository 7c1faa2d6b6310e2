"""What is destructive is confirmed first, and what a teacher did can be taken back."""

import pytest

from tests.web.classroom.assigning import DUE, Room, begin
from tests.web.classroom.people import code_of, confirm, post, press, roll, signed_up
from tests.web.classroom.test_reports import table
from tests.web.classroom.test_roster import logged_in, logins
from tests.web.visiting import PASSWORD, Visitor
from tutor.store import assignments

DAY = 86400


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def add_list(room, names):
    return room.teacher.get(f"{room.address}/roster").submit(names=names)


def cards(room):
    return logins(room.teacher.get(f"{room.address}/cards"))


def grades(room):
    return table(room.teacher.get(f"{room.address}/grades"))


def touched(page):
    return [" ".join(each.get_text(" ").split()) for each in page.select("#touched li")]


@pytest.fixture
def added(room):
    """The page of a list on which Ann has marks and Ben has never logged in."""
    page = add_list(room, "Ann Lee\nBen Ode")
    room.sit(logged_in(room.app, cards(room)[0]), room.quiz(), "10")
    return page


def test_undo_is_one_click_only_straight_after_adding(room, clock):
    press(add_list(room, "Ann Lee"), "Undo")
    assert roll(room.teacher, room.address) == []
    page = add_list(room, "Ben Ode")
    clock.wait(DAY)
    assert touched(press(page, "Undo")) == ["Ben Ode Their unused account is deleted."]
    assert roll(room.teacher, room.address) == ["Ben Ode"]


def test_undo_names_whose_work_it_touches_and_they_can_be_restored(room, added):
    asking, [card, _] = press(added, "Undo"), cards(room)
    assert touched(asking)[0] == "Ann Lee They have work in 1 assignment."
    assert len(grades(room)) == 2
    confirm(asking)
    assert grades(room) == [["Nobody has joined yet."]]
    press(room.teacher.get(f"{room.address}/students"), "Restore")
    assert (grades(room), cards(room)) == ([["Ann Lee", "50%", "1"]], [card])


def test_a_removed_student_who_is_added_again_has_their_marks(room, added):
    card = cards(room)[0]
    asking = press(room.teacher.get(f"{room.address}/students/2/edit"), "Remove from the class")
    assert touched(asking) == ["Ann Lee They have work in 1 assignment."]
    confirm(asking)
    page = add_list(room, "ann lee\nCy Young")
    assert "Ann Lee was removed earlier, and is back" in page.text
    assert grades(room)[0] == ["Ann Lee", "50%", "1"]
    assert logins(page.follow("Print their"))[0] == card
    assert room.count("accounts") == 4


def test_a_name_that_two_removed_students_share_restores_neither(room):
    add_list(room, "Ann Lee\nAnn Lee")
    for id in (2, 3):
        confirm(post(room.teacher, f"{room.address}/students/{id}/remove"))
    assert "More than one removed student is called Ann Lee" in add_list(room, "Ann Lee").text
    assert len(room.teacher.get(f"{room.address}/students").select("#removed li")) == 2


def test_a_student_who_chose_to_leave_cannot_be_brought_back(room):
    aiko = room.student()
    press(aiko.get(room.address), "Leave the class")
    assert "Aiko" not in room.teacher.get(f"{room.address}/students").text
    assert post(room.teacher, f"{room.address}/students/2/restore").status == 404
    add_list(room, "Aiko")
    assert aiko.get(room.address).status == 404


def test_deleting_an_assignment_names_whose_marks_go(room, added):
    asking = press(room.teacher.get(f"{room.address}/assignments/1/edit"), "Delete it")
    assert (touched(asking), room.count("assignments")) == (["Ann Lee Their mark is 1 of 2."], 1)
    confirm(asking)
    assert room.count("assignments") == 0


def test_a_due_time_in_the_past_names_whom_it_shuts_out(room, added):
    quiz = f"{room.address}/assignments/1"
    asking = room.change(quiz, title="Typed", due="2026-03-01")
    assert "has passed" in asking.text
    assert touched(asking) == ["Ben Ode They have not begun."]
    assert press(asking, "Go back").one("#title")["value"] == "Typed"
    assert assignments.get(room.db, 1).terms.due is None
    confirm(asking)
    assert assignments.get(room.db, 1).title == "Typed"
    assert "is saved" in room.change(quiz, title="Again").text


def test_a_draft_and_an_extension_warn_of_a_time_in_the_past(room, clock):
    assert "has passed" in room.draft(due="2026-03-01").text
    assert "has passed" in room.draft().submit("#terms", due="2026-03-01").text
    quiz, _ = room.quiz(**DUE), room.student()
    clock.wait(5 * DAY)
    assert "has passed" in room.extend(quiz, "Aiko", until="2026-03-04").text


def test_a_second_follow_up_on_one_mistake_is_confirmed(room):
    hand = "/calculator?hand=123m567p35678s22s&win=4s&flags=riichi"
    quiz = room.quiz(room.teacher.get(hand).follow("Add to an assignment").submit())
    begin(room.student(), quiz).answer(han=1, fu=40, points=2000)
    room.teacher.get(f"{room.address}/mistakes").submit()
    page = room.teacher.get(f"{room.address}/mistakes")
    assert "You have already set Follow-up" in page.text
    asking = page.submit()
    assert room.count("assignments") == 2
    confirm(asking)
    assert room.count("assignments") == 3


def test_an_account_made_on_the_joining_page_can_be_reset_and_no_older_one(room):
    link = f"/join/{code_of(room.teacher, room.address)}"
    assert "can reset its password" in Visitor(room.app).get(link).text
    aiko, ben = room.student(), signed_up(room.app, "Ben")
    assert "cannot reset" in ben.get(link).text
    ben.get(link).submit()
    assert post(room.teacher, f"{room.address}/students/3/password").status == 403
    asking = press(room.teacher.get(f"{room.address}/students/2/edit"), "Make a new password")
    assert aiko.username == "Aiko"
    [card] = logins(confirm(asking))
    assert (aiko.username, aiko.log_in("Aiko", PASSWORD).status) == (None, 422)
    logged_in(room.app, card)


def test_all_cards_are_renewed_at_once_as_when_a_co_teacher_leaves(room, added):
    aiko, old = room.student(), cards(room)
    signed_up(room.app, "Deputy")
    page = post(room.teacher, f"{room.address}/teachers", username="Deputy")
    page = confirm(press(page, "Remove"))
    assert "renew" in page.one(".notice").get_text()
    asking = press(room.teacher.get(f"{room.address}/cards"), "Renew all the cards")
    assert (touched(asking), cards(room)) == (["Ann Lee", "Ben Ode"], old)
    new = logins(confirm(asking))
    assert [Visitor(room.app).log_in(*card).status for card in old + new] == [422, 422, 200, 200]
    assert aiko.username == "Aiko"


def test_an_archived_class_offers_no_rename(room):
    room.student()
    press(room.teacher.get(f"{room.address}/settings"), "Archive the class")
    assert not room.teacher.get(f"{room.address}/students/2/edit").one("#rename")


def test_no_page_of_a_class_is_stored_by_the_browser(room):
    quiz, aiko = room.quiz(), room.student()
    tabs = ("", "/grades", "/grades.csv", "/students", "/cards", "/assignments/1/key")
    for page in (*(room.teacher.get(room.address + tab) for tab in tabs), aiko.get(quiz)):
        assert page.response.headers["Cache-Control"] == "no-store", page.path


def test_an_undone_list_leaves_no_name_in_the_data_folder(room):
    press(add_list(room, "Quillon Varga"), "Undo")
    for file in room.app.config["DATA_FOLDER"].iterdir():
        assert b"quillon" not in file.read_bytes().lower(), file.name


@pytest.mark.parametrize("label", ["Give more time", "Save and preview", "Open the calculator"])
def test_an_untouched_editor_in_an_older_tab_undoes_no_change(room, label):
    quiz, _ = room.quiz(**DUE), room.student()
    older = room.teacher.get(f"{quiz}/edit")
    room.change(quiz, title="Newer", due="2026-03-05")
    newer = assignments.get(room.db, 1)
    [button] = [each for each in older.select("button") if each.get_text() == label]
    assert older.press(button, until="2026-03-09").status == 200
    assert assignments.get(room.db, 1) == newer
