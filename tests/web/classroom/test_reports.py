import csv
import io
import re
from random import Random

import pytest

from tests.drills.asking import as_typed
from tests.web.classroom.assigning import Room, begin
from tests.web.classroom.people import post
from tutor.classroom.assignments import drafts
from tutor.drills.catalogue import DRILLS, generate, load_drill, question_on
from tutor.questions.grading import grade
from tutor.questions.question import QuestionSpec
from tutor.rules.games.registry import PRESETS
from tutor.store import classes
from tutor.store.assignments import Item


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def table(page):
    rows = page.select("tbody tr:not(.whole-class)")
    return [[" ".join(c.get_text(" ").split()) for c in row.select("th, td")] for row in rows]


def spreadsheet(room):
    data = room.teacher.client.get(f"{room.address}/grades.csv").data
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\n") == data.count(b"\r\n")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_marks_from_the_gradebook_down_to_one_answer(room):
    quiz = room.quiz(title="=Quiz")
    for name, marks in {"Aiko": "11", "Ben": "10", "Cara": "0"}.items():
        room.sit(room.student(name), quiz, marks)
    room.student("Dev")
    grades = f"{room.address}/grades"
    assert table(room.teacher.get(grades)) == [
        ["Aiko", "100%", "2"],
        ["Ben", "50%", "1"],
        ["Cara", "–", "0 so far"],
        ["Dev", "–", "–"],
    ]
    for sort, order in {"1": "CBAD", "1&down=1": "ABCD", "overall": "BACD", "x": "ABCD"}.items():
        assert "".join(r[0][0] for r in table(room.teacher.get(f"{grades}?sort={sort}"))) == order
    assert spreadsheet(room) == [
        ["Name", "Username", "'=Quiz (out of 2)", "Overall %", "Unfinished"],
        ["Aiko", "Aiko", "2", "100", ""],
        ["Ben", "Ben", "1", "50", ""],
        ["Cara", "Cara", "0", "", "'=Quiz"],
        ["Dev", "Dev", "", "", ""],
    ]
    results = room.teacher.get(grades).follow("By question")
    assert table(results)[1] == ["Ben", "1", "✓", "✕"]
    answer = results.follow("✕")
    assert answer.verdict == "wrong"
    assert answer.one(".working")
    assert "Question 2" in answer.text
    slide = results.follow("hardest")
    assert "1 of 2 missed question 2" in slide.text
    assert not slide.one(".working")
    shown = room.teacher.get(f"{slide.path}?shown=1")
    assert shown.one(".working")
    assert "Ben" not in shown.text


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Renée Müller, Jr", "Renée Müller, Jr"),
        ("Anne-Marie", "Anne-Marie"),
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2+3", "'-2+3"),
        ("Al;=1+1", "Al;'=1+1"),
    ],
)
def test_a_name_is_one_cell_and_never_a_formula(room, db, name, cell):
    room.student()
    with db.conn:
        classes.rename_member(db, 1, classes.students(db, 1)[0].learner_id, name)
    assert spreadsheet(room) == [
        ["Name", "Username", "Overall %", "Unfinished"],
        [cell, "Aiko", "", ""],
    ]


def test_the_file_name_is_safe(app, db):
    room = Room(app, db, name='../"麻雀"; club')
    headers = room.teacher.client.get(f"{room.address}/grades.csv").headers
    assert headers["Content-Disposition"] == "attachment; filename=club_grades.csv"


def test_a_misconception_is_counted_by_student_and_followed_up(room, db):
    def sure_slips(question):
        drill = load_drill(question)
        verdicts = (
            grade(drill, {**drill.the_key, **predicted.answer})
            for predicted in drill.predicted_answers()
        )
        return [verdict for verdict in verdicts if len(verdict.causes) == 1]

    question = next(
        filter(sure_slips, (generate("score", Random(n), QuestionSpec()) for n in range(50)))
    )
    mistaken = sure_slips(question)[0]
    mistake = mistaken.causes[0].mistake
    drafts.create(
        db, classes.get(db, 1), "Quiz", [drafts.PaperPart(Item("hand", "score"), [question])]
    )
    quiz = room.quiz(room.teacher.get(f"{room.address}/assignments/1/edit"))
    for name in ("Aiko", "Ben"):
        begin(room.student(name), quiz).answer(**as_typed(mistaken.answer))
    room.sit(room.student("Cara"), quiz, "1")
    skills = room.teacher.get(f"{room.address}/skills")
    assert skills.one("[data-skill]")["data-skill"] == mistake.skill
    assert table(skills)[0][:3] == ["Aiko", "0% 0 of 1", "0% 0 of 1"]
    page = room.teacher.get(f"{room.address}/mistakes")
    assert f"2 of 3 {mistake.habit}" in page.text
    assert "they said" in page.text
    assert "is published" in page.submit().text
    page.submit()
    assert room.count("assignments") == 2
    assert post(room.teacher, page.path, mistake="none").text.count("Nobody in this class") == 1


@pytest.fixture
def unsure(room, db):
    """Two students' replies. Each gave 30 fu for a hand of 40, as several mistakes do."""
    question = question_on("score", {"hand": "123m567p35678s22s", "win": "4s", "flags": ["riichi"]})
    drafts.create(
        db, classes.get(db, 1), "Quiz", [drafts.PaperPart(Item("hand", "score"), [question])]
    )
    quiz = room.quiz(room.teacher.get(f"{room.address}/assignments/1/edit"))
    pages = (begin(room.student(name), quiz) for name in ("Aiko", "Ben"))
    return [page.answer(han=1, fu=30, points=1000) for page in pages]


def test_an_answer_with_several_causes_is_in_every_report(room, unsure):
    [likeliest] = room.teacher.get(f"{room.address}/mistakes").select(".misconception")
    assert likeliest.h3.get_text().startswith("Perhaps 2 of 2")
    aiko = table(room.teacher.get(f"{room.address}/skills"))[0]
    assert len(aiko) > 3
    assert set(aiko) == {"Aiko", "0% 0 of 1"}
    slide = room.teacher.get(f"{room.address}/grades/1/hardest?shown=1")
    assert "2 students, perhaps" in slide.text


def test_a_cause_that_a_student_finds_by_ticking_is_sure(room, unsure):
    lines = unsure[0].select(".ticks label")
    ticked = [line.input["value"] for line in lines if re.search("Base|Closed wait", line.text)]
    unsure[0].submit("form.ticks", line=ticked)
    first = room.teacher.get(f"{room.address}/mistakes").one(".misconception")
    assert first["data-mistake"] == "closed_ron_fu"
    assert first.h3.get_text().startswith("1 of 2")
    assert "1 answer, from Aiko." in first.get_text()


def test_a_student_who_knows_nothing_is_on_the_heat_map(room):
    room.sit(room.student(), room.quiz(), "00")
    assert table(room.teacher.get(f"{room.address}/skills"))[0][:2] == ["Aiko", "0% 0 of 2"]


def test_own_practice_stays_private(room):
    room.student().get("/practice/score").answer_rightly()
    assert not room.teacher.get(f"{room.address}/skills").one("table")


def test_every_drill_prints_with_a_separate_key(room, db):
    parts = []
    for drill in DRILLS:
        rules = next(rules for rules in PRESETS.values() if rules.game in drill.games)
        specs = [
            QuestionSpec(rules, min(drill.levels, key=str), style=s) for s in drill.styles or [None]
        ]
        questions = [generate(drill.kind, Random(1), spec) for spec in specs]
        parts.append(drafts.PaperPart(Item("drill", drill.kind), questions))
    made = drafts.create(db, classes.get(db, 1), "Everything", parts)
    sheet = room.teacher.get(f"{room.address}/assignments/{made.id}/worksheet")
    assert len(sheet.select("section > .blanks:has(> div)")) == made.length
    assert not sheet.select(".worksheet :is(input, select, button, .report-key, .working)")
    key = sheet.follow("Answer key")
    assert len(key.select(".report-key")) == made.length
    assert room.teacher.get(f"{key.path}?working=1").one(".working")


def test_a_version_differs_from_the_others_and_stays_the_same(room):
    quiz = room.quiz(own="1")
    a, b, again = (room.teacher.get(f"{quiz}/worksheet?version={v}") for v in "ABB")
    assert a.select("section") != b.select("section") == again.select("section")


def test_a_key_gives_every_discard_that_ties(room, db):
    # Three sets, a pair and three lone honours: any of those may go.
    question = question_on("discard", {"hand": "123m456p789s11p123z"})
    drafts.create(
        db, classes.get(db, 1), "Tie", [drafts.PaperPart(Item("hand", "discard"), [question])]
    )
    key = room.teacher.get(f"{room.address}/assignments/1/key")
    assert {use["href"][-2:] for use in key.select(".report-key use")} == {"1z", "2z", "3z"}
