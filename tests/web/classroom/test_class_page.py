"""The students' page of a class, the focus menu, and deleting a spare class."""

import pytest

from tests.web.classroom.assigning import Room
from tests.web.classroom.people import confirm, post, press
from tutor.classroom.assignments.focus import focuses, grouped
from tutor.drills.catalogue import DRILLS, rule_sets_for
from tutor.rules.games.registry import PRESETS
from tutor.store import assignments


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def test_students_see_the_house_rules_and_the_notice(room):
    student = room.student()
    assert "with no changes" in student.get(room.address).text
    room.settings(notice="Bring <b>tiles</b>.\r\nRoom 123m", pass_mark=60)
    settings = room.teacher.get(f"{room.address}/settings")
    settings.submit("#house-rules", red_fives="false", double_wind_fu="2")
    page = student.get(room.address)
    assert page.one("#class-notice p").get_text() == "Bring <b>tiles</b>.\nRoom 123m"
    assert "The pass mark is 60%" in page.text
    changes = page.select("#house-rules > dl > div")
    assert [(each["data-option"], each.strong.get_text()) for each in changes] == [
        ("red_fives", "No"),
        ("double_wind_fu", "2 fu"),
    ]
    assert "Is one five of each suit red" in changes[0].get_text()
    room.settings(notice="", pass_mark="")
    page = student.get(room.address)
    assert (page.one("#class-notice"), "pass mark" in page.text) == (None, False)


@pytest.mark.parametrize("typed", [{"pass_mark": "101"}, {"notice": "a" * 1001}])
def test_a_refused_setting_keeps_what_was_typed(room, typed):
    page = room.settings(**{"notice": "aaa", **typed})
    assert (page.status, len(page.select(".error"))) == (422, 1)
    assert page.one("#notice").get_text().startswith("aaa")


def test_every_option_has_a_plain_question():
    options = [each for rules in PRESETS.values() for each in rules.options().values()]
    assert [each.id for each in options if not each.question.endswith("?")] == []


def test_every_focus_is_in_one_of_a_few_groups():
    for drill in DRILLS:
        for rules in (each for each in rule_sets_for(drill.kind) if each.game in drill.games):
            groups = grouped(focuses(drill, rules))
            assert len(groups) <= 6
            assert sum(map(len, groups.values())) == len(drill.skills(rules)) + len(drill.mistakes)


def offered(page):
    return [each["value"] for each in page.select("[name=aim]")]


@pytest.mark.parametrize("search", ["all simples", "TANYAO", "tan'yao", "断幺九", "simp all"])
def test_enter_in_the_search_box_searches_without_javascript(room, search):
    page = room.teacher.get(f"{room.address}/assignments/new").submit("#quick", find=search)
    assert ("skill:yaku.tanyao" in offered(page), len(offered(page)) < 8) == (True, True)
    assert room.count("assignments") == 0
    page.submit("#quick", aim="skill:yaku.tanyao", count=1)
    [made] = assignments.of_class(room.db, 1)
    assert [item.skill for item in made.items.values()] == ["yaku.tanyao"]


def test_a_search_in_the_editor_keeps_the_choice_and_what_was_typed(room):
    page = room.draft().submit("#terms", find="zzz", aim="mistake:missed_red_five", title="Typed")
    assert offered(page) == ["", "mistake:missed_red_five"]
    assert page.one("[name=aim][checked]")["value"] == "mistake:missed_red_five"
    assert ("Nothing in this drill" in page.text, page.one("#title")["value"]) == (True, "Typed")
    assert page.one("#add-drill").parent.has_attr("open")


def test_a_spare_class_goes_with_its_unused_logins(room):
    student = room.student()
    room.teacher.get(f"{room.address}/roster").submit(names="Cara Diaz")
    asked = press(room.teacher.get(f"{room.address}/settings"), "Delete the class")
    assert "Aiko They keep their account. Cara Diaz Their login has never" in asked.text
    assert room.count("classes") == 1
    assert "is deleted" in confirm(asked).text
    assert [room.count(each) for each in ("classes", "class_members", "accounts")] == [0, 0, 2]
    assert (student.username, student.get(room.address).status) == ("Aiko", 404)


def test_a_class_with_work_is_kept_and_says_why(room):
    asked = post(room.teacher, f"{room.address}/delete")
    room.draft()
    refused, settings = confirm(asked), room.teacher.get(f"{room.address}/settings")
    assert (refused.status, room.count("classes")) == (400, 1)
    assert all("This one has 1 assignment." in page.text for page in (refused, settings))
    assert not settings.one("#delete button")
