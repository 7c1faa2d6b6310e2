"""A class with a quiz, for the tests of assignments. The clock starts at noon on 2 March 2026."""

import json

from tests.drills.asking import as_typed
from tests.web.classroom.people import joined, new_class, post, signed_up
from tutor.drills.catalogue import load_drill
from tutor.questions.question import Question

# An hour after the clock starts.
DUE = {"due": "2026-03-02", "due_time": "13:00"}


class Room:
    def __init__(self, app, db, **fields):
        self.app, self.db = app, db
        self.teacher = signed_up(app, "Teacher")
        self.address = new_class(self.teacher, **fields)

    def student(self, name="Aiko"):
        return joined(self.app, self.teacher, self.address, name)

    def draft(self, drill="score", count=2, **more):
        """The new draft's editor."""
        page = self.teacher.get(f"{self.address}/assignments/new")
        return page.submit("#quick", drill=drill, count=count, **more)

    def quiz(self, editor=None, **options):
        """A published one's address."""
        editor = editor or self.draft()
        page = editor.submit("#terms", publish="1", **options)
        assert "is published" in page.text, page.text
        return editor.path.removesuffix("/edit")

    def plan(self, weeks=2, units="furiten", **more):
        """The new course plan's page."""
        page = self.teacher.get(f"{self.address}/plans/new")
        return page.submit("#plan", weeks=weeks, units=units, **more)

    def on_paper(self, title="Written test", out_of=10):
        """The address of a new column for work on paper."""
        page = self.teacher.get(f"{self.address}/grades/new")
        marks = page.submit("#offline-work", title=title, offline_marks=out_of)
        return marks.path.replace("/grades/", "/assignments/").removesuffix("/marks")

    def marks(self, quiz):
        return self.teacher.get(f"{quiz.replace('/assignments/', '/grades/')}/marks")

    def mark(self, quiz, name, page=None, **typed):
        """Enter one student's `mark` or `comment` on the page of marks."""
        [id] = self.db.execute("SELECT learner_id FROM class_members WHERE name = ?", [name])
        fields = {f"{id[0]}-{field}": value for field, value in typed.items()}
        return (page or self.marks(quiz)).submit("#marks", **fields)

    def settings(self, **typed):
        return self.teacher.get(f"{self.address}/settings").submit("#about", **typed)

    def change(self, quiz, **options):
        return self.teacher.get(f"{quiz}/edit").submit("#terms", **options)

    def extend(self, quiz, name, **more):
        page = self.teacher.get(f"{quiz}/edit")
        [id] = [each["value"] for each in page.select("#student option") if each.get_text() == name]
        return page.submit("#extension", student=id, **more)

    def asked(self, page):
        """The question on a student's page, which only the database can tell."""
        _, _, _, _, id, _, number = page.one("form.answer")["action"].split("/")
        sql = """
            SELECT question FROM sitting_questions JOIN sittings ON sitting_id = id
            JOIN accounts USING (learner_id)
            WHERE assignment_id = ? AND number = ? AND place = ? AND username = ?"""
        name = page.one(".personal a[href='/account']").get_text()
        values = [id, number, page.one("[name=place]")["value"], name]
        return Question.from_json(json.loads(self.db.execute(sql, values).fetchone()[0]))

    def answer(self, page, right=True):
        """The page that follows the answer."""
        key = as_typed(load_drill(self.asked(page)).the_key)
        return page.answer(**(key if right else {"pass": "1"}))

    def sit(self, student, quiz, marks):
        """Begin, and answer rightly for each `1`. The page after that."""
        page = begin(student, quiz)
        for mark in marks:
            page = self.answer(page, mark == "1")
            if page.verdict:
                page = student.get(page.one(".verdict a")["href"])
        return page

    def count(self, table):
        return self.db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def begin(student, quiz):
    return student.get(quiz).submit("#begin")


def force_begin(student, quiz, number=1):
    return post(student, f"{quiz}/attempts", number=number)


def score(student, quiz):
    found = student.get(quiz).one("[data-score]")
    return found and found.get_text()


def paper(editor):
    return [card["data-question"] for card in editor.select("[data-question]")]
