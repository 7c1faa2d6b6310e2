"""Weights, a teacher's own marks and comments, the pass mark, reports and certificates."""

import pytest

from tests.web.classroom.assigning import DUE, Room, begin, score
from tests.web.classroom.people import post, press
from tests.web.classroom.test_reports import spreadsheet, table

HAND = "/calculator?hand=234m067p22s78s&melds=pon:777z&win=9s"


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def grades(room):
    return table(room.teacher.get(f"{room.address}/grades"))


def printed(room, what):
    return room.teacher.get(f"{room.address}/reports/{what}")


def certified(room):
    return [each.get_text() for each in printed(room, "certificates").select(".certificate-name")]


def test_every_page_gives_the_same_weighted_mark(room):
    student = room.student()
    room.settings(pass_mark=60)
    room.sit(student, room.quiz(title="Usual"), "10")
    room.sit(student, room.quiz(title="Heavy", weight=3), "11")
    room.sit(student, room.quiz(title="Practice", weight=0), "00")
    room.mark(room.on_paper(), "Aiko", mark="4,5")
    # (1 + 3 * 2 + 4.5) of (2 + 3 * 2 + 10) is 63.9%.
    assert grades(room) == [["Aiko", "64% passed", "1", "2", "0", "4.5"]]
    assert spreadsheet(room) == [
        [
            *("Name", "Username", "Usual (out of 2)", "Heavy (out of 2)", "Practice (out of 2)"),
            *("Written test (out of 10)", "Overall %", "Unfinished", "Result"),
        ],
        ["Aiko", "Aiko", "1", "2", "0", "4.5", "64", "", "passed"],
    ]
    pages = printed(room, "print"), printed(room, "certificates"), student.get(room.address)
    assert [page.one("[data-overall]").get_text() for page in pages] == ["64%"] * 3


def test_practice_stays_practice_when_its_editor_is_saved_again(room):
    quiz = room.quiz(weight=0)
    room.change(quiz, title="Renamed")
    room.sit(student := room.student(), quiz, "10")
    assert grades(room) == [["Aiko", "–", "1"]]
    assert "does not count" in student.get(quiz).text


def test_a_teachers_mark_replaces_the_sites_until_it_is_cleared(room):
    quiz, student = room.quiz(), room.student()
    room.sit(student, quiz, "00")
    answers = room.teacher.get(f"{room.address}/grades/1/students/2")
    page = answers.submit("#feedback", **{"2-mark": "1.5", "2-comment": "Good <b>working</b>"})
    assert (page.path, score(student, quiz)) == (answers.path, "1.5 of 2")
    assert grades(room) == [["Aiko", "75%", "1.5 by teacher"]]
    for address in (quiz, room.address):
        assert "Good <b>working</b>" in student.get(address).text
    assert "working" not in room.student("Ben").get(room.address).text
    room.mark(quiz, "Aiko", mark="")
    assert (score(student, quiz), "Good" in student.get(quiz).text) == ("0 of 2", True)


def test_a_mark_of_nothing_counts_and_no_mark_does_not(room, clock):
    aiko, _ = room.student(), room.student("Ben")
    test = room.on_paper()
    room.change(test, **DUE)
    clock.wait(24 * 3600)
    room.mark(test, "Ben", mark="0")
    assert grades(room) == [["Aiko", "–", "–"], ["Ben", "0%", "0"]]
    assert "No mark yet" in aiko.get(test).text
    assert "Written test" not in aiko.get("/").text


@pytest.mark.parametrize("typed", ["11", "10.5", "-1", "7.25", "7/20", "nan", "seven", "9" * 5000])
def test_one_bad_mark_saves_nothing_and_loses_nothing(room, typed):
    room.student(), room.student("Ben")
    page = room.marks(room.on_paper())
    page = page.submit("#marks", **{"2-mark": "8", "2-comment": "Neat", "3-mark": typed})
    assert (page.status, room.count("feedback")) == (422, 0)
    assert "For Ben: Give a whole or half mark from 0 to 10." in page.text
    page.submit("#marks", **{"3-mark": "７/10"})
    assert room.db.execute("SELECT mark, comment FROM feedback").fetchall() == [
        (8, "Neat"),
        (7, ""),
    ]


def test_two_tabs_keep_each_others_marks(room):
    room.student(), room.student("Ben")
    test = room.on_paper()
    room.mark(test, "Aiko", mark="5", comment="Two\r\nlines")
    stale = room.marks(test)
    room.mark(test, "Aiko", mark="8")
    room.mark(test, "Ben", stale, mark="6")
    assert [row[2] for row in grades(room)] == ["8", "6"]


def test_a_large_class_is_marked_a_page_at_a_time(room):
    names = [f"Kim {a}{b}" for a in "ABCDEF" for b in "abcdefghij"]
    room.teacher.get(f"{room.address}/roster").submit(names="\n".join(names))
    test = room.on_paper()
    first = room.marks(test)
    longest = {each["name"]: "🀄" * 300 for each in first.select("textarea")}
    assert "Saved for 50 students" in first.submit("#marks", **longest).text
    second = room.mark(test, "Kim Fj", first.follow("From Kim Fa"), mark="9")
    assert (len(second.select("textarea")), grades(room)[-1][2]) == (10, "9")


def test_a_mark_can_never_be_more_than_the_work_is_out_of(room):
    room.student()
    test, quiz = room.on_paper(), room.quiz()
    editor = room.teacher.get(f"{quiz}/edit")
    room.mark(test, "Aiko", mark="8"), room.mark(quiz, "Aiko", mark="2")
    assert "A student has 8" in room.change(test, offline_marks=7).text
    assert "Say what" in room.change(test, offline_marks="").text
    assert "questions are fixed" in press(editor, "Remove").text
    assert "asks nothing" in post(room.teacher, f"{test}/items", drill="score", count=1).text
    room.change(test, offline_marks=16)
    assert spreadsheet(room)[0][2] == "Written test (out of 16)"


def test_a_draft_cannot_be_marked(room):
    room.student()
    draft = room.draft().path.removesuffix("/edit")
    assert (room.mark(draft, "Aiko", mark="1").status, room.count("feedback")) == (422, 0)


def test_an_open_gradebook_hears_of_a_mark_and_of_a_pass_mark(room):
    room.student(), room.student("Ben")
    test = room.on_paper()

    def poll(page):
        version = {"version": page.one("#table-version")["value"]}
        address = f"{room.address}/grades"
        return room.teacher.get(address, query_string=version, headers={"HX-Request": "true"})

    page = room.teacher.get(f"{room.address}/grades")
    assert poll(page).status == 204
    for change, shown in [
        (lambda: room.mark(test, "Ben", mark="7"), "Ben 70% 7"),
        (lambda: room.settings(pass_mark=70), "Ben 70% passed 7"),
        (lambda: room.mark(test, "Ben", mark=""), "Ben – –"),
    ]:
        change()
        assert shown in (page := poll(page)).text


def test_a_students_overall_mark_gives_away_no_hidden_mark(room, clock):
    student = room.student()
    room.sit(student, room.quiz(shown="due", **DUE), "10")
    assert not student.get(room.address).one("[data-overall]")
    clock.wait(24 * 3600)
    assert student.get(room.address).one("[data-overall]").get_text() == "50%"


def test_a_certificate_needs_the_pass_mark_and_no_work_outstanding(room):
    for name in ("Aiko", "Ben", "Cara"):
        room.student(name)
    test, quiz = room.on_paper(out_of=100), room.quiz()
    room.quiz(weight=0)
    for name, mark in {"Aiko": "70", "Ben": "69", "Cara": "100"}.items():
        room.mark(test, name, mark=mark)
    for id in (2, 3):
        post(room.teacher, f"{room.address}/grades/2/students/{id}/excuse")
    assert "no pass mark" in printed(room, "certificates").text
    room.settings(pass_mark=70)
    index = room.teacher.get(f"{room.address}/reports")
    results = [each["data-result"] for each in index.select("[data-result]")]
    assert (results, certified(room)) == (["passed", "not passed", "passing so far"], ["Aiko"])
    assert "has not passed" in printed(room, "certificates?student=3").text
    assert printed(room, "certificates?student=1").status == 404
    room.mark(quiz, "Cara", mark="0")
    assert certified(room) == ["Aiko", "Cara"]


def test_a_report_has_the_students_own_skills_and_mistakes(room):
    aiko, ben = room.student(), room.student("Ben")
    for _ in range(2):
        quiz = room.quiz(room.teacher.get(HAND).follow("Add to an assignment").submit(to="1"))
        # Chun and a red five. Aiko leaves out the red five.
        begin(aiko, quiz).answer(han=1, fu=30, points=1000)
        room.sit(ben, quiz, "1")
    room.mark(quiz, "Aiko", comment="Look for red fives.")
    hers, his = printed(room, "print").select(".student-report")

    def listed(report, kind):
        return {each["data-skill"] for each in report.select(f"[data-skills={kind}] li")}

    assert (listed(his, "weak"), "dora.red" in listed(his, "strong")) == (set(), True)
    assert listed(hers, "weak") == {"dora.red"}
    assert [each["data-mistake"] for each in hers.select("[data-mistake]")] == ["missed_red_five"]
    assert not listed(hers, "weak") & listed(hers, "strong")
    assert not his.select("[data-mistake], .report-comment")
    assert "Look for red fives." in hers.get_text()
    assert hers.select_one(".report-next a")["href"].startswith("/learn/")
    assert len(printed(room, "print?student=3").select(".student-report")) == 1
