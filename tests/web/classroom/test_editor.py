"""Nothing in an assignment's editor drops what was typed, even without JavaScript."""

import pytest

from tests.web.classroom.assigning import DUE, Room
from tests.web.classroom.people import press

TYPED = {"title": "Typed", "due": "2026-03-03", "attempts": "3"}


@pytest.fixture
def editor(app, db, clock):
    room = Room(app, db)
    room.student()
    draft = room.draft().submit("#add-lesson", what="lesson", lesson="suits")
    return room.teacher.get(f"{room.quiz(draft, **DUE)}/edit")


def shown(page):
    return {name: page.one(f"#{name}")["value"] for name in TYPED}


@pytest.mark.parametrize(
    ("label", "arrival"),
    [
        ("Open the calculator", "/calculator"),
        ("Give more time", "/edit"),
        ("Add the questions", "/edit"),
        ("Set it to complete", "/edit"),
        ("Set the scene", "/edit"),
        ("Swap", "/edit"),
        ("Remove", "/edit"),
        ("Question 1", "/preview/1"),
        ("See the results", "/grades/1"),
        ("Print a worksheet", "/worksheet"),
        ("Make a copy", "/2/edit"),
        ("Make it a draft again", "/edit"),
        ("Delete it", "/delete"),
    ],
)
def test_a_button_keeps_the_title_times_and_attempts(editor, label, arrival):
    page = press(editor, label, until="2026-03-09", **TYPED)
    assert (page.status, page.path.endswith(arrival)) == (200, True)
    assert shown(editor.visitor.get(editor.path)) == TYPED


@pytest.mark.parametrize("label", ["Give more time", "List this drill’s levels and skills"])
def test_a_page_that_comes_back_still_shows_them(editor, label):
    assert shown(press(editor, label, **TYPED)) == TYPED


def test_a_mistyped_option_stops_the_detour_and_loses_nothing(editor):
    page = press(editor, "Give more time", until="2026-03-09", minutes="0", **TYPED)
    assert (page.status, shown(page), page.one("#until")["value"]) == (422, TYPED, "2026-03-09")
