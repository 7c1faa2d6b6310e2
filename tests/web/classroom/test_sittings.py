import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.web.classroom.assigning import DUE, Room, begin, force_begin, score
from tests.web.classroom.people import code_of, confirm, post, press
from tests.web.course.test_learn import go_through
from tests.web.visiting import PASSWORD, Visitor
from tutor.classroom.assignments.work import work_of
from tutor.course.library import load_course
from tutor.learning.lessons import complete, skip_only
from tutor.learning.mastery import DAY, HOUR
from tutor.store import assignments, scenes

AIKO = 2
LESSON = "wait-shapes"


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


@pytest.fixture
def aiko(room):
    return room.student()


def notebook(student):
    return len(student.get("/progress/notebook").select(".missed li"))


def test_a_student_finds_a_quiz_sits_it_and_goes_over_it(room, aiko):
    quiz = room.quiz(**DUE)
    for address in ("/", room.address):
        assert "2 questions · Due Mon 2 Mar, 13:00 UTC To do" in aiko.get(address).text
    first = room.answer(begin(aiko, quiz))
    assert first.verdict == "right"
    last = room.answer(first.follow("Next"), right=False)
    front = last.follow("Finish")
    assert score(aiko, quiz) == "1 of 2"
    seen = front.follow("Go over your answers")
    assert (seen.verdict, seen.follow("Next").verdict) == ("right", "wrong")
    assert not aiko.get("/").one(".work-due")
    assert notebook(aiko) == 1


def test_another_phone_goes_on_from_the_same_question(app, room, aiko):
    quiz = room.quiz(room.draft(count=3), own="1")
    second = room.asked(room.sit(aiko, quiz, "1"))
    borrowed = Visitor(app)
    borrowed.log_in("Aiko")
    page = borrowed.get(quiz).follow("Go on")
    assert "Question 2 of 3" in page.text
    assert room.asked(page) == second


@pytest.mark.parametrize(("own", "different"), [("", 1), ("1", 2)])
def test_the_same_questions_or_their_own(room, aiko, own, different):
    quiz = room.quiz(room.draft(level="3", aim="skill:yaku.pinfu"), own=own)
    asked = [room.asked(begin(student, quiz)) for student in (aiko, room.student("Ben"))]
    assert len({question.fingerprint for question in asked}) == different
    assert {(question.level, question.skill) for question in asked} == {(3, "yaku.pinfu")}


@pytest.mark.parametrize("shown", ["at_once", "finished"])
def test_a_second_tab_cannot_answer_again(room, aiko, shown):
    quiz = room.quiz(shown=shown)
    page = begin(aiko, quiz)
    room.answer(page, right=False)
    assert room.answer(page).verdict == ("wrong" if shown == "at_once" else None)
    room.answer(aiko.get(quiz).follow("Go on"))
    assert (score(aiko, quiz), room.count("attempts")) == ("1 of 2", 2)


def test_requests_at_the_same_moment_count_once(app, room, aiko):
    quiz = room.quiz(attempts="5", own="1")
    phones = [Visitor(app) for _ in range(4)]
    for phone in phones:
        phone.log_in("Aiko")
    fronts = [phone.get(quiz) for phone in phones]
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda front: front.submit("#begin"), fronts))
        replies = list(pool.map(lambda page: page.answer(**{"pass": "1"}), pages))
    assert [reply.verdict for reply in replies] == ["wrong"] * 4
    assert room.db.execute("SELECT marks FROM sittings").fetchall() == [("0",)]


@pytest.mark.parametrize("place", ["1", "2", "-1", "x", "9" * 30])
def test_a_question_that_was_not_issued_takes_no_answer(room, aiko, place):
    page = begin(aiko, room.quiz()).answer(place=place, **{"pass": "1"})
    assert (page.status, room.count("attempts")) == (400, 0)


def test_an_unreadable_answer_is_not_marked(room, aiko):
    page = begin(aiko, room.quiz(shown="finished")).answer(han="many")
    assert (page.status, room.count("attempts")) == (422, 0)
    assert page.one("[name=han]")["value"] == "many"


def test_it_opens_at_its_time(room, aiko, clock):
    quiz = room.quiz(opens="2026-03-02", opens_time="13:00")
    assert not aiko.get(quiz).one("#begin")
    assert "not open yet" in force_begin(aiko, quiz).text
    assert room.count("sittings") == 0
    clock.wait(HOUR)
    assert begin(aiko, quiz).one("form.answer")


def test_it_closes_at_its_due_time(room, aiko, clock):
    quiz, ben = room.quiz(**DUE), room.student("Ben")
    page, unsent = room.sit(aiko, quiz, "1"), ben.get(quiz)
    clock.wait(HOUR)
    assert "not saved" in room.answer(page).text
    assert score(aiko, quiz) == "1 of 2"
    assert "Missed" in unsent.submit("#begin").text
    assert room.count("sittings") == 1


def test_late_work_is_taken_and_marked_as_late(room, aiko, clock):
    quiz = room.quiz(late="1", **DUE)
    clock.wait(DAY)
    assert "Overdue" in aiko.get("/").text
    room.sit(aiko, quiz, "11")
    assert score(aiko, quiz) == "2 of 2, late"


@pytest.mark.parametrize(
    ("counts", "grade"), [("best", "2 of 2"), ("first", "0 of 2"), ("last", "1 of 2")]
)
def test_the_number_of_attempts_and_which_counts(room, aiko, counts, grade):
    quiz = room.quiz(attempts="3", counts=counts)
    for marks in ("00", "11", "10"):
        room.sit(aiko, quiz, marks)
    assert "no attempts left" in force_begin(aiko, quiz, 4).text
    assert (score(aiko, quiz), room.count("sittings")) == (grade, 3)


def test_one_attempt_is_open_at_a_time(room, aiko):
    quiz = room.quiz(attempts="")
    page = begin(aiko, quiz)
    assert "Finish the attempt" in force_begin(aiko, quiz, 2).text
    press(page, "Hand it in")
    assert "Question 1 of 2" in begin(aiko, quiz).text
    assert "not saved" in room.answer(page).text


def test_the_time_limit_and_extra_minutes(room, aiko, clock):
    quiz, ben = room.quiz(minutes="10"), room.student("Ben")
    room.extend(quiz, "Ben", extra="5")
    pages = [begin(aiko, quiz), begin(ben, quiz)]
    assert [page.one("[role=timer]").get_text() for page in pages] == ["10:00", "15:00"]
    clock.wait(600)
    assert [room.answer(page).verdict for page in pages] == [None, "right"]
    assert "Time ran out with 2 questions unanswered" in aiko.get(quiz).text


def test_the_due_time_cuts_a_time_limit_short(room, aiko, clock):
    quiz = room.quiz(minutes="30", **DUE)
    clock.wait(HOUR - 120)
    assert begin(aiko, quiz).one("[role=timer]").get_text() == "2:00"


@pytest.mark.parametrize(("hints", "showing"), [("", 0), ("1", 1)])
def test_hints_on_and_off(room, aiko, hints, showing):
    quiz = room.quiz(hints=hints)
    page = begin(aiko, quiz)
    assert len(page.select("[name=hint]")) == showing
    assert len(page.answer(hint="1").select(".hint")) == showing
    assert len(aiko.get(page.path).select(".hint")) == showing
    room.answer(page)
    assert room.db.execute("SELECT hints FROM attempts").fetchall() == [(showing,)]


def test_a_question_comes_with_nothing_that_leads_to_its_answer(room, aiko):
    quiz = room.quiz(room.draft(aim="mistake:indicator_as_dora"))
    assert "indicator" not in aiko.get(quiz).text
    main = str(begin(aiko, quiz).one("main"))
    for secret in ("ticket", "/calculator", "/practice", "indicator_as", "verdict", "working"):
        assert secret not in main


def all_that_is_seen(student, quiz):
    addresses = [
        *("/", "/progress", "/progress/notebook", "/practice", "/learn", "/classes", quiz),
        quiz.partition("/assignments")[0],
        f"{quiz}/attempts/1/answers/1",
    ]
    pages = [student.get(address) for address in addresses]
    return [(page.status, page.text.replace(student.username, "")) for page in pages]


@pytest.mark.parametrize(("shown", "answers"), [("finished", 1), ("due", 2)])
def test_right_and_wrong_look_alike_until_they_are_shown(room, aiko, clock, shown, answers):
    quiz, ben = room.quiz(shown=shown, **DUE), room.student("Ben")
    right, wrong = room.sit(aiko, quiz, "1" * answers), room.sit(ben, quiz, "0" * answers)
    assert right.text == wrong.text
    assert all_that_is_seen(aiko, quiz) == all_that_is_seen(ben, quiz)
    assert ben.get(f"{quiz}/attempts/1/answers/1").status == 403
    for address in ("/progress/answers/sitting-2-0", "/progress/notebook/sitting-2-0"):
        assert ben.get(address).status == 404
    clock.wait(HOUR)
    assert (notebook(aiko), notebook(ben)) == (0, answers)
    assert ben.get("/progress/answers/sitting-2-0").verdict == "wrong"
    assert (score(aiko, quiz), score(ben, quiz)) == (f"{answers} of 2", "0 of 2")


def test_htmx_gets_the_next_card_and_no_verdict(room, aiko):
    page = begin(aiko, room.quiz(shown="finished"))
    form = {"csrf_token": page.one("[name=csrf_token]")["value"], "place": 0, "pass": 1}
    card = aiko.post(page.path, data=form, headers={"HX-Request": "true"})
    assert "Question 2 of 2" in card.text
    assert not card.select("main, [data-verdict], .working")


def test_a_download_holds_no_mark_or_written_answer_before_its_time(room, aiko, clock):
    editor = room.teacher.get(f"{room.address}/assignments/new").submit("#empty", empty="1")
    editor = editor.submit("#add-lesson", what="written", lesson=LESSON)
    quiz = room.quiz(editor, shown="due", **DUE)
    why = room.asked(begin(aiko, quiz)).data["answers"][0]["why"]
    room.answer(aiko.get(quiz).follow("Go on"))

    def download():
        return aiko.get(aiko.get("/account").one("a[href$=json]")["href"]).response.json

    hidden = download()
    assert json.dumps(why) not in json.dumps(hidden)
    assert (hidden["attempts"][0]["correct"], hidden["sittings"][0]["marks"]) == (None, None)
    clock.wait(HOUR)
    assert json.dumps(why) in json.dumps(download())
    assert download()["sittings"][0]["marks"] == "1"


def test_answers_wait_for_a_students_own_due_time(room, aiko, clock):
    quiz, ben = room.quiz(shown="due", **DUE), room.student("Ben")
    room.extend(quiz, "Ben", until="2026-03-03", until_time="13:00")
    room.sit(aiko, quiz, "10")
    clock.wait(HOUR)
    assert "Tue 3 Mar, 13:00" in room.sit(ben, quiz, "10").text
    assert (score(aiko, quiz), score(ben, quiz), notebook(ben)) == ("1 of 2", None, 0)
    clock.wait(DAY)
    assert (score(ben, quiz), notebook(ben)) == ("1 of 2", 1)


def test_more_time_afterwards_reopens_a_sitting_and_hides_it_again(room, aiko, clock):
    quiz = room.quiz(shown="due", attempts="2", **DUE)
    room.sit(aiko, quiz, "0")
    clock.wait(HOUR)
    assert notebook(aiko) == 1
    assert aiko.get(f"{quiz}/attempts/1/answers/2").status == 404
    room.extend(quiz, "Aiko", until="2026-03-03")
    room.answer(aiko.get(quiz).follow("Go on"), right=False)
    assert (notebook(aiko), score(aiko, quiz)) == (0, None)
    assert "no further attempt" in force_begin(aiko, quiz, 2).text


def test_late_work_is_shown_only_when_it_is_finished(room, aiko, clock):
    quiz = room.quiz(shown="due", late="1", attempts="2", **DUE)
    clock.wait(DAY)
    page = room.sit(aiko, quiz, "0")
    assert (notebook(aiko), aiko.get(f"{quiz}/attempts/1/answers/1").status) == (0, 403)
    room.answer(page)
    assert score(aiko, quiz) == "1 of 2, late"
    assert "no further attempt" in force_begin(aiko, quiz, 2).text


def test_a_lesson_leads_back_to_its_assignment_and_shows_in_the_results(room, aiko):
    quiz = room.quiz(room.draft().submit("#add-lesson", what="lesson", lesson=LESSON))
    room.student("Ben")
    passed = go_through(aiko.get(f"/learn/{LESSON}"))
    assert passed.follow("Back to your assignment").path == quiz
    results = room.teacher.get(room.address).follow("0 of 2 done")
    assert [cell.get_text() for cell in results.select("td:last-child")] == ["50%", "Done", ""]


def test_lessons_and_scenes_are_a_mark_each_until_it_closes(room, aiko, db, clock):
    editor = room.draft().submit("#add-lesson", what="lesson", lesson=LESSON)
    quiz = room.quiz(editor.submit("#add-scene", scene="first-win"), **DUE)
    lesson = load_course().lessons[LESSON]
    room.sit(aiko, quiz, "11")
    skip_only(db, AIKO, [lesson])
    assert "In progress" in aiko.get("/").text
    complete(db, AIKO, lesson)
    clock.wait(HOUR)
    scenes.complete(db, AIKO, "first-win")
    assert score(aiko, quiz) == "3 of 4"
    room.change(quiz, late="1")
    assert score(aiko, quiz) == "4 of 4, late"


def test_an_open_attempt_does_not_lower_the_grade(room, aiko, db):
    quiz = room.quiz(attempts="2", counts="last")
    room.sit(aiko, quiz, "11")
    room.sit(aiko, quiz, "0")
    assert work_of(db, assignments.get(db, 1), AIKO).score == 2


def test_an_archived_class_takes_no_work(room, aiko):
    quiz, ben = room.quiz(), room.student("Ben")
    page = room.sit(aiko, quiz, "1")
    post(room.teacher, f"{room.address}/archive")
    assert (room.answer(page).status, force_begin(ben, quiz).status) == (409, 409)
    assert not aiko.get("/").one(".work-due")
    assert aiko.get(f"{quiz}/attempts/1/answers/1").verdict == "right"
    assert post(room.teacher, f"{quiz}/delete").status == 409


def test_leaving_the_class_shows_nothing_sooner_and_gives_no_new_attempt(room, aiko, clock):
    quiz = room.quiz(shown="due", **DUE)
    page = room.sit(aiko, quiz, "0")
    press(aiko.get(room.address), "Leave the class")
    assert (room.answer(page).status, notebook(aiko)) == (404, 0)
    aiko.get(f"/join/{code_of(room.teacher, room.address)}").submit(name="Aiko")
    assert "1 of 2 questions answered" in aiko.get(quiz).text
    press(aiko.get(room.address), "Leave the class")
    clock.wait(HOUR)
    assert notebook(aiko) == 1


@pytest.mark.parametrize("terms", [{"shown": "finished"}, {"shown": "due", "late": "1", **DUE}])
def test_leaving_midway_does_not_withhold_answers_for_ever(room, aiko, clock, terms):
    quiz = room.quiz(**terms)
    room.sit(aiko, quiz, "0")
    press(aiko.get(room.address), "Leave the class")
    assert notebook(aiko) == (terms["shown"] == "finished")
    clock.wait(HOUR)
    assert notebook(aiko) == 1
    aiko.get(f"/join/{code_of(room.teacher, room.address)}").submit(name="Aiko")
    assert score(aiko, quiz) == "0 of 2"


def test_a_class_that_ends_with_its_teacher_leaves_students_their_answers(room, aiko):
    room.sit(aiko, room.quiz(shown="due", **DUE), "0")
    assert notebook(aiko) == 0
    room.teacher.get("/account/delete").submit(password=PASSWORD)
    assert (room.count("classes"), notebook(aiko)) == (0, 1)


def test_the_teacher_is_told_that_classmates_see_answers_during_an_extension(room, aiko):
    later = {"until": "2026-03-03"}
    assert "could pass them on" in room.extend(room.quiz(shown="due", **DUE), "Aiko", **later).text
    own = room.quiz(shown="due", own="1", **DUE)
    assert "could pass them on" not in room.extend(own, "Aiko", **later).text


def test_a_finished_assignment_leads_to_the_next(room, aiko):
    first = room.quiz(title="First")
    room.quiz(title="Second")
    assert not aiko.get(first).one(".work-due")
    assert [a.get_text() for a in room.sit(aiko, first, "11").select(".work-due a")] == ["Second"]


def test_deleting_an_assignment_leaves_students_their_answers(room, aiko):
    quiz = room.quiz(shown="due", **DUE)
    page = room.sit(aiko, quiz, "0")
    confirm(press(room.teacher.get(f"{quiz}/edit"), "Delete it"))
    assert page.answer(**{"pass": "1"}).status == 404
    assert notebook(aiko) == 1


def test_nobody_but_its_teachers_sees_a_draft_or_the_paper(app, room, aiko):
    draft = room.draft().path.removesuffix("/edit")
    assert (aiko.get(draft).status, force_begin(aiko, draft).status) == (404, 404)
    assert "Nothing is set yet" in aiko.get(room.address).text
    quiz = room.quiz()
    for tail in ("edit", "preview", "preview/1"):
        assert aiko.get(f"{quiz}/{tail}").status == 403
    assert post(aiko, f"{quiz}/preview/1", **{"pass": "1"}).status == 403
    elsewhere = aiko.get("/classes/new").submit(name="Mine").path
    assert aiko.get(re.sub("/classes/[0-9]+", elsewhere, f"{quiz}/preview/1")).status == 404
