"""From a pasted question to a certificate, the printed pages, and the focus menu."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.logging_in import log_in_as
from tests.browser.test_teaching import fits_and_is_accessible, open_class
from tests.web.classroom.assigning import Room
from tests.web.visiting import PASSWORD
from tutor.classroom.assignments import drafts, editing
from tutor.drills.catalogue import all_skills
from tutor.store import classes, feedback, sittings
from tutor.store.assignments import Terms
from tutor.store.database import writing
from tutor.store.feedback import Feedback
from tutor.store.sittings import SittingSummary

QUESTION = "What do we say before a game?\nA. Good luck\nB. Ron\nANSWER: A"
# As long as a name can be, in wide letters, in characters, and from right to left.
LONG_NAMES = ["W" * 100, "麻雀" * 50, ("عبد الرحمن بن محمد " * 6)[:100]]


def page_sizes(pdf):
    """The width and height of each page."""
    boxes = re.findall(rb"/MediaBox\s*\[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(float(width), float(height)) for width, height in boxes]


def test_from_a_pasted_question_to_a_certificate(new_page):
    teacher = new_page(phone=True)
    link = open_class(teacher)
    teacher.get_by_role("link", name="Questions", exact=True).tap()
    teacher.fill("#text", QUESTION)
    teacher.get_by_role("button", name="Add the questions").tap()
    expect(teacher.locator("main")).to_contain_text("Good luck")
    teacher.get_by_role("link", name="Questions", exact=True).tap()
    teacher.get_by_label("All of them").check()
    teacher.get_by_role("button", name="Add", exact=True).tap()
    teacher.get_by_label("Weight").fill("10")
    teacher.get_by_role("button", name="Publish").tap()
    expect(teacher.locator(".notice")).to_contain_text("is published")

    students = {name: new_page(phone=True) for name in ("山田 花子", "Ben")}
    for (name, student), choice in zip(students.items(), ("Good luck", "Ron"), strict=True):
        student.goto(link)
        student.fill("#name", name)
        student.fill("#password", PASSWORD)
        student.get_by_role("button", name="Join the class").tap()
        student.locator(".work-list a").tap()
        student.get_by_role("button", name="Start").tap()
        student.locator("form.answer label", has_text=choice).tap()
        student.locator("form.answer .primary").tap()
        expect(student.locator("[data-verdict]")).to_be_visible()

    teacher.get_by_role("link", name="Results", exact=True).tap()
    teacher.get_by_role("link", name="Add work on paper").tap()
    teacher.get_by_label("Title").fill("At the table")
    teacher.get_by_role("button", name="Add the column").tap()
    teacher.get_by_label("Mark for 山田 花子").fill("7")
    teacher.get_by_label("Comment for 山田 花子").fill("Calm and quick.")
    teacher.get_by_label("Mark for Ben").fill("9")
    teacher.get_by_role("button", name="Save the marks").tap()
    expect(teacher.locator(".notice")).to_contain_text("Saved for 2 students")
    fits_and_is_accessible(teacher)
    teacher.get_by_role("link", name="Reports").tap()
    teacher.get_by_role("link", name="set a pass mark").tap()
    teacher.get_by_label("Pass mark").fill("60")
    teacher.get_by_role("button", name="Save", exact=True).tap()
    expect(teacher.locator(".notice")).to_contain_text("saved")

    # She has 10 + 7 of 20, and Ben has 0 + 9.
    (hanako := students["山田 花子"]).goto("/classes/1")
    expect(hanako.locator("[data-overall]")).to_have_text("85%")
    expect(hanako.get_by_text("Calm and quick.")).to_be_visible()
    fits_and_is_accessible(hanako)
    teacher.goto("/classes/1/reports")
    expect(teacher.locator("[data-result]")).to_have_text(["Not passed", "Passed"])
    fits_and_is_accessible(teacher)
    teacher.get_by_role("link", name="Report for Ben").tap()
    expect(teacher.locator("[data-overall]")).to_have_text("45%")
    fits_and_is_accessible(teacher)
    teacher.go_back()
    teacher.get_by_role("link", name="Print 1 certificate").tap()
    expect(teacher.locator(".certificate-name, [data-overall]")).to_have_text(["山田 花子", "85%"])
    fits_and_is_accessible(teacher)
    assert len(page_sizes(teacher.pdf(format="A4"))) == 1


@pytest.fixture
def fullest(app, db, clock):
    """A class in which every part of a report is as long as it can be."""
    room = Room(app, db, name="麻雀教室" * 25)
    room.teacher.get(f"{room.address}/roster").submit(names="Al Bo\nCy Do\nEd Fo")
    room.settings(pass_mark=50)
    class_, students = classes.get(db, 1), classes.students(db, 1)
    skills = all_skills(class_.rules)
    longest = sorted(skills, key=lambda id: -len(skills[id].name.english))[:20]
    summary = SittingSummary({id: [20 * (n % 2), 20] for n, id in enumerate(longest)}, {})
    with writing(db):
        for student, name in zip(students, LONG_NAMES, strict=True):
            classes.rename_member(db, 1, student.learner_id, name)
        for _ in range(30):
            work = drafts.create(
                db, class_, "週" * 100, terms=Terms(weight=100, offline_marks=1000)
            )
            editing.publish(db, work)
            for student in students:
                feedback.give(db, work.id, student.learner_id, Feedback(999.5, "良" * 300))
        for number, student in enumerate(students, 1):
            sittings.add(db, work.id, student.learner_id, 1, 1, clock.at)
            sittings.add_mark(db, number, True, summary, clock.at)
    return room


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_report_and_certificate_is_one_page(fullest, page, site, paper):
    log_in_as(page, fullest.teacher, site)
    page.emulate_media(media="print")
    for what, is_landscape in {"print": False, "certificates": True}.items():
        page.goto(f"/classes/1/reports/{what}")
        sizes = page_sizes(page.pdf(format=paper, prefer_css_page_size=is_landscape))
        assert [width > height for width, height in sizes] == [is_landscape] * 3
    page.set_viewport_size({"width": 940, "height": 700})
    for certificate in page.locator(".certificate").all():
        assert certificate.evaluate("frame => frame.scrollHeight <= frame.clientHeight")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_focus_menu_is_short_and_can_be_searched(app, db, clock, new_page, site, scripts):
    page = new_page(phone=True, java_script_enabled=scripts)
    log_in_as(page, Room(app, db).teacher, site)
    page.goto("/classes/1/assignments/new")
    choices = page.locator("[name=aim]").locator("visible=true")
    expect(choices).to_have_count(1)
    assert page.locator(".focus-menu").bounding_box()["height"] < 400
    page.fill("#count", "1")
    page.get_by_role("searchbox").press_sequentially("red five")
    page.keyboard.press("Enter")
    page.get_by_label("miss a red five").check()
    assert choices.count() < 8
    page.get_by_role("searchbox").fill("tanyao")
    page.keyboard.press("Enter")
    expect(page.get_by_label("All simples", exact=True)).to_be_visible()
    expect(page.get_by_label("miss a red five")).to_be_checked()
    page.get_by_role("button", name="Make it and look it over").tap()
    expect(page.locator(".paper-item")).to_contain_text("for those who miss a red five")
