"""A teacher's own questions, from the editor and from files to assignments and marks."""

import sqlite3
from io import BytesIO

import pytest

from tests.web.classroom.assigning import Room, begin, score
from tests.web.classroom.people import confirm, new_class, post, press, signed_up
from tests.web.visiting import Visitor

TWO = "Where?\nA. Here\nB. There\nANSWER: A\n\nWhen?\nA. Now\nB. Later\nANSWER: B"
# Red dragons and nothing else, by ron: 1 han 30 fu, waiting on 6s and 9s.
WON = {"hand": "234m567p22s78s", "melds": "pon:777z", "win": "9s"}


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def the_list(room, address=None):
    return room.teacher.get(f"{address or room.address}/questions")


def prompts(page):
    return [each.get_text() for each in page.select(".own-prompt")]


def paste(room, text=TWO):
    return the_list(room).submit("#import", text=text)


def editor(room, id="new"):
    return room.teacher.get(f"{room.address}/questions/{id}")


def save(room, id="new", **fields):
    return editor(room, id).submit("#calculator", save="list", **fields)


def assigned(room, **options):
    return room.quiz(the_list(room).submit("#chosen", own="all"), **options)


def sit(student, quiz, *answers):
    page = begin(student, quiz)
    for answer in answers:
        page = student.get(page.answer(answer=answer).one(".verdict a")["href"])
    return page


def test_pasted_questions_are_added_at_once_shown_and_can_be_undone(room):
    page = paste(room)
    assert "2 questions added" in page.text
    assert prompts(page) == prompts(the_list(room)) == ["Where?", "When?"]
    keys = [each.get_text().split()[0] for each in page.select(".own-answers .right")]
    assert keys == ["Here", "Later"]
    assert prompts(press(page, "Undo")) == []


def test_undo_asks_first_once_the_questions_are_in_use_and_spares_an_edited_one(room):
    page = paste(room)
    assigned(room)
    save(room, 2, prompt="What time?")
    assert prompts(confirm(press(page, "Undo"))) == ["What time?"]


def test_an_unclear_question_adds_nothing_and_loses_nothing(room):
    page = paste(room, text := f"{TWO}\n\nWho?\nA. Me\nB. You\nANSWER: C")
    assert page.status == 422
    assert "Line 11" in page.one(".error").get_text()
    assert page.one("#text").get_text().strip() == text
    assert room.count("own_questions") == 0


def test_a_file_can_be_read_again_as_another_encoding_for_an_hour(room, clock):
    file = BytesIO("Który?\nA. Łódź\nB. Kraków\nANSWER: A".encode("cp1250")), "q.txt"
    page = the_list(room).submit("#import", file=file).submit("#read-again", encoding="cp1250")
    assert "Łódź" in page.text
    assert prompts(the_list(room)) == ["Który?"]
    clock.wait(3601)
    assert "no longer kept" in page.submit("#read-again", encoding="cp1252").text


def test_limits(room):
    huge = the_list(room).submit("#import", file=(BytesIO(b"a" * 1_100_000), "q.txt"))
    assert "at most 1 MB" in huge.text
    assert "500 questions added" in paste(room, f"{TWO}\n" * 250).text
    assert "no room for 2 more" in paste(room).text
    assert "no room for 500 more" in the_list(room).submit("#chosen", own="all").text
    assert room.count("assignments") == 0


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        ({"kind": "one", "option": ["A", "", "C"], "right": "3"}, "2", "1"),
        ({"kind": "several", "option": ["A", "B", "C"], "right": ["1", "3"]}, ["1", "3"], "1"),
        ({"kind": "number", "number": "1,000", **WON}, "1000", "1300"),
        ({"kind": "tiles", "picks": ["6s", "9s"], "tiles": "78s 1z"}, ["6s", "9s"], "6s"),
    ],
)
def test_each_kind_is_previewed_saved_edited_and_answered(room, fields, right, wrong):
    fields = {"prompt": "Well?", "why": "Just so.", **fields}
    preview = editor(room).submit("#calculator", **fields)
    assert preview.answer(answer=right).verdict == "right"
    assert preview.answer(answer=wrong).verdict == "wrong"
    assert room.count("own_questions") == room.count("attempts") == 0

    # Trying the preview keeps all that was typed.
    preview.answer(answer=right).submit("#calculator", save="list")
    saved = room.teacher.get(f"{room.address}/questions.csv").response.data
    save(room, 1)
    assert room.teacher.get(f"{room.address}/questions.csv").response.data == saved

    quiz = assigned(room)
    answered = begin(room.student("Aiko"), quiz).answer(answer=right)
    assert (answered.verdict, "Just so." in answered.text) == ("right", True)
    assert begin(room.student("Ben"), quiz).answer(answer=wrong).verdict == "wrong"
    for sheet in ("worksheet", "key"):
        assert "Well?" in room.teacher.get(f"{quiz}/{sheet}").text


def test_a_numbers_field_does_not_tell_its_sign(room):
    gain, loss = (
        editor(room).submit("#calculator", prompt="Net?", kind="number", number=key)
        for key in ("1500", "-1500")
    )
    fields = [page.one("form.answer [name=answer]") for page in (gain, loss)]
    assert {**fields[0].attrs, "id": ""} == {**fields[1].attrs, "id": ""}
    assert loss.answer(answer="-1500").verdict == "right"
    wrong = gain.answer(answer="-1500")
    assert wrong.verdict == "wrong"
    assert "+1,500" not in wrong.text


def test_a_preview_has_no_nonce_and_so_never_saves(room):
    fields = {"prompt": "Net?", "kind": "number", "number": "1", "nonce": "", "save": "list"}
    token = editor(room).one("[name=csrf_token]")["value"]
    address, htmx = f"{room.address}/questions/new", {"HX-Request": "true"}
    reply = room.teacher.client.post(address, data={**fields, "csrf_token": token}, headers=htmx)
    assert (reply.status_code, room.count("own_questions")) == (200, 0)


def test_a_question_that_is_not_whole_is_refused_with_all_that_was_typed(room):
    page = save(room, prompt="Who?", option=["Me", "You"], **WON)
    assert (page.status, room.count("own_questions")) == (422, 0)
    assert "No answer is marked as right" in page.one(".error").get_text()
    assert [box["value"] for box in page.select("[name=option]")][:2] == ["Me", "You"]
    assert page.one("#hand")["value"] == WON["hand"]


def test_the_editor_shows_the_engines_score_and_waits_even_before_there_is_a_key(room):
    page = editor(room).submit("#calculator", **WON)
    scored, waiting = page.select("#outcome summary")
    assert "1 han 30 fu" in scored.get_text()
    assert "1,000" in scored.get_text()
    assert [use["href"][-2:] for use in waiting.select("use")] == ["6s", "9s"]


def test_their_text_stays_text_wherever_it_is_shown(room):
    text = "<b>Room 5p</b> *now* {Pinfu} [[8z]]"
    save(room, prompt=f"{text} [[45p]]", option=[text, "No"], right="1", why=text)
    quiz, student = assigned(room), room.student()
    asked = begin(student, quiz)
    answered = asked.answer(answer="2")
    theirs = [f"{quiz}/{page}" for page in ("edit", "worksheet", "key?working=1", "preview/1")]
    theirs.append(f"{room.address}/grades/1/students/2")
    pages = [asked, answered, the_list(room), editor(room, 1), student.get("/progress/notebook")]
    for page in (*pages, *map(room.teacher.get, theirs)):
        shown = page.select("main bdi.verbatim")
        assert shown[0].get_text().strip() == text, page.path
        assert [use["href"][-2:] for use in shown[0].select("use")] == ["4p", "5p"]
        assert not page.select("main b")


def test_a_students_own_pages_take_them_in(room):
    paste(room)
    sit(student := room.student(), assigned(room), "2", "2")
    for address in ("/", "/progress", "/continue", "/practice", "/account/data.json"):
        assert student.get(address).status == 200, address
    retry = student.get("/progress/notebook").follow("Teacher’s question")
    assert retry.answer(answer="1").verdict == "right"


def test_no_key_or_explanation_reaches_a_student_before_they_answer(room):
    save(room, prompt="How many?", kind="number", number="7351", why="Secret reason")
    page = begin(room.student(), assigned(room)).response.text
    assert "7351" not in page
    assert "Secret reason" not in page


def test_guests_and_other_classes_never_meet_them(room, app):
    paste(room)
    rival = signed_up(app, "Rival")
    theirs = new_class(rival)
    assert post(rival, f"{theirs}/questions/assign", own="1").status == 422
    assert post(rival, f"{theirs}/questions/delete", own="1", confirmed="delete").status == 422
    assert post(room.teacher, f"{room.address}/questions/copy", own="1", to="2").status == 422
    assert room.count("own_questions") == 2
    assert Visitor(app).get("/practice/own").status in (400, 404)


def test_the_assignment_editor_adds_each_once(room):
    paste(room)
    page = room.draft(count=1).submit("#add-own", own_question="2")
    page = page.submit("#add-own", own_question="all")
    asked = [each.get_text() for each in page.select("#paper .card .verbatim")]
    assert asked == ["When?", "Where?"]


def test_copies_in_another_class_are_its_own(room):
    paste(room)
    other = new_class(room.teacher, "Friday")
    for _ in range(2):
        press(the_list(room), "Copy", own="2")
    save(room, 2, prompt="Changed?")
    assert prompts(the_list(room, other)) == ["When?"]


def test_a_copied_assignment_brings_its_questions_and_is_marked_again_apart(room):
    paste(room)
    other, quiz = new_class(room.teacher, "Friday"), assigned(room)
    copy = post(room.teacher, f"{quiz}/copy", to="2").path.removesuffix("/edit")
    assert prompts(the_list(room, other)) == ["Where?", "When?"]
    save(room, 1, prompt="Changed?")
    assert "Changed?" in room.teacher.get(f"{quiz}/worksheet").text
    assert "Changed?" not in room.teacher.get(f"{copy}/worksheet").text


def test_editing_or_deleting_changes_no_mark(room):
    paste(room)
    quiz, aiko, ben = assigned(room), room.student("Aiko"), room.student("Ben")
    sit(aiko, quiz, "1", "2")
    before = score(aiko, quiz)
    assert "No mark has changed" in save(room, 1, right="2").text
    confirm(press(the_list(room), "Delete", own="2"))
    sit(ben, quiz, "1", "2")
    assert score(aiko, quiz) == score(ben, quiz) == before
    assert prompts(the_list(room)) == ["Where?"]


def marks(room):
    rows = room.teacher.get(f"{room.address}/grades.csv").response.text.splitlines()[1:]
    return [row.split(",")[2] for row in rows]


def test_marking_again_asks_first_and_then_reaches_everything(room, clock):
    paste(room)
    quiz = assigned(room)
    aiko, ben, cy, di = map(room.student, ("Aiko", "Ben", "Cy", "Di"))
    sit(aiko, quiz, "1", "2")
    sit(ben, quiz, "1", "1")
    midway = sit(cy, quiz, "1")
    gradebook = room.teacher.get(f"{room.address}/grades")
    assert "When?" in ben.get("/progress/notebook").text

    asking = press(save(room, 2, right="1"), "Mark it again…")
    touched = [" ".join(each.get_text().split()) for each in asking.select("#touched li")]
    assert touched == [
        "Aiko “Questions from your teacher”: question 2 becomes wrong.",
        "Ben “Questions from your teacher”: question 2 becomes right.",
    ]
    assert marks(room) == ["2", "1", "1", ""]

    assert "marks of 2 students" in confirm(asking).text
    assert marks(room) == ["1", "2", "1", ""]
    assert "When?" not in ben.get("/progress/notebook").text
    assert "When?" in aiko.get("/progress/notebook").text
    assert room.teacher.get(f"{room.address}/grades/1/students/3?question=2").verdict == "right"
    version = {"version": gradebook.one("#table-version")["value"]}
    polled = room.teacher.get(gradebook.path, query_string=version, headers={"HX-Request": "1"})
    assert [polled.one(f"#mark-1-{id}").get_text() for id in (2, 3)] == ["1", "2"]

    # One student has the question open, and another has not begun.
    assert midway.answer(answer="1").verdict == "right"
    sit(di, quiz, "1", "1")
    assert marks(room) == ["1", "2", "2", "2"]
    assert "Mark it again" not in editor(room, 2).text


def test_a_key_that_changes_after_the_teacher_was_asked_is_asked_about_again(room):
    paste(room)
    sit(room.student(), assigned(room), "1", "2")
    asking = press(save(room, 1, right=["1", "2"]), "Mark it again…")
    assert "No mark changes" in asking.text
    save(room, 1, right="2")
    assert "becomes wrong" in confirm(asking).text
    assert marks(room) == ["2"]


def test_a_key_that_was_never_offered_marks_nothing_again(room):
    paste(room)
    sit(room.student(), assigned(room), "1", "2")
    page = save(room, 1, option=["Here", "There", "Nowhere"], right="3")
    assert "with other answers" in page.text
    assert "Mark it again" not in page.text


def test_other_marks_and_every_answer_stay_final(room):
    paste(room)
    student = room.student()
    sit(student, assigned(room), "1")
    student.get("/practice/score").answer(**{"pass": "1"})
    for change in ("correct = 1 WHERE kind = 'score'", "answer = '{}' WHERE kind = 'own'"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            room.db.execute(f"UPDATE attempts SET {change}")
        room.db.conn.rollback()
