"""A live quiz, as the teacher's and the players' browsers meet it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.drills.asking import as_typed
from tests.web.classroom.assigning import Room, force_begin
from tests.web.classroom.live_room import LiveRoom, poll
from tests.web.classroom.people import confirm, post, press, roll, signed_up
from tests.web.visiting import Visitor
from tutor.classroom.live import players
from tutor.classroom.own_questions.marking_again import mark_again
from tutor.drills.common.own import OwnQuestion
from tutor.questions.grading import tempts
from tutor.store import own_questions
from tutor.store.database import writing
from tutor.web.app import create_app

NONSENSE = {"han": 1, "fu": 110, "points": 100}


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def playing(room, *names, **chosen):
    """A quiz at its first question, and its students."""
    students = [room.student(name) for name in names]
    live = LiveRoom(room, **chosen)
    for student in students:
        live.join(student)
    live.go_on()
    return live, *students


def grades(room):
    """Each student's mark in each assignment, then their overall percentage."""
    rows = room.teacher.get(f"{room.address}/grades.csv").response.text.splitlines()[1:]
    return {cells[0]: cells[2:-1] for cells in (row.split(",") for row in rows)}


def bars(page):
    return [(bar["data-bar"], int(bar.strong.get_text())) for bar in page.select("[data-bar]")]


def test_a_student_joins_from_the_class_page_and_appears_on_the_projector(room):
    aiko = room.student()
    assert "Join the quiz" not in aiko.get(room.address).text
    live = LiveRoom(room)
    lobby = live.slide()
    assert lobby.one(".qr")["aria-label"].endswith(live.door)
    assert poll(lobby, "live-room").status == 204
    assert "You’re in" in press(aiko.get(room.address), "Join the quiz").text
    assert "1 player so far Aiko" in poll(lobby, "live-room").text


def test_a_code_is_found_however_it_is_typed(room, visitor):
    live = LiveRoom(room)
    typed = f" {live.code[:3].lower()} {live.code[3:]}"
    assert visitor.get("/live").submit("main form", code=typed).path == live.door
    assert "No live quiz has that code" in visitor.get("/live?code=AAAAAA").text
    assert visitor.get("/live/AAAAAA").status == 404


def test_a_poll_is_empty_until_that_players_screen_changes(room):
    live, aiko, ben = playing(room, "Aiko", "Ben", leaderboard="y")
    screen, slide = aiko.get(live.door), live.slide()
    live.answer(ben)
    live.join(room.student("Cara"))
    assert poll(screen).status == poll(slide).status == 204
    assert poll(slide, "live-room").text == "1 of 3 answered"
    live.go_on()
    screen = poll(screen)
    assert "Here is the answer" in screen.text
    assert poll(slide).one("#live-slide")
    assert live.go_on().one(".live-boards")
    assert poll(screen).status == 204
    live.go_on()
    assert "Question 2 of 2" in poll(screen).text


def test_nothing_tells_a_phone_whether_it_is_right_before_the_reveal(room, db):
    live, aiko = playing(room, "Aiko")
    addresses = "/progress", "/progress/notebook", room.address
    before = [aiko.get(address).text for address in addresses]
    assert not aiko.get(live.door).one("[name=ticket], .working, [name=hint]")
    sent = live.answer(aiko, NONSENSE)
    assert "Your answer is in" in sent.text
    assert not sent.one("[data-verdict], .working, form.answer")
    assert [aiko.get(address).text for address in addresses] == before
    download = aiko.get("/account").follow("Download").response.text
    assert live.drill.data["hand"] not in download
    assert '"correct": 1' not in download
    assert room.count("attempts") == room.count("assignments") == 0
    assert not live.slide().one(".report-key, .working, [data-bar]")
    live.go_on()
    assert aiko.get(live.door).verdict == "wrong"
    assert aiko.get("/progress").one("[data-answered]")["data-answered"] == "1"
    assert live.drill.data["hand"] in aiko.get("/account").follow("Download").response.text


def test_the_first_answer_stands_and_an_unreadable_one_is_handed_back(room):
    live, aiko = playing(room, "Aiko")
    form = aiko.get(live.door)
    refused = form.answer(han="many")
    assert (refused.status, refused.one("[name=han]")["value"]) == (422, "many")
    live.answer(aiko)
    assert "too late" not in form.answer(**as_typed(NONSENSE)).text
    live.go_on()
    assert form.answer(**as_typed(NONSENSE)).verdict == "right"


def test_an_answer_to_an_earlier_question_is_not_taken_for_this_one(room):
    live, aiko = playing(room, "Aiko")
    form = aiko.get(live.door)
    live.go_on(2)
    late = form.answer(**as_typed(NONSENSE))
    assert "too late" in late.text
    assert "Question 2 of 2" in late.text
    assert "0 of 1 answered" in live.slide().text


def test_the_bars_name_the_mistake_and_one_button_asks_another_on_it(room):
    live, *students = playing(room, *"ABCDEF", count=1)
    mistake, mistaken = live.slip()
    for student, answer in zip(students, [None, mistaken, mistaken, NONSENSE], strict=False):
        live.answer(student, answer)
    students[4].get(live.door).answer(**{"pass": "1"})
    slide = live.go_on()
    assert bars(slide) == [("right", 1), ("wrong", 2), ("wrong", 1), ("passed", 1)]
    [cause] = slide.select(".bar-cause[data-mistake]")
    assert cause["data-mistake"] == mistake.id
    assert cause.get_text().split()[:2] == ["You", mistake.habit.split()[0]]
    assert slide.one(".working")
    first, button = live.drill.question, slide.one("[name=follow_up]")
    assert "Question 2 of 2" in slide.press(button).text
    assert "Question 2 of 2" in slide.press(button).text
    assert live.drill.question != first
    assert tempts(live.drill, mistake.id)


def test_a_bar_that_no_mistake_gives_says_so(room):
    live, aiko = playing(room, "Aiko")
    live.answer(aiko, NONSENSE)
    assert "None of the usual mistakes" in live.go_on().one("[data-bar=wrong]").get_text()


def test_a_second_press_skips_nothing(room):
    live, _ = playing(room, "Aiko")
    slide = live.slide()
    for _ in range(2):
        assert slide.submit("#live-step").one("[data-phase=revealed]")


def test_a_countdown_reveals_once_however_many_phones_notice(room, clock):
    live, *students = playing(room, *"ABCD", seconds=20)
    forms = [student.get(live.door) for student in students]
    clock.wait(seconds=19)
    live.answer(students[0])
    assert students[1].get(live.door).one("[role=timer]").get_text() == "0:01"
    clock.wait(seconds=1)
    with ThreadPoolExecutor(3) as pool:
        assert [page.verdict for page in pool.map(poll, forms[:3])] == ["right", "wrong", "wrong"]
    assert "too late" in forms[3].answer(**as_typed(live.drill.the_key)).text
    assert [row["seconds"] for row in room.db["attempts"].rows] == [19]
    assert room.count("assignment_questions") == 1


def test_a_restart_loses_nothing(app, room):
    live, aiko = playing(room, "Aiko")
    live.answer(aiko)
    restarted = create_app(app.config["DATA_FOLDER"], {"TESTING": True})
    for person in aiko, room.teacher:
        cookie = person.client.get_cookie("tutor_session").value
        person.client = restarted.test_client()
        person.client.set_cookie("tutor_session", cookie)
    assert "Your answer is in" in aiko.get(live.door).text
    assert bars(live.go_on()) == [("right", 1)]


@pytest.mark.parametrize(("graded", "overall"), [("y", ["100", "50", ""]), ("", ["", "", ""])])
def test_it_is_in_the_reports_and_counts_only_if_the_teacher_says_so(room, graded, overall):
    live, aiko = playing(room, "Aiko", graded=graded)
    late, _ = room.student("Ben"), room.student("Cara")
    live.answer(aiko)
    live.go_on(2)
    assert "Question 2 of 2" in live.join(late).text
    live.answer(aiko)
    live.answer(late)
    ended = live.go_on(2)
    assert "You got 1 of 1 right" in late.get(live.door).text
    marks = grades(room)
    assert [marks[name][0] for name in ("Aiko", "Ben", "Cara")] == ["2", "1", ""]
    assert [marks[name][1] for name in ("Aiko", "Ben", "Cara")] == overall
    results = ended.follow("Results")
    assert [cell.get_text() for cell in results.select(".whole-class td")][1:] == ["100%", "100%"]
    assert "✕" not in results.text
    assert "late" not in results.one("table").get_text()
    assert "100% 1 of 1" in room.teacher.get(f"{room.address}/skills").text
    review = late.get(room.address).follow("Live quiz").follow("Go over your answers")
    assert (review.verdict, "Question 2 of 2" in review.text) == ("right", True)


def test_one_who_was_away_is_excused_and_cannot_sit_it_afterwards(room):
    away = room.student("Ben")
    live, aiko = playing(room, "Aiko", graded="y")
    live.answer(aiko)
    live.go_on()
    assert "Excused" in away.get(room.address).text
    for student in aiko, away:
        assert "is closed" in force_begin(student, f"{room.address}/assignments/1", 2).text


def test_the_classs_mistakes_make_the_next_quiz(room):
    start = room.teacher.get(f"{room.address}/live")
    assert "no mistake" in start.submit("#live-start", source="mistakes").one(".error").get_text()
    live, aiko = playing(room, "Aiko")
    live.answer(aiko, live.mistaken_answer())
    mistake = live.go_on().one(".bar-cause")["data-mistake"]
    assert room.teacher.get(f"{room.address}/mistakes").one(f"[data-mistake={mistake}]")
    second = LiveRoom(room, source="mistakes")
    assert "That’s the end" in aiko.get(live.door).text
    assert "Question 1 of 2" in second.go_on().text
    assert tempts(second.drill, mistake)


def test_a_unit_makes_a_quiz(room):
    live, aiko = playing(room, "Aiko", source="unit")
    live.answer(aiko)
    assert bars(live.go_on()) == [("right", 1)]
    assert room.teacher.get(f"{room.address}/assignments/1/edit").status == 200


def test_the_teachers_own_questions_make_a_quiz_and_stay_text(room, db):
    with writing(db):
        for prompt in "Left out?", "Is <b>123m</b> a run?":
            written = OwnQuestion(prompt, "one", (1,), ("Yes", "<i>No</i>"))
            id = own_questions.add(db, 1, written.as_question())
    start = room.teacher.get(f"{room.address}/live")
    assert "Tick at least" in start.submit("#live-start", source="own", own_question=[]).text
    live, aiko = playing(room, "Aiko", source="own", own_question=[id])
    assert "Question 1 of 1" in live.slide().text
    live.answer(aiko, {"answer": "2"})
    slide = live.go_on()
    assert "Is <b>123m</b> a run?" in slide.text
    assert "<i>No</i>" in slide.one("[data-bar=wrong]").get_text()
    assert not slide.one("[name=follow_up], .bar-cause")
    mark_again(db, 1, replace(written, key=(2,)).as_question(id))
    assert grades(room)["Aiko"][0] == "1"
    assert room.teacher.get(f"{room.address}/assignments/1/edit").status == 200


def correct_key(room, id):
    """Call the second answer right, as the teacher does. The page that follows."""
    page = room.teacher.get(f"{room.address}/questions/{id}")
    return page.submit("#calculator", right="2", save="list")


@pytest.mark.parametrize("revealed", [False, True])
def test_a_corrected_key_reaches_the_slide_the_phones_the_leaders_and_the_queue(room, db, revealed):
    with writing(db):
        written = (OwnQuestion(prompt, "one", (1,), ("Yes", "No")) for prompt in ("Now?", "Then?"))
        ids = [own_questions.add(db, 1, each.as_question()) for each in written]
    live, aiko, ben = playing(room, "Aiko", "Ben", source="own", own_question=ids, leaderboard="y")
    live.answer(aiko, {"answer": "1"})
    live.answer(ben, {"answer": "2"})
    slide = live.go_on() if revealed else live.slide()
    phone = ben.get(live.door)
    correct_key(room, ids[0])
    confirm(post(room.teacher, f"{room.address}/questions/{ids[0]}/mark-again"))
    correct_key(room, ids[1])
    if not revealed:
        live.go_on()
    assert "No" in poll(slide, "live-slide").one("[data-bar=right]").get_text()
    assert poll(phone).verdict == "right"
    assert "0 of 1 right" in aiko.get(live.door).text
    assert [each.get_text() for each in live.go_on().select(".live-boards bdi")] == ["Ben"]
    live.go_on()
    live.answer(ben, {"answer": "2"})
    live.go_on()
    assert (grades(room)["Aiko"][0], grades(room)["Ben"][0]) == ("0", "2")


def test_ending_early_keeps_the_waiting_answers_and_drops_the_rest(room):
    live, aiko = playing(room, "Aiko", count=5, graded="y")
    live.go_on(2)
    live.answer(aiko)
    asking = press(live.slide(), "End")
    assert "3 questions will not be asked" in asking.text
    confirm(asking)
    assert grades(room) == {"Aiko": ["1", "100"]}
    assert not aiko.get(live.door).one("[hx-trigger]")
    assert "has ended" in room.student("Ben").get(live.door).text


def test_a_quiz_that_is_left_alone_ends_by_itself(room, clock):
    live, aiko = playing(room, "Aiko")
    live.answer(aiko)
    clock.wait(12 * 3600)
    assert "is on now" not in aiko.get(room.address).text
    assert grades(room)["Aiko"][0] == "1"


def test_a_visitor_needs_the_teachers_leave(app, room, visitor):
    live = LiveRoom(room)
    for outsider in visitor, signed_up(app, "Outsider"):
        assert not outsider.get(live.door).one("#live-join")
        assert "only for the students" in post(outsider, live.door, nickname="Zed").text
    press(live.slide().follow("People"), "Let visitors in")
    assert "You’re in" in live.join(visitor, nickname="Zed").text
    press(live.slide().follow("People"), "Let no more in")
    assert not Visitor(app).get(live.door).one("#live-join")
    assert "You’re in" in visitor.get(live.door).text


def test_a_visitor_plays_and_keeps_their_progress_but_is_in_no_report(room, visitor):
    room.student("Aiko")
    live = LiveRoom(room, visitors="y")
    live.join(visitor, nickname="Zed")
    live.go_on()
    live.answer(visitor, live.mistaken_answer())
    assert bars(live.go_on()) == [("right", 0), ("wrong", 1)]
    assert roll(room.teacher, room.address) == list(grades(room)) == ["Aiko"]
    assert not room.teacher.get(f"{room.address}/mistakes").one(".misconception")
    assert visitor.get("/progress").one("[data-answered]")["data-answered"] == "1"


def test_a_student_who_began_as_a_visitor_logs_in_and_keeps_their_answers(room, visitor):
    room.student("Aiko")
    live = LiveRoom(room, visitors="y")
    live.join(visitor, nickname="Zed")
    live.go_on()
    live.answer(visitor)
    live.go_on(2)
    visitor.log_in("Aiko")
    assert "Aiko · 1 of 1 right" in live.answer(visitor).text
    live.go_on()
    assert grades(room)["Aiko"][0] == "2"


@pytest.mark.parametrize(
    ("nickname", "refusal"),
    [(" ", "Give a nickname"), ("x" * 25, "up to 24"), ("ＺＥＤ", "taken"), ("aiko", "taken")],
)
def test_a_nickname_is_refused_with_its_cause(app, room, visitor, nickname, refusal):
    room.student("Aiko")
    live = LiveRoom(room, visitors="y")
    live.join(Visitor(app), nickname="Zed")
    assert refusal in live.join(visitor, nickname=nickname).one(".error").get_text()


def test_a_full_room_says_so(app, room, visitor, monkeypatch):
    monkeypatch.setattr(players, "MOST_PLAYERS", 1)
    live = LiveRoom(room, visitors="y")
    live.join(Visitor(app), nickname="Zed")
    assert "is full" in live.join(visitor, nickname="Yan").text


def test_a_removed_player_is_out_until_the_teacher_lets_them_back(room):
    live, aiko = playing(room, "Aiko")
    form = aiko.get(live.door)
    people = press(live.slide().follow("People"), "Remove")
    assert "removed you" in poll(form).text
    assert "removed you" in post(aiko, live.door).text
    assert form.answer(**as_typed(live.drill.the_key)).status == 403
    assert "0 of 0 answered" in live.slide().text
    press(people, "Let back in")
    assert "Your answer is in" in live.answer(aiko).text


def test_a_student_who_leaves_the_class_leaves_the_quiz(room):
    live, aiko = playing(room, "Aiko")
    form = aiko.get(live.door)
    post(aiko, f"{room.address}/leave")
    assert poll(form).response.headers["HX-Redirect"] == live.door
    assert "only for the students" in aiko.get(live.door).text


def test_the_leaders_are_the_top_few_and_the_quicker_of_equals(room, clock):
    live, *students = playing(room, *"ABCDEFGHIJKL", leaderboard="y", teams=2)
    for student in reversed(students[4:]):
        clock.wait(seconds=1)
        live.answer(student, NONSENSE if student is students[-1] else None)
    top, teams = live.go_on(2).select(".live-boards ol")
    assert [name.get_text() for name in top.select("bdi")] == list("KJIHG")
    # Players join the teams in turn, so East has E, G, I and K right, and South F, H and J.
    assert " ".join(teams.get_text(" ").split()) == "1 East 67% right 2 South 50% right"


def test_nobody_is_named_on_a_slide_without_a_leaderboard(room):
    live, aiko = playing(room, "Aiko", count=1)
    live.answer(aiko)
    assert "Aiko" not in live.go_on().text + live.go_on().text


def test_without_javascript_a_waiting_page_reloads_and_a_form_does_not(room):
    live, aiko = playing(room, "Aiko")
    assert not aiko.get(live.door).one("[http-equiv=refresh]")
    assert live.answer(aiko).one("noscript [http-equiv=refresh]")["content"].endswith(live.door)


def test_deleting_its_results_ends_the_quiz_on_every_phone(room):
    live, aiko = playing(room, "Aiko")
    live.answer(aiko)
    live.go_on()
    screen = aiko.get(live.door)
    confirm(post(room.teacher, f"{room.address}/assignments/1/delete"))
    assert poll(screen).response.headers["HX-Redirect"] == live.door
    assert aiko.get(live.door).status == 404


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"seconds": "7"}, "countdown"),
        ({"teams": "x"}, "teams"),
        ({"count": "201"}, "1 to 200"),
        ({"source": "unit", "unit": "none"}, "Choose a unit"),
        ({"source": "other"}, "Choose where"),
    ],
)
def test_a_bad_choice_starts_nothing(room, fields, refusal):
    page = room.teacher.get(f"{room.address}/live").submit("#live-start", **fields)
    assert refusal in page.one(".error").get_text()
    assert room.count("live_quizzes") == 0
