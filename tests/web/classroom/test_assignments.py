from datetime import UTC, datetime

import pytest

from tests.web.classroom.assigning import DUE, Room, begin, paper
from tests.web.classroom.people import new_class, post, press, signed_up
from tutor.classroom.assignments.menu import offers
from tutor.course.library import load_course
from tutor.rules.games.registry import PRESETS, games
from tutor.store import assignments

HAND = "/calculator?hand=234m067p22s78s&melds=pon:777z&win=9s&dora=1s"


@pytest.fixture
def room(app, db, clock):
    return Room(app, db)


def rules_of(db, id):
    return [slot.question.data["rules"] for slot in assignments.paper(db, id)]


def test_one_form_publishes_a_quiz_and_sending_it_twice_makes_one(room):
    page = room.teacher.get(room.address).follow("Set an assignment")
    for _ in range(2):
        editor = page.submit("#quick", publish="1")
    assert len(set(paper(editor))) == 10
    assert room.count("assignments") == 1
    assert "Question 1 of 10" in begin(room.student(), editor.path.removesuffix("/edit")).text


def test_every_drill_can_be_set_and_asked(room):
    editor = room.draft(count=1)
    token = editor.one("[name=csrf_token]")["value"]
    for id in offers(PRESETS["tenhou"]):
        form = {"csrf_token": token, "drill": id, "count": 1}
        sent = room.teacher.client.post(editor.one("#add-questions")["formaction"], data=form)
        assert sent.status_code == 303, id
    editor = room.teacher.get(editor.path)
    assert set(rules_of(room.db, 1)) == {rules.id for rules in games().values()}
    quiz = room.quiz(editor, own="1", shown="finished")
    length = len(paper(editor))
    assert f"{length} of {length} right" in room.sit(room.student(), quiz, "1" * length).text


def test_a_class_of_an_older_game_is_asked_under_it(app, db):
    Room(app, db, rules="hong-kong").draft()
    assert rules_of(db, 1) == ["hong-kong"] * 2


@pytest.mark.parametrize("rules", ["taiwanese", "tenhou-3p"])
def test_a_class_of_another_game_is_set_its_own_hands_and_marked(app, db, rules):
    room = Room(app, db, rules=rules)
    quiz = room.quiz(shown="finished")
    assert rules_of(db, 1) == [rules] * 2
    assert "1 of 2 right" in room.sit(room.student(), quiz, "10").text


def test_a_unit_is_one_click(room):
    unit = next(unit for unit in load_course().units if unit.lessons)
    page = room.teacher.get(f"{room.address}/assignments/new")
    editor = page.submit("#units", unit=unit.slug)
    assert all(lesson.title in editor.text for lesson in unit.lessons)
    assert paper(editor)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"count": "201"}, "from 1 to 200"),
        ({"count": "199"}, "no room for 199 more"),
        ({"count": "²x"}, "from 1 to 200"),
        ({"drill": "poker"}, "Choose a drill"),
        ({"level": "9"}, "no level"),
        ({"aim": "skill:nothing"}, "no skill"),
        ({"aim": "mistake:nothing"}, "no mistake"),
        ({"what": "scene", "scene": "nothing"}, "Choose a drill, a lesson or a scene"),
        ({"what": "written", "lesson": "nothing"}, "no such lesson"),
    ],
)
def test_a_bad_item_is_refused(room, typed, message):
    page = room.draft().submit("#add-drill", **{"drill": "tiles", **typed})
    assert (page.status, len(paper(page))) == (422, 2)
    assert message in page.text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"title": " "}, "Give a title"),
        ({"due": "Friday"}, "Give a day such as"),
        ({"due": "0026-03-05"}, "all four digits"),
        ({"due_time": "18:00"}, "Give a day to go with 18:00"),
        ({"due": "2026-03-01"}, "has passed"),
        ({"due": "2026-03-05", "opens": "2026-03-06"}, "after the opening time"),
        ({"due": "2026-03-29", "due_time": "02:30"}, "clocks go forward"),
        ({"shown": "due"}, "so give one"),
        ({"shown": "never"}, "choose at_once"),
        ({"attempts": "0"}, "from 1 to 20"),
        ({"minutes": "1.5"}, "from 1 to 600"),
    ],
)
def test_bad_terms_are_refused_and_what_was_typed_stays(app, db, clock, typed, message):
    editor = Room(app, db, timezone="Europe/Paris").draft()
    page = editor.submit("#terms", publish="1", note="Good luck", **typed)
    assert (page.status, page.one("#note").get_text()) == (422, "Good luck")
    assert message in page.one("[role=alert]").get_text()
    assert assignments.get(db, 1).published is None


def test_times_are_in_the_classs_zone_and_survive_saving(app, db, clock):
    room = Room(app, db, timezone="Asia/Tokyo")
    quiz = room.quiz(due="2026-03-05", due_time="18:00", late="1", attempts="", minutes="5")
    terms = assignments.get(db, 1).terms
    assert terms.due == datetime(2026, 3, 5, 9, tzinfo=UTC).timestamp()
    assert "Thu 5 Mar, 18:00 JST" in room.change(quiz).text
    assert assignments.get(db, 1).terms == terms


def test_an_empty_assignment_is_not_published(room):
    editor = room.teacher.get(f"{room.address}/assignments/new").submit("#empty", empty="1")
    assert "Add some questions" in editor.submit("#terms", publish="1").text


def test_swapping_and_removing(room):
    editor = room.draft(count=3, level="3")
    first, second, third = paper(editor)
    swapped = press(editor, "Swap")
    assert paper(swapped)[0] != first
    assert paper(swapped)[1:] == [second, third]
    assert paper(swapped.press(swapped.one("#remove-1"))) == [second, third]
    assert "removed already" in press(editor, "Swap", nonce="another tab").text


def test_adding_twice_adds_once(room):
    editor = room.draft()
    for _ in range(2):
        page = editor.submit("#add-drill", count=3)
    assert len(paper(page)) == 5
    for what in ("lesson", "written"):
        page = page.submit("#add-lesson", what=what, lesson="wait-shapes")
        assert "already" in page.submit("#add-lesson", what=what, lesson="wait-shapes").text


def test_a_hand_from_the_calculator(room, visitor):
    assert "Add to an assignment" not in visitor.get(HAND).text
    room.draft(count=1)
    editor = room.teacher.get(HAND).follow("Add to an assignment").submit()
    quiz = room.quiz(editor, own="1")
    page = room.sit(room.student(), quiz, "1")
    # Red dragon, a red five and two dora, at 30 fu.
    assert page.answer(han="4", fu="30", points="7700").verdict == "right"


def test_a_preview_grades_and_records_nothing(room):
    front = press(room.draft(), "Preview")
    page = front.follow("Start").answer(**{"pass": "1"})
    assert page.verdict == "wrong"
    assert "Question 2 of 2" in page.follow("Next").text
    assert (room.count("attempts"), room.count("sittings")) == (0, 0)


def test_once_somebody_starts_only_times_and_options_change(room):
    quiz = room.quiz()
    stale = room.teacher.get(f"{quiz}/edit")
    begin(room.student(), quiz)
    for page in (
        press(stale, "Swap"),
        press(stale, "Remove"),
        stale.submit("#add-drill"),
        stale.submit("#terms", own="1"),
        press(stale, "Make it a draft again"),
    ):
        assert "A student has started" in page.text
        assert page.status in (400, 422)
    assert "is saved" in room.change(quiz, hints="1", **DUE).text
    assert paper(room.teacher.get(f"{quiz}/edit")) == paper(stale)


def test_one_that_nobody_has_started_can_be_taken_back(room):
    quiz, aiko = room.quiz(), room.student()
    front = aiko.get(quiz)
    press(room.teacher.get(f"{quiz}/edit"), "Make it a draft again")
    assert front.submit("#begin").status == 404


@pytest.mark.parametrize(("rules", "same"), [("tenhou", True), ("ema", False)])
def test_a_copy_is_a_draft_under_the_other_classs_rules(room, rules, same):
    room.draft()
    quiz = room.quiz(room.teacher.get(HAND).follow("Add to an").submit(), minutes="5", **DUE)
    other = new_class(room.teacher, "Thursday", rules=rules)
    source = room.teacher.get(f"{quiz}/edit")
    page = source.submit("#copy")
    copy = assignments.get(room.db, 2)
    assert page.path.startswith(other)
    assert (copy.published, copy.terms.due, copy.terms.minutes) == (None, None, 5)
    assert (paper(page) == paper(source)) == same
    assert set(rules_of(room.db, 2)[:2]) == {rules}
    assert copy.length == 3


def test_nothing_is_put_in_somebody_elses_class(app, room):
    quiz, other = room.quiz(), signed_up(app, "Other")
    new_class(other)
    assert post(room.teacher, f"{quiz}/copy", to=2).status == 404
    assert post(other, f"{quiz}/copy", to=2).status == 404
    for to in ("1", "1/1", "2/1"):
        assert other.get(HAND).follow("Add to an").submit(to=to).status == 404


def test_an_extension_must_give_more_time_and_can_be_removed(room):
    quiz, aiko = room.quiz(**DUE), room.student()
    assert "must be later" in room.extend(quiz, "Aiko", until="2026-03-01").text
    assert "Say how much" in room.extend(quiz, "Aiko").text
    page = room.extend(quiz, "Aiko", until="2026-03-04")
    assert "Wed 4 Mar, 23:59 UTC, with your extra time" in aiko.get(quiz).text
    page.press(page.one("[name=usual_time]"))
    assert "Due Mon 2 Mar" in aiko.get(quiz).text
