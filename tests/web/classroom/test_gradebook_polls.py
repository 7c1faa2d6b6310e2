"""A poll sends only what changed, and leaves the table as a reload would."""

from contextlib import suppress
from random import Random

import pytest
from bs4 import BeautifulSoup

from scripts.benchmark.classroom import new_class, set_quiz, signed_up, sit
from tutor.accounts.lifecycle import adopt_guest
from tutor.classroom.assignments import drafts, editing, sitting
from tutor.classroom.logins import add_students
from tutor.rules.core.errors import Invalid
from tutor.store import assignments, classes, learners, lessons, scenes
from tutor.store.allowances import Extension
from tutor.store.assignments import Item, Terms
from tutor.store.database import writing


class OpenTable:
    """A teacher's tab, which applies each poll's reply as htmx does."""

    def __init__(self, teacher, address):
        self.teacher, self.address = teacher, address
        self.table = self.reloaded()

    def reloaded(self):
        page = BeautifulSoup(self.teacher.get(self.address).text, "html.parser")
        return page.select_one(".report-table")

    def poll(self):
        version = {"version": self.table.select_one("#table-version")["value"]}
        reply = self.teacher.get(self.address, query_string=version, headers={"HX-Request": "true"})
        sent = BeautifulSoup(reply.text, "html.parser")
        rows = [row.th.get_text() for row in sent.select("[id^=student-]")]
        if reply.headers.get("HX-Reswap") == "none":
            for part in sent.select("[hx-swap-oob]"):
                self.table.find(id=part["id"]).replace_with(part)
        elif reply.status_code != 204:
            self.table = sent
        assert cells(self.table) == cells(self.reloaded())
        return rows


def cells(table):
    return [(cell.get_text().split(), cell.get("data-heat")) for cell in table.select("th, td")]


@pytest.fixture
def room(clock, app, db):
    app.config["WTF_CSRF_ENABLED"] = False
    db.execute("PRAGMA synchronous = OFF")
    teacher = signed_up(app, "Sensei")
    class_ = new_class(teacher, db, ["Aiko", "Ben", "Cara", "Dan"])
    return teacher, class_, [student.learner_id for student in classes.students(db, class_.id)]


def test_a_poll_sends_only_the_students_whose_work_changed(room, db):
    teacher, class_, (_, ben, *_) = room
    quizzes = [set_quiz(db, class_, title, "score", 1, 2) for title in ("One", "Two")]
    book, other = (OpenTable(teacher, f"/classes/1/grades{tail}") for tail in ("", "/2"))
    assert book.poll() == []
    sit(db, quizzes[0], ben)
    assert (book.poll(), book.poll(), other.poll()) == (["Ben"], [], [])


def test_a_tab_that_slept_past_the_log_gets_the_whole_table(room, db):
    teacher, class_, (aiko, *_) = room
    quiz = set_quiz(db, class_, "One", "score", 1, 2)
    book = OpenTable(teacher, "/classes/1/grades")
    sit(db, quiz, aiko)
    with writing(db):
        db.conn.executemany("INSERT INTO work_changes (student_id) VALUES (0)", [()] * 10_000)
    assert db["work_changes"].count == 10_000
    assert len(book.poll()) == 4


@pytest.mark.parametrize(
    "version", ["", "x", "a_b_c", "{}_1_nan", "{}_-1_0", "{}_" + "9" * 30 + "_0"]
)
def test_a_garbled_version_gets_the_whole_table(room, version):
    book = OpenTable(room[0], "/classes/1/grades")
    field = book.table.select_one("#table-version")
    field["value"] = version.format(field["value"].split("_")[0])
    assert len(book.poll()) == 4


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_a_poll_agrees_with_a_reload(room, db, clock, seed):
    teacher, class_, students = room
    rng, due = Random(seed), clock.at + 1500
    for terms in (Terms(minutes=2, attempts=0), Terms(due=due, opens=clock.at + 200, attempts=2)):
        editing.change(db, set_quiz(db, class_, "Quiz", "score", 1, 2), "Quiz", "", terms)
    tasks = [Item("lesson", "wait-shapes"), Item("scene", "first-win")]
    editing.publish(db, drafts.create(db, class_, "Read", [drafts.PaperPart(t, []) for t in tasks]))
    timed, dated, _ = everything = assignments.published(db, class_.id)

    def as_a_guest(student):
        scenes.complete(db, learners.ensure_guest(db, "guest"), "first-win")
        adopt_guest(db, "guest", student)

    happenings = [
        lambda student: sit(db, rng.choice([timed, dated]), student),
        lambda student: sitting.begin(db, rng.choice([timed, dated]), student, 99),
        lambda student: editing.extend(db, timed, student, Extension(None, rng.choice([0, 3]))),
        lambda student: editing.extend(db, dated, student, Extension(clock.at + 200)),
        lambda student: editing.excuse(db, rng.choice(everything), student, rng.random() < 0.3),
        lambda student: lessons.mark_done(
            db,
            student,
            "wait-shapes",
            lessons.LessonDone(clock.at, rng.choice(["check", "placement"])),
        ),
        lambda student: scenes.complete(db, student, "first-win"),
        as_a_guest,
    ]
    tables = [OpenTable(teacher, f"/classes/1/grades{tail}") for tail in ("", "/1")]
    for step in range(50):
        with suppress(Invalid), writing(db):
            rng.choice(happenings)(rng.choice(students))
        if step == 40:
            add_students(db, class_, ["Eve"], [])
        for table in tables:
            table.poll()
        clock.wait(rng.choice([60, 60, 120, -30]))
